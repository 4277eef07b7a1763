package balas.ruby.core.numeric;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.value.RubyRange;
import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/** An Integer as an endless row of bits in two's complement. */
@CoreModule("Integer")
public final class IntegerBits {
  private IntegerBits() {}

  @Builtin(value = "&", intrinsic = Intrinsic.BIT_AND)
  public static Object and(Context ctx, Object self, Object other) {
    if (self instanceof Long x && other instanceof Long y) {
      return x & y;
    }
    return Values.isInteger(other)
        ? Values.normalize(Integers.big(self).and(Integers.big(other)))
        : Coercion.applyToBits(ctx, self, Operators.AND, other);
  }

  @Builtin(value = "|", intrinsic = Intrinsic.BIT_OR)
  public static Object or(Context ctx, Object self, Object other) {
    if (self instanceof Long x && other instanceof Long y) {
      return x | y;
    }
    return Values.isInteger(other)
        ? Values.normalize(Integers.big(self).or(Integers.big(other)))
        : Coercion.applyToBits(ctx, self, Operators.OR, other);
  }

  @Builtin(value = "^", intrinsic = Intrinsic.BIT_XOR)
  public static Object xor(Context ctx, Object self, Object other) {
    if (self instanceof Long x && other instanceof Long y) {
      return x ^ y;
    }
    return Values.isInteger(other)
        ? Values.normalize(Integers.big(self).xor(Integers.big(other)))
        : Coercion.applyToBits(ctx, self, Operators.XOR, other);
  }

  @Builtin(value = "~", effect = Effect.READS, intrinsic = Intrinsic.BIT_NOT)
  public static Object complement(Object self) {
    return self instanceof Long small ? (Object) ~small : ((BigInteger) self).not();
  }

  @Builtin(value = "<<", intrinsic = Intrinsic.SHIFT_LEFT)
  public static Object shiftLeft(Context ctx, Object self, Object count) {
    return shift(ctx, self, width(ctx, count));
  }

  @Builtin(value = ">>", intrinsic = Intrinsic.SHIFT_RIGHT)
  public static Object shiftRight(Context ctx, Object self, Object count) {
    return shift(ctx, self, -width(ctx, count));
  }

  /** A number of bits, cut off beyond the length of any Integer. */
  private static int width(Context ctx, Object count) {
    Object integer = Convert.toInteger(ctx, count);
    return integer instanceof Long small
        ? Math.clamp(small, -Integer.MAX_VALUE, Integer.MAX_VALUE)
        : Integers.signum(integer) * Integer.MAX_VALUE;
  }

  private static Object shift(Context ctx, Object value, int left) {
    if (value instanceof Long small) {
      if (left <= 0 || small == 0) {
        return small >> Math.min(-left, Long.SIZE - 1);
      } else if (left < Long.SIZE && small << left >> left == small) {
        return small << left;
      }
    }
    if (left >= Integer.MAX_VALUE - bitLength(value)) {
      throw ctx.errors.rangeError("shift width too big");
    }
    return Values.normalize(Integers.big(value).shiftLeft(left));
  }

  @Builtin(value = "[]", intrinsic = Intrinsic.BIT_AT)
  public static Object bitsAt(Context ctx, Object self, Object index, @Nullable Object length) {
    if (length != null) {
      if (Numbers.isNegative(ctx, index)
          && !Numbers.isNegative(ctx, length)
          && !Numbers.isPositive(ctx, Numbers.add(ctx, index, length))) {
        return 0L;
      }
      Object shifted = shiftRight(ctx, self, index);
      return Numbers.isNegative(ctx, length) ? shifted : lowBits(ctx, shifted, length);
    } else if (index instanceof RubyRange range) {
      return bitsIn(ctx, self, range);
    }
    int position = width(ctx, index);
    if (position < 0) {
      return 0L;
    }
    return self instanceof Long small
        ? (small >> Math.min(position, Long.SIZE - 1)) & 1
        : ((BigInteger) self).testBit(position) ? 1L : 0L;
  }

  private static Object bitsIn(Context ctx, Object self, RubyRange range) {
    long closing = range.exclusive ? 0 : 1;
    if (range.begin == NIL) {
      if (range.end == NIL
          || (!Numbers.isNegative(ctx, range.end)
              && !Integers.is(lowBits(ctx, self, Numbers.add(ctx, range.end, closing)), 0))) {
        throw ctx.errors.argumentError("The beginless range for Integer#[] results in infinity");
      }
      return 0L;
    }
    Object shifted = shiftRight(ctx, self, range.begin);
    if (range.end == NIL || Comparisons.compare(ctx, range.begin, range.end) > 0) {
      return shifted;
    }
    Object length = Numbers.subtract(ctx, range.end, range.begin);
    return lowBits(ctx, shifted, Numbers.add(ctx, length, closing));
  }

  private static Object lowBits(Context ctx, Object value, Object count) {
    int bits = width(ctx, count);
    return Integers.signum(value) >= 0 && bits >= bitLength(value)
        ? value
        : and(ctx, value, Integers.subtract(shift(ctx, 1L, bits), 1L));
  }

  @Builtin("allbits?")
  public static boolean hasAllBits(Context ctx, Object self, Object mask) {
    Object bits = Convert.toInteger(ctx, mask);
    return and(ctx, self, bits).equals(bits);
  }

  @Builtin("anybits?")
  public static boolean hasAnyBits(Context ctx, Object self, Object mask) {
    return !hasNoBits(ctx, self, mask);
  }

  @Builtin("nobits?")
  public static boolean hasNoBits(Context ctx, Object self, Object mask) {
    return Integers.is(and(ctx, self, Convert.toInteger(ctx, mask)), 0);
  }

  @Builtin(value = "bit_length", effect = Effect.READS)
  public static int bitLength(Object self) {
    return self instanceof Long small
        ? Long.SIZE - Long.numberOfLeadingZeros(small < 0 ? ~small : small)
        : ((BigInteger) self).bitLength();
  }

  @Builtin(value = "size", effect = Effect.READS)
  public static int size(Object self) {
    return self instanceof BigInteger big ? Math.ceilDiv(big.abs().bitLength(), 8) : Long.BYTES;
  }
}
