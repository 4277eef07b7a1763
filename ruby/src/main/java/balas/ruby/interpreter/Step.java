package balas.ruby.interpreter;

import balas.ruby.bytecode.Op;
import balas.ruby.bytecode.Opcode;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import org.jspecify.annotations.Nullable;

/**
 * One turn of the interpreter's loop: an expression, and what becomes of its value. Between steps
 * the registers are as the bytecode says, so a frame can stop or start at any.
 *
 * <p>A successor is decoded when it is first taken. So code that never runs costs nothing, and the
 * profile of a branch is written once for each way.
 */
final class Step {
  static final int NO_REGISTER = -1;

  // The kinds. Numbers, since an enum would cost the loop a load.

  /** Goes on to the next. */
  static final int PLAIN = 0;

  /** Takes the way for true or for false. */
  static final int BRANCH = 1;

  static final int RETURN = 2;

  /** Goes on to the head of a loop, and counts a turn. */
  static final int LOOP = 3;

  /** The value is the step to go on from. */
  static final int DETOUR = 4;

  /** Ends the frame, of which nothing is left to trace. */
  static final int FINISH = 5;

  final int kind;
  final Expression expression;

  /** Where its first instruction is. */
  final int pc;

  /** The instruction that gives it its kind; or for a plain step, the one after its last. */
  final int end;

  /** Where the bytecode would have the value at {@link #end}. */
  final int register;

  /** The same, if anything reads it from there. */
  private final int target;

  /** For a branch: the way for false. */
  @Nullable Step next;

  private @Nullable Step ifTrue;

  Step(int kind, Expression expression, int pc, int end, int register, boolean stores) {
    this.kind = kind;
    this.expression = expression;
    this.pc = pc;
    this.end = end;
    this.register = register;
    this.target = stores ? register : NO_REGISTER;
    expression.standAlone();
  }

  static Step finish(Object result) {
    return new Step(FINISH, Expression.constant(result), 0, 0, NO_REGISTER, false);
  }

  static Step detour(Expression toStep) {
    return new Step(DETOUR, toStep, 0, 0, NO_REGISTER, false);
  }

  /**
   * Takes the value of the expression, and gives the next step. Not for one that ends the frame.
   */
  Step follow(Frame frame, Object value) {
    if (target >= 0) {
      frame.registers[target] = value;
    }
    Step following = next;
    if (kind == BRANCH) {
      if (Values.isTruthy(value)) {
        return ifTrue != null ? ifTrue : linkBranch(frame.body, true);
      }
    } else if (kind != PLAIN) {
      if (kind == DETOUR) {
        return (Step) value;
      }
      Body body = frame.body;
      body.countdown--;
      if (++frame.iterations > body.loopPatience || frame.context().interrupts.pending) {
        return Detours.atLoop(frame.context(), frame, end);
      }
    }
    return following != null ? following : link(frame.body);
  }

  private Step link(Body body) {
    if (kind == BRANCH) {
      return linkBranch(body, false);
    }
    next = Decoder.stepAt(body, kind == LOOP ? Opcode.next(body.code.instructions, end) : end);
    return next;
  }

  boolean stores() {
    return target != NO_REGISTER;
  }

  /** A branch's way for that truth, if it has been taken. */
  @Nullable Step linked(boolean truth) {
    return truth ? ifTrue : next;
  }

  /** Where a branch goes for that truth, which its profile then has. */
  int way(Body body, boolean truth) {
    int[] words = body.code.instructions;
    body.feedback[Opcode.site(words, end)] |=
        isTaken(words, end, truth) ? Feedback.TAKEN : Feedback.NOT_TAKEN;
    return position(words, end, truth);
  }

  /** Where the branch instruction at {@code pc} goes for that truth. */
  static int position(int[] words, int pc, boolean truth) {
    return isTaken(words, pc, truth) ? Opcode.target(words, pc) : Opcode.next(words, pc);
  }

  private static boolean isTaken(int[] words, int pc, boolean truth) {
    return truth != (words[pc] == Op.IF_FALSY);
  }

  private Step linkBranch(Body body, boolean truth) {
    Step way = Decoder.stepAt(body, way(body, truth));
    if (truth) {
      ifTrue = way;
    } else {
      next = way;
    }
    return way;
  }
}
