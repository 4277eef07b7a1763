package balas.ruby.stdlib.cgi;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Replaces some bytes with ASCII text. */
final class EscapeTable {
  /** No escape is longer. */
  private static final int LONGEST = 6;

  private final byte[] @Nullable [] escapes = new byte[256][];

  /** The rule gives null for a byte that stands for itself. */
  EscapeTable(IntFunction<@Nullable String> rule) {
    for (int code = 0; code < escapes.length; code++) {
      String escape = rule.apply(code);
      if (escape != null) {
        escapes[code] = escape.getBytes(StandardCharsets.US_ASCII);
      }
    }
  }

  /** The very same string if it has nothing to escape. */
  RubyString apply(Context ctx, RubyString text) {
    byte[] source = text.bytes();
    int end = text.start + text.length;
    int first = text.start;
    while (first < end && escapes[source[first] & 0xff] == null) {
      first++;
    }
    if (first == end) {
      return text;
    }
    byte[] result = Arrays.copyOfRange(source, text.start, first);
    int written = result.length;
    for (int at = first; at < end; at++) {
      if (result.length - written < LONGEST) {
        result = Arrays.copyOf(result, roomFor(written, end - at));
      }
      byte[] escape = escapes[source[at] & 0xff];
      if (escape == null) {
        result[written++] = source[at];
      } else {
        for (byte next : escape) {
          result[written++] = next;
        }
      }
    }
    return new RubyString(ctx.classes.string.bareShape, result, 0, written, text.encoding());
  }

  private static int roomFor(int written, int left) {
    if (written > RubyArray.MAX_SIZE - LONGEST) {
      throw new OutOfMemoryError("string too long");
    }
    return (int) Math.min(((long) written + left) * 3 / 2 + LONGEST, RubyArray.MAX_SIZE);
  }
}
