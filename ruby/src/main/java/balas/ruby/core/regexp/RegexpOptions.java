package balas.ruby.core.regexp;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyString;

/** The bits of {@code Regexp#options}. */
public final class RegexpOptions {
  public static final int IGNORE_CASE = 1;
  public static final int EXTENDED = 2;
  public static final int MULTILINE = 4;
  public static final int FIXED_ENCODING = 16;
  public static final int NO_ENCODING = 32;

  /** Those that a pattern can switch for a part of itself. */
  static final int EMBEDDABLE = IGNORE_CASE | EXTENDED | MULTILINE;

  static final int ALL = EMBEDDABLE | FIXED_ENCODING | NO_ENCODING;

  private RegexpOptions() {}

  /** 0 for a letter that is not an embeddable option. */
  static int ofLetter(int letter) {
    return switch (letter) {
      case 'i' -> IGNORE_CASE;
      case 'x' -> EXTENDED;
      case 'm' -> MULTILINE;
      default -> 0;
    };
  }

  static String letters(int options) {
    StringBuilder letters = new StringBuilder();
    for (char letter : "mix".toCharArray()) {
      if ((options & ofLetter(letter)) != 0) {
        letters.append(letter);
      }
    }
    return letters.toString();
  }

  /** Reads the second argument of {@code Regexp.new}. */
  static int from(Context ctx, Object value) {
    if (value instanceof Long bits) {
      return bits.intValue() & ALL;
    }
    RubyString letters = Convert.tryStr(ctx, value);
    if (letters == null) {
      if (value != NIL && !(value instanceof Boolean)) {
        Warnings.verbose(
            ctx, "expected true or false as ignorecase: " + Values.inspect(ctx, value));
      }
      return Values.isTruthy(value) ? IGNORE_CASE : 0;
    }
    int options = 0;
    for (int i = 0; i < letters.length; i++) {
      int option = ofLetter(letters.byteAt(i));
      if (option == 0) {
        throw ctx.errors.argumentError("unknown regexp option: " + letters);
      }
      options |= option;
    }
    return options;
  }
}
