package balas.jit.backend.machine;

import balas.jit.ir.Condition;
import balas.jit.ir.Operation;
import java.util.List;

/**
 * The instructions of one processor, as the code generator wants them. Operands may be anywhere,
 * and a result may share a place with an input. Any method may change the scratch registers, but
 * none changes {@link #second} in a move, nor {@link #first} in a branch that compares it.
 */
abstract class Target {
  final Assembler assembler;
  final Operand first;
  final Operand second;

  /** The registers to allocate. A call keeps none, and passes its arguments in the first ones. */
  final List<Operand> generalRegisters;

  final List<Operand> floatRegisters;
  private final List<Stencil> stencils;

  Target(
      Assembler assembler,
      Operand first,
      Operand second,
      List<Operand> generalRegisters,
      List<Operand> floatRegisters,
      List<Stencil> stencils) {
    this.assembler = assembler;
    this.first = first;
    this.second = second;
    this.generalRegisters = generalRegisters;
    this.floatRegisters = floatRegisters;
    this.stencils = stencils;
  }

  final void paste(Stencil.Sequence sequence, long... holes) {
    assembler.paste(stencils.get(sequence.ordinal()), holes);
  }

  /** The operand if it is a register like {@code spare}, or else that with a copy of it. */
  final Operand in(Operand operand, Operand spare) {
    Operand register = operand.place() == spare.place() ? operand : spare;
    move(register, operand);
    return register;
  }

  /** Copies the bits. */
  abstract void move(Operand to, Operand from);

  abstract void integer(Operation operation, Operand to, Operand a, Operand b);

  /** Leaves the result in {@link #first}. */
  abstract void exact(Operation operation, Operand a, Operand b, Label overflow);

  abstract void signExtend(Operand to, Operand from);

  abstract void floating(Operation operation, Operand to, Operand a, Operand b);

  abstract void squareRoot(Operand to, Operand from);

  abstract void toDouble(Operand to, Operand from);

  /** Jumps if the comparison comes out as {@code wanted}. */
  abstract void branch(Condition condition, boolean wanted, Operand a, Operand b, Label target);

  /** Jumps unless {@code a} is below {@code b}, both taken as unsigned. */
  abstract void branchUnlessBelow(Operand a, Operand b, Label target);

  /** Takes a unit of fuel, and jumps if it is as {@code wanted} that {@code floor} is left. */
  abstract void spend(Operand floor, boolean wanted, Label target);

  abstract void branchOnFloats(
      Condition condition, boolean wanted, Operand a, Operand b, Label target);

  abstract void loadElement(Operand to, Operand array, Operand index);

  abstract void storeElement(Operand array, Operand index, Operand value);

  abstract void enterFrame(int slots);

  /** Returns, with the result in {@link #first}. */
  abstract void leaveFrame(int slots);
}
