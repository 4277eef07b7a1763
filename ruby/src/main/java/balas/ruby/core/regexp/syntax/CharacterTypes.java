package balas.ruby.core.regexp.syntax;

import java.util.List;
import org.jcodings.Encoding;
import org.jcodings.IntHolder;
import org.jcodings.constants.CharacterType;
import org.jcodings.exception.JCodingsException;
import org.jcodings.specific.USASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** The sets that have names: shorthands, POSIX brackets and properties. */
final class CharacterTypes {
  private static final List<String> BRACKETS =
      List.of(
          "", "alpha", "blank", "cntrl", "digit", "graph", "lower", "print", "punct", "space",
          "upper", "xdigit", "word", "alnum", "ascii");

  private static final CodeSet DIGIT = CodeSet.of('0', '9');
  private static final CodeSet HEX = ascii("09AFaf");
  private static final CodeSet SPACE = ascii("\t\r  ");
  private static final CodeSet WORD = ascii("09AZ__az");
  private static final CodeSet PUNCTUATION = ascii("!/:@[`{~");

  private CharacterTypes() {}

  private static CodeSet ascii(String bounds) {
    int[] codes = new int[bounds.length()];
    for (int i = 0; i < codes.length; i++) {
      codes[i] = bounds.charAt(i);
    }
    return CodeSet.ofRanges(codes, 0, codes.length);
  }

  /** Null unless the letter is one of "dhswDHSW". */
  static @Nullable CodeSet shorthand(int letter, boolean ascii, Encoding encoding) {
    CodeSet set =
        switch (letter > 'z' ? 0 : letter | 0x20) {
          case 'd' -> ascii ? DIGIT : of(CharacterType.DIGIT, encoding);
          case 'h' -> HEX;
          case 's' -> ascii ? SPACE : of(CharacterType.SPACE, encoding);
          case 'w' -> ascii ? WORD : of(CharacterType.WORD, encoding);
          default -> null;
        };
    return set == null || letter >= 'a' ? set : set.complement();
  }

  /** Null if there is none of that name. */
  static @Nullable CodeSet bracket(String name, boolean ascii, Encoding encoding) {
    // The list is in the order of jcodings' numbers.
    int type = BRACKETS.indexOf(name);
    if (type <= 0) {
      return null;
    }
    CodeSet set = of(type, ascii ? USASCIIEncoding.INSTANCE : encoding);
    return type == CharacterType.PUNCT ? set.union(PUNCTUATION) : set;
  }

  /** Null if the encoding has none of that name. */
  static @Nullable CodeSet property(byte[] name, Encoding encoding) {
    try {
      return of(encoding.propertyNameToCType(name, 0, name.length), encoding);
    } catch (JCodingsException | IllegalArgumentException | IndexOutOfBoundsException unknown) {
      // jcodings trips over a "$" while it words its complaint.
      return null;
    }
  }

  private static CodeSet of(int type, Encoding encoding) {
    if (encoding.isUnicode() || type > CharacterType.MAX_STD_CTYPE) {
      int[] ranges = encoding.ctypeCodeRange(type, new IntHolder());
      return CodeSet.ofRanges(ranges, 1, 1 + 2 * ranges[0]);
    }
    int[] bounds = new int[2 << Byte.SIZE];
    int count = 0;
    for (int code = 0; code < 1 << Byte.SIZE; code++) {
      if (encoding.isCodeCType(code, type)) {
        bounds[count++] = code;
        bounds[count++] = code;
      }
    }
    CodeSet narrow = CodeSet.ofRanges(bounds, 0, count);
    // The older encodings of Asia say only that their wide characters are letters of some kind.
    return !encoding.isSingleByte() && Encoding.isWordGraphPrint(type)
        ? narrow.union(CodeSet.of(1 << Byte.SIZE, CodeSet.CODE_BITS))
        : narrow;
  }
}
