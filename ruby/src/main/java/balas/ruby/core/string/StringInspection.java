package balas.ruby.core.string;

import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyString;
import java.util.HexFormat;
import java.util.Locale;
import org.jcodings.Encoding;

/** {@code String#inspect} and {@code Symbol#inspect}. */
public final class StringInspection {
  private static final String NAMED_CONTROLS = "\n\r\t\f\013\b\007\033";
  private static final String CONTROL_LETTERS = "nrtfvbae";
  private static final HexFormat HEX = HexFormat.of().withUpperCase();

  private StringInspection() {}

  public static RubyString inspect(Context ctx, RubyString string) {
    Encoding encoding = string.encoding();
    Encoding shown = Encodings.forInspection(ctx);
    RubyString out = RubyString.buffer(ctx, string.length + 2, shown);
    boolean unicode = encoding.isUnicode() && !encoding.isDummy();
    out.appendByte('"');
    for (int at = 0; at < string.length; ) {
      int plain = encoding.isAsciiCompatible() ? plainRunAt(string, at) : 0;
      if (plain > 0) {
        out.appendBytes(string, at, plain);
        at += plain;
        continue;
      }
      int width = Characters.validWidthAt(string, at);
      if (width < 0) {
        for (int end = at + Characters.widthAt(string, at); at < end; at++) {
          appendByteEscape(out, string.byteAt(at));
        }
        continue;
      }
      int code = Characters.codeAt(string, at);
      if (code >= 0 && code < 0x80) {
        if (!appendShortEscape(out, string, code, at + width)) {
          if (readsAsAscii(encoding) && code >= ' ' && code < 0x7F) {
            out.appendByte(code);
          } else {
            appendCodeEscape(out, code, unicode);
          }
        }
      } else if (encoding == shown && code != 0x85 && encoding.isPrint(code)) {
        out.appendBytes(string, at, width);
      } else {
        appendCodeEscape(out, code, unicode);
      }
      at += width;
    }
    out.appendByte('"');
    return out;
  }

  /** How many ASCII characters from there surely stand for themselves. */
  private static int plainRunAt(RubyString string, int offset) {
    byte[] bytes = string.bytes();
    int from = string.start + offset;
    int at = from;
    for (int end = string.start + string.length; at < end; at++) {
      int code = bytes[at];
      if (code < ' ' || code == '"' || code == '#' || code == '\\' || code == 0x7F) {
        break;
      }
    }
    return at - from;
  }

  public static RubyString inspect(Context ctx, RubySymbol symbol) {
    RubyString name = RubyString.of(ctx, symbol);
    RubyString shown = isBare(ctx, symbol) ? name : inspect(ctx, name);
    RubyString out = RubyString.buffer(ctx, shown.length + 1, shown.encoding());
    out.appendByte(':');
    out.appendBytes(shown, 0, shown.length);
    return out;
  }

  /** Whether the symbol shows without quotes. */
  public static boolean isBare(Context ctx, RubySymbol symbol) {
    RubyString name = RubyString.of(ctx, symbol);
    if (!name.isAscii()) {
      if (name.encoding() != Encodings.forInspection(ctx) || name.isBroken()) {
        return false;
      }
      for (int at = 0; at < name.length; at += Characters.widthAt(name, at)) {
        if (!name.encoding().isPrint(Characters.codeAt(name, at))) {
          return false;
        }
      }
    }
    return SymbolSyntax.isLiteral(name);
  }

  /** Appends a backslash and one character, if that is how to write {@code code}. */
  static boolean appendShortEscape(RubyString out, RubyString string, int code, int next) {
    int control = NAMED_CONTROLS.indexOf(code);
    if (control < 0
        && !(readsAsAscii(string.encoding())
            && (code == '"' || code == '\\' || (code == '#' && interpolates(string, next))))) {
      return false;
    }
    out.appendByte('\\');
    out.appendByte(control < 0 ? code : CONTROL_LETTERS.charAt(control));
    return true;
  }

  /** The character that a backslash and {@code letter} stand for, or -1. */
  static int controlNamed(int letter) {
    int control = CONTROL_LETTERS.indexOf(letter);
    return control < 0 ? -1 : NAMED_CONTROLS.charAt(control);
  }

  private static boolean readsAsAscii(Encoding encoding) {
    return encoding.isAsciiCompatible() || (encoding.isUnicode() && !encoding.isDummy());
  }

  private static boolean interpolates(RubyString string, int at) {
    return at < string.length
        && Characters.validWidthAt(string, at) > 0
        && "{$@".indexOf(Characters.codeAt(string, at)) >= 0;
  }

  static void appendByteEscape(RubyString out, int value) {
    out.appendAscii("\\x" + HEX.toHexDigits((byte) value));
  }

  public static void appendCodeEscape(RubyString out, int code, boolean unicode) {
    if (unicode && code >>> 16 == 0) {
      out.appendAscii("\\u" + HEX.toHexDigits((char) code));
    } else if (code >>> 8 == 0) {
      appendByteEscape(out, code);
    } else {
      String digits = Integer.toHexString(code).toUpperCase(Locale.ROOT);
      out.appendAscii((unicode ? "\\u{" : "\\x{") + digits + "}");
    }
  }
}
