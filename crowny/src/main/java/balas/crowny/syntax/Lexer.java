package balas.crowny.syntax;

import balas.crowny.bytecode.CrownyError;
import balas.crowny.bytecode.Position;
import balas.crowny.value.Integers;
import balas.crowny.value.Trit;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Splits one file into tokens. */
final class Lexer {
  private static final Map<String, Symbol> SYMBOLS = new HashMap<>();
  private static final Map<String, Trit> TRITS = new HashMap<>();
  private static final int BYTE_ORDER_MARK = 0xFEFF;

  static {
    for (Symbol symbol : Symbol.values()) {
      symbol.spellings.forEach(spelling -> SYMBOLS.put(spelling, symbol));
    }
    List.of("티", "참", "긍정", "true").forEach(word -> TRITS.put(word, Trit.POSITIVE));
    List.of("옴", "보류").forEach(word -> TRITS.put(word, Trit.ZERO));
    List.of("타", "거짓", "부정", "false").forEach(word -> TRITS.put(word, Trit.NEGATIVE));
  }

  private final String file;
  private final int[] points;
  private int at;
  private int line = 1;
  private int lineStart;

  Lexer(String file, String text) {
    this.file = file;
    this.points = text.codePoints().toArray();
  }

  Token next() {
    skipSpace();
    Position position = new Position(file, line, at - lineStart + 1);
    int start = at;
    if (at == points.length) {
      return new Token(Symbol.END, "the end of the file", position);
    } else if (peek(0) == '"') {
      return new Token(Symbol.LITERAL, string(position), position);
    } else if (isDigit(peek(0))) {
      return new Token(Symbol.LITERAL, number(position), position);
    } else if (Character.isLetter(peek(0)) || peek(0) == '_') {
      while (Character.isLetterOrDigit(peek(0)) || peek(0) == '_') {
        at++;
      }
      String word = since(start);
      Trit trit = TRITS.get(word);
      return trit != null
          ? new Token(Symbol.LITERAL, trit, position)
          : new Token(SYMBOLS.getOrDefault(word, Symbol.NAME), word, position);
    }
    at += peek(1) == '=' && "=!<>".indexOf(peek(0)) >= 0 ? 2 : 1;
    Symbol symbol = SYMBOLS.get(since(start));
    if (symbol == null) {
      throw new CrownyError(position, "unexpected character " + since(start));
    }
    return new Token(symbol, since(start), position);
  }

  private void skipSpace() {
    boolean comment = false;
    while (at < points.length) {
      comment = peek(0) != '\n' && (comment || (peek(0) == '/' && peek(1) == '/'));
      if (!comment && !Character.isWhitespace(peek(0)) && peek(0) != BYTE_ORDER_MARK) {
        return;
      }
      take();
    }
  }

  private Object number(Position position) {
    int start = at;
    skipDigits();
    if (peek(0) == '.' && isDigit(peek(1))) {
      at++;
      skipDigits();
      return Double.parseDouble(since(start));
    }
    BigInteger value = new BigInteger(since(start));
    if (value.compareTo(BigInteger.valueOf(Integers.MAX)) > 0) {
      throw new CrownyError(position, value + " does not fit in " + Integers.TRITS + " trits");
    }
    return value.longValue();
  }

  private String string(Position position) {
    StringBuilder text = new StringBuilder();
    for (at++; at < points.length; ) {
      int point = take();
      int escape = point == '\\' ? "nt\\\"".indexOf(peek(0)) : -1;
      if (point == '"') {
        return text.toString();
      } else if (escape >= 0) {
        at++;
        text.append("\n\t\\\"".charAt(escape));
      } else {
        text.appendCodePoint(point);
      }
    }
    throw new CrownyError(position, "this string never ends");
  }

  private void skipDigits() {
    while (isDigit(peek(0))) {
      at++;
    }
  }

  private static boolean isDigit(int point) {
    return point >= '0' && point <= '9';
  }

  private int take() {
    if (points[at] == '\n') {
      line++;
      lineStart = at + 1;
    }
    return points[at++];
  }

  private int peek(int ahead) {
    return at + ahead < points.length ? points[at + ahead] : 0;
  }

  private String since(int start) {
    return new String(points, start, at - start);
  }
}
