package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyRange;

/** An instance of Enumerator::ArithmeticSequence, as {@code step} and {@code %} return. */
public final class ArithmeticSequence extends RubyEnumerator {
  static final String PATH = "Enumerator::ArithmeticSequence";

  public final Object begin;
  public final Object end;
  public final Object step;
  public final boolean exclusive;

  private ArithmeticSequence(Shape shape, RubyRange bounds, Object step) {
    super(shape);
    this.begin = bounds.begin;
    this.end = bounds.end;
    this.step = step;
    this.exclusive = bounds.exclusive;
  }

  /** The receiver, method and arguments are those of the call, which {@code inspect} shows. */
  public static ArithmeticSequence create(
      Context ctx,
      Object receiver,
      String method,
      Arguments arguments,
      Object begin,
      Object end,
      Object step,
      boolean exclusive) {
    ArithmeticSequence sequence =
        new ArithmeticSequence(
            ctx.core(CoreClass.ENUMERATOR_ARITHMETIC_SEQUENCE).bareShape,
            new RubyRange(ctx.classes.range.bareShape, begin, end, exclusive),
            step);
    sequence.aim(receiver, RubySymbol.of(method), arguments, NIL);
    return sequence;
  }

  /** As {@link #create}, with the arguments of the call last. */
  @Primitive("arithmetic_sequence")
  public static Object createFromRuby(
      Context ctx,
      Object receiver,
      RubySymbol method,
      Object begin,
      Object end,
      Object step,
      boolean exclusive,
      Arguments arguments) {
    return create(ctx, receiver, method.name, arguments, begin, end, step, exclusive);
  }
}
