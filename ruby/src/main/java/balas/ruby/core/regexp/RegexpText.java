package balas.ruby.core.regexp;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.regexp.syntax.InvalidPattern;
import balas.ruby.core.string.Ascii;
import balas.ruby.core.string.Characters;
import balas.ruby.core.string.StringInspection;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.value.RubyString;
import java.util.HexFormat;
import java.util.Locale;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.USASCIIEncoding;

/** Patterns as text: {@code inspect}, {@code to_s}, {@code quote} and {@code union}. */
final class RegexpText {
  private static final String METACHARACTERS = "[]{}()|-*.\\?+^$# ";
  private static final String BLANKS = "\t\n\r\f\013";
  private static final String BLANK_LETTERS = "tnrfv";

  private RegexpText() {}

  static String hexEscape(int value) {
    return "\\x".concat(HexFormat.of().withUpperCase().toHexDigits((byte) value));
  }

  /** {@code /source/flags}. */
  static RubyString literal(Context ctx, RubyString source, int options) {
    RubyString text =
        RubyString.buffer(
            ctx,
            source.length + 8,
            source.encoding().isAsciiCompatible() ? source.encoding() : USASCIIEncoding.INSTANCE);
    text.appendAscii("/");
    appendSource(text, source, source.encoding() == Encodings.forInspection(ctx), true);
    text.appendAscii(
        "/"
            + RegexpOptions.letters(options)
            + ((options & RegexpOptions.NO_ENCODING) != 0 ? "n" : ""));
    return text;
  }

  /** For a warning, which keeps to one line. */
  static String inOneLine(Context ctx, RubyString source) {
    StringBuilder line = new StringBuilder();
    for (char each : literal(ctx, source, 0).toString().toCharArray()) {
      line.append(each < ' ' ? hexEscape(each).toLowerCase(Locale.ROOT) : each);
    }
    return line.toString();
  }

  /** {@code (?flags:source)}, merged with a group of that form that is the whole source already. */
  static RubyString embeddable(Context ctx, CompiledPattern pattern, boolean escapesSlash) {
    RubyString source = pattern.source;
    RubyString body = source;
    int options = pattern.options;
    int inner = options;
    int at = 0;
    while (source.length - at >= 4 && source.byteAt(at) == '(' && source.byteAt(at + 1) == '?') {
      boolean enabling = true;
      for (at += 2; at < source.length - 1; at++) {
        int option = RegexpOptions.ofLetter(source.byteAt(at));
        if (option != 0) {
          inner = enabling ? inner | option : inner & ~option;
        } else if (enabling && source.byteAt(at) == '-') {
          enabling = false;
        } else {
          break;
        }
      }
      int closer = source.byteAt(at++);
      if (closer == ')') {
        body = source.slice(ctx, at, source.length - at);
        options = inner;
        continue;
      }
      boolean whole =
          closer == ':'
              && source.byteAt(source.length - 1) == ')'
              && compiles(ctx, source.slice(ctx, at, source.length - 1 - at), inner);
      body = whole ? source.slice(ctx, at, source.length - 1 - at) : source;
      options = whole ? inner : pattern.options;
      break;
    }
    String disabled = RegexpOptions.letters(~options);
    RubyString text = RubyString.buffer(ctx, body.length + 8, source.encoding());
    text.appendAscii(
        "(?" + RegexpOptions.letters(options) + (disabled.isEmpty() ? "" : "-") + disabled + ":");
    appendSource(text, body, true, escapesSlash);
    text.appendAscii(")");
    return text;
  }

  private static boolean compiles(Context ctx, RubyString source, int options) {
    try {
      RegexpEngine.of(ctx).compile(ctx, source, options);
      return true;
    } catch (InvalidPattern e) {
      return false;
    }
  }

  private static void appendSource(
      RubyString out, RubyString source, boolean keepsWide, boolean escapesSlash) {
    boolean escaped = false;
    for (int at = 0; at < source.length; at += Characters.widthAt(source, at)) {
      if (Characters.validWidthAt(source, at) < 0) {
        out.appendAscii(hexEscape(source.byteAt(at)));
        escaped = false;
        continue;
      }
      int code = Characters.codeAt(source, at);
      if (code >= 0 && code < 0x80) {
        if (escaped
            || Ascii.isSpace(code)
            || (code > ' ' && code <= '~' && (code != '/' || !escapesSlash))) {
          out.appendCode(code);
        } else {
          out.appendAscii(code == '/' ? "\\/" : hexEscape(code));
        }
      } else if (keepsWide && out.encoding() == source.encoding()) {
        out.appendBytes(source, at, Characters.widthAt(source, at));
      } else {
        StringInspection.appendCodeEscape(out, code, source.encoding().isUnicode());
      }
      escaped = code == '\\' && !escaped;
    }
  }

  static RubyString quote(Context ctx, RubyString text) {
    RubyString quoted =
        RubyString.buffer(
            ctx, text.length + 8, text.isAscii() ? USASCIIEncoding.INSTANCE : text.encoding());
    for (int at = 0; at < text.length; at += Characters.widthAt(text, at)) {
      int code = Characters.validWidthAt(text, at) < 0 ? -1 : Characters.codeAt(text, at);
      int blank = BLANKS.indexOf(code);
      if (blank >= 0 || METACHARACTERS.indexOf(code) >= 0) {
        quoted.appendCode('\\');
        quoted.appendCode(blank >= 0 ? BLANK_LETTERS.charAt(blank) : code);
      } else {
        quoted.appendBytes(text, at, Characters.widthAt(text, at));
      }
    }
    return quoted;
  }

  /** The source that matches any of two or more regexps and strings. */
  static RubyString union(Context ctx, Object[] alternatives) {
    RubyString source = RubyString.buffer(ctx, 32, ASCIIEncoding.INSTANCE);
    Encoding fixed = null;
    boolean anyAscii = false;
    for (int i = 0; i < alternatives.length; i++) {
      RubyRegexp regexp = RegexpClassMethods.tryConvert(ctx, NIL, alternatives[i]);
      RubyString part =
          regexp != null
              ? embeddable(ctx, regexp.pattern(ctx), false)
              : quote(ctx, Convert.toStr(ctx, alternatives[i]));
      if (regexp != null
          ? !regexp.pattern(ctx).has(RegexpOptions.FIXED_ENCODING)
          : part.isAscii()) {
        anyAscii = true;
      } else if (fixed == null) {
        fixed = part.encoding();
      } else if (fixed != part.encoding()) {
        boolean swapped = fixed.isAsciiCompatible() && !part.encoding().isAsciiCompatible();
        throw ctx.errors.argumentError(
            "incompatible encodings: "
                + RubyString.describe(swapped ? part.encoding() : fixed)
                + " and "
                + RubyString.describe(swapped ? fixed : part.encoding()));
      }
      if (anyAscii && fixed != null && !fixed.isAsciiCompatible()) {
        throw ctx.errors.argumentError("ASCII incompatible encoding: " + fixed);
      }
      source.setEncoding(fixed == null ? ASCIIEncoding.INSTANCE : fixed);
      source.appendAscii(i == 0 ? "" : "|");
      source.appendBytes(part, 0, part.length);
    }
    return source;
  }
}
