package balas.ruby.core.string;

import balas.ruby.literal.ByteSearch;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** The methods that take character selectors: count, delete, squeeze and tr. */
@CoreModule("String")
public final class StringTranslation {
  private static final long UNTOUCHED = -1;

  private static final byte[] UNCHANGED = new byte[256];

  static {
    for (int code = 0; code < UNCHANGED.length; code++) {
      UNCHANGED[code] = (byte) code;
    }
  }

  private StringTranslation() {}

  @Builtin("count")
  public static long count(Context ctx, RubyString self, Object first, Object[] others) {
    if (others.length == 0
        && first instanceof RubyString only
        && only.length == 1
        && only.isAscii()
        && showsAsciiAsBytes(self)) {
      return ByteSearch.count(
          self.bytes(), self.start, self.start + self.length, only.bytes()[only.start]);
    }
    CharacterSet set = CharacterSet.of(ctx, self, Arguments.of(others).prepend(first).values);
    long count = 0;
    for (CharacterCursor cursor = new CharacterCursor(ctx, self); cursor.next(); ) {
      count += set.contains(cursor.code) ? 1 : 0;
    }
    return count;
  }

  /** Whether every byte below 128 is that character, and no character is broken. */
  private static boolean showsAsciiAsBytes(RubyString string) {
    return string.isAscii() || (string.encoding().isUTF8() && !string.isBroken());
  }

  @Builtin("delete")
  public static RubyString delete(Context ctx, RubyString self, Object first, Object[] others) {
    CharacterSet set = CharacterSet.of(ctx, self, Arguments.of(others).prepend(first).values);
    if (self.isAscii()) {
      byte[] bytes = self.toBytes();
      int kept = 0;
      for (byte code : bytes) {
        bytes[kept] = code;
        kept += set.contains(code) ? 0 : 1;
      }
      return RubyString.ofAscii(
          ctx, kept == bytes.length ? bytes : Arrays.copyOf(bytes, kept), self.encoding());
    }
    RubyString out = RubyString.buffer(ctx, self.length, self.encoding());
    for (CharacterCursor cursor = new CharacterCursor(ctx, self); cursor.next(); ) {
      if (!set.contains(cursor.code)) {
        cursor.copyTo(out);
      }
    }
    return out;
  }

  @Builtin("delete!")
  public static @Nullable RubyString deleteInPlace(
      Context ctx, RubyString self, Object first, Object[] others) {
    return commit(ctx, self, delete(ctx, self, first, others));
  }

  @Builtin("squeeze")
  public static RubyString squeeze(Context ctx, RubyString self, Object[] selectors) {
    CharacterSet set = CharacterSet.of(ctx, self, selectors);
    RubyString out = RubyString.buffer(ctx, self.length, self.encoding());
    long previous = UNTOUCHED;
    for (CharacterCursor cursor = new CharacterCursor(ctx, self); cursor.next(); ) {
      if (Integer.toUnsignedLong(cursor.code) != previous || !set.contains(cursor.code)) {
        cursor.copyTo(out);
      }
      previous = Integer.toUnsignedLong(cursor.code);
    }
    return out;
  }

  @Builtin("squeeze!")
  public static @Nullable RubyString squeezeInPlace(
      Context ctx, RubyString self, Object[] selectors) {
    return commit(ctx, self, squeeze(ctx, self, selectors));
  }

  private static @Nullable RubyString commit(Context ctx, RubyString self, RubyString result) {
    self.checkFrozen(ctx);
    return StringBasics.update(self, result);
  }

  @Builtin(value = "tr", effect = Effect.READS)
  public static RubyString translate(Context ctx, RubyString self, RubyString from, RubyString to) {
    RubyString result = translated(ctx, self, from, to, false);
    return result == null ? self.copy(ctx) : result;
  }

  @Builtin(value = "tr_s", effect = Effect.READS)
  public static RubyString translateSqueezing(
      Context ctx, RubyString self, RubyString from, RubyString to) {
    RubyString result = translated(ctx, self, from, to, true);
    return result == null ? self.copy(ctx) : result;
  }

  @Builtin("tr!")
  public static @Nullable RubyString translateInPlace(
      Context ctx, RubyString self, RubyString from, RubyString to) {
    self.checkFrozen(ctx);
    return adopt(self, translated(ctx, self, from, to, false));
  }

  @Builtin("tr_s!")
  public static @Nullable RubyString translateSqueezingInPlace(
      Context ctx, RubyString self, RubyString from, RubyString to) {
    self.checkFrozen(ctx);
    return adopt(self, translated(ctx, self, from, to, true));
  }

  private static @Nullable RubyString adopt(RubyString self, @Nullable RubyString result) {
    if (result == null) {
      return null;
    }
    self.adopt(result);
    return self;
  }

  /** Null if no character was selected. */
  private static @Nullable RubyString translated(
      Context ctx, RubyString self, RubyString from, RubyString to, boolean squeezing) {
    if (self.length == 0) {
      return null;
    } else if (to.length == 0) {
      RubyString rest = delete(ctx, self, from, Context.NO_ARGUMENTS);
      return rest.length == self.length ? null : rest;
    }
    Encoding encoding = Characters.jointEncoding(ctx, self, from);
    if (encoding != Characters.jointEncoding(ctx, self, to)) {
      encoding = Characters.jointEncoding(ctx, from, to);
    }
    CharacterList sources = new CharacterList(ctx, from, true);
    CharacterList targets = new CharacterList(ctx, to, false);
    if (!squeezing
        && !sources.negated
        && isShortAscii(from)
        && isShortAscii(to)
        && showsAsciiAsBytes(self)) {
      byte[] bytes = self.toBytes();
      if (!translateAscii(bytes, sources, targets)) {
        return null;
      }
      return self.isAscii()
          ? RubyString.ofAscii(ctx, bytes, encoding)
          : RubyString.of(ctx, bytes, encoding);
    }
    RubyString out = RubyString.buffer(ctx, self.length, encoding);
    boolean changed = false;
    long previous = UNTOUCHED;
    for (CharacterCursor cursor = new CharacterCursor(ctx, self); cursor.next(); ) {
      ctx.checkStop();
      long position = sources.lastPositionOf(cursor.code);
      if ((position >= 0) == sources.negated) {
        cursor.copyTo(out);
        previous = UNTOUCHED;
        continue;
      }
      long code = Integer.toUnsignedLong(targets.at(sources.negated ? Long.MAX_VALUE : position));
      if (!squeezing || code != previous) {
        out.appendCode((int) code);
      }
      previous = code;
      changed = true;
    }
    return changed ? out : null;
  }

  /** Whether any byte was selected. */
  private static boolean translateAscii(
      byte[] bytes, CharacterList sources, CharacterList targets) {
    byte[] table = UNCHANGED.clone();
    boolean[] selected = new boolean[table.length];
    for (long position = 0, count = sources.count(); position < count; position++) {
      int code = sources.at(position);
      table[code] = (byte) targets.at(position);
      selected[code] = true;
    }
    int first = 0;
    while (first < bytes.length && !selected[bytes[first] & 0xff]) {
      first++;
    }
    for (int at = first; at < bytes.length; at++) {
      bytes[at] = table[bytes[at] & 0xff];
    }
    return first < bytes.length;
  }

  private static boolean isShortAscii(RubyString selector) {
    return selector.length <= 128 && selector.isAscii();
  }
}
