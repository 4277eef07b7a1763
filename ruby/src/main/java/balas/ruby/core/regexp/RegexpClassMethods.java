package balas.ruby.core.regexp;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The singleton methods of Regexp. */
@CoreModule("Regexp")
public final class RegexpClassMethods {
  private static final RubySymbol TO_REGEXP = RubySymbol.of("to_regexp");
  private static final double NANOS_PER_SECOND = 1e9;
  private static final double LONGEST_TIMEOUT_NANOS = 0x1p64;

  private RegexpClassMethods() {}

  @Builtin(value = "compile", kind = Builtin.Kind.SINGLETON)
  public static Object compile(
      Context ctx, RubyClass self, Arguments arguments, @Nullable RubyProc block) {
    Object regexp = self.allocate(ctx, arguments.values);
    ctx.send(regexp, Names.INITIALIZE, arguments, block);
    return regexp;
  }

  @Builtin(
      value = {"escape", "quote"},
      kind = Builtin.Kind.SINGLETON)
  public static RubyString escape(Context ctx, Object self, Object text) {
    return RegexpText.quote(ctx, Subjects.from(ctx, text));
  }

  @Builtin(value = "try_convert", kind = Builtin.Kind.SINGLETON)
  public static @Nullable RubyRegexp tryConvert(Context ctx, Object self, Object value) {
    return Convert.tryConvert(ctx, value, RubyRegexp.class, "Regexp", TO_REGEXP);
  }

  @Builtin(value = "union", kind = Builtin.Kind.SINGLETON)
  public static RubyRegexp union(Context ctx, Object self, Object[] arguments) {
    RubyArray list = arguments.length == 1 ? Convert.tryAry(ctx, arguments[0]) : null;
    Object[] alternatives = list == null ? arguments : list.toArray();
    if (alternatives.length == 0) {
      return RubyRegexp.of(ctx, RubyString.ofAscii(ctx, "(?!)"), 0);
    } else if (alternatives.length > 1) {
      return RubyRegexp.of(ctx, RegexpText.union(ctx, alternatives), 0);
    }
    RubyRegexp only = tryConvert(ctx, self, alternatives[0]);
    return only != null ? only : RubyRegexp.of(ctx, escape(ctx, self, alternatives[0]), 0);
  }

  @Builtin(value = "last_match", kind = Builtin.Kind.SINGLETON)
  public static Object lastMatch(
      Context ctx, Object self, @Nullable Object group, SpecialVariables specials) {
    return group != null && specials.lastMatch instanceof RubyMatchData match
        ? match.group(ctx, match.numberOf(ctx, group))
        : specials.lastMatch;
  }

  @Builtin(value = "linear_time?", kind = Builtin.Kind.SINGLETON)
  public static boolean isLinearTime(
      Context ctx, Object self, Object source, @Nullable Object options, Keywords keywords) {
    RubyRegexp regexp = new RubyRegexp(RegexpEngine.of(ctx).regexpClass.bareShape);
    RegexpMethods.initialize(ctx, regexp, source, options, keywords);
    return regexp.pattern(ctx).isLinear();
  }

  @Builtin(value = "timeout", kind = Builtin.Kind.SINGLETON)
  public static Object timeout(Context ctx, Object self) {
    return toSeconds(RegexpEngine.of(ctx).timeoutNanos);
  }

  @Builtin(value = "timeout=", kind = Builtin.Kind.SINGLETON)
  public static Object setTimeout(Context ctx, Object self, Object seconds) {
    RegexpEngine.of(ctx).timeoutNanos = toNanos(ctx, seconds);
    return seconds;
  }

  static Object toSeconds(double nanos) {
    return nanos == RegexpEngine.NO_TIMEOUT ? NIL : nanos / NANOS_PER_SECOND;
  }

  static double toNanos(Context ctx, Object seconds) {
    if (seconds == NIL) {
      return RegexpEngine.NO_TIMEOUT;
    }
    double value = Convert.toDouble(ctx, seconds);
    if (value <= 0) {
      throw ctx.errors.argumentError("invalid timeout: " + Values.asString(ctx, seconds));
    }
    return Math.min(Math.floor(value * NANOS_PER_SECOND), LONGEST_TIMEOUT_NANOS);
  }
}
