package balas.ruby.runtime.call;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyClass;
import org.jspecify.annotations.Nullable;

/** Finds the method that a call means, without an inline cache. */
public final class Dispatch {
  private Dispatch() {}

  /** The method whatever its visibility, or a stand-in that goes to {@code method_missing}. */
  public static RubyMethod find(Context ctx, Object receiver, RubySymbol name) {
    RubyClass type = ctx.metaClassOf(receiver);
    RubyMethod method = type.findMethod(name);
    return method != null ? method : new MissingMethod(type, name, MissingReason.UNDEFINED);
  }

  /** As for a call with an explicit receiver from outside the class. */
  public static RubyMethod findPublic(Context ctx, Object receiver, RubySymbol name) {
    RubyMethod method = find(ctx, receiver, name);
    return method.visibility == Visibility.PUBLIC ? method : refused(method, name);
  }

  /** Whether {@code caller} may call the method with an explicit receiver. */
  public static boolean isVisible(Context ctx, RubyMethod method, Object caller) {
    return method.visibility == Visibility.PUBLIC
        || (method.visibility == Visibility.PROTECTED && ctx.isA(caller, method.kin()));
  }

  /** The stand-in for a method that its visibility hides. */
  public static RubyMethod refused(RubyMethod method, RubySymbol name) {
    return new MissingMethod(
        method.owner,
        name,
        method.visibility == Visibility.PRIVATE ? MissingReason.PRIVATE : MissingReason.PROTECTED);
  }

  /** Asks the object's {@code respond_to?}, as builtins do. */
  public static boolean respondsTo(
      Context ctx, Object receiver, RubySymbol name, boolean includePrivate) {
    RubyClass type = ctx.metaClassOf(receiver);
    RubyMethod custom = userDefined(type, Names.RESPOND_TO);
    if (custom != null) {
      if (custom.arity() > 2) {
        throw ctx.errors.argumentError(
            "respond_to? must accept 1 or 2 arguments (requires " + custom.arity() + ")");
      } else if (includePrivate
          && custom.arity() == 1
          && custom.location() != null
          && Warnings.isEnabled(ctx, "deprecated")) {
        Warnings.deprecated(
            ctx,
            (type.attached != null ? Values.inspect(ctx, receiver) + "." : type + "#")
                + "respond_to?(:"
                + name
                + ") uses the deprecated method signature, which takes one parameter\n"
                + custom.location()
                + ": warning: respond_to? is defined here");
      }
      return Values.isTruthy(
          includePrivate && custom.arity() != 1
              ? custom.call2(ctx, receiver, null, name, true)
              : custom.call1(ctx, receiver, null, name));
    }
    return respondsByDefault(ctx, receiver, name, includePrivate);
  }

  /** What {@code Kernel#respond_to?} answers. */
  public static boolean respondsByDefault(
      Context ctx, Object receiver, RubySymbol name, boolean includePrivate) {
    RubyClass type = ctx.metaClassOf(receiver);
    RubyMethod method = type.findMethod(name);
    if (method != null && (includePrivate || method.visibility == Visibility.PUBLIC)) {
      return !(method instanceof UnsupportedMethod);
    }
    RubyMethod hook = userDefined(type, Names.RESPOND_TO_MISSING);
    return hook != null && Values.isTruthy(hook.call2(ctx, receiver, null, name, includePrivate));
  }

  /** Calls the method if the object has it or answers to it; otherwise returns null. */
  public static @Nullable Object callIfDefined(
      Context ctx, Object receiver, RubySymbol name, Object... arguments) {
    RubyClass type = ctx.metaClassOf(receiver);
    if (userDefined(type, Names.RESPOND_TO) != null && !respondsTo(ctx, receiver, name, true)) {
      return null;
    }
    RubyMethod method = type.findMethod(name);
    if (method != null) {
      return method.callN(ctx, receiver, null, arguments, false);
    }
    RubyMethod hook = userDefined(type, Names.RESPOND_TO_MISSING);
    if (hook != null && !Values.isTruthy(hook.call2(ctx, receiver, null, name, true))) {
      return null;
    }
    RubyMethod handler = userDefined(type, Names.METHOD_MISSING);
    if (handler == null) {
      return null;
    }
    try {
      ctx.missingReason = MissingReason.UNDEFINED;
      return handler.call(ctx, receiver, null, Arguments.of(arguments).prepend(name));
    } catch (RaiseException e) {
      if (hook == null && e.isA(ctx, ErrorClass.NO_METHOD_ERROR)) {
        return null;
      }
      throw e;
    }
  }

  /** Whether {@link #callIfDefined} would give null for any instance, and run no Ruby code. */
  public static boolean surelyLacks(RubyClass type, RubySymbol name) {
    return type.findMethod(name) == null
        && userDefined(type, Names.RESPOND_TO) == null
        && userDefined(type, Names.RESPOND_TO_MISSING) == null
        && userDefined(type, Names.METHOD_MISSING) == null;
  }

  private static @Nullable RubyMethod userDefined(RubyClass type, RubySymbol name) {
    RubyMethod method = type.findMethod(name);
    return method instanceof BuiltinMethod ? null : method;
  }
}
