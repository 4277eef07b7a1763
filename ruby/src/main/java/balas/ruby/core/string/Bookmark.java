package balas.ruby.core.string;

import balas.ruby.literal.Utf8;
import balas.ruby.runtime.value.RubyString;
import java.lang.ref.WeakReference;

/**
 * What a runtime last counted in a long string of valid UTF-8, so that a walk by index need not
 * start over at each step. The counted bytes are {@linkplain RubyString#pin pinned}, so any string
 * that starts at the same place of the same array has the same characters.
 */
final class Bookmark {
  /** A shorter string is counted sooner than its bookmark is found. */
  static final int LEAST_BYTES = 512;

  private WeakReference<byte[]> bytes = new WeakReference<>(null);
  private int start;

  // The character that was last sought.
  private int offset;
  private int index;

  // How far the whole was counted.
  private int end;
  private int count;

  static Bookmark in(RubyString string) {
    Bookmark mark = string.shape.metaClass.runtime.service(Bookmark.class, _ -> new Bookmark());
    if (!mark.bytes.refersTo(string.bytes())
        || mark.start != string.start
        || Math.max(mark.offset, mark.end) > string.length) {
      mark.offset = mark.index = mark.end = mark.count = 0;
      mark.bytes = new WeakReference<>(string.bytes());
      mark.start = string.start;
    }
    string.pin();
    return mark;
  }

  int length(RubyString string) {
    count += Utf8.count(string.bytes(), start + end, start + string.length);
    end = string.length;
    return count;
  }

  int indexAt(RubyString string, int wanted) {
    return wanted >= offset
        ? index + Utf8.count(string.bytes(), start + offset, start + wanted)
        : wanted < offset / 2
            ? Utf8.count(string.bytes(), start, start + wanted)
            : index - Utf8.count(string.bytes(), start + wanted, start + offset);
  }

  /** -1 if the index is past the end. */
  int offsetOf(RubyString string, int wanted) {
    byte[] text = string.bytes();
    int limit = start + string.length;
    int reached;
    if (wanted >= index) {
      reached = Utf8.skip(text, start + offset, limit, wanted - index);
    } else if (index - wanted > wanted / Long.BYTES) {
      // Going back is done byte by byte.
      reached = Utf8.skip(text, start, limit, wanted);
    } else {
      reached = start + offset;
      for (int left = index - wanted; left > 0; ) {
        left -= Utf8.isHead(text[--reached]) ? 1 : 0;
      }
    }
    if (reached < 0) {
      return -1;
    }
    index = wanted;
    offset = reached - start;
    return offset;
  }
}
