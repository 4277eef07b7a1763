package balas.ruby.runtime.object;

import balas.jit.tiering.Assumption;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Ruby's rules for finding a class variable. */
public final class ClassVariables {
  /** Holds while the ancestors are the same, and no variable of that name comes or goes. */
  record Found(RubyModule holder, RubyModule[] ancestors, Assumption assumption) {}

  private ClassVariables() {}

  /** The ancestor that has the variable, or null. */
  public static @Nullable RubyModule holder(Context ctx, RubyModule module, RubySymbol name) {
    RubyModule start =
        module instanceof RubyClass type
                && type.attached instanceof RubyModule attached
                && !module.classVariables.containsKey(name)
            ? attached
            : module;
    Found known = start.classVariablesFound.get(name);
    if (known != null && known.ancestors() == start.ancestors() && known.assumption().isValid()) {
      return known.holder();
    }
    RubyModule holder = search(ctx, start, name);
    if (holder != null) {
      start.classVariablesFound.put(
          name, new Found(holder, start.ancestors(), ctx.invalidation.constant(name)));
    }
    return holder;
  }

  private static @Nullable RubyModule search(Context ctx, RubyModule start, RubySymbol name) {
    RubyModule front = null;
    for (RubyModule ancestor : start.ancestors()) {
      if (ancestor.classVariables.containsKey(name)) {
        if (front != null && front != ancestor) {
          throw ctx.errors.runtimeError(
              "class variable " + name + " of " + front + " is overtaken by " + ancestor);
        }
        front = ancestor;
      }
    }
    return front;
  }

  public static Object get(Context ctx, RubyModule module, RubySymbol name) {
    RubyModule holder = holder(ctx, module, name);
    if (holder == null) {
      throw ctx.errors.nameError(
          "uninitialized class variable " + name + " in " + module, module, name);
    }
    return Objects.requireNonNull(holder.classVariables.get(name));
  }

  public static void set(Context ctx, RubyModule module, RubySymbol name, Object value) {
    RubyModule holder = Objects.requireNonNullElse(holder(ctx, module, name), module);
    holder.checkFrozen(ctx);
    if (holder.classVariables.put(name, value) == null) {
      moved(holder, name);
    }
  }

  /** The value that the module itself had, or null. */
  public static @Nullable Object remove(RubyModule module, RubySymbol name) {
    moved(module, name);
    return module.classVariables.remove(name);
  }

  public static void copy(RubyModule from, RubyModule to) {
    to.classVariables.putAll(from.classVariables);
    for (RubySymbol name : from.classVariables.keySet()) {
      moved(to, name);
    }
  }

  private static void moved(RubyModule module, RubySymbol name) {
    module.runtime.invalidation.constantChanged(name, "the class variable `%s` came or went");
  }

  /** {@code @@name} as written in {@code scope}. */
  public static Object getIn(Context ctx, LexicalScope scope, RubySymbol name) {
    return get(ctx, classVariableScope(ctx, scope), name);
  }

  public static void setIn(Context ctx, LexicalScope scope, RubySymbol name, Object value) {
    set(ctx, classVariableScope(ctx, scope), name, value);
  }

  private static RubyModule classVariableScope(Context ctx, LexicalScope scope) {
    LexicalScope owner = outsideSingletons(scope);
    if (owner.parent == null) {
      throw ctx.errors.runtimeError("class variable access from toplevel");
    }
    return owner.module;
  }

  public static LexicalScope outsideSingletons(LexicalScope scope) {
    return scope.parent != null
            && (scope.standsFor != null
                || (scope.module instanceof RubyClass type && type.isSingleton()))
        ? outsideSingletons(scope.parent)
        : scope;
  }
}
