package balas.ruby.core.module;

import balas.ruby.literal.RubySymbol;
import balas.ruby.literal.StringLiteral;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyString;
import java.nio.charset.StandardCharsets;
import org.jcodings.specific.USASCIIEncoding;

/** Tells which kind of variable a name can stand for, and turns names into strings. */
public final class Identifiers {
  private Identifiers() {}

  public static boolean isConstant(RubySymbol name) {
    return isIdentifier(name, "") && startsWithCapital(name);
  }

  public static boolean isLocal(RubySymbol name) {
    return isIdentifier(name, "") && !startsWithCapital(name);
  }

  /** Whether the name is {@code sigil} and then a plain word. */
  public static boolean isIdentifier(RubySymbol name, String sigil) {
    String text = name.name;
    int first = sigil.length();
    if (text.length() <= first || !text.startsWith(sigil) || isDigit(text.charAt(first))) {
      return false;
    }
    for (int i = first; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c < 0x80 && c != '_' && !Character.isLetterOrDigit(c)) {
        return false;
      }
    }
    return true;
  }

  /** Whether the text is like "A::B" or "::A". */
  static boolean isConstantPath(String text) {
    for (String part : text.substring(text.startsWith("::") ? 2 : 0).split("::", -1)) {
      if (!isConstant(RubySymbol.of(part))) {
        return false;
      }
    }
    return true;
  }

  /** The name between two ASCII strings, in its own encoding. */
  static RubySymbol affix(String prefix, RubySymbol name, String suffix) {
    String bytes = prefix + new String(name.text.bytes, StandardCharsets.ISO_8859_1) + suffix;
    return RubySymbol.of(bytes.getBytes(StandardCharsets.ISO_8859_1), name.text.encoding);
  }

  /** A name as a string, which is US-ASCII where it can be. */
  static RubyString text(Context ctx, String name) {
    RubyString text = RubyString.of(ctx, name);
    if (text.isAscii()) {
      text.setEncoding(USASCIIEncoding.INSTANCE);
    }
    return text;
  }

  public static RubyString frozenText(Context ctx, String name) {
    RubyString text = text(ctx, name);
    text.freeze();
    return text;
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private static boolean startsWithCapital(RubySymbol name) {
    StringLiteral text = name.text;
    int first = text.encoding.mbcToCode(text.bytes, 0, text.bytes.length);
    return first < 0x80 || text.encoding.isUnicode()
        ? Character.isUpperCase(first) || Character.isTitleCase(first)
        : text.encoding.isUpper(first);
  }
}
