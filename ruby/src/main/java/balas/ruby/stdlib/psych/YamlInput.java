package balas.ruby.stdlib.psych;

import java.util.Arrays;
import java.util.function.Supplier;

/** A window on UTF-8 text that arrives in pieces, with the place that has been reached. */
final class YamlInput {
  static final int PIECE = 16 << 10;

  /** What {@link #peek} gives past the text, in which it may not occur. */
  static final int END = 0;

  /** Gives an empty piece at the end. */
  private final Supplier<byte[]> source;

  private byte[] bytes = {};
  private int at;

  /** The bytes up to here are whole, allowed characters. */
  private int checked;

  private long dropped;
  private boolean exhausted;

  long index;
  long line;
  int column;

  YamlInput(Supplier<byte[]> source) {
    this.source = source;
  }

  Mark mark() {
    return new Mark(index, line, column);
  }

  int peek() {
    return peek(0);
  }

  int peek(int ahead) {
    while (at + ahead >= checked) {
      if (exhausted) {
        return END;
      }
      takePiece();
    }
    return bytes[at + ahead] & 0xff;
  }

  boolean isSpace(int ahead) {
    int next = peek(ahead);
    return next == ' ' || next == '\t';
  }

  /** YAML 1.1 also breaks lines at U+0085, U+2028 and U+2029. */
  boolean isBreak(int ahead) {
    return switch (peek(ahead)) {
      case '\n', '\r' -> true;
      case 0xc2 -> peek(ahead + 1) == 0x85;
      case 0xe2 -> peek(ahead + 1) == 0x80 && (peek(ahead + 2) & 0xfe) == 0xa8;
      default -> false;
    };
  }

  boolean endsLine(int ahead) {
    return peek(ahead) == END || isBreak(ahead);
  }

  boolean endsWord(int ahead) {
    return isSpace(ahead) || endsLine(ahead);
  }

  /** Whether the line starts with "---" or "...". */
  boolean isAtDocumentMarker() {
    int first = peek();
    return column == 0
        && (first == '-' || first == '.')
        && peek(1) == first
        && peek(2) == first
        && endsWord(3);
  }

  /** The mark takes no column, so that the first line is indented like the others. */
  void skipByteOrderMark() {
    if (peek() == 0xef && peek(1) == 0xbb && peek(2) == 0xbf) {
      at += 3;
    }
  }

  /** Passes the character that has been peeked at. */
  void skip() {
    at += widthOf(bytes[at]);
    index++;
    column++;
  }

  boolean skipIf(int wanted) {
    boolean found = peek() == wanted;
    if (found) {
      skip();
    }
    return found;
  }

  void skipSpaces() {
    while (isSpace(0)) {
      skip();
    }
  }

  void skipComment() {
    if (peek() == '#') {
      while (!endsLine(0)) {
        skip();
      }
    }
  }

  void take(Text text) {
    int from = at;
    skip();
    while (from < at) {
      text.add(bytes[from++]);
    }
  }

  /** Passes a line break. Each reads as a newline, but for the two separators. */
  void takeBreak(Text text) {
    if (peek() == 0xe2) {
      take(text);
    } else {
      if (peek() == '\r' && peek(1) == '\n') {
        skip();
      }
      skip();
      text.add('\n');
    }
    line++;
    column = 0;
  }

  private static int widthOf(byte first) {
    return first >= 0 ? 1 : Integer.numberOfLeadingZeros(~(first << 24));
  }

  private void takePiece() {
    byte[] piece = source.get();
    exhausted = piece.length == 0;
    int kept = bytes.length - at;
    bytes = Arrays.copyOfRange(bytes, at, bytes.length + piece.length);
    System.arraycopy(piece, 0, bytes, kept, piece.length);
    dropped += at;
    checked -= at;
    at = 0;
    while (checked < bytes.length) {
      int width = widthOf(bytes[checked]);
      if (bytes[checked] < 0 && (width < 2 || width > 4)) {
        throw undecodable("invalid leading UTF-8 octet", 0);
      } else if (checked + width <= bytes.length) {
        check(width);
        checked += width;
      } else if (exhausted) {
        throw undecodable("incomplete UTF-8 octet sequence", 0);
      } else {
        return;
      }
    }
  }

  private void check(int width) {
    int code = width == 1 ? bytes[checked] : bytes[checked] & (0x7f >> width);
    for (int i = 1; i < width; i++) {
      if ((bytes[checked + i] & 0xc0) != 0x80) {
        throw undecodable("invalid trailing UTF-8 octet", i);
      }
      code = code << 6 | (bytes[checked + i] & 0x3f);
    }
    if (width != Text.widthOf(code)) {
      throw undecodable("invalid length of a UTF-8 sequence", 0);
    } else if (!Text.isCharacter(code)) {
      throw undecodable("invalid Unicode character", 0);
    } else if (code < ' '
        ? code != '\t' && code != '\n' && code != '\r'
        : (code >= 0x7f && code < 0xa0 && code != 0x85) || code == 0xfffe || code == 0xffff) {
      throw undecodable("control characters are not allowed", 0);
    }
  }

  private Malformed undecodable(String problem, int ahead) {
    return new Malformed(problem, dropped + checked + ahead);
  }
}
