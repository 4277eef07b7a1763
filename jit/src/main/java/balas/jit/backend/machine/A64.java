package balas.jit.backend.machine;

import static balas.jit.backend.machine.A64Assembler.LINK;
import static balas.jit.backend.machine.A64Assembler.ZERO;

import balas.jit.backend.machine.A64Assembler.Form;
import balas.jit.backend.machine.A64Assembler.Test;
import balas.jit.ir.Condition;
import balas.jit.ir.Operation;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses AArch64 instructions. */
final class A64 extends Target {
  static final Operand FIRST = Operand.general(0);
  static final Operand SECOND = Operand.general(1);

  // Temporaries, for operands that are not in registers.
  static final Operand T = Operand.general(16);
  static final Operand U = Operand.general(17);
  static final Operand X = Operand.floating(30);
  static final Operand Y = Operand.floating(31);

  private static final List<Operand> GENERAL =
      IntStream.range(2, 16).mapToObj(Operand::general).toList();
  private static final List<Operand> FLOATS =
      IntStream.range(16, 30).mapToObj(Operand::floating).toList();

  private final A64Assembler out;

  A64(A64Assembler out) {
    super(out, FIRST, SECOND, GENERAL, FLOATS, A64Stencils.ALL);
    this.out = out;
  }

  @Override
  void move(Operand to, Operand from) {
    if (to.equals(from)) {
      return;
    }
    if (to.isMemory()) {
      out.slot(true, from.isFloat() ? from : in(from, T), to);
    } else if (from.isMemory()) {
      out.slot(false, to, from);
    } else if (from.isImmediate() && to.isGeneral()) {
      out.loadImmediate(to, from.number());
    } else {
      out.move(to, from.isImmediate() ? in(from, T) : from);
    }
  }

  @Override
  void integer(Operation operation, Operand to, Operand a, Operand b) {
    Operand work = to.isGeneral() ? to : T;
    switch (operation) {
      case ADD -> sum(Form.ADD, work, a, b);
      case SUBTRACT -> sum(Form.SUB, work, a, b);
      case MULTIPLY -> out.op(Form.MUL, work, in(a, T), in(b, U));
      case AND -> out.op(Form.AND, work, in(a, T), in(b, U));
      case OR -> out.op(Form.ORR, work, in(a, T), in(b, U));
      case XOR -> out.op(Form.EOR, work, in(a, T), in(b, U));
      case SHIFT_LEFT -> out.op(Form.LSL, work, in(a, T), in(b, U));
      default -> out.op(Form.ASR, work, in(a, T), in(b, U));
    }
    move(to, work);
  }

  private void sum(Form form, Operand to, Operand a, Operand b) {
    if (b.isImmediate() && b.number() >= 0 && b.number() <= A64Assembler.MAX_IMMEDIATE) {
      out.opImmediate(form, to, in(a, T), b.number());
    } else {
      out.op(form, to, in(a, T), in(b, U));
    }
  }

  @Override
  void exact(Operation operation, Operand a, Operand b, Label overflow) {
    if (operation != Operation.MULTIPLY_EXACT) {
      sum(operation == Operation.ADD_EXACT ? Form.ADDS : Form.SUBS, FIRST, a, b);
      out.jump(Test.VS, overflow);
      return;
    }
    Operand x = in(a, T);
    Operand y = in(b, U);
    out.op(Form.MUL, FIRST, x, y);
    out.op(Form.SMULH, T, x, y);
    out.shiftRight(U, FIRST, Long.SIZE - 1);
    branch(Condition.EQUAL, false, T, U, overflow);
  }

  @Override
  void signExtend(Operand to, Operand from) {
    Operand work = to.isGeneral() ? to : T;
    out.signExtend(work, in(from, T));
    move(to, work);
  }

  @Override
  void floating(Operation operation, Operand to, Operand a, Operand b) {
    Form form =
        switch (operation) {
          case ADD -> Form.FADD;
          case SUBTRACT -> Form.FSUB;
          case MULTIPLY -> Form.FMUL;
          default -> Form.FDIV;
        };
    Operand work = to.isFloat() ? to : X;
    out.op(form, work, in(a, X), in(b, Y));
    move(to, work);
  }

  @Override
  void squareRoot(Operand to, Operand from) {
    Operand work = to.isFloat() ? to : X;
    out.op(Form.FSQRT, work, in(from, X));
    move(to, work);
  }

  @Override
  void toDouble(Operand to, Operand from) {
    Operand work = to.isFloat() ? to : X;
    out.op(Form.SCVTF, work, in(from, T));
    move(to, work);
  }

  @Override
  void branch(Condition condition, boolean wanted, Operand a, Operand b, Label target) {
    sum(Form.SUBS, ZERO, a, b);
    out.jump(test(wanted ? condition : condition.negatedForIntegers()), target);
  }

  @Override
  void branchUnlessBelow(Operand a, Operand b, Label target) {
    sum(Form.SUBS, ZERO, a, b);
    out.jump(Test.CS, target);
  }

  @Override
  void spend(Operand floor, boolean wanted, Label target) {
    out.opImmediate(Form.SUB, A64Assembler.FUEL, A64Assembler.FUEL, 1);
    branch(Condition.GREATER_EQUAL, wanted, A64Assembler.FUEL, floor, target);
  }

  /** NaN compares as less, so the tests for less need other codes. */
  @Override
  void branchOnFloats(Condition condition, boolean wanted, Operand a, Operand b, Label target) {
    out.compareFloats(in(a, X), in(b, Y));
    out.jump(
        switch (condition) {
          case LESS -> wanted ? Test.MI : Test.PL;
          case LESS_EQUAL -> wanted ? Test.LS : Test.HI;
          default -> test(wanted ? condition : condition.negatedForIntegers());
        },
        target);
  }

  private static Test test(Condition condition) {
    return switch (condition) {
      case EQUAL -> Test.EQ;
      case NOT_EQUAL -> Test.NE;
      case LESS -> Test.LT;
      case LESS_EQUAL -> Test.LE;
      case GREATER -> Test.GT;
      case GREATER_EQUAL -> Test.GE;
    };
  }

  @Override
  void loadElement(Operand to, Operand array, Operand index) {
    Operand work = to.isMemory() ? T : to;
    out.element(false, work, in(array, T), in(index, U));
    move(to, work);
  }

  @Override
  void storeElement(Operand array, Operand index, Operand value) {
    out.element(true, value.isFloat() ? value : in(value, FIRST), in(array, T), in(index, U));
  }

  @Override
  void enterFrame(int slots) {
    out.adjustStack(Form.SUB, frameBytes(slots));
    move(new Operand(Operand.Place.STACK, slots), LINK);
  }

  @Override
  void leaveFrame(int slots) {
    move(LINK, new Operand(Operand.Place.STACK, slots));
    out.adjustStack(Form.ADD, frameBytes(slots));
    out.ret();
  }

  /** With the link register, and in whole pairs of slots. */
  private static int frameBytes(int slots) {
    return ((slots + 2) & ~1) * Long.BYTES;
  }
}
