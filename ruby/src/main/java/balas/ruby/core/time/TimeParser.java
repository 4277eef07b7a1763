package balas.ruby.core.time;

import balas.ruby.core.numeric.IntegerParser;
import balas.ruby.core.numeric.Integers;
import balas.ruby.core.string.Ascii;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.List;

/** Reads the text that {@code Time.new} takes: a year, or {@code 2001-02-03 04:05:06.7 +08:00}. */
final class TimeParser {
  private static final int EXCERPT_LENGTH = 11;

  private final Context ctx;
  private final RubyString source;
  private final String text;
  private final List<Object> fields = new ArrayList<>(6);
  private Seconds fraction = Seconds.ZERO;
  private int position;

  private TimeParser(Context ctx, RubyString source) {
    this.ctx = ctx;
    this.source = source;
    this.text = source.toString();
  }

  /**
   * Keeps {@code precision} decimals, or all if that is negative. A zone in the text wins over
   * {@code zone}.
   */
  static RubyTime initialize(
      Context ctx, RubyTime time, RubyString source, Object zone, long precision) {
    if (!source.encoding().isAsciiCompatible()) {
      throw ctx.errors.argumentError("time string should have ASCII compatible encoding");
    }
    TimeParser parser = new TimeParser(ctx, source);
    String named = parser.parse(precision);
    Object[] fields = parser.fields.toArray();
    Seconds wall = TimeFields.toWall(ctx, fields).plus(parser.fraction);
    Zones.setWall(ctx, time, wall, named.isEmpty() ? zone : RubyString.of(ctx, named), false);
    return TimeCreation.withLeapSeconds(ctx, time, fields);
  }

  /** Fills in the fields, and returns the zone's text. */
  private String parse(long precision) {
    boolean negative = !skip('+') && skip('-');
    String year = digits();
    if (year.isEmpty() || Ascii.isSpace(text.charAt(text.length() - 1))) {
      throw ctx.errors.argumentError("can't parse: " + Values.inspect(ctx, source));
    } else if (year.length() < 4) {
      throw ctx.errors.argumentError(
          "year must be 4 or more digits: " + (negative ? "-" : "") + year);
    }
    fields.add(negative ? Integers.negate(toInteger(year)) : toInteger(year));
    if (position == text.length()) {
      return "";
    }
    if (field('-', "mon", 12)
        && field('-', "mday", 31)
        && (skip('T') || skipWhile(true))
        && Ascii.isDigit(peek())) {
      timeOfDay(precision);
    }
    skipWhile(true);
    int from = position;
    skipWhile(false);
    if (position < text.length()) {
      throw ctx.errors.argumentError("can't parse Time from: " + text.substring(position));
    } else if (from == position && fields.size() <= 3) {
      throw ctx.errors.argumentError("no time information");
    }
    return text.substring(from);
  }

  private void timeOfDay(long precision) {
    int from = position;
    twoDigits("hour", 24);
    sixtieths("min", "hour", from);
    sixtieths("sec", "min", from);
    if (skip('.')) {
      String decimals = digits();
      if (decimals.isEmpty()) {
        throw failure("subsecond expected after dot", from);
      }
      int kept = (int) (precision < 0 ? decimals.length() : Math.min(precision, decimals.length()));
      fraction = Seconds.of(toInteger(decimals.substring(0, kept)), Seconds.powerOfTen(kept));
    }
  }

  private void sixtieths(String name, String previous, int from) {
    if (peek() == '.') {
      throw failure("fraction " + previous + " is not supported", from);
    } else if (!field(':', name, 60)) {
      throw failure("missing " + name + " part", from);
    }
  }

  private static Object toInteger(String digits) {
    return IntegerParser.fromDigits(digits, 10, false);
  }

  private boolean field(char separator, String name, int most) {
    boolean present = skip(separator);
    if (present) {
      twoDigits(name, most);
    }
    return present;
  }

  private void twoDigits(String name, int most) {
    int separatorAt = position - 1;
    long value = 0;
    for (; Ascii.isDigit(peek()); position++) {
      value = 10 * value + peek() - '0';
    }
    if (position != separatorAt + 3) {
      char separator = text.charAt(separatorAt);
      throw ctx.errors.argumentError(
          "two digits "
              + name
              + " is expected"
              + (separator == '-' || separator == ':' ? " after '" + separator + "'" : "")
              + ": "
              + text.substring(separatorAt, Math.min(separatorAt + EXCERPT_LENGTH, text.length())));
    }

    if (value > most) {
      throw ctx.errors.argumentError(name + " out of range");
    }
    fields.add(value);
  }

  private RaiseException failure(String problem, int from) {
    return ctx.errors.argumentError(
        problem + ": " + text.substring(from, Math.min(position + 1, text.length())));
  }

  private String digits() {
    int from = position;
    while (Ascii.isDigit(peek())) {
      position++;
    }
    return text.substring(from, position);
  }

  private boolean skipWhile(boolean space) {
    int from = position;
    while (position < text.length() && Ascii.isSpace(peek()) == space) {
      position++;
    }
    return position > from;
  }

  private boolean skip(char expected) {
    boolean found = peek() == expected;
    position += found ? 1 : 0;
    return found;
  }

  private char peek() {
    return position < text.length() ? text.charAt(position) : 0;
  }
}
