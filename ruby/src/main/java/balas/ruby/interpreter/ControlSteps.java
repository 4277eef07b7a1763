package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Op;
import balas.ruby.bytecode.Opcode;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import java.util.function.IntFunction;

/** Branches, the heads of loops, and the instructions too rare for a step of their own. */
final class ControlSteps {
  private ControlSteps() {}

  static final class Branch extends Step {
    private final int opcode;
    private final int source;
    private final Object constant;
    private final int site;
    private int seen;

    @SuppressWarnings("NullAway.Init")
    private Step target;

    Branch(Code code, int pc) {
      super(pc);
      opcode = code.instructions[pc];
      source = code.instructions[pc + 1];
      constant = constant(code, source);
      site = code.instructions[pc + 3];
    }

    @Override
    void link(int[] code, IntFunction<Step> at) {
      super.link(code, at);
      target = at.apply(code[pc + 2]);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      Object value = source >= 0 ? r[source] : constant;
      if (opcode == Op.IF_FALSY || opcode == Op.IF_TRUTHY) {
        return onTruth(frame, Values.isTruthy(value));
      }
      return go(frame, opcode == Op.IF_NIL ? value == NIL : value != null);
    }

    Step onTruth(Frame frame, boolean truthy) {
      return go(frame, truthy == (opcode == Op.IF_TRUTHY));
    }

    private Step go(Frame frame, boolean taken) {
      if (taken) {
        note(frame, Feedback.TAKEN);
        return target;
      }
      note(frame, Feedback.NOT_TAKEN);
      return next;
    }

    private void note(Frame frame, int way) {
      if ((seen & way) == 0) {
        seen |= way;
        frame.body.feedback[site] |= way;
      }
    }
  }

  static final class Loop extends Step {
    Loop(int pc) {
      super(pc);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      Body body = frame.body;
      body.countdown--;
      return ++frame.iterations > body.loopPatience
              || ctx.runtime.interrupts.pending
              || ctx.tracing.active
          ? attend(ctx, frame)
          : next;
    }

    private Step attend(Context ctx, Frame frame) {
      frame.pc = pc;
      ctx.poll();
      if (frame.iterations > frame.body.loopPatience) {
        frame.iterations = 0;
        Object result = ((Interpretation) ctx.runtime.evaluator).tier.hotLoop(ctx, frame);
        if (result != null) {
          return new Finish(frame.pc, -1, result);
        }
      }
      return ctx.tracing.active ? Finish.pausing(pc + 1) : next;
    }
  }

  /** Goes before the first step of a body that is compiled in pieces. */
  static final class Offer extends Step {
    Offer(Step first) {
      super(0);
      next = first;
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      Object result = ((Interpretation) ctx.runtime.evaluator).tier.hotLoop(ctx, frame);
      return result == null ? next : new Finish(frame.pc, -1, result);
    }
  }

  static final class Rare extends Step {
    Rare(int pc) {
      super(pc);
    }

    @Override
    void link(int[] code, IntFunction<Step> at) {
      if (Opcode.at(code, pc).fallsThrough()) {
        super.link(code, at);
      }
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      frame.pc = pc;
      RareInstructions.execute(ctx, frame, frame.body.code.instructions, pc);
      return next;
    }
  }
}
