package balas.ruby.core.string;

import balas.ruby.runtime.value.RubyString;
import java.util.Set;

/** Knows which names the parser reads after a colon without quotes. */
final class SymbolSyntax {
  private static final Set<String> OPERATORS =
      Set.of(
          "+", "-", "*", "/", "%", "**", "+@", "-@", "~", "!", "==", "===", "!=", "=~", "!~", "<",
          "<=", ">", ">=", "<=>", "<<", ">>", "&", "|", "^", "[]", "[]=", "`");
  private static final String SPECIAL_GLOBALS = "~*$?!@/\\;,.=:<>\"&`'+0";

  private SymbolSyntax() {}

  static boolean isLiteral(RubyString name) {
    int length = name.length;
    if (length == 0 || !name.encoding().isAsciiCompatible()) {
      return false;
    } else if (name.byteAt(0) == '$') {
      return isIdentifier(name, 1, length) || isSpecialGlobal(name);
    } else if (name.byteAt(0) == '@') {
      return isIdentifier(name, length > 1 && name.byteAt(1) == '@' ? 2 : 1, length);
    }
    int last = name.byteAt(length - 1);
    boolean suffixed = last == '?' || last == '!' || last == '=';
    return isIdentifier(name, 0, suffixed ? length - 1 : length)
        || OPERATORS.contains(name.toString());
  }

  private static boolean isSpecialGlobal(RubyString name) {
    if (name.length == 2 && SPECIAL_GLOBALS.indexOf(name.byteAt(1)) >= 0) {
      return true;
    } else if (name.length > 2 && name.byteAt(1) == '-') {
      return isWordByte(name.byteAt(2)) && 2 + Characters.widthAt(name, 2) == name.length;
    }
    for (int at = 1; at < name.length; at++) {
      if (!Ascii.isDigit(name.byteAt(at))) {
        return false;
      }
    }
    return name.length > 1 && name.byteAt(1) != '0';
  }

  private static boolean isIdentifier(RubyString name, int from, int to) {
    for (int at = from; at < to; at += Characters.widthAt(name, at)) {
      if (!isWordByte(name.byteAt(at))) {
        return false;
      }
    }
    return from < to && !Ascii.isDigit(name.byteAt(from));
  }

  private static boolean isWordByte(int value) {
    return value >= 0x80 || value == '_' || Ascii.isLetter(value) || Ascii.isDigit(value);
  }
}
