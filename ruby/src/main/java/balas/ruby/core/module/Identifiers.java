package balas.ruby.core.module;

import balas.ruby.literal.RubySymbol;
import balas.ruby.literal.StringLiteral;

/** Tells which kind of variable a name can stand for. */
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
