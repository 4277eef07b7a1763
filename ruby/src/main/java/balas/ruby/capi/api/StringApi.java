package balas.ruby.capi.api;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.capi.bridge.Memory;
import balas.ruby.core.string.Characters;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.value.FrozenStrings;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** Making, reading and changing strings. */
@Forwards(
    """
    VALUE rb_str_plus(VALUE, VALUE) = +
    VALUE rb_str_times(VALUE, VALUE) = *
    VALUE rb_str_equal(VALUE, VALUE) = ==
    VALUE rb_str_length(VALUE) = length
    long rb_str_strlen(VALUE) = length
    VALUE rb_str_inspect(VALUE) = inspect
    VALUE rb_str_dump(VALUE) = dump
    VALUE rb_str_succ(VALUE) = succ
    VALUE rb_str_replace(VALUE, VALUE) = replace
    void rb_str_shared_replace(VALUE, VALUE) = replace
    VALUE rb_str_substr(VALUE, long, long) = []
    void rb_str_update(VALUE, long, long, VALUE) = []=
    VALUE rb_str_split(VALUE, const char *) = split
    int rb_str_cmp(VALUE, VALUE) = <=>
    st_index_t rb_str_hash(VALUE) = hash
    VALUE rb_f_sprintf(int, const VALUE *) = Kernel.sprintf
    """)
final class StringApi {
  private static final Pattern DIRECTIVE = Pattern.compile("([-+ #0]*)(\\d*)(?:\\.(\\d*))?");

  /** Code relies on the room that CRuby's smallest string has. */
  private static final int LEAST_BUFFER = 23;

  private StringApi() {}

  @Api(value = "VALUE balas_new_string(const char *, long, int)", effect = Api.Effect.FRESH)
  static RubyString withIndex(Caller c, byte[] bytes, int encoding) {
    return create(c.ctx, bytes, c.bridge.encodings.withIndex(encoding));
  }

  @Api("long balas_null_pointer(void)")
  static long refuseNull(Caller c) {
    throw c.nullPointer();
  }

  static RubyString create(Context ctx, byte[] bytes, @Nullable Encoding encoding) {
    return RubyString.of(ctx, bytes, encoding == null ? ASCIIEncoding.INSTANCE : encoding);
  }

  @Api(value = "VALUE rb_enc_str_new_cstr(const char *, rb_encoding *)", effect = Api.Effect.FRESH)
  static RubyString terminated(Context ctx, byte[] bytes, @Nullable Encoding encoding) {
    if (encoding != null && encoding.minLength() > 1) {
      throw ctx.errors.argumentError("wchar encoding given");
    }
    return create(ctx, bytes, encoding);
  }

  @Api(value = "VALUE rb_str_new_with_class(VALUE, const char *, long)", effect = Api.Effect.FRESH)
  static RubyString like(RubyString model, byte[] bytes) {
    return new RubyString(
        model.realClass().bareShape, bytes, 0, bytes.length, ASCIIEncoding.INSTANCE);
  }

  @Api(value = "VALUE rb_str_buf_new(long)", effect = Api.Effect.FRESH)
  static RubyString buffer(Caller c, long capacity) {
    return RubyString.buffer(
        c.ctx, c.size(Math.max(capacity, LEAST_BUFFER)), ASCIIEncoding.INSTANCE);
  }

  @Api(value = "VALUE rb_str_tmp_new(long)", effect = Api.Effect.FRESH)
  static RubyString zeroes(Caller c, long length) {
    return create(c.ctx, c.bytes(0, length), null);
  }

  @Api(
      value = {"VALUE rb_str_dup(VALUE)", "VALUE rb_str_new_shared(VALUE)"},
      effect = Api.Effect.FRESH)
  static RubyString copy(RubyString string) {
    return string.copy(string.realClass().bareShape);
  }

  @Api(value = "VALUE rb_str_resurrect(VALUE)", effect = Api.Effect.FRESH)
  static RubyString plainCopy(Context ctx, RubyString string) {
    return string.copy(ctx);
  }

  @Api(value = "VALUE rb_str_new_frozen(VALUE)", effect = Api.Effect.QUIET)
  static long frozenCopy(Caller c, long value) {
    return Values.isFrozen(c.result(value))
        ? value
        : ObjectApi.freeze(c, c.fresh(copy(c.as(value, RubyString.class))));
  }

  @Api(value = "VALUE rb_str_to_interned_str(VALUE)", effect = Api.Effect.QUIET)
  static RubyString interned(Context ctx, RubyString string) {
    return FrozenStrings.intern(
        ctx, string.realClass() == ctx.classes.string ? string : string.copy(ctx));
  }

  @Api(
      value = {
        "VALUE rb_enc_interned_str(const char *, long, rb_encoding *)",
        "VALUE rb_enc_interned_str_cstr(const char *, rb_encoding *)"
      },
      effect = Api.Effect.QUIET)
  static RubyString internedBytes(Context ctx, byte[] bytes, @Nullable Encoding encoding) {
    return interned(ctx, create(ctx, bytes, encoding));
  }

  @Api(
      value = {
        "VALUE rb_interned_str(const char *, long)",
        "VALUE rb_interned_str_cstr(const char *)"
      },
      effect = Api.Effect.QUIET)
  static RubyString internedAscii(Context ctx, byte[] bytes) {
    return internedBytes(
        ctx, bytes, create(ctx, bytes, null).isAscii() ? USASCIIEncoding.INSTANCE : null);
  }

  @Api("VALUE rb_str_to_str(VALUE)")
  static RubyString convert(Context ctx, Object object) {
    return Convert.toStr(ctx, object);
  }

  @Api("VALUE rb_check_string_type(VALUE)")
  static @Nullable RubyString tryConvert(Context ctx, Object object) {
    return Convert.tryStr(ctx, object);
  }

  // Pointers.

  @Api(value = "char *balas_string_bytes(VALUE)", effect = Api.Effect.QUIET)
  static long pointer(Caller c, long value) {
    return c.bridge.strings.lend(c, value, 0);
  }

  @Api(value = "char *balas_c_string(VALUE)", effect = Api.Effect.QUIET)
  static long cString(Caller c, long value) {
    RubyString string = c.as(value, RubyString.class);
    int width = string.encoding().minLength();
    byte[] bytes = string.bytes();
    for (int at = string.start; at + width <= string.start + string.length; at += width) {
      if (bytes[at] == 0 && Arrays.equals(bytes, at, at + width, new byte[width], 0, width)) {
        throw c.ctx.errors.argumentError(
            width == 1 ? "string contains null byte" : "string contains null char");
      }
    }
    long address = pointer(c, value);
    Memory.setInteger(address + string.length, 0);
    return address;
  }

  @Api(value = "size_t rb_str_capacity(VALUE)", effect = Api.Effect.QUIET)
  static int capacity(Caller c, long value) {
    pointer(c, value);
    return c.bridge.strings.capacity(value);
  }

  private static RubyString modifiable(Caller c, long value) {
    RubyString string = c.as(value, RubyString.class);
    string.checkFrozen(c.ctx);
    return string;
  }

  @Api("void rb_str_modify_expand(VALUE, long)")
  static void expand(Caller c, long value, long extra) {
    RubyString string = modifiable(c, value);
    if (extra < 0) {
      throw c.ctx.errors.argumentError("negative expanding string size");
    } else if (extra >= Long.MAX_VALUE - string.length) {
      throw c.ctx.errors.argumentError("string size too big");
    }
    c.bridge.strings.lend(c, value, c.size(string.length + extra));
  }

  @Api("void rb_str_set_len(VALUE, long)")
  static void setLength(Caller c, long value, long length) {
    modifiable(c, value);
    c.bridge.strings.setLength(c, value, c.size(length));
  }

  @Api("VALUE rb_str_resize(VALUE, long)")
  static long resize(Caller c, long value, long length) {
    modifiable(c, value);
    c.bridge.strings.resize(c, value, c.size(length));
    return value;
  }

  @Api("void rb_str_free(VALUE)")
  static void empty(RubyString string) {
    string.narrow(0, 0);
  }

  @Api("VALUE rb_str_locktmp(VALUE)")
  static RubyString lock(Context ctx, RubyString string) {
    return setLocked(ctx, string, true);
  }

  @Api("VALUE rb_str_unlocktmp(VALUE)")
  static RubyString unlock(Context ctx, RubyString string) {
    return setLocked(ctx, string, false);
  }

  private static RubyString setLocked(Context ctx, RubyString string, boolean locked) {
    if (string.isFrozen()) {
      throw ctx.errors.frozenError(string);
    } else if (string.isLocked() == locked) {
      throw ctx.errors.runtimeError(
          locked
              ? "temporal locking already locked string"
              : "temporal unlocking already unlocked string");
    }
    string.setLocked(locked);
    return string;
  }

  // Appending.

  @Api({
    "VALUE rb_str_cat(VALUE, const char *, long)",
    "VALUE rb_str_cat_cstr(VALUE, const char *)",
    "VALUE rb_str_buf_cat_ascii(VALUE, const char *)"
  })
  static long appendBytes(Caller c, long value, byte[] bytes) {
    if (bytes.length > 0) {
      RubyString string = modifiable(c, value);
      if (string.isLent()) {
        c.bridge.strings.append(c, value, bytes, 0, bytes.length);
      } else {
        string.appendBytes(bytes, 0, bytes.length);
      }
    }
    return value;
  }

  @Api({"VALUE rb_str_append(VALUE, VALUE)", "VALUE rb_str_buf_append(VALUE, VALUE)"})
  static long append(Caller c, long value, long other) {
    return append(c, value, Convert.toStr(c.ctx, c.result(other)));
  }

  private static long append(Caller c, long value, RubyString other) {
    RubyString string = modifiable(c, value);
    if (string.isLent() && string.encoding() == other.encoding()) {
      return appendBytes(c, value, other.toBytes());
    }
    string.append(c.ctx, other);
    return value;
  }

  @Api("VALUE rb_enc_str_buf_cat(VALUE, const char *, long, rb_encoding *)")
  static long appendEncoded(Caller c, long value, byte[] bytes, @Nullable Encoding encoding) {
    return append(c, value, create(c.ctx, bytes, encoding));
  }

  @Api("VALUE rb_str_concat(VALUE, VALUE)")
  static long concat(Caller c, long value, long other) {
    return c.result(other) instanceof RubyString text
        ? append(c, value, text)
        : c.value(c.callCore(c.result(value), "<<", c.result(other)));
  }

  /** For a directive with {@code PRIsVALUE}, given without its percent sign and its letters. */
  @Api("void balas_append_value(VALUE, const char *, VALUE)")
  static void appendValue(Caller c, RubyString out, String directive, Object object) {
    Context ctx = c.ctx;
    RubyString text =
        directive.contains("+") ? Values.inspect(ctx, object) : Values.asString(ctx, object);
    if (out.encoding() == ASCIIEncoding.INSTANCE
        && text.encoding().isAsciiCompatible()
        && (out.isAscii() || !text.isAscii())) {
      out.setEncoding(text.encoding());
    }
    Matcher parts = DIRECTIVE.matcher(directive);
    if (parts.matches() && (!parts.group(2).isEmpty() || parts.group(3) != null)) {
      String format =
          "%" + (parts.group(1).contains("-") ? "-" : "") + directive.substring(parts.end(1)) + "s";
      text = (RubyString) c.callCore(RubyString.of(ctx, format), "%", text);
    }
    out.appendBytes(text, 0, text.length);
  }

  @Api("VALUE rb_str_format(int, const VALUE *, VALUE)")
  static Object format(Caller c, Object[] values, Object format) {
    return c.callCore(Convert.toStr(c.ctx, format), "%", RubyArray.of(c.ctx, values));
  }

  // Parts.

  @Api(value = "VALUE rb_str_subseq(VALUE, long, long)", effect = Api.Effect.FRESH)
  static @Nullable RubyString bytesOf(Caller c, long value, long from, long count) {
    RubyString string = c.as(value, RubyString.class);
    if (from < 0 || count < 0 || from > string.length) {
      return null;
    }
    int length = (int) Math.min(count, string.length - from);
    return string.isLent()
        ? create(c.ctx, c.bytes(pointer(c, value) + from, length), string.encoding())
        : string.slice(c.ctx, (int) from, length);
  }

  @Api("VALUE rb_str_drop_bytes(VALUE, long)")
  static long dropBytes(Caller c, long value, long count) {
    RubyString string = modifiable(c, value);
    int dropped = Math.clamp(count, 0, string.length);
    string.narrow(dropped, string.length - dropped);
    return value;
  }

  @Api(value = "long rb_str_sublen(VALUE, long)", effect = Api.Effect.QUIET)
  static int characterIndex(RubyString string, int offset) {
    return Characters.count(string, 0, offset);
  }

  @Api(value = "long rb_str_offset(VALUE, long)", effect = Api.Effect.QUIET)
  static int byteOffset(RubyString string, long index) {
    return Characters.advance(string, 0, index);
  }

  @Api("char *rb_str_subpos(VALUE, long, long *)")
  static long locate(Caller c, long value, long index, long count) {
    RubyString string = c.as(value, RubyString.class);
    RubyString part = Characters.substring(c.ctx, string, index, Memory.word(count));
    if (part == null) {
      return 0;
    }
    Memory.setWord(count, part.length);
    int offset = byteOffset(string, index < 0 ? index + Characters.length(string) : index);
    return pointer(c, value) + offset;
  }

  @Api("VALUE rb_str_scrub(VALUE, VALUE)")
  static Object scrub(Caller c, RubyString string, Object replacement) {
    return string.isBroken()
        ? c.callCoreWithBlock(string, "scrub", c.current().activation.block(), replacement)
        : NIL;
  }

  @Api(value = "int rb_str_hash_cmp(VALUE, VALUE)", effect = Api.Effect.QUIET)
  static boolean differ(RubyString one, RubyString other) {
    return !one.contentEquals(other);
  }
}
