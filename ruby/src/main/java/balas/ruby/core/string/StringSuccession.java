package balas.ruby.core.string;

import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;
import java.util.function.Consumer;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/** Counting with strings: {@code succ} and {@code upto}. */
@CoreModule("String")
public final class StringSuccession {
  private static final long NONE = -1;

  private enum Kind {
    DIGIT,
    LETTER,
    OTHER
  }

  private StringSuccession() {}

  @Builtin({"succ!", "next!"})
  public static RubyString advance(Context ctx, RubyString self) {
    self.checkFrozen(ctx);
    self.adopt(successor(ctx, self));
    return self;
  }

  @Builtin(
      value = {"succ", "next"},
      effect = Effect.READS)
  public static RubyString successor(Context ctx, RubyString self) {
    RubyString out = self.copy(ctx);
    Encoding encoding = self.encoding();
    if (self.length == 0) {
      return out;
    }
    int carryAt = -1;
    long carry = NONE;
    boolean afterGap = false;
    for (int at = self.length; at > 0; ) {
      at = Characters.previous(self, at);
      long code = codeAt(self, at);
      Kind kind = kindOf(encoding, code);
      if (afterGap
          && code < 0x80
          && carry < 0x80
          && kind != Kind.OTHER
          && kind != kindOf(encoding, carry)) {
        break;
      }
      long next = kind == Kind.OTHER ? NONE : nextOfKind(encoding, code, kind);
      if (next != NONE) {
        return put(ctx, out, at, Characters.widthAt(self, at), next);
      }
      long first = kind == Kind.OTHER ? code : firstOfRun(encoding, code, kind);
      afterGap = first == code && carryAt >= 0;
      if (first != code) {
        put(ctx, out, at, Characters.widthAt(self, at), first);
        carryAt = at;
        carry = kind == Kind.DIGIT ? first + 1 : first;
      }
    }
    return carryAt >= 0 ? put(ctx, out, carryAt, 0, carry) : countOnCodes(ctx, self, out);
  }

  /** For a string without letters or digits, whose characters all count. */
  private static RubyString countOnCodes(Context ctx, RubyString self, RubyString out) {
    Encoding encoding = self.encoding();
    int carryAt = 0;
    for (int at = self.length; at > 0; ) {
      at = Characters.previous(self, at);
      long code = codeAt(self, at);
      if (code != NONE) {
        int width = Characters.widthAt(self, at);
        long next = following(encoding, code, width);
        if (next != NONE) {
          return put(ctx, out, at, width, next);
        }
        boolean fromZero = width == 1 || encoding.isUnicode();
        put(
            ctx,
            out,
            at,
            width,
            following(encoding, fromZero ? -1 : 0x80L << (8 * width - 8), width));
        carryAt = at;
      }
    }
    return put(ctx, out, carryAt, 0, 1);
  }

  private static long codeAt(RubyString string, int offset) {
    return Characters.validWidthAt(string, offset) < 0
        ? NONE
        : Integer.toUnsignedLong(Characters.codeAt(string, offset));
  }

  private static Kind kindOf(Encoding encoding, long code) {
    if (code < 0x80) {
      return Ascii.isDigit((int) code)
          ? Kind.DIGIT
          : Ascii.isLetter((int) code) ? Kind.LETTER : Kind.OTHER;
    } else if (encoding.isDummy() || Characters.widthOf(encoding, code) < 0) {
      return Kind.OTHER;
    }
    return encoding.isDigit((int) code)
        ? Kind.DIGIT
        : encoding.isAlpha((int) code) ? Kind.LETTER : Kind.OTHER;
  }

  /** The next character of the same kind and width, if at most one other lies between. */
  private static long nextOfKind(Encoding encoding, long code, Kind kind) {
    if (code < 0x80) {
      return kindOf(encoding, code + 1) == kind ? code + 1 : NONE;
    }
    int width = Characters.widthOf(encoding, code);
    long next = code;
    for (int tries = 0; tries < 2 && next != NONE; tries++) {
      next = following(encoding, next, width);
      if (kindOf(encoding, next) == kind) {
        return next;
      }
    }
    return NONE;
  }

  private static long firstOfRun(Encoding encoding, long code, Kind kind) {
    long first = code;
    while (kindOf(encoding, first - 1) == kind
        && (code < 0x80
            || Characters.widthOf(encoding, first - 1) == Characters.widthOf(encoding, code))) {
      first--;
    }
    return first;
  }

  /** The next code point that takes {@code width} bytes. */
  private static long following(Encoding encoding, long code, int width) {
    long limit =
        encoding.isUnicode() && width > 1 ? Character.MAX_CODE_POINT : (1L << (8 * width)) - 1;
    for (long next = code + 1; next <= limit; next++) {
      if (encoding.isDummy() || Characters.widthOf(encoding, next) == width) {
        return next;
      }
    }
    return NONE;
  }

  private static RubyString put(Context ctx, RubyString out, int offset, int width, long code) {
    RubyString character = RubyString.buffer(ctx, 1, out.encoding());
    if (out.encoding().isDummy()) {
      character.appendByte((int) code);
    } else {
      character.appendCode((int) code);
    }
    out.splice(ctx, offset, width, character);
    return out;
  }

  @Builtin("upto")
  public static Object upto(
      Context ctx,
      RubyString self,
      Object last,
      @Nullable Object exclusive,
      @Nullable RubyProc block) {
    if (block == null) {
      Arguments arguments = exclusive == null ? Arguments.of(last) : Arguments.of(last, exclusive);
      return Enumerators.create(ctx, self, "upto", arguments, null);
    }
    forEachUpTo(
        ctx,
        self,
        Convert.toStr(ctx, last),
        exclusive != null && Values.isTruthy(exclusive),
        string -> block.call(ctx, string));
    return self;
  }

  /** Hands on the strings that {@code upto} yields. */
  public static void forEachUpTo(
      Context ctx,
      RubyString first,
      RubyString last,
      boolean exclusive,
      Consumer<RubyString> action) {
    Encoding encoding = Characters.jointEncoding(ctx, first, last);
    if (first.length == 1 && last.length == 1 && first.isAscii() && last.isAscii()) {
      for (int code = first.byteAt(0), end = last.byteAt(0) + (exclusive ? 0 : 1);
          code < end;
          code++) {
        action.accept(RubyString.of(ctx, new byte[] {(byte) code}, encoding));
      }
    } else if (isNumeral(first) && isNumeral(last)) {
      BigInteger end =
          new BigInteger(last.toString()).add(exclusive ? BigInteger.ZERO : BigInteger.ONE);
      for (BigInteger n = new BigInteger(first.toString());
          n.compareTo(end) < 0;
          n = n.add(BigInteger.ONE)) {
        String digits = n.toString();
        action.accept(
            RubyString.ofAscii(
                ctx, "0".repeat(Math.max(0, first.length - digits.length())) + digits));
        ctx.poll();
      }
    } else if (StringComparison.compare(first, last) < (exclusive ? 0 : 1)) {
      RubyString afterLast = successor(ctx, last);
      RubyString current = first.copy(ctx);
      while (!current.contentEquals(afterLast)) {
        boolean reachedLast = current.contentEquals(last);
        if (reachedLast && exclusive) {
          return;
        }
        RubyString next = successor(ctx, current);
        action.accept(current);
        if (reachedLast || next.length > last.length || next.length == 0) {
          return;
        }
        current = next;
        ctx.poll();
      }
    }
  }

  private static boolean isNumeral(RubyString string) {
    for (int at = 0; at < string.length; at++) {
      if (!Ascii.isDigit(string.byteAt(at))) {
        return false;
      }
    }
    return string.isAscii() && string.length > 0;
  }
}
