package balas.ruby.core.string;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import org.jcodings.Encoding;

/** The characters that a selector such as "a-z_" or "^0-9" lists, as ranges of code points. */
final class CharacterList {
  final boolean negated;

  /** The first and the last code point of each range in turn. */
  private int[] bounds;

  private int size;

  CharacterList(Context ctx, RubyString selector, boolean mayBeNegated) {
    int[] codes = StringIteration.codePointsOf(ctx, selector);
    negated = mayBeNegated && codes.length > 1 && codes[0] == '^';
    bounds = new int[2 * codes.length];
    for (int at = negated ? 1 : 0; at < codes.length; ) {
      int first = codes[at++];
      if (first == '\\' && at < codes.length && "-\\^".indexOf(codes[at]) >= 0) {
        first = codes[at++];
      }
      int last = first;
      if (at + 1 < codes.length && codes[at] == '-') {
        last = codes[at + 1];
        at += 2;
      }
      if (Integer.compareUnsigned(first, last) > 0) {
        String range = first >>> 7 == 0 ? "\"" + (char) first + "-" + (char) last + "\" " : "";
        throw ctx.errors.argumentError("invalid range " + range + "in string transliteration");
      }
      addRange(selector.encoding(), first, last);
    }
  }

  /** Leaves out the codes that are no characters, of which Shift JIS and its like have many. */
  private void addRange(Encoding encoding, int first, int last) {
    if (first == last || encoding.isUnicode() || last >>> 8 == 0 || last >>> 16 != 0) {
      add(first, last);
      return;
    }
    for (int code = first; code <= last; code++) {
      byte[] bytes = {(byte) (code >> 8), (byte) code};
      int start = code >>> 8 == 0 ? 1 : 0;
      if (encoding.length(bytes, start, 2) != 2 - start) {
        continue;
      } else if (size > 0 && code > first && bounds[size - 1] == code - 1) {
        bounds[size - 1] = code;
      } else {
        add(code, code);
      }
    }
  }

  private void add(int first, int last) {
    if (size == bounds.length) {
      bounds = Arrays.copyOf(bounds, 2 * size);
    }
    bounds[size++] = first;
    bounds[size++] = last;
  }

  /** Where the code point last comes among those listed, or -1. */
  long lastPositionOf(int code) {
    long found = -1;
    long before = 0;
    for (int i = 0; i < size; i += 2) {
      long within = Integer.toUnsignedLong(code - bounds[i]);
      if (within < span(i)) {
        found = before + within;
      }
      before += span(i);
    }
    return found;
  }

  /** The code point at a position, or the last one if the list, which is not empty, is shorter. */
  int at(long position) {
    long left = position;
    for (int i = 0; i < size; i += 2) {
      if (left < span(i)) {
        return bounds[i] + (int) left;
      }
      left -= span(i);
    }
    return bounds[size - 1];
  }

  /** How many are listed, each as often as it is. */
  long count() {
    long count = 0;
    for (int i = 0; i < size; i += 2) {
      count += span(i);
    }
    return count;
  }

  boolean selects(int code) {
    return (lastPositionOf(code) >= 0) != negated;
  }

  private long span(int i) {
    return Integer.toUnsignedLong(bounds[i + 1] - bounds[i]) + 1;
  }
}
