package balas.ruby.stdlib.zlib;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.io.RubyIO;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import java.util.zip.Adler32;
import java.util.zip.CRC32;
import java.util.zip.Checksum;
import org.jspecify.annotations.Nullable;

/** The JDK's checksums cannot start from a given value, so sums of parts are combined. */
@CoreModule("Zlib")
public final class Checksums {
  private static final long ADLER_BASE = 65521;
  private static final int CRC_POLYNOMIAL = 0xedb88320;

  /** The polynomial 1: a CRC's bits run from the highest down. */
  private static final int ONE = 1 << 31;

  private Checksums() {}

  @Builtin(value = "crc32", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long crc(Context ctx, Object self, @Nullable Object data, @Nullable Object seed) {
    long initial = seedOf(ctx, seed, 0);
    if (data == null || data == NIL) {
      return 0;
    }
    RubyString text = contentOf(ctx, data);
    return combineCrc(self, initial, sum(new CRC32(), text), text.length);
  }

  @Builtin(value = "adler32", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long adler(Context ctx, Object self, @Nullable Object data, @Nullable Object seed) {
    long initial = seedOf(ctx, seed, 1);
    if (data == null || data == NIL) {
      return 1;
    }
    RubyString text = contentOf(ctx, data);
    return combineAdler(self, initial, sum(new Adler32(), text), text.length);
  }

  private static RubyString contentOf(Context ctx, Object data) {
    return Convert.toStr(ctx, data instanceof RubyIO ? ctx.send(data, "read") : data);
  }

  private static long seedOf(Context ctx, @Nullable Object seed, long absent) {
    if (seed instanceof BigInteger big) {
      if (big.bitLength() > Long.SIZE) {
        throw ctx.errors.rangeError("bignum too big to convert into 'unsigned long'");
      }
      return Integer.toUnsignedLong(big.intValue());
    }
    return seed == null || seed == NIL ? absent : Convert.toLong(ctx, seed) & 0xffffffffL;
  }

  static long sum(Checksum checksum, RubyString text) {
    checksum.update(text.bytes(), text.start, text.length);
    return checksum.getValue();
  }

  @Builtin(value = "adler32_combine", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long combineAdler(Object self, long first, long second, long secondLength) {
    long carried = (first & 0xffff) - 1;
    long low = carried + (second & 0xffff);
    long high = (first >> 16) + (second >> 16) + secondLength % ADLER_BASE * carried;
    return (Math.floorMod(high, ADLER_BASE) << 16) | Math.floorMod(low, ADLER_BASE);
  }

  @Builtin(value = "crc32_combine", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long combineCrc(Object self, long first, long second, long secondLength) {
    int shifted = (int) first;
    int power = ONE >>> Byte.SIZE;
    for (long left = secondLength; left > 0 && shifted != 0; left >>= 1) {
      shifted = (left & 1) == 0 ? shifted : multiply(shifted, power);
      power = multiply(power, power);
    }
    return Integer.toUnsignedLong(shifted ^ (int) second);
  }

  @Builtin(value = "crc_table", kind = Builtin.Kind.MODULE_FUNCTION)
  public static RubyArray crcTable(Context ctx, Object self) {
    long[] table = new long[256];
    for (int i = 0; i < table.length; i++) {
      table[i] = Integer.toUnsignedLong(multiply(i, ONE >>> Byte.SIZE));
    }
    return RubyArray.ofLongs(ctx, table);
  }

  /** The product of two polynomials, modulo the CRC's. */
  private static int multiply(int a, int b) {
    int product = 0;
    for (int bits = a, term = b; bits != 0; bits <<= 1) {
      product ^= bits < 0 ? term : 0;
      term = (term >>> 1) ^ (-(term & 1) & CRC_POLYNOMIAL);
    }
    return product;
  }
}
