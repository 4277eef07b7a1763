package balas.ruby.capi.api;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Shared;
import balas.ruby.core.io.RubyIO;
import balas.ruby.core.string.Characters;
import balas.ruby.core.string.encoding.ConversionOptions;
import balas.ruby.core.string.encoding.Encoded;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.core.string.encoding.RubyEncoding;
import balas.ruby.core.string.encoding.Transcoding;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.Map;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** Encodings, and conversion between them. */
final class EncodingApi {

  private EncodingApi() {}

  @Api(value = "rb_encoding *balas_encoding_at(int)", effect = Api.Effect.QUIET)
  static @Nullable Encoding at(Caller c, int index) {
    return c.bridge.encodings.withIndex(index);
  }

  @Api(value = "rb_encoding *balas_encoding_named(const char *)", effect = Api.Effect.QUIET)
  static @Nullable Encoding named(Context ctx, String name) {
    return Encodings.find(ctx, name);
  }

  @Api(value = "rb_encoding *balas_encoding_of(VALUE)", effect = Api.Effect.QUIET)
  static @Nullable Encoding of(Caller c, Object object) {
    return switch (object) {
      case RubyString string -> string.encoding();
      case RubySymbol symbol -> symbol.text.encoding;
      case Encoded encoded -> encoded.encoding();
      case RubyIO io ->
          io.mode(c.ctx).external != null
              ? io.mode(c.ctx).external
              : Encodings.defaultExternal(c.ctx);
      default -> null;
    };
  }

  @Api("VALUE rb_obj_encoding(VALUE)")
  static Object objectOf(Caller c, Object object) {
    Encoding encoding = of(c, object);
    if (encoding == null) {
      throw c.ctx.errors.typeError("unknown encoding");
    }
    return Encodings.toObject(c.ctx, encoding);
  }

  @Api(value = "VALUE rb_enc_from_encoding(rb_encoding *)", effect = Api.Effect.QUIET)
  static Object toObject(Context ctx, @Nullable Encoding encoding) {
    return encoding == null ? NIL : Encodings.toObject(ctx, encoding);
  }

  @Api("rb_encoding *rb_to_encoding(VALUE)")
  static Encoding from(Context ctx, Object object) {
    return Encodings.from(ctx, object);
  }

  @Api("rb_encoding *rb_find_encoding(VALUE)")
  static @Nullable Encoding find(Context ctx, Object object) {
    RubyString name = object instanceof RubyEncoding ? null : Convert.tryStr(ctx, object);
    return object instanceof RubyEncoding known
        ? known.encoding()
        : name == null ? null : named(ctx, name.toString());
  }

  @Api("int rb_to_encoding_index(VALUE)")
  static int indexOf(Caller c, Object object) {
    Encoding encoding = find(c.ctx, object);
    return encoding == null ? -1 : c.bridge.encodings.indexOf(encoding);
  }

  @Api(
      value = {
        "rb_encoding *rb_default_external_encoding(void)",
        "rb_encoding *rb_filesystem_encoding(void)"
      },
      effect = Api.Effect.QUIET)
  static Encoding external(Context ctx) {
    return Encodings.defaultExternal(ctx);
  }

  @Api(value = "rb_encoding *balas_default_internal(void)", effect = Api.Effect.QUIET)
  static @Nullable Encoding internal(Context ctx) {
    return Encodings.defaultInternal(ctx);
  }

  @Api(value = "rb_encoding *rb_locale_encoding(void)", effect = Api.Effect.QUIET)
  static Encoding locale(Context ctx) {
    return Encodings.locale(ctx);
  }

  @Api("int rb_enc_alias(const char *, const char *)")
  static int alias(Caller c, String alias, String name) {
    Encoding encoding = named(c.ctx, name);
    if (encoding == null) {
      return -1;
    }
    Encodings.alias(c.ctx, alias, encoding);
    return c.bridge.encodings.indexOf(encoding);
  }

  @Api("int rb_define_dummy_encoding(const char *)")
  static int defineDummy(Context ctx, String name) {
    throw named(ctx, name) != null
        ? ctx.errors.argumentError("encoding " + name + " is already registered")
        : ctx.errors.notImplemented("defining an encoding");
  }

  @Api(value = "VALUE balas_set_encoding(VALUE, rb_encoding *)", effect = Api.Effect.QUIET)
  static long associate(Caller c, long value, @Nullable Encoding encoding) {
    Object object = c.result(value);
    Encoding wanted = encoding == null ? ASCIIEncoding.INSTANCE : encoding;
    if (Values.isFrozen(object)) {
      throw c.ctx.errors.frozenError(object);
    } else if (object instanceof RubyString string) {
      string.setEncoding(wanted);
    } else if (of(c, object) != wanted) {
      throw c.ctx.errors.argumentError("cannot set encoding on non-encoding capable object");
    }
    return c.describe(value);
  }

  @Api("rb_encoding *rb_enc_compatible(VALUE, VALUE)")
  static @Nullable Encoding joint(Caller c, Object one, Object other) {
    return c.callCore(c.coreModule("Encoding"), "compatible?", one, other)
            instanceof RubyEncoding found
        ? found.encoding()
        : null;
  }

  @Api("rb_encoding *rb_enc_check(VALUE, VALUE)")
  static Encoding requireJoint(Caller c, Object one, Object other) {
    Encoding joint = joint(c, one, other);
    if (joint == null) {
      throw RubyString.incompatible(
          c.ctx, from(c.ctx, objectOf(c, one)), from(c.ctx, objectOf(c, other)));
    }
    return joint;
  }

  @Api("void rb_must_asciicompat(VALUE)")
  static void requireAsciiCompatible(Context ctx, RubyString string) {
    Characters.requireAsciiCompatible(ctx, string);
  }

  @Api(value = "int rb_enc_str_coderange(VALUE)", effect = Api.Effect.QUIET)
  static int codeRange(RubyString string) {
    return string.isAscii()
        ? Shared.RANGE_ASCII
        : string.isBroken() ? Shared.RANGE_BROKEN : Shared.RANGE_VALID;
  }

  @Api(value = "int rb_enc_capable(VALUE)", effect = Api.Effect.QUIET)
  static boolean hasEncoding(Caller c, Object object) {
    return of(c, object) != null;
  }

  // Conversion.

  /** As keywords, for {@code encode} or {@code IO.new}. */
  static RubyHash options(Context ctx, int flags, Object others) {
    RubyHash options = others == NIL ? RubyHash.create(ctx) : Convert.toHash(ctx, others).copy(ctx);
    Map<Integer, String> names =
        Map.of(
            Shared.INVALID_REPLACE,
            "invalid",
            Shared.UNDEF_REPLACE,
            "undef",
            Shared.UNIVERSAL_NEWLINE,
            "universal_newline",
            Shared.CRLF_NEWLINE,
            "crlf_newline",
            Shared.CR_NEWLINE,
            "cr_newline");
    names.forEach(
        (flag, name) -> {
          if ((flags & flag) != 0) {
            options.put(
                ctx,
                RubySymbol.of(name),
                name.endsWith("newline") ? true : RubySymbol.of("replace"));
          }
        });
    return options;
  }

  @Api("VALUE rb_str_encode(VALUE, VALUE, int, VALUE)")
  static RubyString encode(Context ctx, RubyString string, Object to, int flags, Object options) {
    if (options instanceof RubyHash hash && !hash.isFrozen()) {
      throw ctx.errors.argumentError("rb_econv_open_opts called with invalid opthash");
    }
    return Transcoding.encode(ctx, string, to, null, new Keywords(options(ctx, flags, options)));
  }

  /** Gives the string itself if it cannot be converted. */
  @Api({
    "VALUE rb_str_conv_enc(VALUE, rb_encoding *, rb_encoding *)",
    "VALUE rb_str_conv_enc_opts(VALUE, rb_encoding *, rb_encoding *, int, VALUE)"
  })
  static RubyString convert(
      Context ctx,
      RubyString string,
      @Nullable Encoding given,
      @Nullable Encoding to,
      int flags,
      @Nullable Object options) {
    Encoding from = given == null ? string.encoding() : given;
    if (to == null || from == to) {
      return string;
    } else if (to == ASCIIEncoding.INSTANCE || (string.isAscii() && to.isAsciiCompatible())) {
      RubyString same = string.encoding() == to ? string : string.copy(ctx);
      same.setEncoding(to);
      return same;
    }
    try {
      return Transcoding.convert(
          ctx,
          string,
          from,
          to,
          ConversionOptions.parse(ctx, new Keywords(options(ctx, flags, Values.orNil(options)))));
    } catch (RaiseException failure) {
      if (!failure.isA(ctx, ErrorClass.ENCODING_ERROR)) {
        throw failure;
      }
      return string;
    }
  }

  @Api("VALUE rb_str_export_to_enc(VALUE, rb_encoding *)")
  static RubyString export(Context ctx, RubyString string, @Nullable Encoding to) {
    return convert(ctx, string, null, to, 0, null);
  }

  @Api("VALUE rb_str_export(VALUE)")
  static RubyString exportExternal(Context ctx, RubyString string) {
    return export(ctx, string, external(ctx));
  }

  @Api("VALUE rb_str_export_locale(VALUE)")
  static RubyString exportLocale(Context ctx, RubyString string) {
    return export(ctx, string, locale(ctx));
  }

  /** Linux takes a path's bytes as they are. */
  @Api(value = "VALUE rb_str_encode_ospath(VALUE)", effect = Api.Effect.QUIET)
  static RubyString systemPath(RubyString path) {
    return path;
  }

  @Api({
    "VALUE rb_external_str_new_with_enc(const char *, long, rb_encoding *)",
    "VALUE rb_external_str_new(const char *, long)",
    "VALUE rb_external_str_new_cstr(const char *)",
    "VALUE rb_filesystem_str_new(const char *, long)",
    "VALUE rb_filesystem_str_new_cstr(const char *)"
  })
  static long fromOutside(Caller c, byte[] bytes, @Nullable Encoding encoding) {
    RubyString string = RubyString.of(c.ctx, bytes, encoding == null ? external(c.ctx) : encoding);
    if (string.encoding() == USASCIIEncoding.INSTANCE && !string.isAscii()) {
      string.setEncoding(ASCIIEncoding.INSTANCE);
    }
    return c.fresh(
        string.encoding() == ASCIIEncoding.INSTANCE
            ? string
            : export(c.ctx, string, internal(c.ctx)));
  }

  @Api({
    "VALUE rb_locale_str_new(const char *, long)",
    "VALUE rb_locale_str_new_cstr(const char *)"
  })
  static long fromLocale(Caller c, byte[] bytes) {
    return fromOutside(c, bytes, locale(c.ctx));
  }
}
