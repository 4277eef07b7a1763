package balas.ruby.stdlib.zlib;

import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The start of a gzip member, as in RFC 1952. A name or comment is an index, or -1 if absent. */
record GzipHeader(int length, boolean deflated, int name, int comment) {
  private static final int FIXED_LENGTH = 10;
  private static final int HAS_SUM = 2;
  private static final int HAS_EXTRA = 4;
  private static final int HAS_NAME = 8;
  private static final int HAS_COMMENT = 16;

  static boolean hasMagic(RubyString data) {
    return data.byteAt(0) == 0x1f && data.byteAt(1) == 0x8b;
  }

  /** Null if the data ends too soon. */
  static @Nullable GzipHeader parse(RubyString data) {
    if (data.length < FIXED_LENGTH) {
      return null;
    }
    int flags = data.byteAt(3);
    int at = FIXED_LENGTH;
    if ((flags & HAS_EXTRA) != 0) {
      at += 2 + (at + 2 <= data.length ? data.byteAt(at) + 256 * data.byteAt(at + 1) : 0);
    }
    int name = (flags & HAS_NAME) == 0 ? -1 : at;
    at = name < 0 ? at : afterZero(data, at);
    int comment = (flags & HAS_COMMENT) == 0 ? -1 : at;
    at = comment < 0 ? at : afterZero(data, at);
    at += (flags & HAS_SUM) == 0 ? 0 : 2;
    return at > data.length ? null : new GzipHeader(at, data.byteAt(2) == 8, name, comment);
  }

  private static int afterZero(RubyString data, int from) {
    int at = from;
    while (at < data.length && data.byteAt(at) != 0) {
      at++;
    }
    return at + 1;
  }
}
