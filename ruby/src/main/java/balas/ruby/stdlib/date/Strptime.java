package balas.ruby.stdlib.date;

import balas.ruby.core.numeric.Integers;
import balas.ruby.core.string.Ascii;
import balas.ruby.core.time.Strftime;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a date by a template, into a hash of fragments. Each char stands for a byte. */
public final class Strptime {
  private static final String NUMERIC_DIRECTIVES = "CDdeFGgHIjkLlMmNQRrSsTUuVvWwXxYy";
  private static final int ABBREVIATION = 3;
  private static final int UNLIMITED = Integer.MAX_VALUE;

  private final Context ctx;
  private final RubyString source;
  private final String text;
  private final RubyHash fragments;
  private int at;

  private @Nullable Object century;

  /** What the hour gains from AM or PM; -1 if there was neither. */
  private long meridian = -1;

  private Strptime(Context ctx, RubyString source) {
    this.ctx = ctx;
    this.source = source;
    text = latin(ctx, source, "string");
    fragments = RubyHash.create(ctx);
  }

  static String latin(Context ctx, RubyString string, String role) {
    if (!string.encoding().isAsciiCompatible()) {
      throw ctx.errors.argumentError(
          "invalid " + role + " (should have ASCII compatible encoding)");
    }
    return new String(string.bytes(), string.start, string.length, StandardCharsets.ISO_8859_1);
  }

  @Primitive("date_strptime")
  public static @Nullable RubyHash parse(Context ctx, RubyString source, RubyString template) {
    Strptime reader = new Strptime(ctx, source);
    return reader.follow(latin(ctx, template, "format")) ? reader.finish() : null;
  }

  private RubyHash finish() {
    if (at < text.length()) {
      put("leftover", source.slice(ctx, at, text.length() - at));
    }
    for (String key : List.of("cwyear", "year")) {
      Object year = get(key);
      if (year != null && century != null) {
        put(key, Integers.add(year, Integers.multiply(century, 100L)));
      }
    }
    if (meridian >= 0 && get("hour") instanceof Long hour) {
      put("hour", hour % 12 + meridian);
    }
    return fragments;
  }

  private boolean follow(String template) {
    for (int i = 0; i < template.length(); ) {
      char next = template.charAt(i);
      int end = next == '%' ? directiveEnd(template, i) : -1;
      if (end > 0) {
        if (!directive(template.charAt(end - 1), startsWithNumber(template, end))) {
          return false;
        }
      } else if (Ascii.isSpace(next)) {
        skipBlanks();
      } else if (!accept(next)) {
        return false;
      }
      i = end > 0 ? end : i + 1;
    }
    return true;
  }

  /** Where the directive at a percent sign ends, or -1 if that sign stands for itself. */
  private static int directiveEnd(String template, int percent) {
    int i = percent + 1;
    while ("-0^#_".indexOf(charAt(template, i)) >= 0) {
      i++;
    }
    String allowed = NUMERIC_DIRECTIVES + "AaBbhcnPptZz+%";
    if (charAt(template, i) == 'E' || charAt(template, i) == 'O') {
      allowed = template.charAt(i++) == 'E' ? "cCxXyY" : "deHImMSuUVwWy";
    } else {
      for (; charAt(template, i) == ':'; i++) {
        allowed = "z";
      }
    }
    return allowed.indexOf(charAt(template, i)) >= 0 ? i + 1 : -1;
  }

  private static boolean startsWithNumber(String template, int from) {
    int end = charAt(template, from) == '%' ? directiveEnd(template, from) : -1;
    return end > 0
        ? NUMERIC_DIRECTIVES.indexOf(template.charAt(end - 1)) >= 0
        : Ascii.isDigit(charAt(template, from));
  }

  /** {@code crowded}: another number follows at once, so this one keeps to its usual width. */
  private boolean directive(char letter, boolean crowded) {
    return switch (letter) {
      case 'A', 'a' -> name("wday", Strftime.DAY_NAMES, 0);
      case 'B', 'b', 'h' -> name("mon", Strftime.MONTH_NAMES, 1);
      case 'd', 'e' -> padded("mday", 1, 31);
      case 'H', 'k' -> padded("hour", 0, 24);
      case 'I', 'l' -> padded("hour", 1, 12);
      case 'U' -> padded("wnum0", 0, 53);
      case 'W' -> padded("wnum1", 0, 53);
      case 'j' -> bounded("yday", 3, 1, 366);
      case 'M' -> bounded("min", 2, 0, 59);
      case 'm' -> bounded("mon", 2, 1, 12);
      case 'S' -> bounded("sec", 2, 0, 60);
      case 'u' -> bounded("cwday", 1, 1, 7);
      case 'V' -> bounded("cweek", 2, 1, 53);
      case 'w' -> bounded("wday", 1, 0, 6);
      case 'Y', 'G' -> put(letter == 'Y' ? "year" : "cwyear", signed(crowded ? 4 : UNLIMITED));
      case 'y', 'g' -> shortYear(letter == 'y' ? "year" : "cwyear");
      case 'C' -> {
        century = signed(crowded ? 2 : UNLIMITED);
        yield century != null;
      }
      case 'L' -> fraction(crowded ? 3 : UNLIMITED);
      case 'N' -> fraction(crowded ? 9 : UNLIMITED);
      case 's' -> put("seconds", signed(UNLIMITED));
      case 'Q' -> {
        Object millis = signed(UNLIMITED);
        yield millis != null && put("seconds", ctx.send(millis, "quo", 1000L));
      }
      case 'P', 'p' -> meridian();
      case 'Z', 'z' -> zone();
      case '%' -> accept('%');
      default -> follow(expansion(letter));
    };
  }

  private static String expansion(char letter) {
    return switch (letter) {
      case 'c' -> "%a %b %e %H:%M:%S %Y";
      case '+' -> "%a %b %e %H:%M:%S %Z %Y";
      case 'D', 'x' -> "%m/%d/%y";
      case 'F' -> "%Y-%m-%d";
      case 'R' -> "%H:%M";
      case 'r' -> "%I:%M:%S %p";
      case 'T', 'X' -> "%H:%M:%S";
      case 'v' -> "%e-%b-%Y";
      default -> " ";
    };
  }

  private boolean name(String key, List<String> names, long first) {
    for (int i = 0; i < names.size(); i++) {
      if (acceptWord(names.get(i)) || acceptWord(names.get(i).substring(0, ABBREVIATION))) {
        return put(key, first + i);
      }
    }
    return false;
  }

  private boolean padded(String key, int least, int most) {
    return bounded(key, accept(' ') ? 1 : 2, least, most);
  }

  private boolean bounded(String key, int width, int least, int most) {
    return digits(width) instanceof Long value
        && value >= least
        && value <= most
        && put(key, value);
  }

  private boolean shortYear(String key) {
    if (!(digits(2) instanceof Long year)) {
      return false;
    } else if (century == null) {
      century = year >= 69 ? 19L : 20L;
    }
    return put(key, year);
  }

  private boolean fraction(int width) {
    int from = at + (Ascii.isDigit(charAt(text, at)) ? 0 : 1);
    Object value = signed(width);
    return value != null
        && put("sec_fraction", ctx.send(value, "quo", Integers.power(ctx, 10L, (long) at - from)));
  }

  private boolean meridian() {
    boolean morning = acceptWord("am") || acceptWord("a.m.");
    meridian = morning ? 0 : 12;
    return morning || acceptWord("pm") || acceptWord("p.m.");
  }

  private boolean zone() {
    Object zones = ctx.send(ctx.constant("Date"), "const_get", RubySymbol.of("Zones"));
    if (ctx.send(zones, "leading", source.slice(ctx, at, text.length() - at))
        instanceof RubyString zone) {
      at += zone.length;
      return put("zone", zone) && put("offset", ctx.send(zones, "offset", zone));
    }
    return false;
  }

  private @Nullable Object signed(int width) {
    boolean negative = !accept('+') && accept('-');
    Object size = digits(width);
    return size != null && negative ? Integers.negate(size) : size;
  }

  private @Nullable Object digits(int width) {
    int from = at;
    while (at - from < width && Ascii.isDigit(charAt(text, at))) {
      at++;
    }
    if (at - from > 18) {
      return Values.normalize(new BigInteger(text.substring(from, at)));
    }
    return at == from ? null : Long.valueOf(Long.parseLong(text, from, at, 10));
  }

  private boolean accept(char wanted) {
    boolean found = at < text.length() && text.charAt(at) == wanted;
    at += found ? 1 : 0;
    return found;
  }

  private boolean acceptWord(String word) {
    boolean found = text.regionMatches(true, at, word, 0, word.length());
    at += found ? word.length() : 0;
    return found;
  }

  private void skipBlanks() {
    while (Ascii.isSpace(charAt(text, at))) {
      at++;
    }
  }

  private static char charAt(String string, int index) {
    return index < string.length() ? string.charAt(index) : 0;
  }

  private @Nullable Object get(String key) {
    return fragments.get(ctx, RubySymbol.of(key));
  }

  private boolean put(String key, @Nullable Object value) {
    if (value != null) {
      fragments.put(ctx, RubySymbol.of(key), value);
    }
    return value != null;
  }
}
