package balas.ruby.core.string;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Utf8;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jcodings.Encoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** Replacing the bytes that are not valid in a string's encoding. */
@CoreModule("String")
public final class StringScrubbing {
  private StringScrubbing() {}

  @Builtin("scrub!")
  public static RubyString scrubInPlace(
      Context ctx, RubyString self, @Nullable Object replacement, @Nullable RubyProc block) {
    if (self.isBroken()) {
      RubyString scrubbed = scrub(ctx, self, replacement, block);
      self.checkFrozen(ctx);
      self.adopt(scrubbed);
    }
    return self;
  }

  @Builtin("scrub")
  public static RubyString scrub(
      Context ctx, RubyString self, @Nullable Object given, @Nullable RubyProc block) {
    Object replacement = Values.orNil(given);
    if (replacement != NIL && block != null) {
      throw ctx.errors.argumentError("both of block and replacement given");
    }
    boolean broken = self.isBroken();
    RubyString source = self.copy(ctx);
    if (!broken) {
      return source;
    }
    Encoding encoding = source.encoding();
    RubyString fixed = RubyString.buffer(ctx, 4, encoding);
    if (replacement == NIL) {
      fixed.appendCode(
          encoding == UTF8Encoding.INSTANCE || encoding.minLength() > 1 ? 0xFFFD : '?');
    } else {
      fixed = checkReplacement(ctx, replacement, encoding);
    }
    RubyString out = RubyString.buffer(ctx, source.length, encoding);
    int copied = 0;
    for (int at = skipValid(source, 0); at < source.length; at = skipValid(source, at)) {
      int width = Characters.validWidthAt(source, at);
      if (width < 0) {
        width = invalidWidth(source, at);
        RubyString patch =
            block == null
                ? fixed
                : checkReplacement(ctx, block.call(ctx, source.slice(ctx, at, width)), encoding);
        if (self.length != source.length) {
          throw ctx.errors.runtimeError("string modified");
        }
        out.appendBytes(source, copied, at - copied);
        out.appendBytes(patch, 0, patch.length);
        copied = at + width;
      }
      at += width;
    }
    out.appendBytes(source, copied, source.length - copied);
    return out;
  }

  /** Passes as much valid text as can be passed quickly. */
  private static int skipValid(RubyString string, int offset) {
    int base = string.start;
    return string.encoding() == UTF8Encoding.INSTANCE
        ? Utf8.skipValid(string.bytes(), base + offset, base + string.length) - base
        : offset;
  }

  /** The most bytes from {@code offset} that could still have become a character. */
  private static int invalidWidth(RubyString string, int offset) {
    Encoding encoding = string.encoding();
    int left = string.length - offset;
    if (Characters.validWidthAt(string, offset) < -1) {
      return left;
    }
    int unit = encoding.minLength();
    int from = string.start + offset;
    int width = Math.min(left, encoding.maxLength()) - unit;
    while (width > unit && encoding.length(string.bytes(), from, from + width) >= -1) {
      width -= unit;
    }
    return Math.max(width, unit);
  }

  private static RubyString checkReplacement(Context ctx, Object value, Encoding encoding) {
    RubyString replacement = Convert.toStr(ctx, value);
    if (replacement.isBroken()) {
      throw ctx.errors.argumentError(
          "replacement must be valid byte sequence '"
              + StringInspection.inspect(ctx, replacement)
              + "'");
    } else if (replacement.isAscii()
        ? encoding.minLength() > 1
        : replacement.encoding() != encoding) {
      throw RubyString.incompatible(ctx, encoding, replacement.encoding());
    }
    return replacement;
  }
}
