package balas.crowny.syntax;

import balas.crowny.bytecode.CrownyError;
import balas.crowny.bytecode.Position;

/** {@code value} is a literal's value, and otherwise the token's text. */
record Token(Symbol symbol, Object value, Position position) {
  String text() {
    return value.toString();
  }

  CrownyError error(String message) {
    return new CrownyError(position, message);
  }
}
