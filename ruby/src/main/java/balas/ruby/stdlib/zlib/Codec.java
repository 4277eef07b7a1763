package balas.ruby.stdlib.zlib;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyString;

/** One direction of a compressed stream. */
interface Codec {
  int CHUNK = 16384;
  int FINISH = 4;
  int MAX_WINDOW_BITS = 15;

  /** Moves up to a chunk from input to output, and says whether more could follow at once. */
  boolean step(Context ctx, RubyString input, RubyString output, int flush);

  boolean isFinished();

  long totalIn();

  long totalOut();

  int checksum();

  /** Throws IllegalArgumentException if the stream does not want this dictionary now. */
  void setDictionary(byte[] dictionary);

  void reset();

  void close();

  static void consume(RubyString input, int count) {
    input.narrow(count, input.length - count);
  }
}
