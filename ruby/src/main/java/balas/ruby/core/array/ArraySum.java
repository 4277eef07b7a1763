package balas.ruby.core.array;

import balas.ruby.core.numeric.RubyRational;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyArray;

/**
 * {@code Array#sum} with no block: exact while the terms are, and compensated once a Float joins.
 */
public final class ArraySum {
  private static final RubySymbol PLUS = RubySymbol.of("+");

  private ArraySum() {}

  @Primitive("array_sum")
  public static Object sum(Context ctx, RubyArray self, Object initial) {
    Object total = initial;
    int i = 0;
    if (self.store instanceof long[] longs && total instanceof Long first) {
      long small = first;
      for (; i < self.size && !overflows(small, longs[self.start + i]); i++) {
        small += longs[self.start + i];
      }
      total = small;
    }
    boolean numeric = total instanceof Double || isExact(total);
    for (; i < self.size; i++) {
      Object term = self.get(i);
      if (total instanceof Long a && term instanceof Long b && !overflows(a, b)) {
        total = a + b;
      } else if (numeric && (term instanceof Double || total instanceof Double)) {
        return sumFloats(ctx, self, i, total);
      } else {
        numeric = numeric && isExact(term);
        total = ctx.send(total, PLUS, term);
      }
    }
    return total;
  }

  /** Kahan and Babuška's summation, from element {@code from}. */
  private static Object sumFloats(Context ctx, RubyArray array, int from, Object start) {
    double total = Convert.toDouble(ctx, start);
    double lost = 0;
    for (int i = from; i < array.size; i++) {
      Object term = array.get(i);
      if (!(term instanceof Double) && !isExact(term)) {
        Object general = ctx.send(total + lost, PLUS, term);
        while (++i < array.size) {
          general = ctx.send(general, PLUS, array.get(i));
        }
        return general;
      }
      double number = term instanceof Double plain ? plain : Convert.toDouble(ctx, term);
      double next = total + number;
      if (Double.isFinite(next)) {
        lost +=
            Math.abs(total) >= Math.abs(number) ? (total - next) + number : (number - next) + total;
      }
      total = next;
    }
    return total + lost;
  }

  private static boolean overflows(long a, long b) {
    return ((a ^ (a + b)) & (b ^ (a + b))) < 0;
  }

  private static boolean isExact(Object value) {
    return Values.isInteger(value) || value instanceof RubyRational;
  }
}
