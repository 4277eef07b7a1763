package balas.ruby.core.time;

import balas.ruby.core.numeric.Integers;
import balas.ruby.host.Host;
import balas.ruby.runtime.Context;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A zone as the TZ variable names it: a table of transitions (RFC 8536), and a rule for the time
 * after them.
 */
final class SystemZone {
  private static final String DEFAULT_FILE = "/etc/localtime";
  private static final int MAGIC = 0x545a6966;
  private static final int HEADER_BYTES = 44;
  private static final int COUNTS_OFFSET = 20;
  private static final int PERIOD_BYTES = 6;

  /** Instants past this lie far beyond any table. */
  private static final long NEAR = 1L << 40;

  private static final class Cache {
    final Map<String, SystemZone> zones = new HashMap<>();
  }

  private final long[] transitions;

  /** The period before each transition, and then the one after the last. */
  private final ZonePeriod[] periods;

  private final @Nullable LongFunction<ZonePeriod> future;

  final LeapSeconds leapSeconds;

  private SystemZone(
      long[] transitions,
      ZonePeriod[] periods,
      @Nullable LongFunction<ZonePeriod> future,
      LeapSeconds leapSeconds) {
    this.leapSeconds = leapSeconds;
    this.transitions = transitions;
    this.periods = periods;
    this.future = future;
  }

  /** What selects the local zone just now. Reading it is cheap, unlike loading the zone. */
  static String currentSetting(Context ctx) {
    Host host = ctx.runtime.host;
    return host.environment()
        .getOrDefault("TZ", Objects.requireNonNullElse(host.defaultZone(), DEFAULT_FILE));
  }

  static SystemZone of(Context ctx, String setting) {
    Host host = ctx.runtime.host;
    return ctx.runtime
        .service(Cache.class, runtime -> new Cache())
        .zones
        .computeIfAbsent(setting, name -> load(host, name));
  }

  private static SystemZone load(Host host, String setting) {
    String name = setting.startsWith(":") ? setting.substring(1) : setting;
    String path =
        name.startsWith("/")
            ? name
            : host.environment().getOrDefault("TZDIR", Host.ZONE_FOLDER) + "/" + name;
    SystemZone zone = read(host, path);
    if (zone != null) {
      return zone;
    }
    JdkZone known = host.defaultZone() == null ? null : JdkZone.named(name);
    return new SystemZone(
        new long[0],
        new ZonePeriod[0],
        known != null
            ? known::periodAt
            : new PosixZone(name.isEmpty() || name.equals(DEFAULT_FILE) ? "UTC" : name)::periodAt,
        LeapSeconds.NONE);
  }

  /** Null if the file is missing or is no zone file. */
  private static @Nullable SystemZone read(Host host, String path) {
    try {
      ByteBuffer data = ByteBuffer.wrap(host.readZone(path));
      if (data.limit() < HEADER_BYTES || data.getInt(0) != MAGIC) {
        return null;
      }
      // From version 2 on, the data comes a second time with 64-bit instants.
      return data.get(4) == 0
          ? parse(data, Integer.BYTES)
          : parse(data.position(blockBytes(data, Integer.BYTES)).slice(), Long.BYTES);
    } catch (IOException | IndexOutOfBoundsException | IllegalArgumentException e) {
      return null;
    }
  }

  private enum Count {
    UTC_FLAGS,
    STANDARD_FLAGS,
    LEAP_SECONDS,
    TRANSITIONS,
    PERIODS,
    NAME_BYTES;

    @SuppressWarnings("EnumOrdinal") // The constants are in the order of the header.
    int in(ByteBuffer block) {
      return Objects.checkIndex(
          block.getInt(COUNTS_OFFSET + Integer.BYTES * ordinal()), block.limit());
    }
  }

  private static int blockBytes(ByteBuffer block, int instantBytes) {
    return HEADER_BYTES
        + Count.TRANSITIONS.in(block) * (instantBytes + 1)
        + Count.PERIODS.in(block) * PERIOD_BYTES
        + Count.NAME_BYTES.in(block)
        + Count.LEAP_SECONDS.in(block) * (instantBytes + Integer.BYTES)
        + Count.STANDARD_FLAGS.in(block)
        + Count.UTC_FLAGS.in(block);
  }

  private static SystemZone parse(ByteBuffer block, int instantBytes) {
    long[] transitions = new long[Count.TRANSITIONS.in(block)];
    int indexesAt = HEADER_BYTES + transitions.length * instantBytes;
    int periodsAt = indexesAt + transitions.length;
    ZonePeriod[] kinds = new ZonePeriod[Count.PERIODS.in(block)];
    for (int i = 0; i < kinds.length; i++) {
      int at = periodsAt + i * PERIOD_BYTES;
      int nameAt = periodsAt + kinds.length * PERIOD_BYTES + (block.get(at + 5) & 0xff);
      kinds[i] =
          new ZonePeriod(block.getInt(at), block.get(at + 4) != 0, textUpTo(block, nameAt, '\0'));
    }
    ZonePeriod[] periods = new ZonePeriod[transitions.length + 1];
    periods[0] = kinds[0];
    for (int i = 0; i < transitions.length; i++) {
      int at = HEADER_BYTES + i * instantBytes;
      transitions[i] = instantBytes == Long.BYTES ? block.getLong(at) : block.getInt(at);
      periods[i + 1] = kinds[block.get(indexesAt + i) & 0xff];
    }
    String rule =
        instantBytes == Long.BYTES
            ? textUpTo(block, blockBytes(block, instantBytes) + 1, '\n')
            : "";
    int leapsAt = periodsAt + kinds.length * PERIOD_BYTES + Count.NAME_BYTES.in(block);
    return new SystemZone(
        transitions,
        periods,
        rule.isEmpty() ? null : new PosixZone(rule)::periodAt,
        parseLeaps(block, leapsAt, instantBytes));
  }

  private static LeapSeconds parseLeaps(ByteBuffer block, int from, int instantBytes) {
    long[] instants = new long[Count.LEAP_SECONDS.in(block)];
    int[] totals = new int[instants.length];
    for (int i = 0; i < instants.length; i++) {
      int at = from + i * (instantBytes + Integer.BYTES);
      instants[i] = instantBytes == Long.BYTES ? block.getLong(at) : block.getInt(at);
      totals[i] = block.getInt(at + instantBytes);
    }
    return new LeapSeconds(instants, totals);
  }

  private static String textUpTo(ByteBuffer block, int from, char end) {
    StringBuilder text = new StringBuilder();
    for (int at = from; block.get(at) != end; at++) {
      text.append((char) (block.get(at) & 0x7f));
    }
    return text.toString();
  }

  ZonePeriod periodAt(Seconds instant) {
    return periodAt(near(instant));
  }

  /**
   * The offset that makes clocks show {@code wall}. Where they show it twice, {@code earlier}
   * chooses; where they skip it, the offset is the one from before the gap.
   */
  int offsetOfWall(Seconds wall, boolean earlier) {
    long seconds = near(wall);
    int before = periodAt(seconds - WallClock.SECONDS_PER_DAY).offset();
    int after = periodAt(seconds + WallClock.SECONDS_PER_DAY).offset();
    boolean beforeFits = periodAt(seconds - before).offset() == before;
    boolean afterFits = periodAt(seconds - after).offset() == after;
    return afterFits && !(beforeFits && earlier) ? after : before;
  }

  private ZonePeriod periodAt(long instant) {
    int found = Arrays.binarySearch(transitions, instant);
    int passed = found >= 0 ? found + 1 : -found - 1;
    return passed == transitions.length && future != null ? future.apply(instant) : periods[passed];
  }

  /**
   * An instant that fits a long and has the same offset, found by dropping whole calendar cycles.
   */
  private static long near(Seconds instant) {
    return instant.whole() instanceof Long whole && whole >= -NEAR && whole < NEAR
        ? whole
        : (Long) Integers.modulo(instant.whole(), WallClock.CYCLE_SECONDS)
            + instant.signum() * 10 * WallClock.CYCLE_SECONDS;
  }
}
