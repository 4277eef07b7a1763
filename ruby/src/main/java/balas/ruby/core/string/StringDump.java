package balas.ruby.core.string;

import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.value.RubyString;
import java.util.HexFormat;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;

/** {@code dump}, which writes a string as an ASCII literal, and {@code undump}, which reads one. */
@CoreModule("String")
public final class StringDump {
  private static final String DUP = ".dup";
  private static final String FORCE_ENCODING = ".force_encoding(\"";
  private static final String MALFORMED =
      "invalid dumped string; not wrapped with '\"' nor '\"...\".force_encoding(\"...\")' form";

  private StringDump() {}

  @Builtin(value = "dump", effect = Effect.READS)
  public static RubyString dump(Context ctx, RubyString self) {
    Encoding encoding = self.encoding();
    RubyString raw = StringBasics.binary(ctx, self);
    RubyString out =
        RubyString.buffer(
            ctx, self.length + 2, encoding.isAsciiCompatible() ? encoding : ASCIIEncoding.INSTANCE);
    out.appendByte('"');
    for (int at = 0; at < self.length; ) {
      int value = self.byteAt(at);
      int width = encoding == UTF8Encoding.INSTANCE ? Characters.widthAt(self, at) : 1;
      if (width > 1) {
        StringInspection.appendCodeEscape(out, Characters.codeAt(self, at), true);
      } else if (!StringInspection.appendShortEscape(out, raw, value, at + 1)) {
        if (value >= ' ' && value < 0x7F) {
          out.appendByte(value);
        } else {
          StringInspection.appendByteEscape(out, value);
        }
      }
      at += width;
    }
    out.appendByte('"');
    if (!encoding.isAsciiCompatible()) {
      out.appendAscii(DUP + FORCE_ENCODING + encoding + "\")");
    }
    return out;
  }

  @Builtin(value = "undump", effect = Effect.READS)
  public static RubyString undump(Context ctx, RubyString self) {
    Characters.requireAsciiCompatible(ctx, self);
    String text = self.toString();
    if (!self.isAscii()) {
      throw ctx.errors.runtimeError("non-ASCII character detected");
    } else if (text.indexOf(0) >= 0) {
      throw ctx.errors.runtimeError("string contains null byte");
    } else if (text.length() < 2 || text.charAt(0) != '"') {
      throw ctx.errors.runtimeError(MALFORMED);
    }
    return new Reader(ctx, text, self.encoding()).read();
  }

  private static final class Reader {
    private final Context ctx;
    private final String text;
    private final RubyString out;
    private int at = 1;
    private boolean sawUnicode;
    private boolean sawHighByte;

    Reader(Context ctx, String text, Encoding encoding) {
      this.ctx = ctx;
      this.text = text;
      this.out = RubyString.buffer(ctx, text.length(), encoding);
    }

    RubyString read() {
      while (!skip("\"")) {
        if (at == text.length()) {
          throw ctx.errors.runtimeError("unterminated dumped string");
        } else if (skip("\\")) {
          readEscape();
        } else {
          out.appendByte(text.charAt(at++));
        }
      }
      if (at < text.length()) {
        readEncoding();
      }
      return out;
    }

    private void readEncoding() {
      skip(DUP);
      if (!skip(FORCE_ENCODING)
          || text.indexOf('"', at) != text.length() - 2
          || !text.endsWith(")")) {
        throw ctx.errors.runtimeError(MALFORMED);
      } else if (sawUnicode) {
        throw ctx.errors.runtimeError(
            "dumped string contained Unicode escape but used force_encoding");
      }
      Encoding encoding = Encodings.find(ctx, text.substring(at, text.length() - 2));
      if (encoding == null) {
        throw ctx.errors.runtimeError("dumped string has unknown encoding name");
      }
      out.setEncoding(encoding);
    }

    private void readEscape() {
      if (at == text.length()) {
        throw ctx.errors.runtimeError("invalid escape");
      }
      char letter = text.charAt(at++);
      if (letter == 'x') {
        int value = readHex(2, 2, "invalid hex escape");
        sawHighByte |= value >= 0x80;
        out.appendByte(value);
      } else if (letter == 'u') {
        readUnicode();
      } else if (StringInspection.controlNamed(letter) >= 0) {
        out.appendByte(StringInspection.controlNamed(letter));
      } else {
        out.appendAscii("\\\"#".indexOf(letter) >= 0 ? "" + letter : "\\" + letter);
      }
      if (sawUnicode && sawHighByte) {
        throw ctx.errors.runtimeError("hex escape and Unicode escape are mixed");
      }
    }

    private void readUnicode() {
      sawUnicode = true;
      out.setEncoding(UTF8Encoding.INSTANCE);
      if (!skip("{")) {
        appendCodePoint(readHex(4, 4, "invalid Unicode escape"));
        return;
      }
      while (!skip("}")) {
        if (at == text.length()) {
          throw ctx.errors.runtimeError("unterminated Unicode escape");
        } else if (Ascii.isSpace(text.charAt(at))) {
          at++;
        } else {
          appendCodePoint(readHex(1, 7, "invalid Unicode escape"));
        }
      }
    }

    private void appendCodePoint(int code) {
      if (Characters.widthOf(UTF8Encoding.INSTANCE, code) < 0) {
        throw ctx.errors.runtimeError(
            "invalid Unicode codepoint" + (code > Character.MAX_CODE_POINT ? " (too large)" : ""));
      }
      out.appendCode(code);
    }

    private int readHex(int fewest, int most, String problem) {
      int from = at;
      while (at < text.length() && at - from < most && HexFormat.isHexDigit(text.charAt(at))) {
        at++;
      }
      if (at - from < fewest) {
        throw ctx.errors.runtimeError(problem);
      }
      return HexFormat.fromHexDigits(text, from, at);
    }

    private boolean skip(String expected) {
      boolean found = text.startsWith(expected, at);
      at += found ? expected.length() : 0;
      return found;
    }
  }
}
