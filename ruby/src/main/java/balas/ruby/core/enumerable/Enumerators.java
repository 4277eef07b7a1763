package balas.ruby.core.enumerable;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Makes the enumerator that an iterator returns when it is given no block. */
public final class Enumerators {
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

  static RubyEnumerator make(
      Context ctx, Object receiver, RubySymbol method, Arguments arguments, Object size) {
    RubyClass type = (RubyClass) ctx.classes.named("Enumerator");
    return new RubyEnumerator(type.bareShape).aim(receiver, method, arguments, size);
  }
}
