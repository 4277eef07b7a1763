package balas.ruby.stdlib.json;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.ShortDecimals;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyString;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.List;
import org.jcodings.specific.UTF8Encoding;

/** Reads the tokens of a JSON text, and words the errors in it. */
final class JsonReader {
  static final int END = -1;

  private static final int LONGEST_FRAGMENT = 32;
  private static final int SAFE_LONG_DIGITS = 18;

  private final Context ctx;
  private final ParserConfig config;
  private final int start;
  private final int end;
  final byte[] bytes;
  int at;

  /** The digits that {@link #digits} has read, if they fit. */
  private long mantissa;

  JsonReader(Context ctx, ParserConfig config, RubyString text) {
    this.ctx = ctx;
    this.config = config;
    bytes = text.bytes();
    start = text.start;
    end = start + text.length;
    at = start;
  }

  private int byteAt(int index) {
    return index < end ? bytes[index] & 0xff : END;
  }

  /** Skips blanks and comments, and looks at what follows. */
  int peek() {
    while (true) {
      int next = byteAt(at);
      if (next == ' ' || next == '\n' || next == '\t' || next == '\r') {
        at++;
      } else if (next == '/' && config.allowComments) {
        skipComment();
      } else {
        return next;
      }
    }
  }

  private void skipComment() {
    if (byteAt(at + 1) == '/') {
      while (at < end && bytes[at] != '\n') {
        at++;
      }
      return;
    } else if (byteAt(at + 1) != '*') {
      throw error("unexpected token %s");
    }
    for (int i = at + 2; i < end; i++) {
      if (bytes[i] == '*' && byteAt(i + 1) == '/') {
        at = i + 2;
        return;
      }
    }
    throw error("unterminated comment, expected closing '*/'");
  }

  boolean isAt(String word) {
    for (int i = 0; i < word.length(); i++) {
      if (byteAt(at + i) != word.charAt(i)) {
        return false;
      }
    }
    return true;
  }

  Object word(String word, Object value, boolean allowed) {
    if (!allowed || !isAt(word)) {
      throw error("unexpected token %s");
    }
    at += word.length();
    return value;
  }

  Object number() {
    int first = at;
    boolean negative = bytes[at] == '-';
    at += negative ? 1 : 0;
    mantissa = 0;
    int whole = digits();
    boolean valid = whole == 1 || (whole > 1 && bytes[at - whole] != '0');
    int decimals = 0;
    if (byteAt(at) == '.') {
      at++;
      decimals = digits();
      valid &= decimals > 0;
    }
    boolean exponent = (byteAt(at) | 0x20) == 'e';
    if (exponent) {
      at += byteAt(at + 1) == '-' || byteAt(at + 1) == '+' ? 2 : 1;
      valid &= digits() > 0;
    }
    if (!valid) {
      throw errorAt(first, "invalid number: %s");
    } else if (decimals == 0 && !exponent) {
      return whole <= SAFE_LONG_DIGITS
          ? (Object) (negative ? -mantissa : mantissa)
          : ctx.send(RubyString.ofAscii(ctx, textFrom(first)), "to_i");
    } else if (config.decimalClass != NIL) {
      return decimal(RubyString.of(ctx, textFrom(first)));
    } else if (!exponent && whole + decimals <= ShortDecimals.MOST_DIGITS) {
      double size = ShortDecimals.toDouble(mantissa, decimals);
      return negative ? -size : size;
    }
    return Double.parseDouble(textFrom(first));
  }

  private String textFrom(int first) {
    return new String(bytes, first, at - first, StandardCharsets.ISO_8859_1);
  }

  private int digits() {
    int first = at;
    for (; at < end && bytes[at] >= '0' && bytes[at] <= '9'; at++) {
      mantissa = 10 * mantissa + bytes[at] - '0';
    }
    return at - first;
  }

  private Object decimal(RubyString text) {
    Object type = config.decimalClass;
    for (String factory : List.of("try_convert", "new")) {
      if (Values.isTruthy(ctx.send(type, "respond_to?", RubySymbol.of(factory)))) {
        return ctx.send(type, factory, text);
      }
    }
    String path = Convert.toModule(ctx, type).displayName();
    int split = path.lastIndexOf("::");
    return split < 0
        ? ctx.send(ctx.classes.kernel, path, text)
        : ctx.send(ctx.constant(path.substring(0, split)), path.substring(split + 2), text);
  }

  /** From an opening quote, the index of the first byte that does not stand for itself. */
  int plainEnd() {
    int i = at + 1;
    while (i < end && bytes[i] != '"' && bytes[i] != '\\' && (bytes[i] & 0xe0) != 0) {
      i++;
    }
    return i;
  }

  boolean isQuoteAt(int index) {
    return byteAt(index) == '"';
  }

  RubyString string() {
    int i = plainEnd();
    RubyString text =
        RubyString.of(ctx, Arrays.copyOfRange(bytes, at + 1, i), UTF8Encoding.INSTANCE);
    while (!isQuoteAt(i)) {
      int next = byteAt(i);
      if (next == END || (next == '\\' && i + 1 == end)) {
        throw errorAt(end, "unexpected end of input, expected closing \"");
      } else if (next == '\\') {
        i = escape(text, i);
      } else if (next < ' ' && !config.allowControlCharacters) {
        throw errorAt(i, "invalid ASCII control character in string: %s");
      } else {
        text.appendByte(next);
        i++;
      }
    }
    at = i + 1;
    return text;
  }

  /** Appends what the escape at {@code i} stands for, and returns its end. */
  private int escape(RubyString text, int i) {
    int letter = byteAt(i + 1);
    int known = "\"\\/bfnrt".indexOf(letter);
    if (letter == 'u') {
      return unicodeEscape(text, i);
    } else if (letter < ' ' && !config.allowControlCharacters) {
      throw errorAt(
          i,
          letter == '\n'
              ? "Invalid unescaped newline character (\\n) in string: %s"
              : "invalid ASCII control character in string: %s");
    } else if (known < 0 && letter >= ' ' && !config.allowInvalidEscape) {
      throw errorAt(i, "invalid escape character in string: %s");
    }
    text.appendByte(known < 0 ? letter : "\"\\/\b\f\n\r\t".charAt(known));
    return i + 2;
  }

  private int unicodeEscape(RubyString text, int i) {
    char unit = codeUnit(i);
    if (!Character.isHighSurrogate(unit)) {
      text.appendCode(unit);
      return i + 6;
    } else if (byteAt(i + 6) != '\\' || byteAt(i + 7) != 'u') {
      throw errorAt(i, "incomplete surrogate pair at %s");
    }
    char low = codeUnit(i + 6);
    if (!Character.isLowSurrogate(low)) {
      throw errorAt(i, "invalid surrogate pair at %s");
    }
    text.appendCode(Character.toCodePoint(unit, low));
    return i + 12;
  }

  private char codeUnit(int escape) {
    int unit = 0;
    for (int i = escape + 2; i < escape + 6; i++) {
      if (!HexFormat.isHexDigit(byteAt(i))) {
        throw errorAt(escape, "incomplete unicode character escape sequence at %s");
      }
      unit = 16 * unit + HexFormat.fromHexDigit(byteAt(i));
    }
    return (char) unit;
  }

  RaiseException error(String template) {
    return errorAt(at, template);
  }

  /** "%s" in the template stands for the text at the index. */
  RaiseException errorAt(int index, String template) {
    return locatedError(index, template.replace("%s", fragment(index)));
  }

  /** Lines and columns are counted as CRuby's parser counts them. */
  RaiseException locatedError(int index, String message) {
    int i = index;
    while (i >= start && byteAt(i) != '\n') {
      i--;
    }
    long column = (long) index - i;
    long line = 1;
    while (--i >= start) {
      line += bytes[i] == '\n' ? 1 : 0;
    }
    RaiseException error =
        ctx.errors.raise("JSON::ParserError", message + " at line " + line + " column " + column);
    error.exception.setField(RubySymbol.of("@line"), line);
    error.exception.setField(RubySymbol.of("@column"), column);
    return error;
  }

  private String fragment(int index) {
    if (index >= end) {
      return "EOF";
    }
    int stop = index;
    while (stop < end && stop - index < LONGEST_FRAGMENT && "\0\n \t\r".indexOf(bytes[stop]) < 0) {
      stop++;
    }
    if (stop == index) {
      return new String(bytes, index, end - index, StandardCharsets.UTF_8);
    }
    // As CRuby does, drop a last wide character, which may have been cut.
    while (stop > index && (byteAt(stop - 1) & 0xc0) == 0x80) {
      stop--;
    }
    stop -= stop > index && byteAt(stop - 1) >= 0xc0 ? 1 : 0;
    return "'" + new String(bytes, index, stop - index, StandardCharsets.UTF_8) + "'";
  }
}
