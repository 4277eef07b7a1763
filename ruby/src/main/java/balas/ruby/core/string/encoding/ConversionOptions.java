package balas.ruby.core.string.encoding;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.string.StringDump;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.Map;
import org.jcodings.transcode.EConvFlags;
import org.jspecify.annotations.Nullable;

/** What the options of {@code String#encode} ask for. {@code flags} are those of jcodings. */
public record ConversionOptions(
    int flags, @Nullable RubyString replacement, @Nullable Object fallback) {
  public static final ConversionOptions NONE = new ConversionOptions(0, null, null);

  private static final Map<String, Integer> NEWLINES =
      Map.of(
          "universal", EConvFlags.UNIVERSAL_NEWLINE_DECORATOR,
          "crlf", EConvFlags.CRLF_NEWLINE_DECORATOR,
          "cr", EConvFlags.CR_NEWLINE_DECORATOR,
          "lf", EConvFlags.LF_NEWLINE_DECORATOR);

  /** Ignores the keys that it does not know. */
  public static ConversionOptions parse(Context ctx, Keywords options) {
    if (options.hash == null) {
      return NONE;
    }
    int flags = xmlFlags(ctx, options) | newlineFlags(ctx, options);
    if (replaces(ctx, options, "invalid", "invalid byte sequence")) {
      flags |= EConvFlags.INVALID_REPLACE;
    }
    if (replaces(ctx, options, "undef", "undefined character")) {
      flags |= EConvFlags.UNDEF_REPLACE;
    }
    RubyString replacement = null;
    Object given = Values.orNil(options.get(ctx, "replace"));
    if (given != NIL) {
      replacement = checkReplacement(ctx, given).copy(ctx);
      if ((flags & EConvFlags.INVALID_REPLACE) == 0) {
        flags |= EConvFlags.UNDEF_REPLACE;
      }
    }
    Object fallback = Values.orNil(options.get(ctx, "fallback"));
    RubyHash table = Convert.tryHash(ctx, fallback);
    if (table != null) {
      return new ConversionOptions(flags, replacement, table);
    }
    boolean usable = Dispatch.respondsTo(ctx, fallback, RubySymbol.of("[]"), false);
    return new ConversionOptions(flags, replacement, usable ? fallback : null);
  }

  static RubyString checkReplacement(Context ctx, Object value) {
    RubyString replacement = Convert.toStr(ctx, value);
    if (replacement.isBroken()) {
      throw ctx.errors.argumentError(
          "replacement string is broken: "
              + StringDump.dump(ctx, replacement)
              + " as "
              + replacement.encoding());
    }
    return replacement;
  }

  boolean decorates() {
    return (flags & ~EConvFlags.ERROR_HANDLER_MASK) != 0;
  }

  private static boolean replaces(Context ctx, Keywords options, String key, String problem) {
    Object value = Values.orNil(options.get(ctx, key));
    if (value != NIL && value != RubySymbol.of("replace")) {
      throw ctx.errors.argumentError("unknown value for " + problem);
    }
    return value != NIL;
  }

  private static int xmlFlags(Context ctx, Keywords options) {
    Object value = Values.orNil(options.get(ctx, "xml"));
    if (value == NIL) {
      return 0;
    } else if (value == RubySymbol.of("text")) {
      return EConvFlags.XML_TEXT_DECORATOR | EConvFlags.UNDEF_HEX_CHARREF;
    } else if (value == RubySymbol.of("attr")) {
      return EConvFlags.XML_ATTR_CONTENT_DECORATOR
          | EConvFlags.XML_ATTR_QUOTE_DECORATOR
          | EConvFlags.UNDEF_HEX_CHARREF;
    }
    throw unexpected(ctx, "xml", value);
  }

  private static int newlineFlags(Context ctx, Keywords options) {
    int flags = 0;
    for (Map.Entry<String, Integer> newline : NEWLINES.entrySet()) {
      flags |= options.flag(ctx, newline.getKey() + "_newline", false) ? newline.getValue() : 0;
    }
    Object value = Values.orNil(options.get(ctx, "newline"));
    if (value == NIL) {
      return flags;
    }
    Integer named = value instanceof RubySymbol symbol ? NEWLINES.get(symbol.name) : null;
    if (named == null) {
      throw unexpected(ctx, "newline", value);
    } else if (flags != 0) {
      Warnings.verbose(ctx, ":newline option precedes others");
    }
    return named;
  }

  private static RaiseException unexpected(Context ctx, String option, Object value) {
    return ctx.errors.argumentError(
        "unexpected value for "
            + option
            + " option"
            + (value instanceof RubySymbol ? ": " + value : ""));
  }
}
