package balas.ruby.stdlib.date;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Comparisons;
import balas.ruby.core.numeric.Integers;
import balas.ruby.core.numeric.Numbers;
import balas.ruby.core.numeric.RubyRational;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyArray;

/** Moves and compares dates. */
@CoreModule("Date")
public final class DateArithmetic {
  private static final long DAY_NANOS = RubyDate.DAY_SECONDS * RubyDate.SECOND_NANOS;

  private DateArithmetic() {}

  /** A whole Rational becomes an Integer. */
  static Object simplify(Object number) {
    return number instanceof RubyRational ratio && Integers.is(ratio.denominator, 1)
        ? ratio.numerator
        : number;
  }

  @Builtin("+")
  public static RubyDate plus(Context ctx, RubyDate self, Object days) {
    if (Values.isInteger(days)) {
      return self.twin().moveTo(Integers.add(self.dayNumber(), days), self.daySecond);
    }
    Object exact = Numbers.isNumeric(ctx, days) ? ctx.send(days, "to_r") : NIL;
    if (!(exact instanceof RubyRational)) {
      throw ctx.errors.typeError("expected numeric");
    }
    Object delta = Numbers.multiply(ctx, exact, DAY_NANOS);
    Object nanos =
        Numbers.add(ctx, days instanceof Double ? ctx.send(delta, "round") : delta, self.nanos);
    RubyArray split = Convert.toAry(ctx, ctx.send(nanos, "divmod", RubyDate.SECOND_NANOS));
    Object seconds = Integers.add(split.get(0), (long) self.daySecond);
    long length = RubyDate.DAY_SECONDS;
    RubyDate date = self.twin();
    date.nanos = simplify(split.get(1));
    return date.moveTo(
        Integers.add(self.dayNumber(), Integers.divide(seconds, length)),
        (Long) Integers.modulo(seconds, length));
  }

  @Builtin("-")
  public static Object minus(Context ctx, RubyDate self, Object operand) {
    if (operand instanceof RubyDate other) {
      Object days = RubyRational.of(ctx, Integers.subtract(self.utcDay(), other.utcDay()), 1L);
      Object nanos =
          Numbers.add(
              ctx,
              (self.utcSecond() - other.utcSecond()) * RubyDate.SECOND_NANOS,
              Numbers.subtract(ctx, self.nanos, other.nanos));
      return Integers.is(nanos, 0)
          ? days
          : Numbers.add(ctx, days, ctx.send(nanos, "quo", DAY_NANOS));
    } else if (!Numbers.isNumeric(ctx, operand)) {
      throw ctx.errors.typeError("expected numeric");
    }
    return plus(ctx, self, Numbers.subtract(ctx, 0L, operand));
  }

  /** A day that the new month lacks becomes the latest one before it. */
  @Builtin(">>")
  public static RubyDate plusMonths(Context ctx, RubyDate self, Object months) {
    Object passed = Integers.add(Integers.multiply(self.year(), 12L), self.month() - 1L);
    Object total = Numbers.add(ctx, passed, months);
    Object index =
        Values.isInteger(total) ? total : Convert.toInteger(ctx, ctx.send(total, "floor"));
    long month = (Long) Integers.modulo(index, 12L) + 1;
    for (int tried = self.day(); tried > 0; tried--) {
      int day = tried;
      Object number =
          self.calendar.dayIn(
              Integers.divide(index, 12L), year -> self.calendar.fromCivil(year, month, day));
      if (number != NIL) {
        return self.twin().moveTo(number, self.daySecond);
      }
    }
    throw ctx.errors.raise("Date::Error", "invalid date");
  }

  @Builtin("<=>")
  public static Object compare(Context ctx, RubyDate self, Object operand) {
    if (operand instanceof RubyDate other) {
      long order = Integer.signum(Integers.compare(self.utcDay(), other.utcDay()));
      order = order != 0 ? order : Long.compare(self.utcSecond(), other.utcSecond());
      return order != 0 ? order : (long) Comparisons.compare(ctx, self.nanos, other.nanos);
    } else if (Numbers.isNumeric(ctx, operand)) {
      return ctx.send(ctx.send(self, "ajd"), "<=>", operand);
    }
    return Dispatch.callIfDefined(ctx, operand, RubySymbol.of("coerce"), self)
            instanceof RubyArray pair
        ? ctx.send(pair.at(0), "<=>", pair.at(1))
        : NIL;
  }

  @Builtin("eql?")
  public static boolean isSame(Context ctx, RubyDate self, Object other) {
    return other instanceof RubyDate && Integers.is(compare(ctx, self, other), 0);
  }

  @Builtin("hash")
  public static long hash(RubyDate self) {
    return (long) self.utcDay().hashCode() * RubyDate.DAY_SECONDS + self.utcSecond();
  }
}
