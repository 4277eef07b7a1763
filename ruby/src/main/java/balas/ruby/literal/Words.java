package balas.ruby.literal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Eight bytes as one long, the first lowest. It takes a moment to set up: spare short texts. */
public final class Words {
  /** Times a byte, it is eight of that byte. */
  public static final long EACH = 0x0101010101010101L;

  static final long TOP_BITS = EACH << 7;

  /** Fewer bytes are read one by one. */
  static final int WORTHWHILE = 32;

  private static final VarHandle LONGS =
      MethodHandles.byteArrayViewVarHandle(long[].class, ByteOrder.LITTLE_ENDIAN);

  private Words() {}

  public static long at(byte[] bytes, int index) {
    return (long) LONGS.get(bytes, index);
  }

  /** The top bit of each byte that is zero, and no other bit. */
  static long zeros(long word) {
    return ~((word & ~TOP_BITS) + ~TOP_BITS | word) & TOP_BITS;
  }
}
