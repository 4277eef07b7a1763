package balas.jit.backend.machine;

import static balas.jit.backend.machine.Operand.immediate;
import static balas.jit.backend.machine.X64Assembler.FUEL;
import static balas.jit.backend.machine.X64Assembler.RAX;
import static balas.jit.backend.machine.X64Assembler.RCX;
import static balas.jit.backend.machine.X64Assembler.RDX;
import static balas.jit.backend.machine.X64Assembler.STATE;

import balas.jit.backend.machine.X64Assembler.Form;
import balas.jit.backend.machine.X64Assembler.Group;
import balas.jit.backend.machine.X64Assembler.Jump;
import balas.jit.region.Region;
import java.util.Arrays;
import java.util.List;

/** Assembles the fixed sequences for x86-64, once. They may change rdx and the float scratches. */
final class X64Stencils {
  private static final Operand X = X64.FLOAT_SCRATCH;
  private static final Operand Y = Operand.floating(14);
  private static final Operand ZERO = immediate(0);
  private static final Operand SIGN = immediate(Long.SIZE - 1);
  private static final List<Operand> CALLEE_SAVED = general(3, 5, 12, 13, 14, 15);
  private static final List<Operand> C_ARGUMENTS = general(7, 6, 2, 1, 8, 9);

  /** By the ordinal of the sequence. */
  static final List<Stencil> ALL =
      Arrays.stream(Stencil.Sequence.values()).map(each -> new X64Stencils().make(each)).toList();

  private final X64Assembler out = new X64Assembler(true);
  private final Label done = out.newLabel();

  static List<Operand> general(int... numbers) {
    return Arrays.stream(numbers).mapToObj(Operand::general).toList();
  }

  private Stencil make(Stencil.Sequence sequence) {
    switch (sequence) {
      case ENTRY -> entry();
      case EXIT -> {
        CALLEE_SAVED.reversed().forEach(out::pop);
        out.ret();
      }
      case NEAREST_QUOTIENT -> nearestQuotient();
      case FLOOR_DIVIDE -> floorDivision(false);
      case FLOOR_MODULO -> floorDivision(true);
      case NEAREST_MULTIPLE -> nearestMultiple();
      case CONGRUENT_PRODUCT -> congruentProduct();
      case MULTIPLY_HIGH -> {
        out.unary(Group.IMUL, RCX);
        out.op(Form.MOV, RAX, RDX);
      }
      case TRUNCATE -> truncate();
    }
    out.bind(done);
    return out.toStencil();
  }

  private void entry() {
    CALLEE_SAVED.forEach(out::push);
    out.op(Form.MOV, STATE, C_ARGUMENTS.getFirst());
    for (int i = 1; i <= Region.MAX_ARRAYS; i++) {
      int onStack = i - C_ARGUMENTS.size();
      if (onStack >= 0) {
        out.op(Form.MOV, RAX, new Operand(Operand.Place.STACK, CALLEE_SAVED.size() + 1 + onStack));
      }
      out.store(
          Form.MOV,
          Operand.state(Region.ADDRESSES + i - 1),
          onStack < 0 ? C_ARGUMENTS.get(i) : RAX);
    }
    out.op(Form.MOV, FUEL, Operand.state(Region.FUEL));
  }

  /** Moves the dividend away from zero by just under half the divisor, then truncates. */
  private void nearestQuotient() {
    Label divide = out.newLabel();
    Label nonzero = out.newLabel();
    out.op(Form.MOV, RDX, RCX);
    out.unary(Group.NEG, RDX);
    out.jump(Jump.JNE, nonzero);
    out.op(Form.MOV, RAX, ZERO);
    out.jump(done);
    out.bind(nonzero);
    out.op(Form.CMOVL, RDX, RCX);
    out.op(Form.SUB, RDX, immediate(1));
    out.shift(Group.SAR, RDX, immediate(1));
    out.op(Form.CMP, RAX, ZERO);
    out.jump(Jump.JGE, divide);
    out.unary(Group.NEG, RDX);
    out.bind(divide);
    out.op(Form.ADD, RAX, RDX);
    out.cqo();
    out.unary(Group.IDIV, RCX);
  }

  private void floorDivision(boolean modulo) {
    Label divide = out.newLabel();
    // The processor traps on the least long over -1.
    out.op(Form.CMP, RCX, immediate(-1));
    out.jump(Jump.JNE, divide);
    out.op(Form.IMUL, RAX, immediate(modulo ? 0 : -1));
    out.jump(done);
    out.bind(divide);
    out.cqo();
    out.unary(Group.IDIV, RCX);
    if (modulo) {
      out.op(Form.MOV, RAX, RDX);
    }
    out.op(Form.CMP, RDX, ZERO);
    out.jump(Jump.JE, done);
    out.op(Form.XOR, RDX, RCX);
    out.shift(Group.SAR, RDX, SIGN);
    if (modulo) {
      out.op(Form.AND, RDX, RCX);
    }
    out.op(Form.ADD, RAX, RDX);
  }

  private void nearestMultiple() {
    out.loadHole(RCX);
    out.unary(Group.IMUL, RCX);
    out.loadHole(RCX);
    out.shift(Group.SAR, RDX, RCX);
    out.op(Form.ADD, RDX, immediate(1));
    out.shift(Group.SAR, RDX, immediate(1));
    out.loadHole(RAX);
    out.op(Form.IMUL, RAX, RDX);
  }

  private void congruentProduct() {
    out.op(Form.XORPS, X, X);
    out.op(Form.XORPS, Y, Y);
    out.op(Form.CVTSI2SD, X, RAX);
    out.op(Form.CVTSI2SD, Y, RCX);
    out.op(Form.IMUL, RAX, RCX);
    out.op(Form.MULSD, X, Y);
    out.loadHole(RDX);
    out.op(Form.MOVQ, Y, RDX);
    out.op(Form.MULSD, X, Y);
    out.op(Form.CVTTSD2SI, RDX, X);
    out.loadHole(RCX);
    out.op(Form.IMUL, RDX, RCX);
    out.op(Form.SUB, RAX, RDX);
  }

  /** The processor gives the least long for whatever does not fit, and for NaN. */
  private void truncate() {
    Label notANumber = out.newLabel();
    out.op(Form.MOVQ, X, RAX);
    out.op(Form.CVTTSD2SI, RAX, X);
    out.op(Form.CMP, RAX, immediate(1));
    out.jump(Jump.JNO, done);
    out.op(Form.XORPS, Y, Y);
    out.op(Form.UCOMISD, X, Y);
    out.jump(Jump.JP, notANumber);
    out.jump(Jump.JB, done);
    out.unary(Group.NOT, RAX);
    out.jump(done);
    out.bind(notANumber);
    out.op(Form.MOV, RAX, ZERO);
  }
}
