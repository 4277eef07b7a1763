package balas.ruby.core.time;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyString;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** The methods of Time that give it as text. */
@CoreModule("Time")
public final class TimeText {
  private TimeText() {}

  @Builtin("strftime")
  public static RubyString strftime(Context ctx, RubyTime self, RubyString template) {
    if (!template.encoding().isAsciiCompatible()) {
      throw ctx.errors.argumentError("format should have ASCII compatible encoding");
    } else if (template.length == 0) {
      Warnings.verbose(ctx, "strftime called with empty format string");
    }
    String text =
        Strftime.format(
            ctx,
            new TimeMoment(ctx, self),
            new String(template.toBytes(), StandardCharsets.ISO_8859_1));
    return RubyString.of(ctx, text.getBytes(StandardCharsets.ISO_8859_1), template.encoding());
  }

  @Builtin("to_s")
  public static RubyString toS(Context ctx, RubyTime self) {
    return format(ctx, self, TimeReaders.isUtc(ctx, self) ? "%F %T UTC" : "%F %T %z");
  }

  @Builtin("inspect")
  public static RubyString inspect(Context ctx, RubyTime self) {
    Seconds fraction = self.instant(ctx).fraction();
    String subsecond = "";
    if (!fraction.isWholeNanos()) {
      subsecond = " " + fraction.toRational(ctx);
    } else if (fraction.signum() != 0) {
      subsecond =
          new BigDecimal("0." + fraction.decimals(Seconds.NANO_DIGITS))
              .stripTrailingZeros()
              .toPlainString()
              .substring(1);
    }
    int offsetSeconds = Math.abs(self.placement(ctx).roundedOffset() % 60);
    String zone =
        TimeReaders.isUtc(ctx, self)
            ? " UTC"
            : offsetSeconds == 0 ? " %z" : " %z" + offsetSeconds / 10 + offsetSeconds % 10;
    return format(ctx, self, "%F %T" + subsecond + zone);
  }

  @Builtin({"ctime", "asctime"})
  public static RubyString ctime(Context ctx, RubyTime self) {
    return format(ctx, self, "%c");
  }

  @Builtin({"xmlschema", "iso8601"})
  public static RubyString xmlSchema(Context ctx, RubyTime self, @Nullable Object decimals) {
    int digits = decimals == null ? 0 : Convert.toInt(ctx, decimals);
    RubyString text =
        format(
            ctx,
            self,
            "%FT%T"
                + (digits > 0 ? ".%" + digits + "N" : "")
                + (TimeReaders.isUtc(ctx, self) ? "Z" : "%:z"));
    text.setEncoding(UTF8Encoding.INSTANCE);
    return text;
  }

  private static RubyString format(Context ctx, RubyTime time, String template) {
    return RubyString.ofAscii(ctx, Strftime.format(ctx, new TimeMoment(ctx, time), template));
  }
}
