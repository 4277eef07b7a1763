package balas.ruby.core.array;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** {@code Array#sum}: exact while the terms are, and compensated once a Float joins them. */
@CoreModule("Array")
public final class ArraySum {
  private static final RubySymbol PLUS = RubySymbol.of("+");

  private ArraySum() {}

  @Builtin("sum")
  public static Object sum(
      Context ctx, RubyArray self, @Nullable Object initial, @Nullable RubyProc block) {
    Object total = initial == null ? (Object) 0L : initial;
    int i = 0;
    if (block == null && self.store instanceof long[] longs && total instanceof Long first) {
      long small = first;
      for (; i < self.size && !overflows(small, longs[self.start + i]); i++) {
        small += longs[self.start + i];
      }
      total = small;
    }
    boolean numeric = total instanceof Double || isExact(ctx, total);
    for (; i < self.size; i++) {
      Object term = term(ctx, self, i, block);
      if (total instanceof Long a && term instanceof Long b && !overflows(a, b)) {
        total = a + b;
      } else if (numeric && (term instanceof Double || total instanceof Double)) {
        return sumFloats(ctx, self, i, total, term, block);
      } else {
        numeric = numeric && isExact(ctx, term);
        total = ctx.send(total, PLUS, term);
      }
    }
    return total;
  }

  /** Kahan and Babuška's summation, from element {@code from}, whose term is known already. */
  private static Object sumFloats(
      Context ctx,
      RubyArray array,
      int from,
      Object start,
      Object known,
      @Nullable RubyProc block) {
    double total = Convert.toDouble(ctx, start);
    double lost = 0;
    for (int i = from; i == from || i < array.size; i++) {
      Object term = i == from ? known : term(ctx, array, i, block);
      if (!(term instanceof Double) && !isExact(ctx, term)) {
        Object general = ctx.send(total + lost, PLUS, term);
        while (++i < array.size) {
          general = ctx.send(general, PLUS, term(ctx, array, i, block));
        }
        return general;
      }
      double number = Convert.toDouble(ctx, term);
      double next = total + number;
      if (Double.isFinite(next)) {
        lost +=
            Math.abs(total) >= Math.abs(number) ? (total - next) + number : (number - next) + total;
      }
      total = next;
    }
    return total + lost;
  }

  private static Object term(Context ctx, RubyArray array, int index, @Nullable RubyProc block) {
    return block == null ? array.get(index) : block.call(ctx, array.get(index));
  }

  private static boolean overflows(long a, long b) {
    return ((a ^ (a + b)) & (b ^ (a + b))) < 0;
  }

  private static boolean isExact(Context ctx, Object value) {
    return Values.isInteger(value) || "Rational".equals(ctx.classOf(value).name());
  }
}
