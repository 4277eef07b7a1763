package balas.ruby.runtime.builtin;

import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Knows the builtin tables of each core module, and has them load when a method is first sought.
 */
public final class BuiltinRegistry {
  /** The path under which primitives are registered. */
  public static final String PRIMITIVES = "Primitive";

  private final Map<String, List<BuiltinTable>> tables = new HashMap<>();
  private final Map<String, RubyModule> attached = new HashMap<>();
  private final Map<String, String> labels = new HashMap<>();

  private final Set<String> holders = new HashSet<>();
  private final List<Declared> declared = new ArrayList<>();

  private record Declared(BuiltinSpec spec, int line) {}

  private record Loader(BuiltinTable table, RubyModule target) implements Runnable {
    @Override
    public void run() {
      table.install(target);
    }
  }

  /**
   * {@code owner} is a module's path, with a trailing "." for its singleton class. If it is defined
   * already, as when a library adds to core, it gets the methods at once.
   */
  public void register(String owner, BuiltinTable table) {
    List<BuiltinTable> known = tables.get(owner);
    if (known == null) {
      known = new ArrayList<>();
      tables.put(owner, known);
    }
    known.add(table);
    boolean singleton = owner.endsWith(".");
    RubyModule module = attached.get(singleton ? owner.substring(0, owner.length() - 1) : owner);
    if (module != null) {
      RubyModule target = singleton ? RubyClass.singletonOf(module) : module;
      target.methods.loadNow(new Loader(table, target));
    }
  }

  /** Gives a module that has just been defined the tables registered for {@code path}. */
  public void attach(String path, RubyModule module) {
    attached.put(path, module);
    for (BuiltinTable table : tables.getOrDefault(path, List.of())) {
      module.methods.loadLater(new Loader(table, module));
    }
    for (BuiltinTable table : tables.getOrDefault(path + ".", List.of())) {
      RubyClass singleton = RubyClass.singletonOf(module);
      singleton.methods.loadLater(new Loader(table, singleton));
    }
  }

  /** Remembers how a backtrace is to name a builtin, whose case is at that line of its invoker. */
  public BuiltinSpec declare(BuiltinSpec spec, int line) {
    if (!spec.owner().equals(PRIMITIVES)) {
      declared.add(new Declared(spec, line));
    }
    return spec;
  }

  /** Whether the Java class of that name has builtins. */
  public boolean isHolder(String className) {
    labels();
    return holders.contains(className);
  }

  /** The builtin that a Java method is. */
  public @Nullable String labelOf(String className, String methodName) {
    return labels().get(className + "." + methodName);
  }

  public @Nullable String labelOfInvoker(StackTraceElement element) {
    return labels().get(element.getClassName() + ":" + element.getLineNumber());
  }

  /**
   * Made on demand, since most programs never read a backtrace. An instance method's label wins.
   */
  private Map<String, String> labels() {
    for (Declared next : declared) {
      BuiltinSpec spec = next.spec();
      String holder = spec.holder().getName();
      holders.add(holder);
      for (String key :
          List.of(holder + "." + spec.javaName(), holder + "_Builtins:" + next.line())) {
        if (spec.owner().endsWith(".")) {
          labels.putIfAbsent(key, spec.owner() + spec.names().getFirst());
        } else {
          labels.put(key, spec.owner() + "#" + spec.names().getFirst());
        }
      }
    }
    declared.clear();
    return labels;
  }
}
