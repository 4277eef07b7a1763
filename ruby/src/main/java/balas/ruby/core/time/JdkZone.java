package balas.ruby.core.time;

import java.time.DateTimeException;
import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneRules;
import java.util.Locale;
import java.util.TimeZone;
import org.jspecify.annotations.Nullable;

/** A zone by the JDK's own rules, for an embedded runtime on a system that has no file for it. */
record JdkZone(ZoneId id) {
  /** Null unless it is a region's name. The JDK reads "GMT+3" with the opposite sign to TZ's. */
  static @Nullable JdkZone named(String name) {
    try {
      return ZoneId.getAvailableZoneIds().contains(name) ? new JdkZone(ZoneId.of(name)) : null;
    } catch (DateTimeException e) {
      return null;
    }
  }

  ZonePeriod periodAt(long seconds) {
    Instant instant = Instant.ofEpochSecond(seconds);
    ZoneRules rules = id.getRules();
    boolean daylight = rules.isDaylightSavings(instant);
    return new ZonePeriod(
        rules.getOffset(instant).getTotalSeconds(),
        daylight,
        TimeZone.getTimeZone(id).getDisplayName(daylight, TimeZone.SHORT, Locale.US));
  }
}
