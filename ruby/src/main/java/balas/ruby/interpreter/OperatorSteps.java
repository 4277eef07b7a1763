package balas.ruby.interpreter;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Op;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Frame;
import java.util.function.IntFunction;

/**
 * The steps for operators. Each tries its commonest case, and leaves the rest to {@link Operators}.
 */
final class OperatorSteps {
  private OperatorSteps() {}

  abstract static class Binary extends Step {
    final int opcode;
    final int target;
    final int site;
    private final int left;
    private final int right;
    private final Object leftConstant;
    private final Object rightConstant;

    /** A copy of the site's feedback, a few loads nearer. */
    private int feedback;

    Binary(Code code, int pc) {
      super(pc);
      int[] words = code.instructions;
      opcode = words[pc];
      target = words[pc + 1];
      site = words[pc + 2];
      left = words[pc + 3];
      right = words[pc + 4];
      leftConstant = constant(code, left);
      rightConstant = constant(code, right);
    }

    final Object left(Object[] r) {
      return left >= 0 ? r[left] : leftConstant;
    }

    final Object right(Object[] r) {
      return right >= 0 ? r[right] : rightConstant;
    }

    final boolean allows(Context ctx, int bits) {
      return (feedback & bits) == bits && ctx.invalidation.operatorsIntact;
    }

    /** Gets ready for the general path. */
    final Frame at(Frame frame) {
      frame.pc = pc;
      feedback = frame.body.feedback[site];
      return frame;
    }
  }

  static final class Add extends Binary {
    Add(Code code, int pc) {
      super(code, pc);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      Object a = left(r);
      Object b = right(r);
      if (a instanceof Long x && b instanceof Long y && allows(ctx, Operators.LONGS)) {
        long sum = x + y;
        if (((x ^ sum) & (y ^ sum)) >= 0) {
          r[target] = sum;
          return next;
        }
      }
      r[target] = Operators.arithmetic(ctx, at(frame), Op.ADD, site, a, b);
      return next;
    }
  }

  static final class Subtract extends Binary {
    Subtract(Code code, int pc) {
      super(code, pc);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      Object a = left(r);
      Object b = right(r);
      if (a instanceof Long x && b instanceof Long y && allows(ctx, Operators.LONGS)) {
        long difference = x - y;
        if (((x ^ y) & (x ^ difference)) >= 0) {
          r[target] = difference;
          return next;
        }
      }
      r[target] = Operators.arithmetic(ctx, at(frame), Op.SUBTRACT, site, a, b);
      return next;
    }
  }

  static final class Arithmetic extends Binary {
    Arithmetic(Code code, int pc) {
      super(code, pc);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      frame.pc = pc;
      r[target] = Operators.arithmetic(ctx, frame, opcode, site, left(r), right(r));
      return next;
    }
  }

  static final class Compare extends Binary {
    Compare(Code code, int pc) {
      super(code, pc);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      frame.pc = pc;
      r[target] = Operators.compare(ctx, frame, opcode, site, left(r), right(r));
      return next;
    }
  }

  /** A comparison whose result only the next instruction reads, to branch on. */
  static final class CompareAndBranch extends Binary {
    private final ControlSteps.Branch branch;

    CompareAndBranch(Code code, int pc, ControlSteps.Branch branch) {
      super(code, pc);
      this.branch = branch;
    }

    @Override
    void link(int[] code, IntFunction<Step> at) {
      branch.link(code, at);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      Object a = left(r);
      Object b = right(r);
      if (a instanceof Long x && b instanceof Long y && allows(ctx, Operators.LONGS)) {
        return branch.onTruth(
            frame, Operators.holds(opcode, Integer.signum(Long.compare(x, y)) + 1));
      }
      return branch.onTruth(
          frame, Values.isTruthy(Operators.compare(ctx, at(frame), opcode, site, a, b)));
    }
  }

  static final class Element extends Binary {
    Element(Code code, int pc) {
      super(code, pc);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      r[target] = Operators.element(frame.body, site, left(r), right(r));
      return next;
    }
  }

  static final class Index extends Binary {
    Index(Code code, int pc) {
      super(code, pc);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      frame.pc = pc;
      r[target] = Operators.index(ctx, frame, site, left(r), right(r));
      return next;
    }
  }

  static final class SetIndex extends Binary {
    private final int value;
    private final Object constant;

    SetIndex(Code code, int pc) {
      super(code, pc);
      value = code.instructions[pc + 5];
      constant = constant(code, value);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      frame.pc = pc;
      r[target] =
          Operators.setIndex(ctx, frame, site, left(r), right(r), value >= 0 ? r[value] : constant);
      return next;
    }
  }
}
