package balas.jit.backend.machine;

import static balas.jit.backend.machine.A64.FIRST;
import static balas.jit.backend.machine.A64.SECOND;
import static balas.jit.backend.machine.A64.T;
import static balas.jit.backend.machine.A64.U;
import static balas.jit.backend.machine.A64.X;
import static balas.jit.backend.machine.A64.Y;
import static balas.jit.backend.machine.A64Assembler.FUEL;
import static balas.jit.backend.machine.A64Assembler.LINK;
import static balas.jit.backend.machine.A64Assembler.STATE;

import balas.jit.backend.machine.A64Assembler.Form;
import balas.jit.backend.machine.A64Assembler.Test;
import balas.jit.region.Region;
import java.util.Arrays;
import java.util.List;

/** Assembles the fixed sequences for AArch64, once. */
final class A64Stencils {
  private static final List<Operand> CALLEE_SAVED = List.of(STATE, FUEL, LINK);
  private static final int SAVED_BYTES = 32;
  private static final int SIGN = Long.SIZE - 1;

  /** By the ordinal of the sequence. */
  static final List<Stencil> ALL =
      Arrays.stream(Stencil.Sequence.values()).map(each -> new A64Stencils().make(each)).toList();

  private final A64Assembler out = new A64Assembler(true);
  private final Label done = out.newLabel();

  private Stencil make(Stencil.Sequence sequence) {
    switch (sequence) {
      case ENTRY -> entry();
      case EXIT -> {
        calleeSaved(false);
        out.adjustStack(Form.ADD, SAVED_BYTES);
        out.ret();
      }
      case NEAREST_QUOTIENT -> nearestQuotient();
      case FLOOR_DIVIDE -> floorDivision(false);
      case FLOOR_MODULO -> floorDivision(true);
      case NEAREST_MULTIPLE -> nearestMultiple();
      case CONGRUENT_PRODUCT -> congruentProduct();
      case MULTIPLY_HIGH -> out.op(Form.SMULH, FIRST, FIRST, SECOND);
      case TRUNCATE -> {
        out.move(X, FIRST);
        out.op(Form.FCVTZS, FIRST, X);
      }
    }
    out.bind(done);
    return out.toStencil();
  }

  private void entry() {
    out.adjustStack(Form.SUB, SAVED_BYTES);
    calleeSaved(true);
    out.move(STATE, Operand.general(0));
    for (int i = 0; i < Region.MAX_ARRAYS; i++) {
      out.slot(true, Operand.general(1 + i), Operand.state(Region.ADDRESSES + i));
    }
    out.slot(false, FUEL, Operand.state(Region.FUEL));
  }

  private void calleeSaved(boolean store) {
    for (int i = 0; i < CALLEE_SAVED.size(); i++) {
      out.slot(store, CALLEE_SAVED.get(i), new Operand(Operand.Place.STACK, i));
    }
  }

  /** The processor's division by zero gives zero, as is wanted. */
  private void nearestQuotient() {
    negateIfNegative(SECOND, SECOND);
    out.opImmediate(Form.SUB, T, T, 1);
    out.shiftRight(T, T, 1);
    negateIfNegative(T, FIRST);
    out.op(Form.ADD, FIRST, FIRST, T);
    out.op(Form.SDIV, FIRST, FIRST, SECOND);
  }

  /** Leaves the result in T. */
  private void negateIfNegative(Operand value, Operand tested) {
    out.shiftRight(U, tested, SIGN);
    out.op(Form.EOR, T, value, U);
    out.op(Form.SUB, T, T, U);
  }

  private void floorDivision(boolean modulo) {
    out.op(Form.SDIV, U, FIRST, SECOND);
    out.op(Form.MUL, T, U, SECOND);
    out.op(Form.SUBS, T, FIRST, T);
    out.move(FIRST, modulo ? T : U);
    out.jump(Test.EQ, done);
    out.op(Form.EOR, T, T, SECOND);
    out.shiftRight(T, T, SIGN);
    if (modulo) {
      out.op(Form.AND, T, T, SECOND);
    }
    out.op(Form.ADD, FIRST, FIRST, T);
  }

  private void nearestMultiple() {
    out.loadHole(T);
    out.op(Form.SMULH, FIRST, FIRST, T);
    out.loadHole(T);
    out.op(Form.ASR, FIRST, FIRST, T);
    out.opImmediate(Form.ADD, FIRST, FIRST, 1);
    out.shiftRight(FIRST, FIRST, 1);
    out.loadHole(T);
    out.op(Form.MUL, FIRST, FIRST, T);
  }

  private void congruentProduct() {
    out.op(Form.SCVTF, X, FIRST);
    out.op(Form.SCVTF, Y, SECOND);
    out.op(Form.MUL, FIRST, FIRST, SECOND);
    out.op(Form.FMUL, X, X, Y);
    out.loadHole(T);
    out.move(Y, T);
    out.op(Form.FMUL, X, X, Y);
    out.op(Form.FCVTZS, T, X);
    out.loadHole(SECOND);
    out.op(Form.MUL, T, T, SECOND);
    out.op(Form.SUB, FIRST, FIRST, T);
  }
}
