package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Opcode;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Frame;
import java.util.function.IntFunction;

/**
 * One instruction of one body, decoded, and linked to the next. HotSpot compiles each kind of step
 * as a small method of its own, which runs faster, and sooner, than one loop over all opcodes.
 */
abstract class Step {
  final int pc;

  @SuppressWarnings("NullAway.Init") // Linked once all the steps of a body exist.
  Step next;

  Step(int pc) {
    this.pc = pc;
  }

  /** Returns the step to run next. One that may raise or call first sets {@code frame.pc}. */
  abstract Step run(Context ctx, Frame frame, Object[] r);

  /** Sets the successors. {@code at} gives the step at a position. */
  void link(int[] code, IntFunction<Step> at) {
    next = at.apply(Opcode.next(code, pc));
  }

  /** The constant that an operand names; anything, if it names a register. */
  static Object constant(Code code, int operand) {
    return operand < 0 ? code.constants[~operand] : NIL;
  }

  /** Ends the dispatch loop, with the frame's result or {@link Interpreter#PAUSED}. */
  static final class Finish extends Step {
    private final int source;
    private final Object constant;

    Finish(int pc, int source, Object constant) {
      super(pc);
      this.source = source;
      this.constant = constant;
    }

    /** Leaves the frame to go on from {@code pc}. */
    static Finish pausing(int pc) {
      return new Finish(pc, -1, Interpreter.PAUSED);
    }

    Object result(Frame frame, Object[] r) {
      frame.pc = pc;
      return source >= 0 ? r[source] : constant;
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      return this;
    }

    @Override
    void link(int[] code, IntFunction<Step> at) {}
  }
}
