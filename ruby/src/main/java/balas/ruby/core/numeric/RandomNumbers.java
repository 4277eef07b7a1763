package balas.ruby.core.numeric;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.host.OsError;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/** Draws a number below a limit or from a range, as Random::Formatter offers to any source. */
@CoreModule("Random::Formatter")
public final class RandomNumbers {
  private RandomNumbers() {}

  @Builtin("rand")
  public static Object rand(Context ctx, Object self, @Nullable Object limit) {
    return drawOrRaise(ctx, sourceOf(ctx, self), limit);
  }

  @Builtin("random_number")
  public static Object randomNumber(Context ctx, Object self, @Nullable Object limit) {
    if (limit != null
        && limit != NIL
        && !(limit instanceof RubyRange)
        && !Dispatch.respondsTo(ctx, limit, Names.TO_INT, true)) {
      throw invalid(ctx, limit);
    }
    RandomSource source = sourceOf(ctx, self);
    Object drawn = limit == null || limit == NIL ? null : draw(ctx, source, limit);
    return drawn != null ? drawn : (Object) source.nextDouble();
  }

  private static RandomSource sourceOf(Context ctx, Object owner) {
    if (owner instanceof RubyRandom random) {
      return random.generator(ctx);
    }
    return () -> {
      RubyString bytes = Convert.toStr(ctx, ctx.send(owner, "bytes", 4L));
      if (bytes.length != 4) {
        throw ctx.errors.rangeError("random data too " + (bytes.length < 4 ? "short" : "long"));
      }
      return Integer.toUnsignedLong(
          ByteBuffer.wrap(bytes.toBytes()).order(ByteOrder.LITTLE_ENDIAN).getInt());
    };
  }

  static Object drawOrRaise(Context ctx, RandomSource source, @Nullable Object limit) {
    if (limit == null) {
      return source.nextDouble();
    }
    Object drawn = limit == NIL ? null : draw(ctx, source, limit);
    if (drawn == null) {
      throw invalid(ctx, limit);
    }
    return drawn;
  }

  /** Null if the limit leaves nothing to choose from. */
  private static @Nullable Object draw(Context ctx, RandomSource source, Object limit) {
    if (limit instanceof RubyRange range) {
      return drawFrom(ctx, source, range);
    } else if (limit instanceof Double number) {
      return finite(ctx, number) < 0 ? null : source.nextDouble() * (number == 0 ? 1 : number);
    }
    Object count = Convert.toInteger(ctx, limit);
    return Integers.signum(count) > 0 ? source.nextIntegerUpTo(Integers.subtract(count, 1L)) : null;
  }

  /** Null if the range is empty. */
  static @Nullable Object drawFrom(Context ctx, RandomSource source, RubyRange range) {
    if (range.begin == NIL || range.end == NIL) {
      throw outOfDomain(ctx);
    }
    Object width = Dispatch.callIfDefined(ctx, range.end, Operators.MINUS, range.begin);
    if (width == null) {
      throw invalid(ctx, range);
    }
    Object whole = width instanceof Double ? null : IntegerConversion.tryConvert(ctx, NIL, width);
    if (whole != null && whole != NIL) {
      Object last = range.exclusive ? Integers.subtract(whole, 1L) : whole;
      return Integers.signum(last) < 0
          ? null
          : Numbers.add(ctx, range.begin, source.nextIntegerUpTo(last));
    }
    double span = Convert.toDouble(ctx, width);
    if (!Double.isFinite(span)) {
      // The ends may be finite even so, and then their halves have a finite difference.
      double low = finite(ctx, Numbers.toDouble(ctx, range.begin)) / 2;
      double high = finite(ctx, Numbers.toDouble(ctx, range.end)) / 2;
      return span < 0 ? null : (fraction(source, range) - 0.5) * (high - low) * 2 + (high + low);
    } else if (span < 0 || (span == 0 && range.exclusive)) {
      return null;
    }
    return Numbers.add(ctx, range.begin, span == 0 ? 0 : fraction(source, range) * span);
  }

  private static double fraction(RandomSource source, RubyRange range) {
    return range.exclusive ? source.nextDouble() : source.nextDoubleUpToOne();
  }

  private static double finite(Context ctx, double number) {
    if (!Double.isFinite(number)) {
      throw outOfDomain(ctx);
    }
    return number;
  }

  private static RaiseException outOfDomain(Context ctx) {
    return Errno.raise(ctx, OsError.named("EDOM"), null);
  }

  private static RaiseException invalid(Context ctx, Object limit) {
    return ctx.errors.argumentError("invalid argument - " + Values.asString(ctx, limit));
  }
}
