package balas.ruby.core.common;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;

/** {@code dup} and {@code clone}. A copy gets all fields of the original, hidden ones too. */
@CoreModule("Kernel")
public final class Copying {
  private static final RubySymbol INITIALIZE_COPY = RubySymbol.of("initialize_copy");
  private static final RubySymbol INITIALIZE_DUP = RubySymbol.of("initialize_dup");
  private static final RubySymbol INITIALIZE_CLONE = RubySymbol.of("initialize_clone");

  /** Hears of each copy before it is initialized, as the keeper of finalizers must. */
  public interface Observer {
    void copied(Context ctx, Object original, Object copy);
  }

  public Observer observer = (ctx, original, copy) -> {};

  private Copying() {}

  public static Copying of(Context ctx) {
    return ctx.runtime.service(Copying.class, runtime -> new Copying());
  }

  @Builtin("dup")
  public static Object dup(Context ctx, Object self) {
    return self instanceof RubyBasicObject original
        ? finishDup(ctx, original, blank(ctx, original))
        : self;
  }

  @Builtin("clone")
  public static Object cloneObject(Context ctx, Object self, Keywords keywords) {
    Object freeze = freezeOption(ctx, keywords);
    if (self instanceof RubyBasicObject original) {
      return finishClone(ctx, original, blank(ctx, original), freeze);
    } else if (freeze.equals(false)) {
      throw ctx.errors.argumentError("can't unfreeze " + Values.className(ctx, self));
    }
    return self;
  }

  /** The rest of {@code dup}, for classes that make the new object themselves. */
  public static Object finishDup(Context ctx, RubyBasicObject original, RubyBasicObject copy) {
    Fields.copy(original, copy);
    of(ctx).observer.copied(ctx, original, copy);
    ctx.send(copy, INITIALIZE_DUP, original);
    return copy;
  }

  /** The rest of {@code clone}. {@code freeze} is nil, true or false. */
  public static Object finishClone(
      Context ctx, RubyBasicObject original, RubyBasicObject copy, Object freeze) {
    if (!(original instanceof RubyModule)) {
      ModuleCopying.copySingleton(original, copy);
    }
    Fields.copy(original, copy);
    of(ctx).observer.copied(ctx, original, copy);
    if (freeze == NIL) {
      ctx.send(copy, INITIALIZE_CLONE, original);
    } else {
      RubyHash options = RubyHash.create(ctx);
      options.put(ctx, RubySymbol.of("freeze"), freeze);
      ctx.send(copy, INITIALIZE_CLONE, new Arguments(new Object[] {original, options}, true), null);
    }
    if (freeze == NIL ? original.isFrozen() : Values.isTruthy(freeze)) {
      copy.freeze();
    } else if (freeze == NIL
        && original instanceof RubyString text
        && copy instanceof RubyString same) {
      same.chillLike(text);
    }
    return copy;
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static Object initializeCopy(Context ctx, Object self, Object original) {
    if (!Values.isIdentical(self, original)) {
      if (Values.isFrozen(self)) {
        throw ctx.errors.frozenError(self);
      } else if (ctx.classOf(self) != ctx.classOf(original)) {
        throw ctx.errors.typeError("initialize_copy should take same class object");
      }
    }
    return self;
  }

  @Builtin(value = "initialize_dup", kind = Builtin.Kind.PRIVATE)
  public static Object initializeDup(Context ctx, Object self, Object original) {
    ctx.send(self, INITIALIZE_COPY, original);
    return self;
  }

  @Builtin(value = "initialize_clone", kind = Builtin.Kind.PRIVATE)
  public static Object initializeClone(
      Context ctx, Object self, Object original, Keywords keywords) {
    freezeOption(ctx, keywords);
    return initializeDup(ctx, self, original);
  }

  private static Object freezeOption(Context ctx, Keywords keywords) {
    Object freeze = Values.orNil(keywords.allowOnly(ctx, "freeze").get(ctx, "freeze"));
    if (freeze != NIL && !(freeze instanceof Boolean)) {
      throw ctx.errors.argumentError(
          "unexpected value for freeze: " + Values.className(ctx, freeze));
    }
    return freeze;
  }

  private static RubyBasicObject blank(Context ctx, RubyBasicObject original) {
    if (original instanceof RubyException exception) {
      return exception.copy();
    }
    return original instanceof RubyModule module
        ? ModuleCopying.copy(ctx, module)
        : original.realClass().allocate(ctx, Context.NO_ARGUMENTS);
  }
}
