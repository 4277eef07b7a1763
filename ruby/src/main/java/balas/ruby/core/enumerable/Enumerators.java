package balas.ruby.core.enumerable;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Makes the enumerator that an iterator returns when it is given no block. */
public final class Enumerators {
  private static final RubySymbol SIZE = RubySymbol.of("size");

  private Enumerators() {}

  public static Object create(
      Context ctx,
      Object receiver,
      String method,
      Object[] arguments,
      @Nullable SizeFunction size) {
    return create(ctx, receiver, method, Arguments.of(arguments), size);
  }

  /** For a call that may have had keywords. */
  public static Object create(
      Context ctx,
      Object receiver,
      String method,
      Arguments arguments,
      @Nullable SizeFunction size) {
    return make(ctx, receiver, RubySymbol.of(method), arguments, Values.orNil(size));
  }

  /** The block, if there is one, gives the size. */
  @Primitive("enumerator")
  public static Object enumerator(
      Context ctx,
      Object receiver,
      RubySymbol method,
      Arguments arguments,
      @Nullable RubyProc block) {
    return make(ctx, receiver, method, arguments, Values.orNil(block));
  }

  /** An enumerator of the same size as its receiver. */
  @Primitive("sized_enumerator")
  public static Object sizedEnumerator(
      Context ctx, Object receiver, RubySymbol method, Arguments arguments) {
    return make(ctx, receiver, method, arguments, sizeOf(receiver));
  }

  /** Nil if the receiver has no {@code size}. */
  @Primitive("size_of")
  public static Object askSize(Context ctx, Object receiver) {
    return Values.orNil(Dispatch.callIfDefined(ctx, receiver, SIZE));
  }

  static SizeFunction sizeOf(Object receiver) {
    return ctx -> askSize(ctx, receiver);
  }

  /**
   * Laziness is catching. A method that Lazy overrides is called in the form that takes a block.
   */
  static RubyEnumerator make(
      Context ctx, Object receiver, RubySymbol method, Arguments arguments, Object size) {
    if (!(receiver instanceof LazyEnumerator source)) {
      return plain(ctx).aim(receiver, method, arguments, size);
    }
    RubySymbol eager = RubySymbol.of("_enumerable_" + method);
    LazyEnumerator lazy = LazyEnumerator.create(ctx);
    lazy.shown = new RubyEnumerator.Call(receiver, method, arguments);
    return lazy.aim(
        receiver, source.metaClass().findMethod(eager) != null ? eager : method, arguments, size);
  }

  static RubyEnumerator plain(Context ctx) {
    return new RubyEnumerator(ctx.core(CoreClass.ENUMERATOR).bareShape);
  }
}
