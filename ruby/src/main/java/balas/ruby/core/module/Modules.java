package balas.ruby.core.module;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.DefinitionScope;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A module's name, its place in the hierarchy, and the running of code inside it. */
@CoreModule("Module")
public final class Modules {
  /** The hidden field that keeps the string which {@code name} returns. */
  private Modules() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(Context ctx, RubyModule self, @Nullable RubyProc block) {
    if (block != null) {
      exec(ctx, self, Arguments.of(self), block);
    }
  }

  @Builtin(value = "nesting", kind = Builtin.Kind.SINGLETON)
  public static Object nesting(Context ctx, Object self, Frame caller) {
    RubyArray modules = RubyArray.create(ctx);
    for (LexicalScope scope = caller.body.scope; scope.parent != null; scope = scope.parent) {
      modules.add(scope.module);
    }
    return modules;
  }

  @Builtin({"module_eval", "class_eval"})
  public static Object eval(
      Context ctx, RubyModule self, Object[] arguments, @Nullable RubyProc block, Frame caller) {
    return Evaluation.under(
        ctx, self, new DefinitionScope(self, Visibility.PUBLIC), arguments, block, caller);
  }

  @Builtin({"module_exec", "class_exec"})
  public static Object exec(
      Context ctx, RubyModule self, Arguments arguments, @Nullable RubyProc block) {
    return Evaluation.exec(
        ctx, self, new DefinitionScope(self, Visibility.PUBLIC), arguments, block);
  }

  @Builtin("name")
  public static Object name(Context ctx, RubyModule self) {
    String name = self.name();
    if (name == null) {
      return NIL;
    } else if (self.spelling == null || !self.spelling.name().equals(name)) {
      self.spelling = new RubyModule.Spelling(name, Identifiers.frozenText(ctx, name));
    }
    return self.spelling.text();
  }

  @Builtin({"to_s", "inspect"})
  public static Object describe(Context ctx, RubyModule self) {
    return Identifiers.text(
        ctx,
        self instanceof RubyClass type && type.attached instanceof RubyModule attached
            ? "#<Class:" + Values.inspect(ctx, attached) + ">"
            : self.displayName());
  }

  @Builtin("set_temporary_name")
  public static Object setTemporaryName(Context ctx, RubyModule self, Object name) {
    if (self.hasPermanentName()) {
      throw ctx.errors.runtimeError("can't change permanent name");
    }
    String text = name == NIL ? null : Convert.toStr(ctx, name).toString();
    if (text != null && text.isEmpty()) {
      throw ctx.errors.argumentError("empty class/module name");
    } else if (text != null && Identifiers.isConstantPath(text)) {
      throw ctx.errors.argumentError(
          "the temporary name must not be a constant path to avoid confusion");
    }
    rename(self, text, new HashSet<>());
    return self;
  }

  private static void rename(RubyModule module, @Nullable String name, Set<RubyModule> renamed) {
    if (!module.hasPermanentName() && renamed.add(module)) {
      module.setName(name, false);
      for (RubySymbol inner : module.constants.names()) {
        if (Objects.requireNonNull(module.constants.own(inner)).value
            instanceof RubyModule nested) {
          rename(nested, name == null ? null : name + "::" + inner, renamed);
        }
      }
    }
  }

  @Builtin(value = "singleton_class?", effect = Effect.READS)
  public static boolean isSingleton(RubyModule self) {
    return self instanceof RubyClass type && type.isSingleton();
  }

  @Builtin("freeze")
  public static Object freeze(RubyModule self) {
    self.freeze();
    return self;
  }

  @Builtin("ancestors")
  public static Object ancestors(Context ctx, RubyModule self) {
    return RubyArray.copyOf(ctx, List.of(self.ancestors()));
  }

  @Builtin(value = "===", effect = Effect.READS, intrinsic = Intrinsic.HAS_INSTANCE)
  public static boolean hasInstance(Context ctx, RubyModule self, Object value) {
    return ctx.isA(value, self);
  }

  @Builtin(value = "==", effect = Effect.READS)
  public static boolean isEqual(Object self, Object other) {
    return self == other;
  }

  @Builtin("<=>")
  public static Object compare(RubyModule self, Object other) {
    if (self == other) {
      return 0L;
    } else if (other instanceof RubyModule module && self.hasAncestor(module)) {
      return -1L;
    }
    return other instanceof RubyModule module && module.hasAncestor(self) ? (Object) 1L : NIL;
  }

  @Builtin("<")
  public static Object isBelow(Context ctx, RubyModule self, Object other) {
    return order(ctx, self, other) instanceof Long sign ? (Object) (sign < 0) : NIL;
  }

  @Builtin("<=")
  public static Object isAtOrBelow(Context ctx, RubyModule self, Object other) {
    return order(ctx, self, other) instanceof Long sign ? (Object) (sign <= 0) : NIL;
  }

  @Builtin(">")
  public static Object isAbove(Context ctx, RubyModule self, Object other) {
    return order(ctx, self, other) instanceof Long sign ? (Object) (sign > 0) : NIL;
  }

  @Builtin(">=")
  public static Object isAtOrAbove(Context ctx, RubyModule self, Object other) {
    return order(ctx, self, other) instanceof Long sign ? (Object) (sign >= 0) : NIL;
  }

  private static Object order(Context ctx, RubyModule self, Object other) {
    if (!(other instanceof RubyModule)) {
      throw ctx.errors.typeError("compared with non class/module");
    }
    return compare(self, other);
  }

  /** Hooks for programs to override. */
  @Builtin(
      value = {
        "included",
        "extended",
        "prepended",
        "const_added",
        "method_added",
        "method_removed",
        "method_undefined"
      },
      kind = Builtin.Kind.PRIVATE)
  public static void hook(Object self, Object subject) {}
}
