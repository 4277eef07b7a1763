package balas.ruby.core.string;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Comparisons;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;

/** Equality, order, and whether a string holds another. */
@CoreModule("String")
public final class StringComparison {
  private StringComparison() {}

  @Builtin({"==", "==="})
  public static boolean isEqual(Context ctx, RubyString self, Object other) {
    if (other instanceof RubyString string) {
      return self.contentEquals(string);
    }
    return Dispatch.respondsTo(ctx, other, Names.TO_STR, false) && Values.isEqual(ctx, other, self);
  }

  @Builtin(value = "eql?", effect = Effect.READS)
  public static boolean isEql(RubyString self, Object other) {
    return other instanceof RubyString string && self.contentEquals(string);
  }

  @Builtin(value = "hash", effect = Effect.READS)
  public static long hash(RubyString self) {
    return self.contentHash();
  }

  @Builtin("<=>")
  public static Object spaceship(Context ctx, RubyString self, Object other) {
    RubyString string = Convert.tryStr(ctx, other);
    if (string != null) {
      return (long) compare(self, string);
    } else if (!ctx.recursion.enter("<=>", self, other)) {
      return NIL;
    }
    try {
      Object inverse = Values.orNil(Dispatch.callIfDefined(ctx, other, Names.COMPARE, self));
      return inverse == NIL ? NIL : (Object) (long) -Comparisons.toSign(ctx, inverse, self, other);
    } finally {
      ctx.recursion.leave("<=>", self, other);
    }
  }

  /** -1, 0 or 1, by bytes and then by encoding. */
  public static int compare(RubyString a, RubyString b) {
    if (a.length > 0 && b.length > 0 && a.byteAt(0) != b.byteAt(0)) {
      return Integer.signum(a.byteAt(0) - b.byteAt(0));
    }
    int order =
        Arrays.compareUnsigned(
            a.bytes(), a.start, a.start + a.length, b.bytes(), b.start, b.start + b.length);
    if (order == 0 && a.encoding() != b.encoding() && !a.contentEquals(b)) {
      order = Encodings.compare(a.encoding(), b.encoding());
    }
    return Integer.signum(order);
  }

  @Builtin("casecmp")
  public static Object compareIgnoringCase(Context ctx, RubyString self, Object other) {
    RubyString string = Convert.tryStr(ctx, other);
    if (string == null || self.jointEncoding(string) == null) {
      return NIL;
    }
    int mine = 0;
    int common = self.isAscii() && string.isAscii() ? Math.min(self.length, string.length) : 0;
    while (mine < common
        && Ascii.toLower(self.byteAt(mine)) == Ascii.toLower(string.byteAt(mine))) {
      mine++;
    }
    if (mine < common) {
      return Ascii.toLower(self.byteAt(mine)) < Ascii.toLower(string.byteAt(mine)) ? -1L : 1L;
    }
    int theirs = mine;
    while (mine < self.length && theirs < string.length) {
      int myEnd = mine + Characters.widthAt(self, mine);
      int theirEnd = theirs + Characters.widthAt(string, theirs);
      int myCode = asciiAt(self, mine);
      int theirCode = asciiAt(string, theirs);
      int order =
          myCode >= 0 && theirCode >= 0
              ? Ascii.toLower(myCode) - Ascii.toLower(theirCode)
              : Arrays.compareUnsigned(
                  self.bytes(),
                  self.start + mine,
                  self.start + myEnd,
                  string.bytes(),
                  string.start + theirs,
                  string.start + theirEnd);
      if (order != 0) {
        return (long) Integer.signum(order);
      }
      mine = myEnd;
      theirs = theirEnd;
    }
    return (long) Integer.signum((self.length - mine) - (string.length - theirs));
  }

  private static int asciiAt(RubyString string, int offset) {
    int code = Characters.validWidthAt(string, offset) > 0 ? Characters.codeAt(string, offset) : -1;
    return code < 0x80 ? code : -1;
  }

  @Builtin("casecmp?")
  public static Object isEqualFolded(Context ctx, RubyString self, Object other) {
    RubyString string = Convert.tryStr(ctx, other);
    if (string == null || self.jointEncoding(string) == null) {
      return NIL;
    }
    return StringCase.fold(ctx, self).contentEquals(StringCase.fold(ctx, string));
  }

  @Builtin(value = "include?", effect = Effect.READS)
  public static boolean includes(Context ctx, RubyString self, RubyString part) {
    Characters.jointEncoding(ctx, self, part);
    return !part.isBroken() && Characters.find(self, part, 0) >= 0;
  }

  @Builtin("end_with?")
  public static boolean endsWithAny(Context ctx, RubyString self, Object[] suffixes) {
    for (Object suffix : suffixes) {
      if (endsWith(ctx, self, Convert.toStr(ctx, suffix))) {
        return true;
      }
    }
    return false;
  }

  static boolean endsWith(Context ctx, RubyString string, RubyString suffix) {
    Characters.jointEncoding(ctx, string, suffix);
    int offset = string.length - suffix.length;
    return Characters.matchesAt(string, offset, suffix) && Characters.isBoundary(string, offset);
  }
}
