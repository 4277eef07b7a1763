package balas.ruby.core.format;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyString;
import java.nio.ByteOrder;
import java.util.HexFormat;

/** A cursor over the directives of a {@code pack} or {@code unpack} template. */
final class PackTemplate {
  private static final String SIZED_TYPES = "sSiIlLqQjJ";
  private static final boolean NATIVE_BIG_ENDIAN = ByteOrder.nativeOrder() == ByteOrder.BIG_ENDIAN;

  private final Context ctx;
  private final RubyString text;
  private final int length;
  private final String operation;
  private int position;
  private boolean nativeSize;
  private char order;

  char type;
  boolean star;
  boolean counted;

  /** 1 unless the directive has a number. */
  long count;

  PackTemplate(Context ctx, RubyString text, String operation) {
    this.ctx = ctx;
    if (!text.encoding().isAsciiCompatible()) {
      throw ctx.errors.raise(
          "Encoding::CompatibilityError", "ASCII incompatible encoding: " + text.encoding());
    }
    this.text = text;
    this.length = text.length;
    this.operation = operation;
  }

  /** Moves to the next directive, if there is one. */
  boolean advance() {
    if (text.length != length) {
      throw ctx.errors.runtimeError("format string modified");
    }
    while (position < text.length) {
      type = (char) text.byteAt(position++);
      if (type == '#') {
        while (position < text.length && peek() != '\n') {
          position++;
        }
      } else if (type != ' ' && (type < '\t' || type > '\r')) {
        // Generated templates are long, and mostly bare letters.
        if (Character.isLetter(peek())) {
          nativeSize = star = counted = false;
          order = 0;
          count = 1;
          return true;
        }
        readModifiers();
        readCount();
        return true;
      }
    }
    return false;
  }

  /** The bytes in one number of this directive, or 0 if it is not for fixed-size numbers. */
  int size() {
    return switch (type) {
      case 'c', 'C' -> 1;
      case 's', 'S', 'n', 'v' -> 2;
      case 'i', 'I', 'N', 'V', 'f', 'F', 'e', 'g' -> 4;
      case 'l', 'L' -> nativeSize ? 8 : 4;
      case 'q', 'Q', 'j', 'J', 'd', 'D', 'E', 'G' -> 8;
      default -> 0;
    };
  }

  boolean isFloat() {
    return (type | 0x20) >= 'd' && (type | 0x20) <= 'g';
  }

  boolean isSigned() {
    return "csilqj".indexOf(type) >= 0;
  }

  boolean isBigEndian() {
    return switch (type) {
      case 'n', 'N', 'g', 'G' -> true;
      case 'v', 'V', 'e', 'E' -> false;
      default -> order == 0 ? NATIVE_BIG_ENDIAN : order == '>';
    };
  }

  /** Where the bit or nibble at {@code index} of a {@code b B h H} directive sits in its byte. */
  int shiftOf(int index) {
    int bits = digitBits();
    int offset = (int) ((long) index * bits % 8);
    return Character.isUpperCase(type) ? 8 - bits - offset : offset;
  }

  int digitBits() {
    return type == 'b' || type == 'B' ? 1 : 4;
  }

  RaiseException unknownDirective() {
    if (type == '%') {
      return ctx.errors.argumentError("% is not supported");
    }
    StringBuilder shown = new StringBuilder();
    for (int i = 0; i < text.length; i++) {
      shown.append(printable(text.byteAt(i)));
    }
    return ctx.errors.argumentError(
        "unknown " + operation + " directive '" + printable(type) + "' in '" + shown + "'");
  }

  private static String printable(int code) {
    return code >= ' ' && code <= '~'
        ? Character.toString(code)
        : "\\x" + HexFormat.of().withUpperCase().toHexDigits((byte) code);
  }

  private void readModifiers() {
    nativeSize = false;
    order = 0;
    for (char next = peek();
        next == '_' || next == '!' || next == '<' || next == '>';
        next = peek()) {
      if (SIZED_TYPES.indexOf(type) < 0) {
        throw ctx.errors.argumentError("'" + next + "' allowed only after types " + SIZED_TYPES);
      } else if (next == '_' || next == '!') {
        nativeSize = true;
      } else if (order != 0) {
        throw ctx.errors.rangeError("Can't use both '<' and '>'");
      } else {
        order = next;
      }
      position++;
    }
  }

  private void readCount() {
    star = peek() == '*';
    counted = peek() >= '0' && peek() <= '9';
    count = counted ? 0 : 1;
    if (star) {
      position++;
      return;
    }
    for (; peek() >= '0' && peek() <= '9'; position++) {
      int digit = peek() - '0';
      if (count > (Long.MAX_VALUE - digit) / 10) {
        throw ctx.errors.rangeError("pack length too big");
      }
      count = 10 * count + digit;
    }
  }

  private char peek() {
    return position < text.length ? (char) text.byteAt(position) : '\0';
  }
}
