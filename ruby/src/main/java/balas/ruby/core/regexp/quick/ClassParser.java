package balas.ruby.core.regexp.quick;

import java.util.BitSet;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Reads the parts of a pattern that stand for one character. In UTF-8, such a set has either all
 * the bytes from 128 on or none of them.
 */
class ClassParser {
  private static final Map<String, String> POSIX_RANGES =
      Map.of(
          "alpha", "azAZ", "digit", "09", "alnum", "azAZ09", "upper", "AZ", "lower", "az", "space",
          "\t\r  ", "blank", "\t\t  ", "xdigit", "afAF09", "print", " ~", "graph", "!~");

  final byte[] source;
  final boolean utf8;
  int position;

  ClassParser(byte[] source, boolean utf8) {
    this.source = source;
    this.utf8 = utf8;
  }

  /** From pairs of characters, the first and last of each range. */
  static BitSet ranges(String pairs) {
    BitSet set = new BitSet();
    for (int i = 0; i < pairs.length(); i += 2) {
      set.set(pairs.charAt(i), pairs.charAt(i + 1) + 1);
    }
    return set;
  }

  static BitSet complement(BitSet set) {
    set.flip(0, 256);
    return set;
  }

  /** Minus one at the end. */
  final int peek() {
    return position < source.length ? source[position] & 0xff : -1;
  }

  final int next() throws Declined {
    require(position < source.length);
    return source[position++] & 0xff;
  }

  final boolean accept(String text) {
    for (int i = 0; i < text.length(); i++) {
      if (position + i >= source.length || source[position + i] != text.charAt(i)) {
        return false;
      }
    }
    position += text.length();
    return true;
  }

  static void require(boolean condition) throws Declined {
    if (!condition) {
      throw new Declined();
    }
  }

  /** After the opening bracket. */
  final BitSet bracket(boolean ignoreCase) throws Declined {
    boolean negated = accept("^");
    require(peek() != ']');
    BitSet set = new BitSet();
    while (!accept("]")) {
      require(!accept("&&"));
      BitSet named = accept("[:") ? posix() : peek() == '\\' ? shorthand() : null;
      if (named != null) {
        set.or(named);
        continue;
      }
      int first = member();
      int last = first;
      if (accept("-]")) {
        position -= 2;
      } else if (accept("-")) {
        last = member();
        require(first <= last && (peek() != '-' || source[position + 1] == ']'));
      }
      set.set(first, last + 1);
    }
    return negated ? complement(fold(set, ignoreCase)) : fold(set, ignoreCase);
  }

  private int member() throws Declined {
    int character = next();
    require(character != '[' && (character < 0x80 || !utf8));
    return character != '\\' ? character : accept("b") ? '\b' : escaped();
  }

  private BitSet posix() throws Declined {
    for (Map.Entry<String, String> named : POSIX_RANGES.entrySet()) {
      if (!utf8 && accept(named.getKey() + ":]")) {
        return ranges(named.getValue());
      }
    }
    throw new Declined();
  }

  /** At a backslash. Null, with nothing read, unless a class such as {@code \d} is there. */
  final @Nullable BitSet shorthand() {
    int letter = position + 1 < source.length ? source[position + 1] : 0;
    String pairs =
        switch (letter) {
          case 'd', 'D' -> "09";
          case 'w', 'W' -> "azAZ09__";
          case 's', 'S' -> "\t\r  ";
          case 'h', 'H' -> "afAF09";
          default -> null;
        };
    if (pairs == null) {
      return null;
    }
    position += 2;
    return letter < 'a' ? complement(ranges(pairs)) : ranges(pairs);
  }

  /** The byte that is meant after a backslash. */
  final int escaped() throws Declined {
    int character = next();
    int control = "tnvfr".indexOf(character);
    if (control >= 0) {
      return '\t' + control;
    } else if (character == 'x' || character == '0') {
      int radix = character == 'x' ? 16 : 8;
      int value = 0;
      require(character == '0' || Character.digit(peek(), radix) >= 0);
      for (int digits = 0; digits < 2 && Character.digit(peek(), radix) >= 0; digits++) {
        value = value * radix + Character.digit(next(), radix);
      }
      require(value < 0x80 || !utf8);
      return value;
    }
    require(character == 'e' || (character < 0x80 && !Character.isLetterOrDigit(character)));
    return character == 'e' ? 0x1b : character;
  }

  final BitSet fold(BitSet set, boolean ignoreCase) throws Declined {
    // In Unicode, ASCII letters fold to others, and to pairs of them.
    require(!ignoreCase || !utf8);
    for (int upper = 'A'; ignoreCase && upper <= 'Z'; upper++) {
      if (set.get(upper) || set.get(upper | 0x20)) {
        set.set(upper);
        set.set(upper | 0x20);
      }
    }
    return set;
  }
}
