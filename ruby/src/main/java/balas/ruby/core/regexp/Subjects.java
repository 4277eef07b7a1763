package balas.ruby.core.regexp;

import balas.ruby.core.string.Characters;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The conversions of what is matched, and of what it is matched against. */
final class Subjects {
  private Subjects() {}

  /** A Symbol's name, or else a String. */
  static RubyString from(Context ctx, Object value) {
    return value instanceof RubySymbol symbol
        ? RubyString.of(ctx, symbol)
        : Convert.toStr(ctx, value);
  }

  /** The offset of an index, which counts from the end if negative; -1 if it lies outside. */
  static int offsetOf(RubyString subject, long index) {
    long fromStart = index < 0 ? index + Characters.length(subject) : index;
    return fromStart < 0 ? -1 : Characters.offsetOf(subject, fromStart);
  }

  /** A Regexp, or a String to be sought as it is. */
  static Object pattern(Context ctx, Object value) {
    Object pattern = value instanceof RubyRegexp ? value : Convert.tryStr(ctx, value);
    if (pattern == null) {
      throw ctx.errors.wrongType(value, "Regexp");
    }
    return pattern;
  }

  /** As {@link Characters#find}, checking the encodings. A broken string is found nowhere. */
  static int find(Context ctx, RubyString subject, RubyString part, int from) {
    Characters.jointEncoding(ctx, subject, part);
    return part.isBroken() ? -1 : Characters.find(subject, part, from);
  }

  static int findLast(Context ctx, RubyString subject, RubyString part, int from) {
    Characters.jointEncoding(ctx, subject, part);
    return part.isBroken() ? -1 : Characters.findLast(subject, part, from);
  }

  /** The first match from {@code from} of what {@link #pattern} gave. */
  static @Nullable RubyMatchData match(Context ctx, Object pattern, RubyString subject, int from) {
    if (pattern instanceof RubyString part) {
      ctx.checkStop();
      int at = find(ctx, subject, part, from);
      return at < 0
          ? null
          : new RubyMatchData(
              RegexpEngine.of(ctx), part, subject, new int[] {at, at + part.length});
    }
    return ((RubyRegexp) pattern).match(ctx, subject, from);
  }

  /** The match after {@code previous}, stepping over a character if that was empty. */
  static @Nullable RubyMatchData nextMatch(Context ctx, Object pattern, RubyMatchData previous) {
    RubyString subject = previous.subject;
    int from = previous.end(0);
    if (from == previous.begin(0)) {
      if (from == subject.length) {
        return null;
      }
      from += Characters.widthAt(subject, from);
    }
    return match(ctx, pattern, subject, from);
  }

  /** Raises if a block has changed the length of the string that is being walked. */
  static void checkUnchanged(Context ctx, RubyString string, RubyMatchData match) {
    if (string.length != match.subject.length) {
      throw ctx.errors.runtimeError("string modified");
    }
  }

  /** Stores the outcome of a search in {@code $~}. */
  static @Nullable RubyMatchData remember(
      SpecialVariables specials, @Nullable RubyMatchData match) {
    specials.lastMatch = Values.orNil(match);
    return match;
  }
}
