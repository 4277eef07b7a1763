package balas.ruby.core.module;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Copying;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.MissingMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** The methods of UnboundMethod. */
@CoreModule("UnboundMethod")
public final class UnboundMethods {
  private UnboundMethods() {}

  @Builtin("bind")
  public static Object bind(Context ctx, UnboundMethod self, Object receiver) {
    checkReceiver(ctx, self.method, receiver);
    return BoundMethods.create(ctx, receiver, self.method);
  }

  @Builtin("bind_call")
  public static Object bindCall(
      Context ctx,
      UnboundMethod self,
      Object receiver,
      Arguments arguments,
      @Nullable RubyProc block,
      SpecialVariables specials) {
    checkReceiver(ctx, self.method, receiver);
    if ((self.method.needs & RubyMethod.SPECIALS) != 0) {
      ctx.callerSpecials = specials;
    }
    return self.method.call(ctx, receiver, block, arguments);
  }

  @Builtin("name")
  public static Object name(UnboundMethod self) {
    return self.method.name;
  }

  @Builtin("original_name")
  public static Object originalName(UnboundMethod self) {
    return self.method.originalName;
  }

  @Builtin("owner")
  public static Object owner(UnboundMethod self) {
    return self.method.owner;
  }

  @Builtin("arity")
  public static int arity(UnboundMethod self) {
    return self.method.arity();
  }

  @Builtin("parameters")
  public static Object parameters(Context ctx, UnboundMethod self) {
    return Signatures.toArray(ctx, self.method.parameters(), true);
  }

  @Builtin("source_location")
  public static Object sourceLocation(Context ctx, UnboundMethod self) {
    return Reflection.toArray(ctx, self.method.location());
  }

  @Builtin("super_method")
  public static Object superMethod(Context ctx, UnboundMethod self) {
    RubyMethod next = above(self.origin, self.method);
    return next == null ? NIL : new UnboundMethod(ctx, self.origin, next);
  }

  @Builtin({"==", "eql?"})
  public static boolean isEqual(UnboundMethod self, Object other) {
    return other instanceof UnboundMethod that && isSame(self.method, that.method);
  }

  @Builtin("hash")
  public static long hash(UnboundMethod self) {
    return self.method.definition().hashCode();
  }

  @Builtin({"inspect", "to_s"})
  public static String inspect(Context ctx, UnboundMethod self) {
    return "#<"
        + self.realClass()
        + ": "
        + Values.inspect(ctx, self.method.definer)
        + "#"
        + signature(self.method)
        + ">";
  }

  @Builtin("dup")
  public static Object dup(Context ctx, UnboundMethod self) {
    return Copying.finishDup(ctx, self, new UnboundMethod(ctx, self.origin, self.method));
  }

  @Builtin("clone")
  public static Object cloneMethod(Context ctx, UnboundMethod self) {
    return Copying.finishClone(ctx, self, new UnboundMethod(ctx, self.origin, self.method), NIL);
  }

  static @Nullable RubyMethod above(RubyModule origin, RubyMethod method) {
    return method instanceof MissingMethod ? null : origin.methods.lookupAbove(method).method();
  }

  static boolean isSame(RubyMethod a, RubyMethod b) {
    return a.definer == b.definer && a.definition().equals(b.definition());
  }

  /** The name, parameters and place, as {@code inspect} ends. */
  static String signature(RubyMethod method) {
    return method.name
        + (method.name == method.originalName ? "" : "(" + method.originalName + ")")
        + Signatures.toText(method.parameters())
        + (method.location() == null ? "" : " " + method.location());
  }

  /** The class whose instances alone can run the method, or null if any object can. */
  static @Nullable RubyClass requiredClass(RubyMethod method) {
    return method.kin() instanceof RubyClass type ? type : null;
  }

  private static void checkReceiver(Context ctx, RubyMethod method, Object receiver) {
    RubyClass required = requiredClass(method);
    if (required != null && !ctx.isA(receiver, required)) {
      throw ctx.errors.typeError(
          required.isSingleton()
              ? "singleton method called for a different object"
              : "bind argument must be an instance of " + required);
    }
  }
}
