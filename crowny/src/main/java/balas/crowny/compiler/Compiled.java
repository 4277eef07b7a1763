package balas.crowny.compiler;

/**
 * The superclass of generated code, which overrides one method. A numeric function takes and gives
 * raw bits, through the narrowest {@code call} that has room, and fails where it has no code.
 */
public abstract class Compiled {
  static final int MAX_ARGUMENTS = 8;

  /** What a numeric function gives when it gives up: no integer, and a NaN that nothing yields. */
  static final long FAILED = 0x7FF0_0000_0000_0BADL;

  /** How many arguments the method for {@code count} of them takes. */
  static int width(int count) {
    return count <= 1 ? 1 : Integer.highestOneBit(count - 1) * 2;
  }

  /** Runs a region, leaves its variables in the frame, and returns where to go on. */
  public long run(Object[] frame, long depth) {
    throw new IllegalStateException("not a region");
  }

  public long call1(long depth, long a) {
    return FAILED;
  }

  public long call2(long depth, long a, long b) {
    return FAILED;
  }

  public long call4(long depth, long a, long b, long c, long d) {
    return FAILED;
  }

  public long call8(long depth, long a, long b, long c, long d, long e, long f, long g, long h) {
    return FAILED;
  }
}
