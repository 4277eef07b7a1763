package balas.ruby.core.string;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** Taking things off the ends of a string. */
@CoreModule("String")
public final class StringTrimming {
  private static final RubySymbol RECORD_SEPARATOR = RubySymbol.of("$/");

  private StringTrimming() {}

  @Builtin("strip")
  public static RubyString strip(Context ctx, RubyString self, Object[] selectors) {
    CharacterSet set = selection(ctx, self, selectors);
    int from = stripStart(ctx, self, set);
    return self.slice(ctx, from, stripEnd(ctx, self, from, set) - from);
  }

  @Builtin("lstrip")
  public static RubyString stripLeft(Context ctx, RubyString self, Object[] selectors) {
    int from = stripStart(ctx, self, selection(ctx, self, selectors));
    return self.slice(ctx, from, self.length - from);
  }

  @Builtin("rstrip")
  public static RubyString stripRight(Context ctx, RubyString self, Object[] selectors) {
    return self.slice(ctx, 0, stripEnd(ctx, self, 0, selection(ctx, self, selectors)));
  }

  @Builtin("strip!")
  public static @Nullable RubyString stripInPlace(
      Context ctx, RubyString self, Object[] selectors) {
    CharacterSet set = selection(ctx, self, selectors);
    self.checkFrozen(ctx);
    int from = stripStart(ctx, self, set);
    return keep(ctx, self, from, stripEnd(ctx, self, from, set));
  }

  @Builtin("lstrip!")
  public static @Nullable RubyString stripLeftInPlace(
      Context ctx, RubyString self, Object[] selectors) {
    return keep(ctx, self, stripStart(ctx, self, selection(ctx, self, selectors)), self.length);
  }

  @Builtin("rstrip!")
  public static @Nullable RubyString stripRightInPlace(
      Context ctx, RubyString self, Object[] selectors) {
    return keep(ctx, self, 0, stripEnd(ctx, self, 0, selection(ctx, self, selectors)));
  }

  /** Null stands for white space and NUL. */
  private static @Nullable CharacterSet selection(
      Context ctx, RubyString self, Object[] selectors) {
    return selectors.length == 0 ? null : CharacterSet.of(ctx, self, selectors);
  }

  private static boolean strips(@Nullable CharacterSet set, int code) {
    return set == null ? code == 0 || Ascii.isSpace(code) : set.contains(code);
  }

  private static int stripStart(Context ctx, RubyString self, @Nullable CharacterSet set) {
    boolean singleByte = Characters.isSingleByte(self);
    int at = 0;
    while (at < self.length
        && strips(set, singleByte ? self.byteAt(at) : Characters.checkedCodeAt(ctx, self, at))) {
      at += singleByte ? 1 : Characters.widthAt(self, at);
    }
    return at;
  }

  private static int stripEnd(Context ctx, RubyString self, int from, @Nullable CharacterSet set) {
    Characters.rejectDummy(ctx, self);
    if (self.isBroken()) {
      throw ctx.errors.raise(
          "Encoding::CompatibilityError", "invalid byte sequence in " + self.encoding());
    }
    int end = self.length;
    if (self.isAscii()) {
      while (end > from && strips(set, self.byteAt(end - 1))) {
        end--;
      }
      return end;
    }
    while (end > from) {
      int last = Characters.previous(self, end);
      if (!strips(set, Characters.codeAt(self, last))) {
        break;
      }
      end = last;
    }
    return end;
  }

  /** Cuts self down to the bytes between two offsets. Null if that is all of it. */
  private static @Nullable RubyString keep(Context ctx, RubyString self, int from, int to) {
    self.checkFrozen(ctx);
    if (to - from == self.length) {
      return null;
    }
    self.narrow(from, to - from);
    return self;
  }

  @Builtin("chomp")
  public static RubyString chomp(Context ctx, RubyString self, @Nullable Object separator) {
    return self.slice(ctx, 0, chompedEnd(ctx, self, separator));
  }

  @Builtin("chomp!")
  public static @Nullable RubyString chompInPlace(
      Context ctx, RubyString self, @Nullable Object separator) {
    self.checkFrozen(ctx);
    return keep(ctx, self, 0, chompedEnd(ctx, self, separator));
  }

  /** The argument, or {@code $/} for want of one, as a string. Null for nil. */
  static @Nullable RubyString separator(Context ctx, @Nullable Object given) {
    Object value = given != null ? given : ctx.runtime.globals.get(RECORD_SEPARATOR).get(ctx, null);
    return value == NIL ? null : Convert.toStr(ctx, value);
  }

  static boolean isNewline(RubyString separator) {
    return separator.length == separator.encoding().minLength()
        && Characters.isAt(separator, 0, '\n');
  }

  private static int chompedEnd(Context ctx, RubyString self, @Nullable Object given) {
    RubyString separator = separator(ctx, given);
    int end = self.length;
    if (separator == null || end == 0) {
      return end;
    } else if (separator.length == 0) {
      for (int cut = beforeNewline(self, end); cut < end; cut = beforeNewline(self, end)) {
        end = cut;
      }
      return end;
    } else if (isNewline(separator)) {
      int unit = self.encoding().minLength();
      return end % unit == 0 && Characters.isAt(self, end - unit, '\r')
          ? end - unit
          : beforeNewline(self, end);
    }
    return separator.length > end ? end : withoutSuffix(ctx, self, separator);
  }

  /** Where the "\n" or "\r\n" that ends at {@code end} starts, or {@code end} if there is none. */
  static int beforeNewline(RubyString string, int end) {
    int unit = string.encoding().minLength();
    if (end % unit != 0 || !Characters.isAt(string, end - unit, '\n')) {
      return end;
    }
    return end - (Characters.isAt(string, end - 2 * unit, '\r') ? 2 * unit : unit);
  }

  @Builtin(value = "chop", effect = Effect.READS)
  public static RubyString chop(Context ctx, RubyString self) {
    return self.slice(ctx, 0, choppedEnd(self));
  }

  @Builtin("chop!")
  public static @Nullable RubyString chopInPlace(Context ctx, RubyString self) {
    return keep(ctx, self, 0, choppedEnd(self));
  }

  private static int choppedEnd(RubyString self) {
    int end = beforeNewline(self, self.length);
    return end == 0 || end < self.length ? end : Characters.looseHeadOf(self, end - 1);
  }

  @Builtin(value = "delete_prefix", effect = Effect.READS)
  public static RubyString deletePrefix(Context ctx, RubyString self, RubyString prefix) {
    int from = afterPrefix(ctx, self, prefix);
    return self.slice(ctx, from, self.length - from);
  }

  @Builtin("delete_prefix!")
  public static @Nullable RubyString deletePrefixInPlace(
      Context ctx, RubyString self, RubyString prefix) {
    return keep(ctx, self, afterPrefix(ctx, self, prefix), self.length);
  }

  private static int afterPrefix(Context ctx, RubyString self, RubyString prefix) {
    if (prefix.isBroken() && !self.isBroken()) {
      return 0;
    }
    Characters.jointEncoding(ctx, self, prefix);
    return Characters.matchesAt(self, 0, prefix) && Characters.isBoundary(self, prefix.length)
        ? prefix.length
        : 0;
  }

  @Builtin(value = "delete_suffix", effect = Effect.READS)
  public static RubyString deleteSuffix(Context ctx, RubyString self, RubyString suffix) {
    return self.slice(ctx, 0, withoutSuffix(ctx, self, suffix));
  }

  @Builtin("delete_suffix!")
  public static @Nullable RubyString deleteSuffixInPlace(
      Context ctx, RubyString self, RubyString suffix) {
    return keep(ctx, self, 0, withoutSuffix(ctx, self, suffix));
  }

  private static int withoutSuffix(Context ctx, RubyString self, RubyString suffix) {
    return !suffix.isBroken() && StringComparison.endsWith(ctx, self, suffix)
        ? self.length - suffix.length
        : self.length;
  }
}
