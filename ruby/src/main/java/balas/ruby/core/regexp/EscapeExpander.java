package balas.ruby.core.regexp;

import balas.ruby.core.regexp.syntax.InvalidPattern;
import balas.ruby.core.string.Ascii;
import balas.ruby.core.string.Characters;
import balas.ruby.runtime.value.RubyString;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.util.BitSet;
import org.jcodings.Encoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/**
 * Prepares a pattern for the parser: checks its escapes, turns those of non-ASCII characters into
 * the characters, drops comments, and finds out whether it is tied to an encoding.
 */
final class EscapeExpander {
  /** The pattern for the parser, and the one encoding that it makes sense in, if there is one. */
  record Expansion(byte[] bytes, @Nullable Encoding fixedEncoding) {}

  private final RubyString source;
  private final Encoding encoding;
  private final ByteArrayOutputStream out;

  /** For each open group, whether the text around it is in extended mode. */
  private final BitSet extendedOutside = new BitSet();

  private int groupDepth;
  private int classDepth;

  private boolean extended;
  private int position;
  private @Nullable Encoding fixedEncoding;
  private boolean hasProperty;

  private EscapeExpander(RubyString source, int options) {
    this.source = source;
    this.encoding = source.encoding();
    this.out = new ByteArrayOutputStream(source.length);
    this.extended = (options & RegexpOptions.EXTENDED) != 0;
  }

  static Expansion expand(RubyString source, int options) throws InvalidPattern {
    return new EscapeExpander(source, options).run();
  }

  private Expansion run() throws InvalidPattern {
    if (!encoding.isAsciiCompatible()) {
      fixedEncoding = encoding;
    }
    while (position < source.length) {
      int width = Characters.validWidthAt(source, position);
      if (width < 0) {
        throw new InvalidPattern("invalid multibyte character");
      } else if (width > 1 || peek() >= 0x80) {
        tieTo(encoding, "non ASCII character in UTF-8 regexp");
        copy(width);
      } else {
        asciiCharacter();
      }
    }
    return new Expansion(
        out.toByteArray(), fixedEncoding == null && hasProperty ? encoding : fixedEncoding);
  }

  private void asciiCharacter() throws InvalidPattern {
    int next = peek();
    if (next == '\\') {
      escape();
      return;
    } else if (next == '[') {
      classDepth++;
    } else if (classDepth > 0) {
      classDepth -= next == ']' ? 1 : 0;
    } else if (next == '#' && extended) {
      while (position < source.length && peek() != '\n') {
        noteComment(position++);
      }
      return;
    } else if (next == '(') {
      if (peek(1) == '?' && peek(2) == '#' && skipCommentGroup()) {
        return;
      }
      openGroup();
    } else if (next == ')' && groupDepth > 0) {
      extended = extendedOutside.get(--groupDepth);
    }
    copy(1);
  }

  private boolean skipCommentGroup() {
    for (int at = position; at < source.length; at += Characters.widthAt(source, at)) {
      noteComment(at);
      if (source.byteAt(at) == ')') {
        position = at + 1;
        // An empty comment remains, as it keeps the tokens on its two sides apart.
        out.writeBytes("(?#)".getBytes(StandardCharsets.US_ASCII));
        return true;
      } else if (source.byteAt(at) == '\\' && ++at == source.length) {
        break;
      }
    }
    return false;
  }

  private void noteComment(int at) {
    if (source.byteAt(at) >= 0x80 && fixedEncoding == null && encoding.isUTF8()) {
      fixedEncoding = encoding;
    }
  }

  private void openGroup() {
    boolean inside = extended;
    boolean enabling = true;
    int ahead = 2;
    for (; peek(1) == '?' && "imxadu-".indexOf(peek(ahead)) >= 0; ahead++) {
      enabling &= peek(ahead) != '-';
      inside = peek(ahead) == 'x' ? enabling : inside;
    }
    // What "(?x)" sets outlasts its own parenthesis.
    extendedOutside.set(groupDepth++, peek(ahead) == ')' ? inside : extended);
    extended = inside;
  }

  private void escape() throws InvalidPattern {
    switch (peek(1)) {
      case -1 -> throw new InvalidPattern("too short escape sequence");
      case '1', '2', '3', '4', '5', '6', '7' -> {
        // Below \200 this may be a backreference, which only the parser can tell.
        if (peek(1) >= '2' && digit(peek(2), 8) >= 0 && digit(peek(3), 8) >= 0) {
          escapedCharacter();
        } else {
          copy(2);
        }
      }
      case '0', 'x', 'C', 'c', 'M' -> escapedCharacter();
      case 'u' -> unicodeEscape();
      default -> {
        hasProperty |= peek(1) == 'p' || peek(1) == 'P';
        copy(peek(1) >= 0x80 ? 1 : 2);
      }
    }
  }

  private void escapedCharacter() throws InvalidPattern {
    int first = escapedByte(false, false);
    if (first < 0x80 || encoding == USASCIIEncoding.INSTANCE) {
      writeHexEscape(first);
      return;
    }
    byte[] character = new byte[encoding.maxLength()];
    character[0] = (byte) first;
    int length = 1;
    for (int width = encoding.length(character, 0, 1);
        width != length;
        width = encoding.length(character, 0, length)) {
      if (width == Encoding.CHAR_INVALID || length == character.length) {
        throw new InvalidPattern("invalid multibyte escape");
      } else if (peek() != '\\') {
        throw new InvalidPattern("too short escaped multibyte character");
      }
      character[length++] = (byte) escapedByte(false, false);
    }
    out.write(character, 0, length);
    tieTo(encoding, "escaped non ASCII character in UTF-8 regexp");
  }

  private int escapedByte(boolean inMeta, boolean inControl) throws InvalidPattern {
    int kind = peek(1);
    position += 2;
    switch (kind) {
      case -1 -> throw new InvalidPattern("too short escape sequence");
      case '0', '1', '2', '3', '4', '5', '6', '7' -> {
        position--;
        long code = number(8, 3);
        if (code > 0xff) {
          throw new InvalidPattern("invalid escape code");
        }
        return (int) code;
      }
      case 'x' -> {
        if (digit(peek(), 16) < 0) {
          throw new InvalidPattern("invalid hex escape");
        }
        return (int) number(16, 2);
      }
      case 'M' -> {
        if (inMeta) {
          throw new InvalidPattern("duplicate meta escape");
        } else if (!skip('-') || peek() < 0 || peek() >= 0x80) {
          throw new InvalidPattern("too short meta escape");
        }
        return 0x80 | (peek() == '\\' ? escapedByte(true, inControl) : source.byteAt(position++));
      }
      case 'C', 'c' -> {
        if (inControl) {
          throw new InvalidPattern("duplicate control escape");
        } else if ((kind == 'C' && !skip('-')) || peek() < 0 || peek() >= 0x80) {
          throw new InvalidPattern("too short control escape");
        }
        return 0x9f & (peek() == '\\' ? escapedByte(inMeta, true) : source.byteAt(position++));
      }
      default -> {
        int index = "\\ntrfvae".indexOf(kind);
        if (index < 0) {
          throw new InvalidPattern("unexpected escape sequence");
        }
        return "\\\n\t\r\f\013\007\033".charAt(index);
      }
    }
  }

  private void unicodeEscape() throws InvalidPattern {
    position += 2;
    if (peek() < 0) {
      throw new InvalidPattern("too short escape sequence");
    } else if (!skip('{')) {
      int from = position;
      long code = number(16, 4);
      if (position - from < 4) {
        throw new InvalidPattern("invalid Unicode escape");
      }
      writeCodePoint(code);
      return;
    }
    boolean empty = true;
    for (skipSpaces(); digit(peek(), 16) >= 0; skipSpaces()) {
      long code = number(16, 6);
      writeCodePoint(digit(peek(), 16) >= 0 ? Long.MAX_VALUE : code);
      empty = false;
    }
    if (empty || !skip('}')) {
      throw new InvalidPattern("invalid Unicode list");
    }
  }

  private void writeCodePoint(long code) throws InvalidPattern {
    if (code > Character.MAX_CODE_POINT
        || (code >= Character.MIN_SURROGATE && code <= Character.MAX_SURROGATE)) {
      throw new InvalidPattern("invalid Unicode range");
    } else if (code < 0x80) {
      writeHexEscape((int) code);
    } else {
      out.writeBytes(Character.toString((int) code).getBytes(StandardCharsets.UTF_8));
      tieTo(UTF8Encoding.INSTANCE, "UTF-8 mixed within " + encoding + " source");
    }
  }

  private void writeHexEscape(int value) {
    out.writeBytes(RegexpText.hexEscape(value).getBytes(StandardCharsets.US_ASCII));
  }

  private void tieTo(Encoding needed, String conflict) throws InvalidPattern {
    if (fixedEncoding != null && fixedEncoding != needed) {
      throw new InvalidPattern(conflict);
    }
    fixedEncoding = needed;
  }

  private long number(int radix, int mostDigits) {
    long value = 0;
    for (int count = 0; count < mostDigits && digit(peek(), radix) >= 0; count++) {
      value = value * radix + digit(source.byteAt(position++), radix);
    }
    return value;
  }

  private static int digit(int code, int radix) {
    return code < 0 || code >= 0x80 ? -1 : Character.digit(code, radix);
  }

  private void skipSpaces() {
    while (Ascii.isSpace(peek())) {
      position++;
    }
  }

  private boolean skip(char expected) {
    boolean found = peek() == expected;
    position += found ? 1 : 0;
    return found;
  }

  private void copy(int count) {
    out.write(source.bytes(), source.start + position, count);
    position += count;
  }

  private int peek() {
    return peek(0);
  }

  private int peek(int ahead) {
    return position + ahead < source.length ? source.byteAt(position + ahead) : -1;
  }
}
