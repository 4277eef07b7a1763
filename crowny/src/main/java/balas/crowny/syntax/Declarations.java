package balas.crowny.syntax;

import balas.crowny.value.Operators;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The top-level functions and literal constants, found ahead so that their order is free. */
final class Declarations {
  /** {@code index} is the function's place in the program, where 0 is the top level. */
  record Signature(int index, List<String> parameters) {}

  final Map<String, Signature> functions = new HashMap<>();
  final Map<String, Object> constants = new HashMap<>();

  Declarations(Tokens tokens) {
    int depth = 0;
    int count = 0;
    while (!tokens.sees(0, Symbol.END)) {
      Symbol symbol = tokens.take().symbol();
      depth += symbol == Symbol.OPEN_BRACE ? 1 : symbol == Symbol.CLOSE_BRACE ? -1 : 0;
      if (depth == 0 && symbol == Symbol.FUNCTION) {
        functions.put(
            tokens.expect(Symbol.NAME).text(), new Signature(++count, parameters(tokens)));
      } else if (depth == 0 && symbol == Symbol.CONSTANT) {
        constant(tokens);
      }
    }
    tokens.at = 0;
  }

  static List<String> parameters(Tokens tokens) {
    List<String> names = new ArrayList<>();
    tokens.expect(Symbol.OPEN);
    while (!tokens.sees(0, Symbol.CLOSE) && (names.isEmpty() || tokens.accept(Symbol.COMMA))) {
      names.add(tokens.expect(Symbol.NAME).text());
    }
    tokens.expect(Symbol.CLOSE);
    return names;
  }

  private void constant(Tokens tokens) {
    String name = tokens.expect(Symbol.NAME).text();
    tokens.expect(Symbol.ASSIGN);
    Object value = literal(tokens);
    if (value != null) {
      constants.put(name, value);
    }
  }

  /** Takes the expression that follows, if it is just a literal or the negation of one. */
  static @Nullable Object literal(Tokens tokens) {
    int sign = tokens.sees(0, Symbol.MINUS) ? 1 : 0;
    if (!tokens.sees(sign, Symbol.LITERAL)
        || tokens.peek(sign + 1).symbol().precedence > 0
        || tokens.sees(sign + 1, Symbol.OPEN_BRACKET)) {
      return null;
    }
    tokens.at += sign;
    Object value = tokens.take().value();
    return sign == 0 ? value : Operators.negate(value);
  }
}
