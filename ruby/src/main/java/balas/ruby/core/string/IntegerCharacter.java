package balas.ruby.core.string;

import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyString;
import java.util.Locale;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** {@code Integer#chr}. */
@CoreModule("Integer")
public final class IntegerCharacter {
  private IntegerCharacter() {}

  @Builtin("chr")
  public static RubyString character(Context ctx, Object self, @Nullable Object encoding) {
    if (!(self instanceof Long code)) {
      throw ctx.errors.rangeError("bignum out of char range");
    } else if (code < 0 || code > 0xffffffffL) {
      throw ctx.errors.rangeError(code + " out of char range");
    } else if (encoding == null && code <= 0xff) {
      return RubyString.of(
          ctx,
          new byte[] {code.byteValue()},
          code < 0x80 ? USASCIIEncoding.INSTANCE : ASCIIEncoding.INSTANCE);
    }
    Encoding chosen =
        encoding == null ? Encodings.defaultInternal(ctx) : Encodings.from(ctx, encoding);
    if (chosen == null) {
      throw ctx.errors.rangeError(code + " out of char range");
    }
    if (code > lastCode(chosen)) {
      throw ctx.errors.rangeError(code + " out of char range");
    } else if (!chosen.isSingleByte() && Characters.widthOf(chosen, code) < 0) {
      throw ctx.errors.rangeError(
          "invalid codepoint 0x"
              + Long.toHexString(code).toUpperCase(Locale.ROOT)
              + " in "
              + chosen);
    }
    RubyString character = RubyString.of(ctx, new byte[0], chosen);
    character.appendCode(code.intValue());
    return character;
  }

  private static long lastCode(Encoding encoding) {
    if (encoding.isUnicode()) {
      return Character.MAX_CODE_POINT;
    }
    return encoding == USASCIIEncoding.INSTANCE
        ? 0x7f
        : (1L << (Byte.SIZE * Math.min(4, encoding.maxLength()))) - 1;
  }
}
