package balas.jit.backend.machine;

import static balas.jit.backend.machine.X64Assembler.RAX;
import static balas.jit.backend.machine.X64Assembler.RCX;
import static balas.jit.backend.machine.X64Assembler.RDX;
import static balas.jit.backend.machine.X64Assembler.RSP;

import balas.jit.backend.machine.X64Assembler.Form;
import balas.jit.backend.machine.X64Assembler.Group;
import balas.jit.backend.machine.X64Assembler.Jump;
import balas.jit.ir.Condition;
import balas.jit.ir.Operation;
import java.util.List;
import java.util.stream.IntStream;

/** Chooses x86-64 instructions. It needs nothing newer than SSE2. */
final class X64 extends Target {
  static final Operand FLOAT_SCRATCH = Operand.floating(15);
  private static final List<Operand> GENERAL =
      IntStream.range(6, 16).mapToObj(Operand::general).toList();
  private static final List<Operand> FLOATS =
      IntStream.range(0, 14).mapToObj(Operand::floating).toList();

  private final X64Assembler out;

  X64(X64Assembler out) {
    super(out, RAX, RCX, GENERAL, FLOATS, X64Stencils.ALL);
    this.out = out;
    out.note(".intel_syntax", "noprefix");
  }

  @Override
  void move(Operand to, Operand from) {
    if (to.equals(from)) {
      return;
    }
    if (from.isFloat() && !to.isFloat()) {
      out.store(to.isGeneral() ? Form.MOVQ : Form.MOVSD, to, from);
    } else if (to.isGeneral()) {
      out.op(Form.MOV, to, from);
    } else if (to.isMemory()) {
      out.store(Form.MOV, to, in(from, RDX));
    } else if (from.isFloat() || from.isMemory()) {
      out.op(from.isFloat() ? Form.MOVAPS : Form.MOVSD, to, from);
    } else {
      out.op(Form.MOVQ, to, in(from, RDX));
    }
  }

  @Override
  void integer(Operation operation, Operand to, Operand a, Operand b) {
    boolean shifts = operation == Operation.SHIFT_LEFT || operation == Operation.SHIFT_RIGHT;
    if (!shifts && operation != Operation.SUBTRACT && to.equals(b) && !to.equals(a)) {
      integer(operation, to, b, a);
      return;
    }
    Operand work = to.isGeneral() && (!to.equals(b) || to.equals(a)) ? to : RAX;
    if (operation == Operation.ADD && a.isGeneral() && !a.equals(work) && b.isImmediate()) {
      out.loadSum(work, a, b.number());
      move(to, work);
      return;
    }
    move(work, a);
    if (shifts) {
      Operand count = b.isImmediate() ? b : RCX;
      move(count, b);
      out.shift(operation == Operation.SHIFT_LEFT ? Group.SHL : Group.SAR, work, count);
    } else {
      out.op(integerForm(operation), work, b);
    }
    move(to, work);
  }

  private static Form integerForm(Operation operation) {
    return switch (operation) {
      case ADD, ADD_EXACT -> Form.ADD;
      case SUBTRACT, SUBTRACT_EXACT -> Form.SUB;
      case MULTIPLY, MULTIPLY_EXACT -> Form.IMUL;
      case AND -> Form.AND;
      case OR -> Form.OR;
      default -> Form.XOR;
    };
  }

  @Override
  void exact(Operation operation, Operand a, Operand b, Label overflow) {
    move(RAX, a);
    out.op(integerForm(operation), RAX, b);
    out.jump(Jump.JO, overflow);
  }

  @Override
  void signExtend(Operand to, Operand from) {
    Operand work = to.isGeneral() ? to : RAX;
    out.signExtend(work, in(from, RAX));
    move(to, work);
  }

  @Override
  void floating(Operation operation, Operand to, Operand a, Operand b) {
    Operand work = to.isFloat() && (!to.equals(b) || to.equals(a)) ? to : FLOAT_SCRATCH;
    move(work, a);
    out.op(
        switch (operation) {
          case ADD -> Form.ADDSD;
          case SUBTRACT -> Form.SUBSD;
          case MULTIPLY -> Form.MULSD;
          default -> Form.DIVSD;
        },
        work,
        b);
    move(to, work);
  }

  @Override
  void squareRoot(Operand to, Operand from) {
    Operand work = to.isFloat() ? to : FLOAT_SCRATCH;
    move(work, from);
    out.op(Form.SQRTSD, work, work);
    move(to, work);
  }

  @Override
  void toDouble(Operand to, Operand from) {
    Operand work = to.isFloat() ? to : FLOAT_SCRATCH;
    // The conversion keeps the register's upper half, and would wait for it.
    out.op(Form.XORPS, work, work);
    out.op(Form.CVTSI2SD, work, in(from, RAX));
    move(to, work);
  }

  @Override
  void branch(Condition condition, boolean wanted, Operand a, Operand b, Label target) {
    out.op(Form.CMP, in(a, RDX), b);
    out.jump(
        switch (wanted ? condition : condition.negatedForIntegers()) {
          case EQUAL -> Jump.JE;
          case NOT_EQUAL -> Jump.JNE;
          case LESS -> Jump.JL;
          case LESS_EQUAL -> Jump.JLE;
          case GREATER -> Jump.JG;
          case GREATER_EQUAL -> Jump.JGE;
        },
        target);
  }

  @Override
  void branchUnlessBelow(Operand a, Operand b, Label target) {
    out.op(Form.CMP, in(a, RDX), b);
    out.jump(Jump.JAE, target);
  }

  @Override
  void spend(Operand floor, boolean wanted, Label target) {
    out.op(Form.SUB, X64Assembler.FUEL, Operand.immediate(1));
    if (!floor.equals(Operand.immediate(0))) {
      out.op(Form.CMP, X64Assembler.FUEL, floor);
    }
    out.jump(wanted ? Jump.JGE : Jump.JL, target);
  }

  /** NaN compares as below and equal, so only "above" can be trusted, and parity tells of it. */
  @Override
  void branchOnFloats(Condition condition, boolean wanted, Operand a, Operand b, Label target) {
    boolean swap = condition == Condition.LESS || condition == Condition.LESS_EQUAL;
    Operand left = swap ? b : a;
    Operand work = left.isFloat() ? left : FLOAT_SCRATCH;
    move(work, left);
    out.op(Form.UCOMISD, work, swap ? a : b);
    switch (condition) {
      case LESS, GREATER -> out.jump(wanted ? Jump.JA : Jump.JBE, target);
      case LESS_EQUAL, GREATER_EQUAL -> out.jump(wanted ? Jump.JAE : Jump.JB, target);
      default -> {
        boolean onEqual = wanted == (condition == Condition.EQUAL);
        Label past = out.newLabel();
        out.jump(Jump.JP, onEqual ? past : target);
        out.jump(onEqual ? Jump.JE : Jump.JNE, target);
        out.bind(past);
      }
    }
  }

  @Override
  void loadElement(Operand to, Operand array, Operand index) {
    Operand work = to.isMemory() ? RAX : to;
    out.element(false, work, in(array, RAX), in(index, RCX));
    move(to, work);
  }

  @Override
  void storeElement(Operand array, Operand index, Operand value) {
    Operand source = value.isFloat() ? value : in(value, RDX);
    out.element(true, source, in(array, RAX), in(index, RCX));
  }

  @Override
  void enterFrame(int slots) {
    if (slots > 0) {
      out.op(Form.SUB, RSP, Operand.immediate(slots * Long.BYTES));
    }
  }

  @Override
  void leaveFrame(int slots) {
    if (slots > 0) {
      out.op(Form.ADD, RSP, Operand.immediate(slots * Long.BYTES));
    }
    out.ret();
  }
}
