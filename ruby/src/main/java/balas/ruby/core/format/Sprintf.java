package balas.ruby.core.format;

import balas.ruby.core.numeric.Integers;
import balas.ruby.core.numeric.NumberConversions;
import balas.ruby.core.numeric.RubyRational;
import balas.ruby.core.string.Characters;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;

/** Reads a {@code sprintf} template and writes its result. */
public final class Sprintf {
  private final Context ctx;
  private final RubyString template;
  private final FormatArguments arguments;
  private final RubyString result;
  private int position;

  private Sprintf(Context ctx, RubyString template, Object[] values) {
    this.ctx = ctx;
    this.template = template.copy(ctx);
    this.arguments = new FormatArguments(ctx, values);
    this.result = RubyString.buffer(ctx, template.length + 24, template.encoding());
  }

  public static RubyString format(Context ctx, RubyString template, Object[] arguments) {
    if (!template.encoding().isAsciiCompatible()) {
      throw ctx.errors.raise(
          "Encoding::CompatibilityError", "ASCII incompatible encoding: " + template.encoding());
    }
    return new Sprintf(ctx, template, arguments).run();
  }

  private RubyString run() {
    while (position < template.length) {
      int from = position;
      while (position < template.length && template.byteAt(position) != '%') {
        position++;
      }
      if (result.encoding() == template.encoding()) {
        result.appendBytes(template, from, position - from);
      } else {
        result.append(ctx, piece(from, position));
      }
      if (position < template.length) {
        if (++position == template.length) {
          throw ctx.errors.argumentError("incomplete format specifier; use %% (double %) instead");
        }
        directive();
      }
    }
    arguments.checkAllUsed();
    return result;
  }

  private void directive() {
    Specifier specifier = new Specifier();
    Object value = null;
    RubyString name = null;
    while (true) {
      char next = peek();
      position++;
      switch (next) {
        case ' ' -> specifier.space = flag(specifier);
        case '#' -> specifier.alternate = flag(specifier);
        case '+' -> specifier.plus = flag(specifier);
        case '-' -> specifier.leftAligned = flag(specifier);
        case '0' -> specifier.zeros = flag(specifier);
        case '1', '2', '3', '4', '5', '6', '7', '8', '9' -> {
          position--;
          int number = number("width");
          if (peek() != '$') {
            checkWidthAllowed(specifier);
            specifier.width = number;
          } else if (value != null) {
            throw ctx.errors.argumentError("value given twice - " + number + "$");
          } else {
            position++;
            value = arguments.numbered(number);
          }
        }
        case '*' -> starWidth(specifier);
        case '.' -> precision(specifier);
        case '<', '{' -> {
          RubyString reference = reference(next == '<' ? '>' : '}');
          if (name != null) {
            throw arguments.misplaced(reference, name);
          }
          name = reference;
          value = arguments.named(reference);
          if (next == '{') {
            appendText(specifier, Values.asString(ctx, value));
            return;
          }
        }
        case '%' -> {
          if (!specifier.isPlain()) {
            throw ctx.errors.argumentError("invalid format character - %");
          }
          result.appendAscii("%");
          return;
        }
        case 'd',
            'i',
            'u',
            'x',
            'X',
            'o',
            'b',
            'B',
            'f',
            'e',
            'E',
            'g',
            'G',
            'a',
            'A',
            's',
            'p',
            'c' -> {
          convert(specifier, next, value != null ? value : arguments.next());
          return;
        }
        default ->
            throw ctx.errors.argumentError(
                "malformed format string" + (next >= ' ' && next <= '~' ? " - %" + next : ""));
      }
    }
  }

  private void convert(Specifier specifier, char conversion, Object value) {
    switch (conversion) {
      case 's' -> appendText(specifier, Values.asString(ctx, value));
      case 'p' -> appendText(specifier, Values.inspect(ctx, value));
      case 'c' -> {
        RubyString text = Convert.tryStr(ctx, value);
        specifier.precision = 1;
        appendText(specifier, text != null ? text : character(Convert.toInt(ctx, value)));
      }
      case 'f', 'e', 'E', 'g', 'G', 'a', 'A' ->
          result.appendAscii(formatFloat(specifier, conversion, value));
      default ->
          result.appendAscii(
              IntegerDirective.format(
                  specifier, conversion, (Number) NumberConversions.toInteger(ctx, value)));
    }
  }

  private String formatFloat(Specifier specifier, char conversion, Object value) {
    if (conversion == 'f' && Values.isInteger(value)) {
      return FloatDirective.formatExact(specifier, Integers.big(value), BigInteger.ONE);
    } else if (conversion == 'f' && value instanceof RubyRational exact) {
      return FloatDirective.formatExact(
          specifier, Integers.big(exact.numerator), Integers.big(exact.denominator));
    }
    return FloatDirective.format(specifier, conversion, NumberConversions.toFloat(ctx, value));
  }

  private RubyString character(int code) {
    if (code < 0) {
      throw ctx.errors.argumentError("invalid character");
    }
    Encoding encoding = result.encoding();
    if (encoding == USASCIIEncoding.INSTANCE && code > 0x7f) {
      encoding = ASCIIEncoding.INSTANCE;
    }
    if (encoding.isSingleByte() && code > 0xff) {
      throw ctx.errors.rangeError(code + " out of char range");
    }
    try {
      int length = encoding.codeToMbcLength(code);
      if (length > 0) {
        byte[] bytes = new byte[length];
        encoding.codeToMbc(code, bytes, 0);
        return RubyString.of(ctx, bytes, encoding);
      }
    } catch (org.jcodings.exception.EncodingException e) {
      throw ctx.errors.argumentError("invalid character");
    }
    throw ctx.errors.argumentError("invalid character");
  }

  private void appendText(Specifier specifier, RubyString text) {
    if (specifier.precision == Specifier.ABSENT && specifier.width == Specifier.ABSENT) {
      result.append(ctx, text);
      return;
    }
    int length = Characters.length(text);
    RubyString shown = text;
    if (specifier.precision != Specifier.ABSENT && specifier.precision < length) {
      length = specifier.precision;
      shown = text.slice(ctx, 0, Characters.offsetOf(text, length));
    }
    String padding = " ".repeat(Math.max(specifier.width - length, 0));
    result.appendAscii(specifier.leftAligned ? "" : padding);
    result.append(ctx, shown);
    result.appendAscii(specifier.leftAligned ? padding : "");
  }

  private boolean flag(Specifier specifier) {
    if (specifier.width != Specifier.ABSENT || specifier.precisionSeen) {
      throw ctx.errors.argumentError(
          "flag after " + (specifier.width != Specifier.ABSENT ? "width" : "precision"));
    }
    return true;
  }

  private void checkWidthAllowed(Specifier specifier) {
    if (specifier.width != Specifier.ABSENT) {
      throw ctx.errors.argumentError("width given twice");
    } else if (specifier.precisionSeen) {
      throw ctx.errors.argumentError("width after precision");
    }
  }

  private void starWidth(Specifier specifier) {
    checkWidthAllowed(specifier);
    int width = starValue("width");
    if (width == Integer.MIN_VALUE) {
      throw ctx.errors.argumentError("width too big");
    }
    specifier.leftAligned |= width < 0;
    specifier.width = Math.abs(width);
  }

  private void precision(Specifier specifier) {
    if (specifier.precisionSeen) {
      throw ctx.errors.argumentError("precision given twice");
    }
    specifier.precisionSeen = true;
    if (peek() == '*') {
      position++;
      specifier.precision = Math.max(starValue("prec"), Specifier.ABSENT);
    } else {
      specifier.precision = number("precision");
    }
  }

  private int starValue(String role) {
    int before = position;
    int number = number(role);
    if (peek() == '$') {
      position++;
      return Convert.toInt(ctx, arguments.numbered(number));
    }
    position = before;
    return Convert.toInt(ctx, arguments.next());
  }

  private int number(String role) {
    long number = 0;
    for (; peek() >= '0' && peek() <= '9'; position++) {
      number = 10 * number + peek() - '0';
      if (number > RubyArray.MAX_SIZE) {
        throw ctx.errors.argumentError(role + " too big");
      }
    }
    if (position >= template.length) {
      throw ctx.errors.argumentError("malformed format string - %*[0-9]");
    }
    return (int) number;
  }

  private RubyString reference(char closer) {
    int from = position - 1;
    while (position < template.length) {
      if (template.byteAt(position++) == closer) {
        return piece(from, position);
      }
    }
    throw ctx.errors.argumentError("malformed name - unmatched parenthesis");
  }

  private RubyString piece(int from, int to) {
    return template.slice(ctx, from, to - from);
  }

  private char peek() {
    return position < template.length ? (char) template.byteAt(position) : '\0';
  }
}
