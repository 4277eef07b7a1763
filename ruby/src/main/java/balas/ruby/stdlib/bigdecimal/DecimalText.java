package balas.ruby.stdlib.bigdecimal;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.nio.charset.StandardCharsets;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** The digits of a BigDecimal. */
@CoreModule("BigDecimal")
public final class DecimalText {
  private DecimalText() {}

  @Builtin("exponent")
  public static int exponent(RubyDecimal self) {
    return self.exponent();
  }

  @Builtin("precision")
  public static int precision(RubyDecimal self) {
    return self.precision();
  }

  @Builtin("_dump")
  public static RubyString dump(Context ctx, RubyDecimal self, @Nullable Object depth) {
    byte[] text = (self.room() + ":" + inspect(ctx, self)).getBytes(StandardCharsets.US_ASCII);
    return RubyString.of(ctx, text, ASCIIEncoding.INSTANCE);
  }

  @Builtin("n_significant_digits")
  public static int significantDigits(RubyDecimal self) {
    return self.digits().length();
  }

  @Builtin("scale")
  public static int scale(RubyDecimal self) {
    return self.scale();
  }

  @Builtin("split")
  public static RubyArray split(Context ctx, RubyDecimal self) {
    String digits =
        self.isOrdinary() ? self.digits() : self.isZero() ? "0" : "" + Math.abs(self.standIn);
    long sign = Integer.signum(DecimalComparison.sign(self));
    return RubyArray.of(ctx, sign, RubyString.ofAscii(ctx, digits), 10L, (long) self.exponent());
  }

  @Builtin("inspect")
  public static RubyString inspect(Context ctx, RubyDecimal self) {
    return toText(ctx, self, null);
  }

  /** A format is a sign for positive values, a size for groups of digits, and "E" or "F". */
  @Builtin("to_s")
  public static RubyString toText(Context ctx, RubyDecimal self, @Nullable Object format) {
    String sign = "";
    boolean plain = false;
    int group = 0;
    if (format instanceof RubyString text) {
      String flags = text.toString();
      sign = flags.startsWith("+") || flags.startsWith(" ") ? flags.substring(0, 1) : "";
      plain = flags.contains("F") || flags.contains("f");
      group = Convert.toInt(ctx, ctx.send(text, "to_i"));
    } else if (format != null && format != NIL) {
      group = Convert.toInt(ctx, format);
      if (group <= 0) {
        throw ctx.errors.argumentError("argument must be positive");
      }
    }
    String size =
        !self.isOrdinary()
            ? Double.toString(Math.abs(self.standIn))
            : plain
                ? plainly(self, group)
                : "0." + grouped(self.digits(), group, 0) + "e" + self.exponent();
    return RubyString.ofAscii(ctx, (self.isNegative() ? "-" : self.isNaN() ? "" : sign) + size);
  }

  private static String plainly(RubyDecimal self, int group) {
    int point = Math.max(self.exponent(), 1);
    String digits = "0".repeat(point - self.exponent()) + self.digits();
    digits += "0".repeat(Math.max(0, point + 1 - digits.length()));
    return grouped(digits.substring(0, point), group, point)
        + "."
        + grouped(digits.substring(point), group, 0);
  }

  /** Groups are counted from {@code origin}, where the point is. */
  private static String grouped(String digits, int group, int origin) {
    if (group <= 0) {
      return digits;
    }
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < digits.length(); i++) {
      text.append(i > 0 && (i - origin) % group == 0 ? " " : "").append(digits.charAt(i));
    }
    return text.toString();
  }
}
