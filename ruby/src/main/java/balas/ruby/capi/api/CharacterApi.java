package balas.ruby.capi.api;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Memory;
import balas.ruby.core.string.Characters;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import org.jcodings.Config;
import org.jcodings.Encoding;
import org.jcodings.IntHolder;

/** Characters in C's memory. */
final class CharacterApi {
  /** No character is longer. */
  private static final int WIDEST = 8;

  private CharacterApi() {}

  private static byte[] head(long at, long end) {
    return Memory.read(at, Math.clamp(end - at, 0, WIDEST));
  }

  /** Negative for a character that is invalid (-1) or cut short. */
  @Api(
      value = "int rb_enc_precise_mbclen(const char *, const char *, rb_encoding *)",
      effect = Api.Effect.QUIET)
  static int preciseWidth(long at, long end, Encoding encoding) {
    byte[] bytes = head(at, end);
    int width =
        bytes.length < encoding.minLength()
            ? encoding.minLength()
            : encoding.length(bytes, 0, bytes.length);
    return width > bytes.length ? -1 - (width - bytes.length) : width;
  }

  @Api(
      value = "int rb_enc_mbclen(const char *, const char *, rb_encoding *)",
      effect = Api.Effect.QUIET)
  static int width(long at, long end, Encoding encoding) {
    int width = preciseWidth(at, end, encoding);
    return width > 0 ? width : (int) Math.min(end - at, encoding.minLength());
  }

  @Api(
      value = "OnigCodePoint rb_enc_mbc_to_codepoint(const char *, const char *, rb_encoding *)",
      effect = Api.Effect.QUIET)
  static int code(long at, long end, Encoding encoding) {
    byte[] bytes = head(at, end);
    return bytes.length == 0
        ? 0
        : encoding.mbcToCode(Arrays.copyOf(bytes, WIDEST), 0, bytes.length);
  }

  @Api(
      value = "unsigned int rb_enc_codepoint_len(const char *, const char *, int *, rb_encoding *)",
      effect = Api.Effect.QUIET)
  static int checkedCode(Context ctx, long at, long end, long widthPlace, Encoding encoding) {
    int width = preciseWidth(at, end, encoding);
    if (width <= 0) {
      throw ctx.errors.argumentError(
          end <= at ? "empty string" : "invalid byte sequence in " + encoding);
    } else if (widthPlace != 0) {
      Memory.setInteger(widthPlace, width);
    }
    return code(at, end, encoding);
  }

  @Api(value = "int rb_enc_codelen(int, rb_encoding *)", effect = Api.Effect.QUIET)
  static int widthOfCode(Context ctx, int code, Encoding encoding) {
    int width = Characters.widthOf(encoding, Integer.toUnsignedLong(code));
    if (width <= 0) {
      throw ctx.errors.argumentError("invalid codepoint 0x%X in %s".formatted(code, encoding));
    }
    return width;
  }

  @Api(value = "int rb_enc_mbcput(unsigned int, void *, rb_encoding *)", effect = Api.Effect.QUIET)
  static int put(int code, long to, Encoding encoding) {
    byte[] bytes = new byte[WIDEST];
    int width = encoding.codeToMbc(code, bytes, 0);
    Memory.write(to, bytes, 0, Math.max(width, 0));
    return width;
  }

  @Api("int balas_put_utf8(char *, unsigned long)")
  static int putUtf8(Caller c, long to, long code) {
    RubyString packed =
        (RubyString) c.callCore(RubyArray.of(c.ctx, code), "pack", RubyString.of(c.ctx, "U"));
    Memory.write(to, packed.bytes(), packed.start, packed.length);
    return packed.length;
  }

  @Api("VALUE rb_enc_uint_chr(unsigned int, rb_encoding *)")
  static Object character(Caller c, int code, Encoding encoding) {
    return c.callCore(Integer.toUnsignedLong(code), "chr", EncodingApi.toObject(c.ctx, encoding));
  }

  @Api(value = "int rb_enc_isctype(OnigCodePoint, int, rb_encoding *)", effect = Api.Effect.QUIET)
  static boolean isOfType(int code, int type, Encoding encoding) {
    return encoding.isCodeCType(code, type);
  }

  @Api(
      value = "long rb_enc_strlen(const char *, const char *, rb_encoding *)",
      effect = Api.Effect.QUIET)
  static int count(Caller c, long at, long end, Encoding encoding) {
    return Characters.length(RubyString.of(c.ctx, c.bytes(at, end - at), encoding));
  }

  @Api(
      value = "char *rb_enc_nth(const char *, const char *, long, rb_encoding *)",
      effect = Api.Effect.QUIET)
  static long nth(long start, long end, long index, Encoding encoding) {
    long at = start;
    for (long i = 0; i < index && at < end; i++) {
      at += width(at, end, encoding);
    }
    return at;
  }

  @Api(
      value =
          "char *rb_enc_left_char_head(const char *, const char *, const char *, rb_encoding *)",
      effect = Api.Effect.QUIET)
  static long headOf(Caller c, long start, long at, long end, Encoding encoding) {
    // Only some encodings can be read backwards.
    long from = encoding.isUTF8() ? Math.max(start, at - WIDEST) : start;
    byte[] bytes = c.bytes(from, Math.min(end, at + WIDEST) - from);
    return at >= end
        ? at
        : from + encoding.leftAdjustCharHead(bytes, 0, (int) (at - from), bytes.length);
  }

  @Api(
      value =
          "int balas_fold_case(rb_encoding *, int, const OnigUChar **, const OnigUChar *, OnigUChar *)",
      effect = Api.Effect.QUIET)
  static int foldCase(Encoding encoding, int flags, long cursor, long end, long to) {
    byte[] bytes = head(Memory.word(cursor), end);
    byte[] folded = new byte[Config.ENC_MBC_CASE_FOLD_MAXLEN];
    IntHolder position = new IntHolder();
    int width = encoding.mbcCaseFold(flags, bytes, position, bytes.length, folded);
    Memory.setWord(cursor, Memory.word(cursor) + position.value);
    Memory.write(to, folded, 0, width);
    return width;
  }
}
