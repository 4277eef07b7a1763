package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Frame;
import org.jspecify.annotations.Nullable;

/**
 * One instruction of one body, decoded, with the instructions that make its operands below it. A
 * value so goes to its user as a Java result, and never through a register.
 *
 * <p>Most operands are leaves: a register, one of the frame just outside, or a constant. Those are
 * read without a call. All else is handed the frame alone, since the JVM saves each argument around
 * each call.
 */
class Expression {
  // What is not a register of the frame itself. Those of the outer frame count down from OUTER.
  private static final int COMPUTED = -1;
  private static final int CONSTANT = -2;
  private static final int OUTER = -3;

  /** Leaves are shared, so that reading one seldom misses the processor's cache. */
  private static final int SHARED = 64;

  private static final Expression[] LEAVES = new Expression[2 * SHARED];

  static {
    for (int i = 0; i < LEAVES.length; i++) {
      LEAVES[i] = new Expression(i - SHARED, NIL);
    }
  }

  static final Expression NOTHING = new Expression(CONSTANT, NIL);

  private int place;
  private Object constant;

  Expression() {
    this(COMPUTED, NIL);
  }

  private Expression(int place, Object constant) {
    this.place = place;
    this.constant = constant;
  }

  static Expression register(int register) {
    return leaf(register);
  }

  static Expression outerRegister(int register) {
    return leaf(OUTER - register);
  }

  private static Expression leaf(int place) {
    return Math.abs(place) < SHARED ? LEAVES[place + SHARED] : new Expression(place, NIL);
  }

  static Expression constant(Object value) {
    return value == NIL ? NOTHING : new Expression(CONSTANT, value);
  }

  @SuppressWarnings("NullAway") // The translator has seen the outer frame.
  final Object value(Frame frame) {
    int at = place;
    if (at >= 0) {
      return frame.registers[at];
    } else if (at == COMPUTED) {
      return compute(frame);
    }
    return at == CONSTANT ? constant : frame.outer.registers[OUTER - at];
  }

  /** One that may raise or call sets {@code frame.pc} once it has its operands. */
  Object compute(Frame frame) {
    throw new IllegalStateException("a leaf is read, not computed");
  }

  /** Null unless it is a constant leaf. */
  final @Nullable Object asConstant() {
    return place == CONSTANT ? constant : null;
  }

  /** Makes a computed expression a constant leaf; or with null, computed again. */
  final void settle(@Nullable Object value) {
    place = value == null ? COMPUTED : CONSTANT;
    constant = Values.orNil(value);
  }

  /** Whether it cannot change a local. */
  boolean isInert() {
    return place != COMPUTED;
  }

  /** Whether a {@code break} or {@code return} is likely to come through it. */
  boolean expectsJumps() {
    return false;
  }

  /** It is the whole of a step, and so may give {@link Interpreter#UNWINDING} for a throw. */
  void standAlone() {}

  static Object[] values(Expression[] operands, Frame frame) {
    Object[] values = new Object[operands.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = operands[i].value(frame);
    }
    return values;
  }
}
