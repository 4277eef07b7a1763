package balas.ruby.core.time;

import balas.ruby.runtime.Context;
import java.nio.charset.StandardCharsets;

/** A Time, as {@link Strftime} sees it. */
record TimeMoment(Context ctx, RubyTime time) implements Moment {
  @Override
  public CalendarFields fields() {
    return time.clock(ctx);
  }

  @Override
  public Object epochSeconds() {
    return time.instant(ctx).whole();
  }

  @Override
  public String decimals(int count) {
    return time.fraction(ctx).decimals(count);
  }

  @Override
  public String zone() {
    return new String(Zones.abbreviation(ctx, time).toBytes(), StandardCharsets.ISO_8859_1);
  }

  @Override
  public int offset() {
    return time.placement(ctx).roundedOffset();
  }

  @Override
  public boolean isUtc() {
    return TimeReaders.isUtc(ctx, time);
  }

  @Override
  public boolean isDate() {
    return false;
  }
}
