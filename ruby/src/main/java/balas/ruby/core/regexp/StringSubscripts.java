package balas.ruby.core.regexp;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.RangeBounds;
import balas.ruby.core.string.Characters;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.value.RubyRange;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** {@code String#[]}, {@code #[]=} and {@code #slice!}. */
@CoreModule("String")
public final class StringSubscripts {
  private StringSubscripts() {}

  /** {@code string[index]}, which compiled code calls directly. */
  public static Object characterAt(Context ctx, RubyString string, long index) {
    return Values.orNil(Characters.at(ctx, string, index));
  }

  /** {@code string[index, count]}, which compiled code calls directly. */
  public static Object substring(Context ctx, RubyString string, long index, long count) {
    return Values.orNil(Characters.substring(ctx, string, index, count));
  }

  /** {@code string[range]}, which compiled code calls directly. */
  public static Object substringIn(Context ctx, RubyString string, RubyRange range) {
    // Ends that count from the start are cut off later, which spares counting the characters.
    boolean fromStart =
        range.begin instanceof Long begin
            && begin >= 0
            && (range.end == NIL || (range.end instanceof Long end && end >= 0));
    RangeBounds bounds =
        RangeBounds.resolve(ctx, range, fromStart ? string.length : Characters.length(string));
    return bounds == null ? NIL : substring(ctx, string, bounds.start(), bounds.length());
  }

  @Builtin(
      value = {"[]", "slice"},
      intrinsic = Intrinsic.SUBSTRING)
  public static Object get(
      Context ctx, RubyString self, Object key, @Nullable Object extra, SpecialVariables specials) {
    if (key instanceof Long index) {
      return extra == null
          ? characterAt(ctx, self, index)
          : substring(ctx, self, index, Convert.toLong(ctx, extra));
    } else if (extra == null && RangeBounds.asRange(ctx, key) instanceof RubyRange range) {
      return substringIn(ctx, self, range);
    }
    return getOther(ctx, self, key, extra, specials);
  }

  private static Object getOther(
      Context ctx,
      RubyString string,
      Object key,
      @Nullable Object extra,
      SpecialVariables specials) {
    if (key instanceof RubyRegexp regexp) {
      RubyMatchData match = Subjects.remember(specials, regexp.match(ctx, string, 0));
      return match == null ? NIL : match.group(ctx, extra == null ? 0 : match.numberOf(ctx, extra));
    } else if (extra == null && key instanceof RubyString part) {
      return Subjects.find(ctx, string, part, 0) < 0 ? NIL : part.copy(ctx);
    }
    return get(ctx, string, Convert.toLong(ctx, key), extra, specials);
  }

  @Builtin("[]=")
  public static Object set(
      Context ctx,
      RubyString self,
      Object key,
      Object second,
      @Nullable Object third,
      SpecialVariables specials) {
    Object value = third == null ? second : third;
    if (key instanceof RubyRegexp regexp) {
      setGroup(ctx, self, regexp, third == null ? (Object) 0L : second, value, specials);
    } else if (third == null && key instanceof RubyString part) {
      int at = Subjects.find(ctx, self, part, 0);
      if (at < 0) {
        throw ctx.errors.indexError("string not matched");
      }
      replaceBytes(ctx, self, at, at + part.length, value);
    } else if (third == null && RangeBounds.asRange(ctx, key) instanceof RubyRange range) {
      RangeBounds bounds = RangeBounds.resolveOrRaise(ctx, range, Characters.length(self));
      replaceCharacters(ctx, self, bounds.start(), bounds.length(), value);
    } else {
      replaceCharacters(
          ctx,
          self,
          Convert.toLong(ctx, key),
          third == null ? 1 : Convert.toLong(ctx, second),
          value);
    }
    return value;
  }

  private static void setGroup(
      Context ctx,
      RubyString string,
      RubyRegexp regexp,
      Object reference,
      Object value,
      SpecialVariables specials) {
    RubyMatchData match = Subjects.remember(specials, regexp.match(ctx, string, 0));
    if (match == null) {
      throw ctx.errors.indexError("regexp not matched");
    }
    int number = match.numberOf(ctx, reference);
    if (Math.abs((long) number) >= match.size()) {
      throw ctx.errors.indexError("index " + number + " out of regexp");
    }
    int group = Math.floorMod(number, match.size());
    if (match.begin(group) < 0) {
      throw ctx.errors.indexError("regexp group " + group + " not matched");
    }
    replaceBytes(ctx, string, match.begin(group), match.end(group), value);
  }

  private static void replaceCharacters(
      Context ctx, RubyString string, long index, long count, Object value) {
    if (count < 0) {
      throw ctx.errors.indexError("negative length " + count);
    }
    RubyString replacement = Convert.toStr(ctx, value);
    int from = Subjects.offsetOf(string, index);
    if (from < 0) {
      throw ctx.errors.indexError("index " + index + " out of string");
    }
    replaceBytes(ctx, string, from, Characters.advance(string, from, count), replacement);
  }

  private static void replaceBytes(Context ctx, RubyString string, int from, int to, Object value) {
    RubyString replacement = Convert.toStr(ctx, value);
    string.checkFrozen(ctx);
    if (to > string.length) {
      throw ctx.errors.runtimeError("string modified");
    }
    string.splice(ctx, from, to - from, replacement);
  }

  @Builtin("slice!")
  public static Object remove(
      Context ctx, RubyString self, Object key, @Nullable Object extra, SpecialVariables specials) {
    self.checkFrozen(ctx);
    int from;
    Object removed;
    if (key instanceof RubyRegexp regexp) {
      RubyMatchData match = Subjects.remember(specials, regexp.match(ctx, self, 0));
      if (match == null) {
        return NIL;
      }
      int number = extra == null ? 0 : match.numberOf(ctx, extra);
      removed = match.group(ctx, number);
      from = match.begin(Math.floorMod(number, match.size()));
    } else if (extra == null && key instanceof RubyString part) {
      from = Subjects.find(ctx, self, part, 0);
      removed = from < 0 ? NIL : part.copy(ctx);
    } else if (extra == null && RangeBounds.asRange(ctx, key) instanceof RubyRange range) {
      RangeBounds bounds = RangeBounds.resolve(ctx, range, Characters.length(self));
      if (bounds == null) {
        return NIL;
      }
      return remove(ctx, self, bounds.start(), bounds.length(), specials);
    } else {
      long index = Convert.toLong(ctx, key);
      removed = get(ctx, self, index, extra, specials);
      from = Subjects.offsetOf(self, index);
    }
    if (removed instanceof RubyString text) {
      replaceBytes(ctx, self, from, from + text.length, self.slice(ctx, 0, 0));
    }
    return removed;
  }
}
