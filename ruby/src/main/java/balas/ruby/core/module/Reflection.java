package balas.ruby.core.module;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the reflective methods of modules, objects, procs and methods have in common. */
public final class Reflection {
  private Reflection() {}

  /** Path and line, or nil. */
  public static Object toArray(Context ctx, @Nullable SourceLocation location) {
    return location == null
        ? NIL
        : RubyArray.of(ctx, RubyString.of(ctx, location.path()), (long) location.line());
  }

  /** The value of an optional argument that is true unless given. */
  public static boolean trueByDefault(@Nullable Object flag) {
    return flag == null || Values.isTruthy(flag);
  }

  /** The names of the methods that {@code modules} give, in lookup order, to an instance. */
  public static RubyArray methodNames(Context ctx, List<RubyModule> modules, Visibility... wanted) {
    Set<RubySymbol> seen = new HashSet<>();
    List<Visibility> visibilities = List.of(wanted);
    RubyArray names = RubyArray.create(ctx);
    for (RubyModule module : modules) {
      for (RubyMethod method : module.methods.all()) {
        if (seen.add(method.name)
            && !(method instanceof UndefinedMethod)
            && visibilities.contains(method.visibility)) {
          names.add(method.name);
        }
      }
    }
    return names;
  }

  /** Refuses all but a module that is not a class. */
  public static RubyModule toMixin(Context ctx, Object value) {
    if (value instanceof RubyModule module && !(value instanceof RubyClass)) {
      return module;
    }
    throw ctx.errors.wrongType(value, "Module");
  }
}
