package balas.crowny.bytecode;

import balas.crowny.value.Array;
import balas.crowny.value.Integers;
import balas.crowny.value.Operators;
import balas.crowny.value.Trit;
import balas.crowny.value.Values;

/** The operations of both forms. A stack instruction pops its inputs, and pushes its result. */
public enum Opcode {
  // The stack form alone has these four.
  CONSTANT(0, true, true),
  LOAD(0, true, true),
  STORE(1, false, true),
  POP(1, false, false),

  /** Its input, marked as shared if it is an array. */
  COPY(1, true, false),
  ADD(2, true, false),
  /** The sum in {@code x = x + e}. */
  ACCUMULATE(2, true, false),
  SUBTRACT(2, true, false),
  MULTIPLY(2, true, false),
  DIVIDE(2, true, false),
  REMAINDER(2, true, false),
  /** Multiplies by 3 to the power of the operand. */
  SHIFT_LEFT(1, true, true),
  /** Divides by 3 to the power of the operand. */
  SHIFT_RIGHT(1, true, true),
  NEGATE(1, true, false),
  EQUAL(2, true, false),
  NOT_EQUAL(2, true, false),
  LESS(2, true, false),
  LESS_EQUAL(2, true, false),
  GREATER(2, true, false),
  GREATER_EQUAL(2, true, false),
  AND(2, true, false),
  OR(2, true, false),
  NOT(1, true, false),
  INDEX(2, true, false),
  SET_INDEX(3, true, false),

  // Each instruction of these three says how many inputs it has.
  ARRAY(0, true, true),
  /** The operand is the function's place in the program. */
  CALL(0, true, true),
  /** The operand is the builtin's ordinal. */
  BUILTIN(0, true, true),

  PRINT(1, false, false),
  /** Starts a function or a loop, which ends before the operand. The JIT counts these. */
  REGION(0, false, true),
  JUMP(0, false, true),
  JUMP_IF_NEGATIVE(1, false, true),
  RETURN(1, false, false),
  THROW(1, false, false);

  public final int inputs;
  public final boolean yields;
  public final boolean hasOperand;

  Opcode(int inputs, boolean yields, boolean hasOperand) {
    this.inputs = inputs;
    this.yields = yields;
    this.hasOperand = hasOperand;
  }

  public boolean jumps() {
    return this == JUMP || this == JUMP_IF_NEGATIVE;
  }

  public boolean fallsThrough() {
    return this != JUMP && this != RETURN && this != THROW;
  }

  /** The result of an operator that has one input. */
  public Object applyUnary(Object a, int operand) {
    return switch (this) {
      case COPY -> Array.share(a);
      case SHIFT_LEFT -> Operators.multiply(a, Integers.powerOfThree(operand));
      case SHIFT_RIGHT -> Operators.divide(a, Integers.powerOfThree(operand));
      case NEGATE -> Operators.negate(a);
      case NOT -> Trit.ofSign(-Values.truth(a));
      default -> throw new IllegalArgumentException(this + " is no unary operator");
    };
  }

  /** The result of an operator that has two inputs. */
  public Object applyBinary(Object a, Object b) {
    return switch (this) {
      case ADD -> Operators.add(a, b);
      case ACCUMULATE -> Operators.accumulate(a, b);
      case SUBTRACT -> Operators.subtract(a, b);
      case MULTIPLY -> Operators.multiply(a, b);
      case DIVIDE -> Operators.divide(a, b);
      case REMAINDER -> Operators.remainder(a, b);
      case EQUAL -> Trit.of(Operators.equal(a, b));
      case NOT_EQUAL -> Trit.of(!Operators.equal(a, b));
      case LESS -> Trit.of(Operators.less(a, b, false));
      case LESS_EQUAL -> Trit.of(Operators.less(a, b, true));
      case GREATER -> Trit.of(Operators.less(b, a, false));
      case GREATER_EQUAL -> Trit.of(Operators.less(b, a, true));
      case AND -> Trit.ofSign(Math.min(Values.truth(a), Values.truth(b)));
      case OR -> Trit.ofSign(Math.max(Values.truth(a), Values.truth(b)));
      case INDEX -> Operators.index(a, b);
      default -> throw new IllegalArgumentException(this + " is no binary operator");
    };
  }
}
