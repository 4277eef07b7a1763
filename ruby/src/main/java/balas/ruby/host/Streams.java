package balas.ruby.host;

/** The road that a descriptor's bytes take. */
public interface Streams {
  long open(String path, int flags, int permissions);

  long close(int descriptor);

  /** The flags that it is open with. */
  long flags(int descriptor);

  int read(int descriptor, byte[] bytes, int start, int length);

  int write(int descriptor, byte[] bytes, int start, int length);

  /**
   * Waits for poll events on descriptors, and returns how many have some. Those that occurred
   * replace the ones asked for in {@code events}.
   */
  int poll(int[] descriptors, int[] events, int milliseconds);

  boolean isTerminal(int descriptor);
}
