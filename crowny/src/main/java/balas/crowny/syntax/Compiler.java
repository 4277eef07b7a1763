package balas.crowny.syntax;

import balas.crowny.bytecode.Handler;
import balas.crowny.bytecode.Opcode;
import balas.crowny.bytecode.StackCode;
import balas.crowny.value.Builtin;
import balas.crowny.value.None;
import balas.crowny.value.Trit;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** Compiles the statements of one function, or of the top level. */
public final class Compiler {
  private record OpenLoop(int head, List<Integer> breaks) {}

  private final Tokens tokens;
  private final Declarations declarations;
  private final CodeWriter code;
  private final Expressions expressions;
  private final Deque<OpenLoop> loops = new ArrayDeque<>();

  private Compiler(Tokens tokens, Declarations declarations) {
    this.tokens = tokens;
    this.declarations = declarations;
    this.code = new CodeWriter(tokens);
    this.expressions = new Expressions(tokens, declarations, code);
  }

  /** The top level, then each function. Throws {@link CrownyError} at the first fault. */
  public static List<StackCode> compile(String file, String text, Library library) {
    Tokens tokens = new Tokens(file, text, library);
    return new Compiler(tokens, new Declarations(tokens)).program();
  }

  private List<StackCode> program() {
    List<StackCode> functions = new ArrayList<>();
    code.inScope(
        () -> {
          while (!tokens.sees(0, Symbol.END)) {
            if (tokens.accept(Symbol.FUNCTION)) {
              functions.add(new Compiler(tokens, declarations).function());
            } else {
              statement();
            }
          }
        });
    returnNone();
    functions.addFirst(code.finish("main"));
    return functions;
  }

  private StackCode function() {
    String name = tokens.expect(Symbol.NAME).text();
    List<String> parameters = Declarations.parameters(tokens);
    int region = code.emit(Opcode.REGION);
    code.inScope(
        () -> {
          for (String parameter : parameters) {
            int local = code.declare(parameter, true);
            // A caller only lends an array, so it is shared once the callee may write to it.
            if (bodyAssigns(parameter)) {
              code.emit(Opcode.LOAD, local);
              code.emit(Opcode.COPY);
              code.emit(Opcode.STORE, local);
            }
          }
          block();
        });
    returnNone();
    code.land(region);
    return code.finish(name);
  }

  private boolean bodyAssigns(String name) {
    int end = closing(0, Symbol.OPEN_BRACE, Symbol.CLOSE_BRACE);
    return IntStream.range(0, end)
        .anyMatch(at -> tokens.peek(at).value().equals(name) && isAssignment(at));
  }

  private boolean isAssignment(int ahead) {
    int last =
        tokens.sees(ahead + 1, Symbol.OPEN_BRACKET)
            ? closing(ahead + 1, Symbol.OPEN_BRACKET, Symbol.CLOSE_BRACKET)
            : ahead;
    return tokens.sees(ahead, Symbol.NAME) && tokens.sees(last + 1, Symbol.ASSIGN);
  }

  /** How far ahead the partner of an opening token is. */
  private int closing(int ahead, Symbol open, Symbol close) {
    int depth = 0;
    for (int at = ahead; ; at++) {
      depth += tokens.sees(at, open) ? 1 : tokens.sees(at, close) ? -1 : 0;
      if (depth <= 0 || tokens.sees(at, Symbol.END)) {
        return at;
      }
    }
  }

  private void block() {
    tokens.expect(Symbol.OPEN_BRACE);
    code.inScope(
        () -> {
          while (!tokens.sees(0, Symbol.CLOSE_BRACE) && !tokens.sees(0, Symbol.END)) {
            expressions.nested(this::statement);
          }
        });
    tokens.expect(Symbol.CLOSE_BRACE);
  }

  private void statement() {
    if (isAssignment(0)) {
      assignment(tokens.take());
      return;
    } else if (seesExpression()) {
      expressions.expression();
      code.emit(Opcode.POP);
      return;
    }
    Token keyword = tokens.take();
    switch (keyword.symbol()) {
      case VARIABLE, CONSTANT -> declaration(keyword.symbol() == Symbol.VARIABLE);
      case PRINT -> {
        expressions.parenthesized();
        code.emit(Opcode.PRINT);
      }
      case RETURN -> returning();
      case THROW -> {
        expressions.kept();
        code.emit(Opcode.THROW, 0, 1, keyword.position());
      }
      case IF -> conditional();
      case IF3 -> code.inScope(this::threeWay);
      case WHILE -> loop(this::breakUnlessCondition);
      case LOOP -> loop(() -> {});
      case FOR -> code.inScope(this::each);
      case BREAK -> innermost(keyword).breaks.add(code.emit(Opcode.JUMP));
      case CONTINUE -> code.emit(Opcode.JUMP, innermost(keyword).head);
      case TRY -> code.inScope(this::attempt);
      case FUNCTION -> throw keyword.error("a function must be at the top level");
      default -> throw keyword.error("expected a statement but found " + keyword.text());
    }
  }

  private boolean seesExpression() {
    return switch (tokens.peek(0).symbol()) {
      case NAME, LITERAL, OPEN, OPEN_BRACKET, MINUS, NOT -> true;
      default -> false;
    };
  }

  private void declaration(boolean assignable) {
    String name = tokens.expect(Symbol.NAME).text();
    tokens.expect(Symbol.ASSIGN);
    Object literal = assignable ? null : Declarations.literal(tokens);
    if (literal != null) {
      code.declareLiteral(name, literal);
    } else {
      expressions.kept();
      code.emit(Opcode.STORE, code.declare(name, assignable));
    }
  }

  private void assignment(Token name) {
    CodeWriter.Variable variable = code.find(name.text());
    if (variable == null || !variable.assignable()) {
      boolean known = variable != null || declarations.constants.containsKey(name.text());
      throw name.error((known ? "cannot assign to the constant " : "unknown name ") + name.text());
    }
    if (tokens.accept(Symbol.OPEN_BRACKET)) {
      code.emit(Opcode.LOAD, variable.local());
      expressions.expression();
      tokens.expect(Symbol.CLOSE_BRACKET);
      tokens.expect(Symbol.ASSIGN);
      expressions.expression();
      code.emit(Opcode.SET_INDEX);
    } else {
      tokens.expect(Symbol.ASSIGN);
      int start = code.here();
      expressions.kept();
      if (addsTo(variable.local(), start)) {
        code.retract();
        code.emit(Opcode.ACCUMULATE);
      }
    }
    code.emit(Opcode.STORE, variable.local());
  }

  /** Whether the code from {@code start} on is a sum whose left side is just that local. */
  private boolean addsTo(int local, int start) {
    int last = code.here() - 1;
    int above = 0;
    for (int pc = start + 1; pc < last; pc++) {
      above -= code.step(pc).inputs();
      if (above < 0) {
        return false;
      }
      above += code.step(pc).opcode().yields ? 1 : 0;
    }
    return code.step(last).opcode() == Opcode.ADD
        && code.step(start).opcode() == Opcode.LOAD
        && code.step(start).operand() == local;
  }

  private void returning() {
    if (seesExpression() && !isAssignment(0)) {
      expressions.kept();
      code.emit(Opcode.RETURN);
    } else {
      returnNone();
    }
  }

  private void returnNone() {
    code.constant(None.NONE);
    code.emit(Opcode.RETURN);
  }

  private void conditional() {
    List<Integer> ends = new ArrayList<>();
    do {
      expressions.parenthesized();
      int skip = code.emit(Opcode.JUMP_IF_NEGATIVE);
      block();
      if (tokens.sees(0, Symbol.ELSE_IF) || tokens.sees(0, Symbol.ELSE)) {
        ends.add(code.emit(Opcode.JUMP));
      }
      code.land(skip);
    } while (tokens.accept(Symbol.ELSE_IF));
    if (tokens.accept(Symbol.ELSE)) {
      block();
    }
    ends.forEach(code::land);
  }

  private void threeWay() {
    int truth = code.newLocal();
    expressions.parenthesized();
    builtin(Builtin.TO_TRIT);
    code.emit(Opcode.STORE, truth);
    tokens.expect(Symbol.OPEN_BRACE);
    Set<Trit> arms = EnumSet.noneOf(Trit.class);
    while (!tokens.accept(Symbol.CLOSE_BRACE)) {
      if (!(tokens.peek(0).value() instanceof Trit arm) || !arms.add(arm)) {
        throw tokens.unexpected("긍정, 보류 or 부정, each at most once,");
      }
      tokens.take();
      tokens.expect(Symbol.COLON);
      code.emit(Opcode.LOAD, truth);
      code.constant(arm);
      code.emit(Opcode.EQUAL);
      int skip = code.emit(Opcode.JUMP_IF_NEGATIVE);
      block();
      code.land(skip);
    }
  }

  private void loop(Runnable header) {
    OpenLoop loop = new OpenLoop(code.emit(Opcode.REGION), new ArrayList<>());
    loops.push(loop);
    header.run();
    block();
    code.emit(Opcode.JUMP, loop.head);
    code.land(loop.head);
    loops.pop().breaks.forEach(code::land);
  }

  private void breakUnlessCondition() {
    expressions.parenthesized();
    loops.getFirst().breaks.add(code.emit(Opcode.JUMP_IF_NEGATIVE));
  }

  private void each() {
    String name = tokens.expect(Symbol.NAME).text();
    tokens.expect(Symbol.IN);
    int subject = code.newLocal();
    int index = code.newLocal();
    expressions.kept();
    code.emit(Opcode.STORE, subject);
    code.constant(0L);
    code.emit(Opcode.STORE, index);
    loop(
        () -> {
          code.emit(Opcode.LOAD, index);
          code.emit(Opcode.LOAD, subject);
          builtin(Builtin.LENGTH);
          code.emit(Opcode.LESS);
          loops.getFirst().breaks.add(code.emit(Opcode.JUMP_IF_NEGATIVE));
          code.emit(Opcode.LOAD, subject);
          code.emit(Opcode.LOAD, index);
          code.emit(Opcode.INDEX);
          code.emit(Opcode.STORE, code.declare(name, true));
          code.emit(Opcode.LOAD, index);
          code.constant(1L);
          code.emit(Opcode.ADD);
          code.emit(Opcode.STORE, index);
        });
  }

  private void attempt() {
    int start = code.here();
    block();
    int over = code.emit(Opcode.JUMP);
    tokens.expect(Symbol.CATCH);
    tokens.expect(Symbol.OPEN);
    int local = code.declare(tokens.expect(Symbol.NAME).text(), true);
    tokens.expect(Symbol.CLOSE);
    code.handlers.add(new Handler(start, code.here(), local));
    block();
    code.land(over);
  }

  private void builtin(Builtin builtin) {
    code.emit(Opcode.BUILTIN, builtin.ordinal(), builtin.arity, tokens.position());
  }

  private OpenLoop innermost(Token keyword) {
    if (loops.isEmpty()) {
      throw keyword.error(keyword.text() + " is outside any loop");
    }
    return loops.getFirst();
  }
}
