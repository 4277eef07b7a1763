package balas.ruby.capi.bridge;

import balas.ruby.literal.Nil;
import org.jspecify.annotations.Nullable;

/**
 * The numbers that a VALUE holds itself: Integers of 63 bits, and Floats between 2^-255 and 2^257.
 * Less a bias, the exponent of such a Float begins with two zeroes. A rotation brings those to the
 * end, where the tag goes. Zero takes the place of 2^-255.
 */
public final class Immediates {
  /** No number has this VALUE. */
  static final long NONE = 0;

  private static final int FLONUM_TAG = 2;

  private Immediates() {}

  static long of(long number) {
    return number << 1 >> 1 == number ? number << 1 | 1 : NONE;
  }

  static long of(double number) {
    long bits = Double.doubleToRawLongBits(number);
    long turned = Long.rotateLeft(bits - Shared.FLONUM_BIAS, 3);
    return bits == 0 ? FLONUM_TAG : (turned & 3) == 0 && turned != 0 ? turned | FLONUM_TAG : NONE;
  }

  public static boolean isFixnum(Object object) {
    return object instanceof Long number && of(number) != NONE;
  }

  /** Null if the VALUE stands for a handle. */
  static @Nullable Object objectOf(long value) {
    if ((value & 1) != 0) {
      return value >> 1;
    } else if ((value & 3) == FLONUM_TAG) {
      long turned = value - FLONUM_TAG;
      return turned == 0
          ? 0.0
          : Double.longBitsToDouble(Long.rotateRight(turned, 3) + Shared.FLONUM_BIAS);
    } else if (value == Shared.NIL) {
      return Nil.NIL;
    } else if (value == Shared.FALSE || value == Shared.TRUE) {
      return value == Shared.TRUE;
    }
    return null;
  }
}
