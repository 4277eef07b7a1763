package balas.ruby.core.time;

import balas.ruby.core.numeric.Integers;
import balas.ruby.core.string.Ascii;
import balas.ruby.runtime.Context;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Fills in a {@code strftime} template. Each char of the template and of the result stands for a
 * byte.
 */
public final class Strftime {
  public static final List<String> MONTH_NAMES = WallClock.MONTH_NAMES;
  public static final List<String> DAY_NAMES =
      List.of("Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday");
  private static final long CENTURY = 100;
  private static final char DEFAULT_PADDING = 0;
  private static final List<String> TWO_DIGITS = twoDigits();

  /** As in CRuby, a field may be this many times as long as its template. */
  private static final long GROWTH_LIMIT = 1 << 20;

  private final Context ctx;
  private final Moment time;
  private final CalendarFields clock;
  private final String template;
  private int position;

  // The flags of the directive being read.
  private boolean flagged;
  private char padding;
  private boolean unpadded;
  private boolean upperCase;
  private boolean changeCase;
  private long width;
  private int colons;

  private Strftime(Context ctx, Moment time, String template) {
    this.ctx = ctx;
    this.time = time;
    this.clock = time.fields();
    this.template = template;
  }

  private static List<String> twoDigits() {
    String[] all = new String[61];
    for (int i = 0; i < all.length; i++) {
      all[i] = Integer.toString(100 + i).substring(1);
    }
    return List.of(all);
  }

  public static String format(Context ctx, Moment time, String template) {
    return new Strftime(ctx, time, template).run();
  }

  private String run() {
    StringBuilder out = new StringBuilder(2 * template.length() + 16);
    while (position < template.length()) {
      int from = position++;
      String field = template.charAt(from) == '%' ? directive() : null;
      if (field == null) {
        position = from + 1;
        out.append(template.charAt(from));
      } else {
        out.append(field);
      }
    }
    return out.toString();
  }

  /** Null if it is none that Ruby knows. */
  private @Nullable String directive() {
    int from = position;
    readFlags();
    flagged = position > from;
    if (position == template.length() && colons == 0 && !time.isDate()) {
      throw ctx.errors.argumentError("invalid format: " + template);
    }
    char conversion = next();
    if (conversion == 'E' || conversion == 'O') {
      String modifiable = conversion == 'E' ? "cCxXyY" : "deHkIlmMSuUVwWy";
      conversion = next();
      if (modifiable.indexOf(conversion) < 0) {
        return null;
      }
    }
    if (width > Integer.MAX_VALUE || (colons > 0 && conversion != 'z')) {
      return null;
    } else if (width > GROWTH_LIMIT * template.length()) {
      throw ctx.errors.raise("Errno::ERANGE", "Numerical result out of range - " + template);
    }
    return convert(conversion);
  }

  private void readFlags() {
    padding = DEFAULT_PADDING;
    unpadded = false;
    upperCase = false;
    changeCase = false;
    width = 0;
    colons = 0;
    for (;
        width == 0 && !Ascii.isLetter(peek()) && "-^#_0123456789".indexOf(peek()) >= 0;
        position++) {
      switch (peek()) {
        case '-' -> unpadded = true;
        case '^' -> upperCase = true;
        case '#' -> changeCase = true;
        case '_' -> padding = ' ';
        default -> {
          padding = peek() == '0' ? '0' : padding;
          for (width = 0; Ascii.isDigit(peek()); position++) {
            width = Math.min(10 * width + peek() - '0', Integer.MAX_VALUE + 1L);
          }
          position--;
        }
      }
    }
    for (; peek() == ':'; position++) {
      colons++;
    }
  }

  private @Nullable String convert(char conversion) {
    int hourOfTwelve = (clock.hour() + 11) % 12 + 1;
    return switch (conversion) {
      case 'Y' -> year(clock.year());
      case 'G' -> year(clock.isoYear());
      case 'C' -> number(Integers.divide(clock.year(), CENTURY), 2, '0');
      case 'y' -> number(Integers.modulo(clock.year(), CENTURY), 2, '0');
      case 'g' -> number(Integers.modulo(clock.isoYear(), CENTURY), 2, '0');
      case 'm' -> number(clock.month(), 2, '0');
      case 'd' -> number(clock.day(), 2, '0');
      case 'e' -> number(clock.day(), 2, ' ');
      case 'j' -> number(clock.yearDay(), 3, '0');
      case 'H' -> number(clock.hour(), 2, '0');
      case 'k' -> number(clock.hour(), 2, ' ');
      case 'I' -> number(hourOfTwelve, 2, '0');
      case 'l' -> number(hourOfTwelve, 2, ' ');
      case 'M' -> number(clock.minute(), 2, '0');
      case 'S' -> number(clock.second(), 2, '0');
      case 's' -> number(time.epochSeconds(), 1, '0');
      case 'u' -> number((clock.weekday() + 6) % 7 + 1, 1, '0');
      case 'w' -> number(clock.weekday(), 1, '0');
      case 'U' -> number((clock.yearDay() + 6 - clock.weekday()) / 7, 2, '0');
      case 'W' -> number((clock.yearDay() + 6 - (clock.weekday() + 6) % 7) / 7, 2, '0');
      case 'V' -> number(clock.isoWeek(), 2, '0');
      case 'L' -> time.decimals(width > 0 ? (int) width : 3);
      case 'N' -> time.decimals(width > 0 ? (int) width : Seconds.NANO_DIGITS);
      case 'A' -> name(DAY_NAMES.get(clock.weekday()));
      case 'a' -> name(DAY_NAMES.get(clock.weekday()).substring(0, 3));
      case 'B' -> name(WallClock.MONTH_NAMES.get(clock.month() - 1));
      case 'b', 'h' -> name(WallClock.MONTH_NAMES.get(clock.month() - 1).substring(0, 3));
      case 'P' -> name(clock.hour() < 12 ? "am" : "pm");
      case 'p' -> capitals(clock.hour() < 12 ? "AM" : "PM");
      case 'Z' -> capitals(time.zone());
      case 'z' -> colons > 3 ? null : offset();
      case 'n' -> name("\n");
      case 't' -> name("\t");
      case '%' -> name("%");
      case 'c' -> combination("%a %b %e %H:%M:%S %Y");
      case 'D', 'x' -> combination("%m/%d/%y");
      case 'F' -> combination("%Y-%m-%d");
      case 'T', 'X' -> combination("%H:%M:%S");
      case 'R' -> combination("%H:%M");
      case 'r' -> combination("%I:%M:%S %p");
      case 'v' -> combination("%e-%^b-%Y");
      case '+' -> time.isDate() ? combination("%a %b %e %H:%M:%S %Z %Y") : null;
      case 'Q' -> time.isDate() ? number(epochMillis(), 1, '0') : null;
      default -> null;
    };
  }

  private Object epochMillis() {
    return Integers.add(
        Integers.multiply(time.epochSeconds(), 1000L), Long.parseLong(time.decimals(3)));
  }

  private String year(Object year) {
    return number(year, Integers.signum(year) < 0 ? 5 : 4, '0');
  }

  private String number(int value, int usualWidth, char usualPadding) {
    return usualWidth == 2 && usualPadding == '0' && !flagged
        ? TWO_DIGITS.get(value)
        : number((Object) (long) value, usualWidth, usualPadding);
  }

  private String number(Object integer, int usualWidth, char usualPadding) {
    String text = Integers.toText(integer);
    return unpadded
        ? text
        : padNumber(
            text,
            width > 0 ? width : usualWidth,
            padding == DEFAULT_PADDING ? usualPadding : padding);
  }

  private static String padNumber(String text, long wanted, char fill) {
    return fill == '0' && !Ascii.isDigit(text.charAt(0))
        ? text.charAt(0) + pad(text.substring(1), wanted - 1, fill)
        : pad(text, wanted, fill);
  }

  private String offset() {
    int offset = time.offset();
    int size = Math.abs(offset);
    int form = colons < 3 ? colons : size % 3600 == 0 ? 3 : size % 60 == 0 ? 1 : 2;
    String rest = form == 3 ? "" : (form == 0 ? "" : ":") + TWO_DIGITS.get(size / 60 % 60);
    if (form == 2) {
      rest += ":" + TWO_DIGITS.get(size % 60);
    }
    // RFC 3339 writes an unknown local offset as -00:00.
    boolean minus = offset < 0 || (unpadded && time.isUtc());
    String hours = (minus ? "-" : "+") + size / 3600;
    return padNumber(
            hours,
            unpadded && time.isDate() ? 0 : Math.max(width - rest.length(), 3),
            padding == ' ' ? ' ' : '0')
        + rest;
  }

  private String name(String text) {
    return padText(upperCase || changeCase ? withCase(text, true) : text);
  }

  private String capitals(String text) {
    return padText(upperCase || changeCase ? withCase(text, !changeCase) : text);
  }

  private String combination(String parts) {
    String text = format(ctx, time, parts);
    return pad(
        upperCase ? withCase(text, true) : text,
        unpadded && time.isDate() ? 0 : width,
        padding == '0' ? '0' : ' ');
  }

  private String padText(String text) {
    return unpadded || text.isEmpty() ? text : pad(text, width, padding == '0' ? '0' : ' ');
  }

  private static String withCase(String text, boolean upper) {
    char[] bytes = text.toCharArray();
    for (int i = 0; i < bytes.length; i++) {
      if (Ascii.isLetter(bytes[i])) {
        bytes[i] = upper ? Character.toUpperCase(bytes[i]) : Character.toLowerCase(bytes[i]);
      }
    }
    return new String(bytes);
  }

  private static String pad(String text, long wanted, char fill) {
    return wanted <= text.length()
        ? text
        : String.valueOf(fill).repeat((int) wanted - text.length()).concat(text);
  }

  private char next() {
    char next = peek();
    position++;
    return next;
  }

  private char peek() {
    return position < template.length() ? template.charAt(position) : 0;
  }
}
