package balas.ruby.interpreter;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Op;
import balas.ruby.bytecode.Opcode;
import balas.ruby.runtime.call.Body;
import org.jspecify.annotations.Nullable;

/**
 * Turns bytecode into steps. It reads on from a position, and holds back each instruction that
 * writes a temporary, until it meets the one that reads it: that takes the held ones as its
 * operands, if they come in its own order. What is left over becomes steps that store.
 *
 * <p>Any position may be asked for. One in the middle of an expression gets steps of its own, which
 * share their sites with the others.
 */
final class Decoder {
  /** These bound the stack that a step takes, and the work for each instruction. */
  private static final int MAX_HEIGHT = 6;

  private static final int MAX_HELD = 12;

  /** An expression for the instructions from {@code pc} up to {@code end}. */
  private record Held(Expression expression, int register, int pc, int end, int height) {}

  private final Body body;
  private final Code code;
  private final int[] words;
  private final Held[] held = new Held[MAX_HELD + 1];
  private int heldCount;

  /** So many of the held must be stored, as something reads one of them from its register. */
  private int stored;

  /** The first instruction, and the height, of the expression being made. */
  private int start;

  private int height;

  private Decoder(Body body) {
    this.body = body;
    this.code = body.code;
    this.words = code.instructions;
  }

  /** Where a new frame of the body starts. All is decoded afresh if the first step was dropped. */
  static Step firstStep(Body body) {
    body.steps = null;
    Step first = body.offersFrames ? Detours.OFFER : stepAt(body, 0);
    body.firstStep = first;
    return first;
  }

  static Step stepAt(Body body, int position) {
    int[] words = body.code.instructions;
    Object[] steps = body.steps;
    if (steps == null) {
      steps = new Object[words.length];
      body.steps = steps;
    }
    int pc = pastJumps(words, position);
    if (steps[pc] instanceof Step known) {
      return known;
    }
    Step step = new Decoder(body).decode(pc, MAX_HELD);
    steps[pc] = step;
    return step;
  }

  /** The instruction at {@code pc} alone, which must not be a jump. */
  static Step single(Body body, int pc) {
    return new Decoder(body).decode(pc, 0);
  }

  private static int pastJumps(int[] words, int from) {
    int pc = from;
    while (words[pc] == Op.JUMP) {
      pc = Opcode.target(words, pc);
    }
    return pc;
  }

  private Step decode(int from, int limit) {
    int pc = from;
    while (true) {
      Opcode opcode = Opcode.at(words, pc);
      start = pc;
      height = 0;
      if (opcode == Opcode.LOOP) {
        return afterHeld(new Step(Step.LOOP, Expression.NOTHING, pc, pc, Step.NO_REGISTER, false));
      } else if (opcode == Opcode.RETURN || opcode.isBranch()) {
        Step step = control(opcode, pc);
        // The subject of a case is made just before its first test.
        return afterHeld(
            step.kind == Step.BRANCH && heldCount > 0
                ? Switch.around(step, held[heldCount - 1].register(), code)
                : step);
      }
      int register = Opcode.result(words, pc);
      int end = Opcode.next(words, pc);
      Expression expression;
      if (opcode == Opcode.GET_KEPT && limit > 0 && kept(pc) instanceof Object value) {
        expression = Expression.constant(value);
        end = pastTestOfKept(end, register);
      } else {
        expression = Expressions.of(body, pc, operands(opcode, pc));
      }
      boolean read = register >= 0 && !code.isLastUse(Opcode.placeOf(words, pc, 'd'));
      if (!read || register < code.firstTemporary || heldCount >= limit) {
        int following = limit > 0 && opcode.fallsThrough() ? pastJumps(words, end) : pc;
        return afterHeld(
            words[following] == Op.LOOP
                ? new Step(Step.LOOP, expression, start, following, register, read)
                : new Step(Step.PLAIN, expression, start, end, register, read));
      }
      held[heldCount++] = new Held(expression, register, start, end, height + 1);
      pc = pastJumps(words, end);
    }
  }

  private @Nullable Object kept(int pc) {
    return body.sites[Opcode.site(words, pc)];
  }

  /** A value that is kept stays so, and the code that made it is never run again. */
  private int pastTestOfKept(int pc, int register) {
    if (words[pc] != Op.IF_GIVEN || Opcode.source(words, pc) != register) {
      return pc;
    }
    body.feedback[Opcode.site(words, pc)] |= Feedback.TAKEN;
    return Opcode.target(words, pc);
  }

  /** A return or a branch, which takes over the value just made even if others read it too. */
  private Step control(Opcode opcode, int pc) {
    int operand = Opcode.source(words, pc);
    if (opcode == Opcode.IF_NIL || opcode == Opcode.IF_GIVEN) {
      Expression test = Variables.comparison(leaf(operand), opcode == Opcode.IF_NIL);
      return new Step(Step.BRANCH, test, pc, pc, Step.NO_REGISTER, false);
    }
    int kind = opcode == Opcode.RETURN ? Step.RETURN : Step.BRANCH;
    if (heldCount == 0 || held[heldCount - 1].register() != operand) {
      return new Step(kind, leaf(operand), pc, pc, Step.NO_REGISTER, false);
    }
    Held made = held[--heldCount];
    return new Step(
        kind,
        made.expression(),
        made.pc(),
        pc,
        operand,
        !code.isLastUse(Opcode.placeOf(words, pc, 's')));
  }

  /** What the instruction reads, in the order of evaluation: a call's block comes last. */
  private Expression[] operands(Opcode opcode, int pc) {
    int[] places = new int[Opcode.next(words, pc) - pc];
    int count = 0;
    for (int i = 0; i < places.length - 1; i++) {
      if (opcode.role(i) == 's') {
        places[count++] = pc + 1 + i;
      }
    }
    if (opcode.takesBlock()) {
      int block = places[1];
      System.arraycopy(places, 2, places, 1, count - 2);
      places[count - 1] = block;
    }
    Expression[] operands = new Expression[count];
    for (int i = count - 1; i >= 0; i--) {
      if (heldCount > stored && canTake(held[heldCount - 1], opcode, places, count, i)) {
        Held taken = held[--heldCount];
        operands[i] = taken.expression();
        start = taken.pc();
        height = Math.max(height, taken.height());
      } else {
        operands[i] = leaf(words[places[i]]);
        for (int j = stored; j < heldCount; j++) {
          stored = held[j].register() == words[places[i]] ? j + 1 : stored;
        }
      }
    }
    return operands;
  }

  private boolean canTake(Held made, Opcode user, int[] places, int count, int index) {
    if (made.register() != words[places[index]]
        || !code.isLastUse(places[index])
        || made.height() >= MAX_HEIGHT
        || (made.expression().expectsJumps() && user != Opcode.MOVE)) {
      return false;
    }
    for (int i = 0; i < count; i++) {
      int other = words[places[i]];
      // The bytecode reads a local only after all of the operands have been made.
      boolean readEarly = i < index && other >= Code.FIRST_LOCAL && other < code.firstTemporary;
      if ((i != index && other == made.register()) || (readEarly && !made.expression().isInert())) {
        return false;
      }
    }
    return true;
  }

  private Expression leaf(int operand) {
    return operand >= 0
        ? Expression.register(operand)
        : Expression.constant(code.constants[~operand]);
  }

  /** Puts steps for what is still held before {@code last}, and returns the first. */
  private Step afterHeld(Step last) {
    Step first = last;
    while (heldCount > 0) {
      Held made = held[--heldCount];
      Step step =
          new Step(Step.PLAIN, made.expression(), made.pc(), made.end(), made.register(), true);
      step.next = first;
      first = step;
    }
    return first;
  }
}
