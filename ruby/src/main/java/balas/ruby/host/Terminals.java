package balas.ruby.host;

import java.nio.ByteBuffer;

/** Operations on terminals. */
public interface Terminals {
  /** The bits and the indexes of the characters are in {@link Table#TERMINAL}. */
  record Settings(long input, long output, long control, long local, ByteBuffer characters) {}

  /** In characters and in pixels. */
  record Size(int rows, int columns, int width, int height) {}

  Answer<Settings> settings(int terminal);

  long configure(int terminal, Settings settings);

  Answer<Size> size(int terminal);

  long resize(int terminal, Size size);

  /** Drops what has been typed and not read, or written and not shown. */
  long discard(int terminal, boolean input, boolean output);

  /** Lets the other end of a new pseudo-terminal be opened, and gives its path. */
  Answer<String> unlock(int master);
}
