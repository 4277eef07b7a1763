package balas.ruby.core.module;

import balas.ruby.bytecode.Parameters;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyArray;
import java.util.List;
import java.util.StringJoiner;

/** Describes the parameters of procs and methods. */
public final class Signatures {
  private Signatures() {}

  /** What {@code parameters} returns. Unless {@code strict}, no positional one is required. */
  public static RubyArray toArray(
      Context ctx, List<Parameters.Description> parameters, boolean strict) {
    RubyArray all = RubyArray.create(ctx);
    for (Parameters.Description parameter : parameters) {
      RubySymbol kind =
          RubySymbol.of(!strict && parameter.kind().equals("req") ? "opt" : parameter.kind());
      all.add(
          parameter.name() == null
              ? RubyArray.of(ctx, kind)
              : RubyArray.of(ctx, kind, parameter.name()));
    }
    return all;
  }

  /** The most arguments that can be given, with all keywords as one; -1 if there is no limit. */
  public static int maximum(List<Parameters.Description> parameters) {
    int positional = 0;
    boolean keywords = false;
    for (Parameters.Description parameter : parameters) {
      switch (parameter.kind()) {
        case "rest" -> {
          return -1;
        }
        case "req", "opt" -> positional++;
        default -> keywords |= parameter.kind().startsWith("key");
      }
    }
    return positional + (keywords ? 1 : 0);
  }

  /** Whether {@code ruby2_keywords} applies. */
  public static boolean canPassKeywords(Parameters parameters) {
    return parameters.rest && parameters.post == 0 && !parameters.acceptsKeywords();
  }

  /** As {@code Method#inspect} shows them, in parentheses. */
  static String toText(List<Parameters.Description> parameters) {
    StringJoiner all = new StringJoiner(", ", "(", ")");
    for (Parameters.Description parameter : parameters) {
      String name = parameter.name() == null ? "" : parameter.name().name;
      all.add(
          switch (parameter.kind()) {
            case "req" -> name.isEmpty() ? "_" : name;
            case "opt" -> name + "=...";
            case "keyreq" -> name + ":";
            case "key" -> name + ": ...";
            case "rest" -> withSigil("*", name);
            case "keyrest" -> withSigil("**", name);
            case "block" -> withSigil("&", name);
            default -> "**nil";
          });
    }
    return all.toString().replace("*, **, &)", "...)");
  }

  private static String withSigil(String sigil, String name) {
    return name.equals(sigil) ? sigil : sigil + name;
  }
}
