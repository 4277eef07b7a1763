package balas.ruby.literal;

/**
 * The hashes of strings, symbols and numbers. They depend on a key that differs in each process, so
 * that a client cannot choose texts that collide.
 */
public final class KeyedHash {
  // The time since the machine started, to the nanosecond, is unknown outside it, and costs no
  // wait.
  private static final long START = spread(System.nanoTime());
  private static final long FACTOR = spread(START + System.nanoTime()) | 1;

  private KeyedHash() {}

  public static int of(byte[] bytes, int from, int to) {
    long hash = START + to - from;
    int at = from;
    // Four at a time, as each turn must wait for the multiplication before it.
    for (; at + 3 < to; at += 4) {
      long word =
          (bytes[at] & 0xff)
              | (bytes[at + 1] & 0xff) << 8
              | (bytes[at + 2] & 0xff) << 16
              | (bytes[at + 3] & 0xffL) << 24;
      hash = Long.rotateLeft((hash ^ word) * FACTOR, Integer.SIZE);
    }
    long rest = 0;
    for (; at < to; at++) {
      rest = rest << Byte.SIZE | (bytes[at] & 0xff);
    }
    return (int) ((hash ^ rest) * FACTOR >>> Integer.SIZE);
  }

  public static int of(long bits) {
    // One multiplication would leave keys in arithmetic progression bunched for some factors.
    long hash = (bits ^ START) * FACTOR;
    return (int) ((hash ^ hash >>> Integer.SIZE) * FACTOR >>> Integer.SIZE);
  }

  private static long spread(long bits) {
    long mixed = bits;
    for (int round = 0; round < 3; round++) {
      mixed = (mixed ^ mixed >>> 29) * 0x9E3779B97F4A7C15L;
    }
    return mixed ^ mixed >>> Integer.SIZE;
  }
}
