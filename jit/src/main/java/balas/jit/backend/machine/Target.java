package balas.jit.backend.machine;

import balas.jit.ir.Condition;
import balas.jit.ir.Operation;
import java.util.List;

/**
 * The instructions of one processor, as the code generator wants them. Operands may be anywhere,
 * and a result may share a place with an input. Any method may change the scratch registers, but
 * none changes {@link #second} in a move, nor {@link #first} in a branch that compares it.
 */
interface Target {
  Assembler assembler();

  Operand first();

  Operand second();

  /** The registers to allocate. A call keeps none, and passes its arguments in the first ones. */
  List<Operand> generalRegisters();

  List<Operand> floatRegisters();

  void paste(Stencil.Sequence sequence, long... holes);

  /** Copies the bits. */
  void move(Operand to, Operand from);

  void integer(Operation operation, Operand to, Operand a, Operand b);

  /** Leaves the result in {@link #first}. */
  void exact(Operation operation, Operand a, Operand b, Label overflow);

  void signExtend(Operand to, Operand from);

  void floating(Operation operation, Operand to, Operand a, Operand b);

  void squareRoot(Operand to, Operand from);

  void toDouble(Operand to, Operand from);

  /** Jumps if the comparison comes out as {@code wanted}. */
  void branch(Condition condition, boolean wanted, Operand a, Operand b, Label target);

  /** Jumps unless {@code a} is below {@code b}, both taken as unsigned. */
  void branchUnlessBelow(Operand a, Operand b, Label target);

  /** Takes a unit of fuel, and jumps if it is as {@code wanted} that {@code floor} is left. */
  void spend(Operand floor, boolean wanted, Label target);

  void branchOnFloats(Condition condition, boolean wanted, Operand a, Operand b, Label target);

  void loadElement(Operand to, Operand array, Operand index);

  void storeElement(Operand array, Operand index, Operand value);

  void jump(Label target);

  void call(Label target);

  void enterFrame(int slots);

  /** Returns, with the result in {@link #first}. */
  void leaveFrame(int slots);

  static Condition opposite(Condition condition) {
    return switch (condition) {
      case EQUAL -> Condition.NOT_EQUAL;
      case NOT_EQUAL -> Condition.EQUAL;
      case LESS -> Condition.GREATER_EQUAL;
      case LESS_EQUAL -> Condition.GREATER;
      case GREATER -> Condition.LESS_EQUAL;
      case GREATER_EQUAL -> Condition.LESS;
    };
  }
}
