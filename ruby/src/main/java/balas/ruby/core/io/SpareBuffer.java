package balas.ruby.core.io;

/**
 * Room for a read, which is mostly far more than arrives, and dear to clear each time. A thread
 * that waits in its read keeps the array meanwhile, and others make their own.
 */
final class SpareBuffer {
  private static final byte[] NONE = {};

  private byte[] spare = NONE;

  byte[] take(int size) {
    byte[] taken = spare;
    spare = NONE;
    return taken.length >= size ? taken : new byte[size];
  }

  void giveBack(byte[] bytes) {
    spare = bytes;
  }
}
