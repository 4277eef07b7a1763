package balas.ruby.core.time;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Integers;
import balas.ruby.core.numeric.Numbers;
import balas.ruby.core.numeric.RubyRational;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/**
 * A Time in Marshal's format: its UTC fields packed in two words, with the rest in fields of the
 * string, which Marshal writes as instance variables without "@".
 */
@CoreModule("Time")
public final class TimeMarshaling {
  private static final RubySymbol NANO_NUMERATOR = RubySymbol.of("nano_num");
  private static final RubySymbol NANO_DENOMINATOR = RubySymbol.of("nano_den");
  private static final RubySymbol NANO_DIGITS = RubySymbol.of("submicro");
  private static final RubySymbol OFFSET = RubySymbol.of("offset");
  private static final RubySymbol ZONE = RubySymbol.of("zone");

  private static final int PACKED_BYTES = 8;
  private static final int HAS_FIELDS = 1 << 31;
  private static final int IS_UTC = 1 << 30;
  private static final BigInteger FIRST_YEAR = BigInteger.valueOf(1900);
  private static final BigInteger LAST_YEAR = BigInteger.valueOf(1900 + 0xffff);

  /** Marshal writes a small count as one byte, with this added. */
  private static final int COUNT_BIAS = 5;

  private static final int LARGEST_SMALL_COUNT = 122;

  private TimeMarshaling() {}

  @Builtin(value = "_dump", kind = Builtin.Kind.PRIVATE)
  public static RubyString dump(Context ctx, RubyTime self, @Nullable Object depth) {
    Seconds instant = self.instant(ctx);
    WallClock clock = WallClock.at(instant.whole());
    BigInteger trueYear = Integers.big(clock.year());
    BigInteger year = trueYear.max(FIRST_YEAR).min(LAST_YEAR);
    boolean utc = TimeReaders.isUtc(ctx, self);
    ByteBuffer words = ByteBuffer.allocate(PACKED_BYTES).order(ByteOrder.LITTLE_ENDIAN);
    words.putInt(
        HAS_FIELDS
            | (utc ? IS_UTC : 0)
            | year.subtract(FIRST_YEAR).intValue() << 14
            | (clock.month() - 1) << 10
            | clock.day() << 5
            | clock.hour());
    words.putInt(
        clock.minute() << 26 | clock.second() << 20 | (int) TimeReaders.microsecond(ctx, self));
    RubyString data = RubyString.of(ctx, words.array(), ASCIIEncoding.INSTANCE);
    appendExcessYears(ctx, data, trueYear.subtract(year).abs());
    copyVariables(self, data);
    dumpNanos(ctx, data, instant.minus(instant.floor(6)).times(Seconds.NANOS_PER_SECOND));
    if (!utc) {
      data.setField(OFFSET, TimeReaders.offset(ctx, self));
    }
    Object zone = TimeReaders.zone(ctx, self);
    data.setField(
        ZONE,
        self.placement(ctx).kind() == Placement.Kind.ZONE_OBJECT ? ctx.send(zone, "name") : zone);
    return data;
  }

  private static void appendExcessYears(Context ctx, RubyString data, BigInteger excess) {
    int count = Math.ceilDiv(excess.bitLength(), Byte.SIZE);
    if (count > LARGEST_SMALL_COUNT) {
      throw ctx.errors.argumentError("year too big to marshal");
    } else if (count > 0) {
      data.appendByte(count + COUNT_BIAS);
    }
    for (int i = 0; i < count; i++) {
      data.appendByte(excess.shiftRight(Byte.SIZE * i).byteValue());
    }
  }

  private static void dumpNanos(Context ctx, RubyString data, Seconds count) {
    if (count.signum() != 0) {
      RubyRational exact = count.toRational(ctx);
      data.setField(NANO_NUMERATOR, exact.numerator);
      data.setField(NANO_DENOMINATOR, exact.denominator);
    }
    int whole = ((Long) count.whole()).intValue();
    if (whole != 0) {
      // Old readers know only these packed decimal digits.
      byte[] digits = {(byte) (whole / 100 << 4 | whole / 10 % 10), (byte) (whole % 10 << 4)};
      data.setField(
          NANO_DIGITS,
          RubyString.of(
              ctx, Arrays.copyOf(digits, digits[1] == 0 ? 1 : 2), ASCIIEncoding.INSTANCE));
    }
  }

  @Builtin(value = "_load", kind = Builtin.Kind.PRIVATE_SINGLETON)
  public static RubyTime load(Context ctx, RubyClass self, RubyString data) {
    if (data.length < PACKED_BYTES) {
      throw badFormat(ctx);
    }
    RubyTime time = new RubyTime(self.bareShape);
    copyVariables(data, time);
    ByteBuffer words = ByteBuffer.wrap(data.toBytes()).order(ByteOrder.LITTLE_ENDIAN);
    int date = words.getInt();
    int clock = words.getInt();
    if ((date & HAS_FIELDS) == 0) {
      return time.setLocal(
          ctx, Seconds.of(date).plus(Seconds.ofNanos(1000 * Integer.toUnsignedLong(clock))));
    }
    BigInteger year = FIRST_YEAR.add(BigInteger.valueOf((date >> 14) & 0xffff));
    BigInteger excess = readExcessYears(ctx, data);
    Seconds second =
        Seconds.of((clock >> 20) & 63)
            .plus(Seconds.ofNanos(1000L * (clock & 0xfffff)))
            .plus(loadNanos(ctx, data));
    Seconds instant =
        WallClock.toSeconds(
            Values.normalize(year.equals(FIRST_YEAR) ? year.subtract(excess) : year.add(excess)),
            ((date >> 10) & 15) + 1,
            (date >> 5) & 31,
            date & 31,
            clock >>> 26,
            second);
    return (date & IS_UTC) != 0
        ? time.set(instant, Placement.UTC)
        : place(ctx, time, instant, data);
  }

  private static RubyTime place(Context ctx, RubyTime time, Seconds instant, RubyString data) {
    Object offset = Values.orNil(data.getField(OFFSET));
    Object name = Values.orNil(data.getField(ZONE));
    Object zone = name instanceof RubyString ? zoneNamed(ctx, time, name) : NIL;
    if (zone != NIL || !Numbers.isNumeric(ctx, offset)) {
      return Zones.setInstant(ctx, time, instant, zone);
    }
    return time.set(
        instant,
        new Placement(
            Placement.Kind.FIXED,
            Placement.checkOffset(ctx, Seconds.from(ctx, offset)),
            false,
            name instanceof RubyString ? name.toString() : NIL));
  }

  private static BigInteger readExcessYears(Context ctx, RubyString data) {
    BigInteger excess = BigInteger.ZERO;
    if (data.length > PACKED_BYTES) {
      int count = data.byteAt(PACKED_BYTES) - COUNT_BIAS;
      if (count < 0 || count >= data.length - PACKED_BYTES) {
        throw badFormat(ctx);
      }
      for (int i = count; i > 0; i--) {
        excess = excess.shiftLeft(Byte.SIZE).or(BigInteger.valueOf(data.byteAt(PACKED_BYTES + i)));
      }
    }
    return excess;
  }

  private static Seconds loadNanos(Context ctx, RubyString data) {
    Object numerator = Values.orNil(data.getField(NANO_NUMERATOR));
    Object denominator = Values.orNil(data.getField(NANO_DENOMINATOR));
    if (Values.isInteger(numerator) && Values.isInteger(denominator)) {
      return Seconds.from(ctx, RubyRational.of(ctx, numerator, denominator))
          .dividedBy(Seconds.NANOS_PER_SECOND);
    } else if (data.getField(NANO_DIGITS) instanceof RubyString digits && digits.length > 0) {
      return Seconds.ofNanos(
          100L * (digits.byteAt(0) >> 4)
              + 10L * (digits.byteAt(0) & 15)
              + (digits.length > 1 ? digits.byteAt(1) >> 4 : 0));
    }
    return Seconds.ZERO;
  }

  private static void copyVariables(RubyBasicObject from, RubyBasicObject to) {
    for (RubySymbol name : Fields.visibleNames(from)) {
      to.setField(name, Values.orNil(from.getField(name)));
    }
  }

  private static RaiseException badFormat(Context ctx) {
    return ctx.errors.typeError("marshaled time format differ");
  }

  /** A time whose zone is no longer known keeps its offset. */
  private static Object zoneNamed(Context ctx, RubyTime time, Object name) {
    try {
      return Zones.find(ctx, time, name);
    } catch (RaiseException unknown) {
      if (unknown.isA(ctx, ErrorClass.STANDARD_ERROR)) {
        return NIL;
      }
      throw unknown;
    }
  }
}
