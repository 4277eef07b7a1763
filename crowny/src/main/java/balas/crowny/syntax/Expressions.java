package balas.crowny.syntax;

import balas.crowny.bytecode.Opcode;
import balas.crowny.bytecode.Position;
import balas.crowny.value.Builtin;
import balas.crowny.value.Integers;
import balas.crowny.value.None;
import balas.crowny.value.Operators;
import java.util.Objects;
import java.util.Set;

/** Compiles expressions, by precedence climbing. */
final class Expressions {
  private static final int MAX_NESTING = 1000;
  private static final Set<String> UNSUPPORTED = Set.of("__sys__", "주장");
  private static final Set<Long> JSON_BUILTINS = Set.of(20L, 21L);

  private final Tokens tokens;
  private final Declarations declarations;
  private final CodeWriter code;
  private int nesting;

  Expressions(Tokens tokens, Declarations declarations, CodeWriter code) {
    this.tokens = tokens;
    this.declarations = declarations;
    this.code = code;
  }

  void expression() {
    binary(1);
  }

  /** An expression whose value will be kept, so that an array in a variable becomes shared. */
  void kept() {
    expression();
    if (code.step(code.here() - 1).opcode() == Opcode.LOAD) {
      code.emit(Opcode.COPY);
    }
  }

  void parenthesized() {
    tokens.expect(Symbol.OPEN);
    expression();
    tokens.expect(Symbol.CLOSE);
  }

  /** Bounds the compiler's own recursion. */
  void nested(Runnable part) {
    if (++nesting > MAX_NESTING) {
      throw tokens.peek(0).error("nested more than " + MAX_NESTING + " deep");
    }
    part.run();
    nesting--;
  }

  private void binary(int precedence) {
    nested(this::unary);
    while (tokens.peek(0).symbol().precedence >= precedence) {
      Symbol operator = tokens.take().symbol();
      binary(operator.precedence + 1);
      int trits = operator == Symbol.TIMES || operator == Symbol.SLASH ? lastExponent() : 0;
      if (trits > 0) {
        code.retract();
        code.emit(operator == Symbol.TIMES ? Opcode.SHIFT_LEFT : Opcode.SHIFT_RIGHT, trits);
      } else {
        code.emit(Objects.requireNonNull(operator.opcode));
      }
    }
  }

  /** The n for which the expression just emitted is the constant 3^n, or 0. */
  private int lastExponent() {
    if (code.lastConstant() instanceof Long value) {
      for (int n = 1; n < Integers.TRITS; n++) {
        if (value == Integers.powerOfThree(n)) {
          return n;
        }
      }
    }
    return 0;
  }

  private void unary() {
    if (tokens.accept(Symbol.NOT)) {
      nested(this::unary);
      code.emit(Opcode.NOT);
    } else if (tokens.accept(Symbol.MINUS)) {
      nested(this::unary);
      Object constant = code.lastConstant();
      if (constant == null) {
        code.emit(Opcode.NEGATE);
      } else {
        code.retract();
        code.constant(Operators.negate(constant));
      }
    } else {
      primary();
      while (tokens.accept(Symbol.OPEN_BRACKET)) {
        expression();
        tokens.expect(Symbol.CLOSE_BRACKET);
        code.emit(Opcode.INDEX);
      }
    }
  }

  private void primary() {
    switch (tokens.peek(0).symbol()) {
      case LITERAL -> code.constant(tokens.take().value());
      case OPEN -> parenthesized();
      case NAME -> name(tokens.take());
      case OPEN_BRACKET -> {
        Position position = tokens.take().position();
        int count = list(Symbol.CLOSE_BRACKET, Integer.MAX_VALUE);
        code.emit(Opcode.ARRAY, count, count, position);
      }
      default -> throw tokens.unexpected("an expression");
    }
  }

  private void name(Token name) {
    if (UNSUPPORTED.contains(name.text())) {
      throw name.error(name.text() + " is not supported");
    } else if (tokens.accept(Symbol.OPEN)) {
      call(name);
      return;
    }
    CodeWriter.Variable variable = code.find(name.text());
    Object literal =
        variable != null ? variable.literal() : declarations.constants.get(name.text());
    if (literal != null) {
      code.constant(literal);
    } else if (variable != null) {
      code.emit(Opcode.LOAD, variable.local());
    } else if (name.text().equals(None.NONE.toString())) {
      code.constant(None.NONE);
    } else {
      throw name.error("unknown name " + name.text());
    }
  }

  private void call(Token name) {
    Declarations.Signature function = declarations.functions.get(name.text());
    if (function != null) {
      call(name, Opcode.CALL, function.index(), function.parameters().size());
      return;
    }
    Builtin builtin =
        name.text().equals("__내장__")
            ? numberedBuiltin()
            : Builtin.named(name.text())
                .orElseThrow(() -> name.error("unknown function " + name.text()));
    call(name, Opcode.BUILTIN, builtin.ordinal(), builtin.arity);
  }

  private Builtin numberedBuiltin() {
    Token token = tokens.peek(0);
    if (!(token.value() instanceof Long number)) {
      throw tokens.unexpected("the number of a builtin");
    } else if (JSON_BUILTINS.contains(number)) {
      throw token.error("the JSON builtins are not supported");
    }
    tokens.take();
    if (!tokens.sees(0, Symbol.CLOSE)) {
      tokens.expect(Symbol.COMMA);
    }
    return Builtin.numbered(number).orElseThrow(() -> token.error("unknown builtin " + number));
  }

  private void call(Token name, Opcode opcode, int callee, int arity) {
    for (int given = list(Symbol.CLOSE, arity); given < arity; given++) {
      code.constant(None.NONE);
    }
    code.emit(opcode, callee, arity, name.position());
  }

  /** Returns how many expressions there were. Those past {@code wanted} are run and dropped. */
  private int list(Symbol close, int wanted) {
    int count = 0;
    while (!tokens.sees(0, close)) {
      expression();
      if (++count > wanted) {
        code.emit(Opcode.POP);
      }
      if (!tokens.accept(Symbol.COMMA)) {
        break;
      }
    }
    tokens.expect(close);
    return count;
  }
}
