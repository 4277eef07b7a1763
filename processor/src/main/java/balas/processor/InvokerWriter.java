package balas.processor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Writes, for each class that holds builtins, one invoker that switches among them, and for each
 * package a {@code PackageBuiltins} that registers its tables without loading them.
 */
final class InvokerWriter {
  private static final String IMPORTS =
      """
      import balas.ruby.literal.*;
      import balas.ruby.runtime.*;
      import balas.ruby.runtime.builtin.*;
      import balas.ruby.runtime.call.*;
      import balas.ruby.runtime.object.*;
      import balas.ruby.runtime.value.*;

      """;

  private record Table(String owner, String installer) {}

  private InvokerWriter() {}

  static Map<String, String> sources(Map<String, List<Declaration>> byHolder) {
    Map<String, String> sources = new TreeMap<>();
    Map<String, List<Table>> byPackage = new TreeMap<>();
    byHolder.forEach(
        (holder, declarations) -> {
          int split = holder.lastIndexOf('.');
          List<Table> tables =
              byPackage.computeIfAbsent(holder.substring(0, split), name -> new ArrayList<>());
          sources.put(
              holder + "_Builtins",
              numberLines(
                  invoker(holder.substring(split + 1) + "_Builtins", declarations, tables)));
        });
    byPackage.forEach((name, tables) -> sources.put(name + ".PackageBuiltins", index(tables)));
    return sources;
  }

  private static String invoker(String name, List<Declaration> declarations, List<Table> tables) {
    Map<String, StringBuilder> installs = new TreeMap<>();
    StringBuilder direct = new StringBuilder();
    StringBuilder general = new StringBuilder();
    for (int id = 0; id < declarations.size(); id++) {
      Declaration declaration = declarations.get(id);
      (declaration.isDirect() ? direct : general)
          .append("      case %d -> { %s }%n".formatted(id, declaration.invocation()));
      for (Map.Entry<String, String> placement : declaration.placements().entrySet()) {
        installs
            .computeIfAbsent(placement.getKey(), owner -> new StringBuilder())
            .append(
                "    new %s(target, %d, LINE_OF_%<d, %s).install(Visibility.%s);%n"
                    .formatted(
                        name, id, declaration.spec(placement.getKey()), placement.getValue()));
      }
    }
    StringBuilder installers = new StringBuilder();
    installs.forEach(
        (owner, statements) -> {
          String installer = "install" + tables.size();
          tables.add(new Table(owner, name + "." + installer));
          installers.append(
              "  static void %s(RubyModule target) {%n%s  }%n%n".formatted(installer, statements));
        });
    return IMPORTS
        + Attributes.GENERATED
        + """
        final class %1$s extends BuiltinMethod {
          private %1$s(RubyModule owner, int id, int line, BuiltinSpec spec) {
            super(owner, id, owner.runtime.builtins.declare(spec, line));
          }

        %2$s  @Override
          public Object invoke(Context ctx, Object self, RubyProc block, Object a, Object b, Object c) {
            switch (id) {
        %3$s      default -> throw new IllegalStateException();
            }
          }

          @Override
          protected Object invokeN(Context ctx, Object self, RubyProc block, Object[] arguments, boolean keywords) {
            switch (id) {
        %4$s      default -> throw new IllegalStateException();
            }
          }
        }
        """
            .formatted(name, installers, direct, general);
  }

  /** Tells each builtin the line of its case, by which a backtrace knows it. */
  private static String numberLines(String source) {
    Map<String, Integer> lines = new HashMap<>();
    int line = BuiltinProcessor.HEADER_LINES;
    for (String text : source.lines().toList()) {
      line++;
      if (text.strip().startsWith("case ")) {
        lines.put(text.strip().split(" ", -1)[1], line);
      }
    }
    return java.util.regex.Pattern.compile("LINE_OF_(\\d+)")
        .matcher(source)
        .replaceAll(match -> String.valueOf(lines.get(match.group(1))));
  }

  private static String index(List<Table> tables) {
    StringBuilder registrations = new StringBuilder();
    StringBuilder cases = new StringBuilder();
    for (int id = 0; id < tables.size(); id++) {
      registrations.append(
          "    registry.register(\"%s\", new PackageBuiltins(%d));%n"
              .formatted(tables.get(id).owner(), id));
      cases.append("      case %d -> %s(target);%n".formatted(id, tables.get(id).installer()));
    }
    return IMPORTS
        + Attributes.GENERATED
        + """
        public record PackageBuiltins(int id) implements BuiltinTable {
          public static void register(BuiltinRegistry registry) {
        %s  }

          @Override
          public void install(RubyModule target) {
            switch (id) {
        %s      default -> throw new IllegalStateException();
            }
          }
        }
        """
            .formatted(registrations, cases);
  }
}
