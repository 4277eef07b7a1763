package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Integers;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyRange;

/** The methods of Enumerator::ArithmeticSequence that are not written in Ruby. */
@CoreModule(ArithmeticSequence.PATH)
public final class ArithmeticSequenceMethods {
  private ArithmeticSequenceMethods() {}

  @Builtin("begin")
  public static Object begin(ArithmeticSequence self) {
    return self.begin;
  }

  @Builtin("end")
  public static Object end(ArithmeticSequence self) {
    return self.end;
  }

  @Builtin("step")
  public static Object step(ArithmeticSequence self) {
    return self.step;
  }

  @Builtin("exclude_end?")
  public static boolean excludesEnd(ArithmeticSequence self) {
    return self.exclusive;
  }

  @Builtin({"inspect", "to_s"})
  public static String inspect(Context ctx, ArithmeticSequence self) {
    RubyEnumerator.Call call = self.call(ctx);
    String receiver = Values.inspect(ctx, call.receiver()).toString();
    return "("
        + (call.receiver() instanceof RubyRange ? "(" + receiver + ")" : receiver)
        + "."
        + EnumeratorMethods.describeMessage(ctx, call)
        + ")";
  }

  @Primitive("float_sequence?")
  public static boolean isFloat(ArithmeticSequence sequence) {
    return sequence.begin instanceof Double
        || sequence.end instanceof Double
        || sequence.step instanceof Double;
  }

  /** An Integer, or Infinity. */
  @Primitive("float_sequence_size")
  public static Object floatSize(Context ctx, ArithmeticSequence sequence) {
    double begin = Convert.toDouble(ctx, sequence.begin);
    double step = Convert.toDouble(ctx, sequence.step);
    double end = floatEnd(ctx, sequence, step);
    double count =
        step == 0
            ? Double.POSITIVE_INFINITY
            : Stepping.floatCount(begin, end, step, sequence.exclusive);
    return Double.isInfinite(count) ? (Object) count : Integers.fromDouble(ctx, count);
  }

  @Primitive("float_sequence_at")
  public static double floatAt(Context ctx, ArithmeticSequence sequence, long index) {
    double step = Convert.toDouble(ctx, sequence.step);
    double value = Convert.toDouble(ctx, sequence.begin) + (index == 0 ? 0 : index * step);
    double end = floatEnd(ctx, sequence, step);
    return step > 0 ? Math.min(value, end) : step < 0 ? Math.max(value, end) : value;
  }

  private static double floatEnd(Context ctx, ArithmeticSequence sequence, double step) {
    return sequence.end == NIL
        ? Math.copySign(Double.POSITIVE_INFINITY, step)
        : Convert.toDouble(ctx, sequence.end);
  }
}
