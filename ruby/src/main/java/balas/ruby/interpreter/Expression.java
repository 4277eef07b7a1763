package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Frame;

/**
 * One instruction of one body, decoded, with the instructions that make its operands below it. A
 * value so goes to its user as a Java result, and never through a register.
 *
 * <p>Most operands are registers and constants. Those are of this class itself, and are read
 * without a virtual call.
 */
class Expression {
  private static final int COMPUTED = -1;
  private static final int CONSTANT = -2;
  private static final Expression[] FIRST_REGISTERS = new Expression[64];

  static {
    for (int i = 0; i < FIRST_REGISTERS.length; i++) {
      FIRST_REGISTERS[i] = new Expression(i);
    }
  }

  static final Expression NOTHING = new Constant(NIL);

  private final int register;

  Expression() {
    this(COMPUTED);
  }

  private Expression(int register) {
    this.register = register;
  }

  /** Shared, so that reading one seldom misses the processor's cache. */
  static Expression register(int register) {
    return register < FIRST_REGISTERS.length ? FIRST_REGISTERS[register] : new Expression(register);
  }

  static Expression constant(Object value) {
    return value == NIL ? NOTHING : new Constant(value);
  }

  final Object value(Context ctx, Frame frame, Object[] r) {
    int at = register;
    if (at >= 0) {
      return r[at];
    }
    return at == COMPUTED ? compute(ctx, frame, r) : ((Constant) this).value;
  }

  /** One that may raise or call sets {@code frame.pc} once it has its operands. */
  Object compute(Context ctx, Frame frame, Object[] r) {
    throw new IllegalStateException("a leaf is read, not computed");
  }

  /** Whether it cannot change a local. */
  boolean isInert() {
    return register != COMPUTED;
  }

  /** Whether a {@code break} or {@code return} is likely to come through it. */
  boolean expectsJumps() {
    return false;
  }

  /** It is the whole of a step, and so may give {@link Interpreter#UNWINDING} for a throw. */
  void standAlone() {}

  static Object[] values(Expression[] operands, Context ctx, Frame frame, Object[] r) {
    Object[] values = new Object[operands.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = operands[i].value(ctx, frame, r);
    }
    return values;
  }

  private static final class Constant extends Expression {
    private final Object value;

    Constant(Object value) {
      super(CONSTANT);
      this.value = value;
    }
  }
}
