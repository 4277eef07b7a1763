package balas.ruby.stdlib.cgi;

import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.Library;
import java.util.HexFormat;
import java.util.List;
import org.jcodings.Encoding;
import org.jcodings.specific.ISO8859_1Encoding;
import org.jspecify.annotations.Nullable;

/** The feature {@code cgi/escape.so}. Other encodings than ASCII's kin go to the Ruby half. */
@CoreModule("CGI::EscapeExt")
public final class CgiEscapes implements Library {
  private static final String HEX_DIGITS = "0123456789ABCDEF";
  private static final EscapeTable HTML = new EscapeTable(CgiEscapes::entityFor);

  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(Context ctx) {
    Library.defineClass(ctx, "CGI", ctx.classes.object, null);
    RubyModule fast = Library.defineModule(ctx, "CGI::EscapeExt");
    RubyModule portable = Library.defineModule(ctx, "CGI::Escape");
    portable.prepend(fast);
    RubyClass.singletonOf(portable).include(fast);
  }

  /** The text with HTML's special characters escaped; the very same string if it has none. */
  public static RubyString html(Context ctx, RubyString text) {
    return HTML.apply(ctx, text);
  }

  private static @Nullable String entityFor(int code) {
    return switch (code) {
      case '&' -> "&amp;";
      case '<' -> "&lt;";
      case '>' -> "&gt;";
      case '"' -> "&quot;";
      case '\'' -> "&#39;";
      default -> null;
    };
  }

  private static Object portably(Context ctx, Object self, String name, RubyString text) {
    Object method = ctx.send(ctx.send(self, "method", RubySymbol.of(name)), "super_method");
    return ctx.send(method, "call", text);
  }

  @Builtin({"escapeHTML", "escape_html", "h"})
  public static Object escapeHtml(Context ctx, Object self, RubyString text) {
    if (!text.encoding().isAsciiCompatible()) {
      return portably(ctx, self, "escapeHTML", text);
    }
    RubyString result = html(ctx, text);
    return result == text ? text.copy(ctx) : result;
  }

  @Builtin({"unescapeHTML", "unescape_html"})
  public static Object unescapeHtml(Context ctx, Object self, RubyString text) {
    Encoding encoding = text.encoding();
    if (!encoding.isAsciiCompatible()) {
      return portably(ctx, self, "unescapeHTML", text);
    }
    int limit =
        encoding.isUTF8()
            ? Character.MAX_CODE_POINT + 1
            : encoding == ISO8859_1Encoding.INSTANCE ? 0x100 : 0x80;
    RubyString result = RubyString.buffer(ctx, text.length, encoding);
    for (int i = 0; i < text.length; i++) {
      int end = text.byteAt(i) == '&' ? entityEnd(text, i) : -1;
      int code = end < 0 ? -1 : codeOf(text.slice(ctx, i + 1, end - i - 1).toString());
      if (code >= 0 && code < limit) {
        result.appendCode(code);
        i = end;
      } else {
        result.appendByte(text.byteAt(i));
      }
    }
    return result;
  }

  /** The index of the semicolon that closes an entity, or -1. */
  private static int entityEnd(RubyString text, int ampersand) {
    int i = ampersand + 1;
    while (i < text.length
        && (text.byteAt(i) == '#' || Character.isLetterOrDigit(text.byteAt(i)))) {
      i++;
    }
    return i < text.length && text.byteAt(i) == ';' ? i : -1;
  }

  /** -1 for an entity that stays as it is. */
  private static int codeOf(String entity) {
    if (!entity.startsWith("#")) {
      int known = List.of("amp", "lt", "gt", "quot", "apos").indexOf(entity);
      return known < 0 ? -1 : "&<>\"'".charAt(known);
    }
    boolean hex = entity.startsWith("#x") || entity.startsWith("#X");
    try {
      return Integer.parseInt(entity.substring(hex ? 2 : 1), hex ? 16 : 10);
    } catch (NumberFormatException e) {
      return -1;
    }
  }

  @Builtin("escape")
  public static RubyString escape(Context ctx, Object self, RubyString text) {
    return percentEncode(ctx, text, true);
  }

  @Builtin({"escapeURIComponent", "escape_uri_component"})
  public static RubyString escapeComponent(Context ctx, Object self, RubyString text) {
    return percentEncode(ctx, text, false);
  }

  private static RubyString percentEncode(Context ctx, RubyString text, boolean form) {
    RubyString result = (form ? Percents.FORM : Percents.COMPONENT).apply(ctx, text);
    return result == text ? text.copy(ctx) : result;
  }

  /** Apart, since a program that escapes only HTML need not make them. */
  private static final class Percents {
    static final EscapeTable COMPONENT = new EscapeTable(Percents::of);
    static final EscapeTable FORM = new EscapeTable(code -> code == ' ' ? "+" : of(code));

    static @Nullable String of(int code) {
      return code < 0x80 && (Character.isLetterOrDigit(code) || "-._~".indexOf(code) >= 0)
          ? null
          : "%" + HEX_DIGITS.charAt(code >> 4) + HEX_DIGITS.charAt(code & 15);
    }
  }

  @Builtin("unescape")
  public static RubyString unescape(
      Context ctx, Object self, RubyString text, @Nullable Object encoding) {
    return percentDecode(ctx, text, encoding, true);
  }

  @Builtin({"unescapeURIComponent", "unescape_uri_component"})
  public static RubyString unescapeComponent(
      Context ctx, Object self, RubyString text, @Nullable Object encoding) {
    return percentDecode(ctx, text, encoding, false);
  }

  private static RubyString percentDecode(
      Context ctx, RubyString text, @Nullable Object encoding, boolean form) {
    Object wanted =
        encoding != null
            ? encoding
            : ctx.send(
                ctx.constant("CGI"), "class_variable_get", RubySymbol.of("@@accept_charset"));
    RubyString result = RubyString.buffer(ctx, text.length, Encodings.from(ctx, wanted));
    for (int i = 0; i < text.length; i++) {
      int next = text.byteAt(i);
      if (next == '%'
          && i + 2 < text.length
          && HexFormat.isHexDigit(text.byteAt(i + 1))
          && HexFormat.isHexDigit(text.byteAt(i + 2))) {
        int high = HexFormat.fromHexDigit(text.byteAt(++i));
        result.appendByte(16 * high + HexFormat.fromHexDigit(text.byteAt(++i)));
      } else {
        result.appendByte(next == '+' && form ? ' ' : next);
      }
    }
    if (result.isBroken()) {
      result.setEncoding(text.encoding());
    }
    return result;
  }
}
