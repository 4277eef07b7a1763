package balas.ruby.core.module;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Copying;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.BoundMethod;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** The methods of Method, other than calling one. */
@CoreModule("Method")
public final class BoundMethods {
  private BoundMethods() {}

  public static BoundMethod create(Context ctx, Object receiver, RubyMethod method) {
    return new BoundMethod(ctx.core(CoreClass.METHOD).bareShape, receiver, method);
  }

  @Builtin("receiver")
  public static Object receiver(BoundMethod self) {
    return self.receiver;
  }

  @Builtin("name")
  public static Object name(BoundMethod self) {
    return self.method.name;
  }

  @Builtin("original_name")
  public static Object originalName(BoundMethod self) {
    return self.method.originalName;
  }

  @Builtin("owner")
  public static Object owner(BoundMethod self) {
    return self.method.owner;
  }

  @Builtin("arity")
  public static int arity(BoundMethod self) {
    return self.method.arity();
  }

  @Builtin("parameters")
  public static Object parameters(Context ctx, BoundMethod self) {
    return Signatures.toArray(ctx, self.method.parameters(), true);
  }

  @Builtin("source_location")
  public static Object sourceLocation(Context ctx, BoundMethod self) {
    return Reflection.toArray(ctx, self.method.location());
  }

  @Builtin("unbind")
  public static Object unbind(Context ctx, BoundMethod self) {
    return new UnboundMethod(ctx, ctx.metaClassOf(self.receiver), self.method);
  }

  @Builtin("super_method")
  public static Object superMethod(Context ctx, BoundMethod self) {
    RubyMethod next = UnboundMethods.above(ctx.metaClassOf(self.receiver), self.method);
    return next == null ? NIL : create(ctx, self.receiver, next);
  }

  @Builtin("to_proc")
  public static RubyProc toProc(Context ctx, BoundMethod self) {
    return new MethodProc(ctx.classes.proc.bareShape, self);
  }

  @Builtin("curry")
  public static Object curry(Context ctx, BoundMethod self, @Nullable Object count) {
    return Procs.curry(ctx, toProc(ctx, self), count);
  }

  @Builtin(">>")
  public static Object andThen(Context ctx, BoundMethod self, Object other) {
    return Procs.andThen(ctx, toProc(ctx, self), other);
  }

  @Builtin("<<")
  public static Object after(Context ctx, BoundMethod self, Object other) {
    return Procs.after(ctx, toProc(ctx, self), other);
  }

  @Builtin({"==", "eql?"})
  public static boolean isEqual(BoundMethod self, Object other) {
    return other instanceof BoundMethod that
        && self.metaClass() == that.metaClass()
        && Values.isIdentical(self.receiver, that.receiver)
        && UnboundMethods.isSame(self.method, that.method);
  }

  @Builtin("hash")
  public static long hash(BoundMethod self) {
    return 31L * Values.identityHash(self.receiver) + self.method.definition().hashCode();
  }

  @Builtin({"inspect", "to_s"})
  public static String inspect(Context ctx, BoundMethod self) {
    RubyModule definer = self.method.definer;
    String place;
    if (definer instanceof RubyClass singleton && singleton.attached != null) {
      place = contrast(ctx, self.receiver, singleton.attached) + ".";
    } else {
      RubyClass type =
          self.receiver instanceof RubyModule
              ? ctx.metaClassOf(self.receiver)
              : ctx.classOf(self.receiver);
      place = contrast(ctx, type, definer) + "#";
    }
    return "#<" + self.realClass() + ": " + place + UnboundMethods.signature(self.method) + ">";
  }

  @Builtin("dup")
  public static Object dup(Context ctx, BoundMethod self) {
    return Copying.finishDup(ctx, self, create(ctx, self.receiver, self.method));
  }

  @Builtin("clone")
  public static Object cloneMethod(Context ctx, BoundMethod self) {
    return Copying.finishClone(ctx, self, create(ctx, self.receiver, self.method), NIL);
  }

  private static String contrast(Context ctx, Object found, Object defined) {
    return Values.inspect(ctx, found)
        + (found == defined ? "" : "(" + Values.inspect(ctx, defined) + ")");
  }
}
