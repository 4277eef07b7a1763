package balas.ruby.core.regexp.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * The characters of a pattern, the options in force, and the escapes that mean the same anywhere.
 */
final class Cursor {
  static final int END = -1;

  static final int IGNORE_CASE = 1;
  static final int EXTENDED = 2;
  static final int MULTILINE = 4;

  /** Brackets and word boundaries keep to ASCII, as shorthands do by default. */
  static final int ALL_ASCII = 8;

  /** Shorthands go beyond ASCII. */
  static final int ALL_UNICODE = 16;

  static final int MOST_NESTING = 4095;

  final Encoding encoding;
  final int[] codes;
  final int length;
  final List<Pattern.Warning> warnings = new ArrayList<>();

  int at;
  int options;
  int nesting;
  boolean isBehind;

  Cursor(byte[] source, int options, Encoding encoding) {
    this.encoding = encoding;
    this.options = options;
    this.codes = new int[source.length];
    int count = 0;
    for (int i = 0; i < source.length; count++) {
      boolean narrow = encoding.isSingleByte() || (source[i] >= 0 && encoding.minLength() == 1);
      codes[count] = narrow ? source[i] & 0xff : encoding.mbcToCode(source, i, source.length);
      i += narrow ? 1 : Math.max(encoding.length(source, i, source.length), 1);
    }
    this.length = count;
  }

  boolean has(int option) {
    return (options & option) != 0;
  }

  int peek() {
    return peek(0);
  }

  int peek(int ahead) {
    return at + ahead < length ? codes[at + ahead] : END;
  }

  /** Fails with the complaint at the end. */
  int next(String complaint) throws InvalidPattern {
    if (at == length) {
      throw new InvalidPattern(complaint);
    }
    return codes[at++];
  }

  boolean skip(int wanted) {
    boolean found = peek() == wanted;
    at += found ? 1 : 0;
    return found;
  }

  void descend() throws InvalidPattern {
    if (++nesting > MOST_NESTING) {
      throw new InvalidPattern("parse depth limit over");
    }
  }

  byte[] bytes(int from, int to) {
    return Folding.encode(encoding, codes, from, to);
  }

  /** For a message. */
  String text(int from, int to) {
    StringBuilder text = new StringBuilder();
    for (int i = from; i < to; i++) {
      boolean shown = encoding.isUnicode() || (codes[i] >= 0 && codes[i] < 0x80);
      text.appendCodePoint(shown ? codes[i] : '?');
    }
    return text.toString();
  }

  void warn(String message, boolean verbose) {
    Pattern.Warning warning = new Pattern.Warning(message, verbose);
    for (Pattern.Warning earlier : warnings) {
      if (earlier.message().equals(message)) {
        return;
      }
    }
    warnings.add(warning);
  }

  /** Negative if no digit comes. One that is too big for an int gives the biggest. */
  int number(int radix, int mostDigits) {
    long value = -1;
    for (int count = 0; count < mostDigits && digit(peek(), radix) >= 0; count++) {
      value = Math.min(Math.max(value, 0) * radix + digit(codes[at++], radix), Integer.MAX_VALUE);
    }
    return (int) value;
  }

  static int digit(int code, int radix) {
    return code < 0 || code >= 0x80 ? -1 : Character.digit(code, radix);
  }

  Folding folding() {
    return new Folding(encoding, !isBehind);
  }

  /** The character that an escape stands for. Its backslash has been read. */
  int escapedCharacter() throws InvalidPattern {
    if (digit(peek(), 8) >= 0) {
      int code = number(8, 3);
      if (code > 0xff) {
        throw new InvalidPattern("too big number");
      }
      return code;
    }
    int letter = next("too short escape sequence");
    int known = letter < 0 ? -1 : "ntrfvae".indexOf(letter);
    if (known >= 0) {
      return "\n\t\r\f\013\007\033".charAt(known);
    } else if (letter == 'x' || letter == 'u') {
      return Math.max(number(16, letter == 'x' ? 2 : 4), 0);
    } else if (letter == 'c' || ((letter == 'C' || letter == 'M') && skip('-'))) {
      int code = next("too short control escape");
      code = code == '\\' ? escapedCharacter() : code;
      return letter == 'M' ? code | 0x80 : code == '?' ? 0x7f : code & 0x9f;
    } else if (letter == 'p' || letter == 'P') {
      warn("invalid Unicode Property \\" + (char) letter, false);
    } else if (digit(letter, 36) >= 10) {
      warn("Unknown escape \\" + (char) letter + " is ignored", true);
    }
    return letter;
  }

  /** Reads a shorthand such as {@code \d}, after its backslash, if that is what comes. */
  @Nullable CodeSet shorthand() {
    CodeSet set = CharacterTypes.shorthand(peek(), !has(ALL_UNICODE), encoding);
    at += set == null ? 0 : 1;
    return set;
  }

  /** A property's characters, and whether it is all the others that are meant. */
  record Property(CodeSet codes, boolean negated) {}

  /** As {@link #shorthand}, for {@code \p{...}}. */
  @Nullable Property property() throws InvalidPattern {
    if ((peek() != 'p' && peek() != 'P') || peek(1) != '{') {
      return null;
    }
    boolean negated = peek() == 'P';
    at += 2;
    negated ^= skip('^');
    int from = at;
    while (peek() != END && (peek() < 0 || "(){}|".indexOf(peek()) < 0)) {
      at++;
    }
    int to = peek() == END ? Math.max(from, at - 1) : at;
    CodeSet set = skip('}') ? CharacterTypes.property(bytes(from, to), encoding) : null;
    if (set == null) {
      throw new InvalidPattern("invalid character property name {" + text(from, to) + "}");
    }
    return new Property(set, negated);
  }
}
