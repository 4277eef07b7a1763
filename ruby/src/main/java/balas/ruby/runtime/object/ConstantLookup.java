package balas.ruby.runtime.object;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.error.Warnings;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Ruby's rules for finding a constant. */
public final class ConstantLookup {
  /** A constant and the module that has it. */
  public record Found(RubyModule owner, Constant constant) {
    public Object value() {
      return Objects.requireNonNull(constant.value);
    }
  }

  private ConstantLookup() {}

  /** A bare {@code Name}: the enclosing bodies, then the ancestors of the innermost. */
  public static @Nullable Found findLexical(Context ctx, LexicalScope scope, RubySymbol name) {
    for (LexicalScope outer = scope; outer.parent != null; outer = outer.parent) {
      Found found = findOwn(ctx, outer.module, name);
      if (found == null && outer.standsFor != null) {
        found = findOwn(ctx, outer.standsFor, name);
      }
      if (found != null) {
        return found;
      }
    }
    Found found = findInherited(ctx, scope.module, name, true);
    if (found == null
        && scope.module instanceof RubyClass type
        && type.attached instanceof RubyModule attached) {
      return findInherited(ctx, attached, name, true);
    }
    return found;
  }

  /** Searches the ancestors. Object's constants count only if {@code topLevel}, or for Object. */
  public static @Nullable Found findInherited(
      Context ctx, RubyModule module, RubySymbol name, boolean topLevel) {
    RubyClass object = ctx.classes.object;
    Found own = findOwn(ctx, module, name);
    if (own != null) {
      return own;
    }
    for (RubyModule ancestor : module.ancestors()) {
      Found found =
          ancestor == module || (ancestor == object && !topLevel)
              ? null
              : findOwn(ctx, ancestor, name);
      if (found != null) {
        return found;
      }
    }
    return topLevel && !(module instanceof RubyClass)
        ? findInherited(ctx, object, name, true)
        : null;
  }

  /** The module's own constant, loaded if it was waiting for that. */
  public static @Nullable Found findOwn(Context ctx, RubyModule module, RubySymbol name) {
    Constant constant = module.constants.own(name);
    if (constant != null && constant.loader != null) {
      constant.loader.load(ctx);
      constant = module.constants.own(name);
    }
    return constant == null || constant.value == null ? null : new Found(module, constant);
  }

  /** As {@link #findOwn}, but a constant that waits for its loader is left waiting. */
  public static @Nullable Constant peekOwn(Context ctx, RubyModule module, RubySymbol name) {
    Constant constant = module.constants.own(name);
    return constant == null
            || constant.value != null
            || constant.loader == null
            || constant.loader.isPending(ctx)
        ? constant
        : null;
  }

  /** As {@link #findInherited}, but loads nothing. */
  public static @Nullable Constant peekInherited(
      Context ctx, RubyModule module, RubySymbol name, boolean topLevel) {
    Constant found = peekOwn(ctx, module, name);
    for (RubyModule ancestor : module.ancestors()) {
      if (found == null && (topLevel || ancestor != ctx.classes.object)) {
        found = peekOwn(ctx, ancestor, name);
      }
    }
    return found == null && topLevel && !(module instanceof RubyClass)
        ? peekInherited(ctx, ctx.classes.object, name, true)
        : found;
  }

  /** {@code module::name}. */
  public static Object scoped(Context ctx, RubyModule module, RubySymbol name) {
    Found found = findInherited(ctx, module, name, false);
    if (found != null && found.constant().isPrivate()) {
      RubyMethod hook = ctx.metaClassOf(module).findMethod(Names.CONST_MISSING);
      if (hook instanceof BuiltinMethod) {
        throw ctx.errors.nameError(
            "private constant " + found.owner() + "::" + name + " referenced", found.owner(), name);
      }
      return valueOrMissing(ctx, null, module, name);
    }
    return valueOrMissing(ctx, found, module, name);
  }

  /** The value, with a warning if it is deprecated, or else what {@code const_missing} gives. */
  public static Object valueOrMissing(
      Context ctx, @Nullable Found found, RubyModule module, RubySymbol name) {
    if (found == null) {
      return ctx.send(module, Names.CONST_MISSING, name);
    }
    if (found.constant().isDeprecated()) {
      Warnings.deprecated(ctx, "constant " + found.owner() + "::" + name + " is deprecated");
    }
    return found.value();
  }
}
