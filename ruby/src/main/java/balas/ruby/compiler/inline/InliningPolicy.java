package balas.ruby.compiler.inline;

import balas.ruby.bytecode.Code;
import balas.ruby.compiler.graph.Activation;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.History;
import balas.ruby.interpreter.CallSite;
import balas.ruby.runtime.call.Body;

/** Which calls are worth the bytes that inlining them costs. Sizes are in words of bytecode. */
final class InliningPolicy {
  private static final int TINY = 30;
  private static final int SMALL = 120;
  private static final int LARGE = 600;
  private static final int MAX_DEPTH = 14;
  private static final double RARE = 0.05;
  private static final double LOOP_TURNS = 8;

  private final Builder b;

  InliningPolicy(Builder builder) {
    this.b = builder;
  }

  boolean allowsMethod(Body callee, boolean givenLiteralBlock) {
    return b.remarks.decided(callee, judgeMethod(callee, givenLiteralBlock));
  }

  boolean allowsBlock(Body block, boolean literal) {
    return b.remarks.decided(block, judgeBlock(block, literal));
  }

  private Verdict judgeMethod(Body callee, boolean givenLiteralBlock) {
    int size = callee.code.instructions.length;
    int recursion = occurrences(callee);
    if (b.activation.depth >= MAX_DEPTH) {
      return Verdict.TOO_DEEP;
    } else if (callee.calls == 0 && !b.request.exhaustive() && size > TINY) {
      return Verdict.NEVER_RAN;
    } else if (givenLiteralBlock && callee.code.has(Code.Trait.YIELDS)) {
      // Otherwise the block escapes, and takes all the caller's variables to the heap.
      return recursion >= 3
          ? Verdict.RECURSIVE
          : size > LARGE ? Verdict.TOO_LARGE : Verdict.NO_ROOM.unless(fits(0, 1.25));
    } else if (recursion > 0) {
      return Verdict.RECURSIVE.unless(
          recursion == 1
              && size <= SMALL
              && !History.of(callee).facts(callee.code).hasLoops()
              && fits(size, 0.25));
    } else if (size <= TINY) {
      return Verdict.NO_ROOM.unless(fits(0, 1.1));
    }
    double frequency = frequencyHere();
    if (frequency < RARE) {
      return Verdict.RARELY_CALLED;
    } else if (size > (frequency >= 1 ? LARGE : SMALL)) {
      return Verdict.TOO_LARGE;
    }
    return Verdict.NO_ROOM.unless(
        fits(callee.code.core ? size / 4 : size, frequency > 1 ? 1 : 0.6));
  }

  private Verdict judgeBlock(Body block, boolean literal) {
    int size = block.code.instructions.length;
    if (b.activation.depth >= MAX_DEPTH + 4) {
      return Verdict.TOO_DEEP;
    } else if (occurrences(block) > (literal ? 2 : 0)) {
      return Verdict.RECURSIVE;
    } else if (!literal && size > LARGE) {
      return Verdict.TOO_LARGE;
    }
    return Verdict.NO_ROOM.unless(literal ? fits(size / 2, 1.5) : fits(size, 1));
  }

  /** About how often the present instruction runs for each run of the root. */
  double frequencyHere() {
    Activation here = b.activation;
    int site = here.site();
    if (site >= 0 && here.body.sites[site] instanceof CallSite call && here.body.calls > 0) {
      return here.frequency * Math.min(LOOP_TURNS, (double) call.calls() / here.body.calls);
    }
    return here.frequency * (here.facts.isInLoop(here.pc) ? LOOP_TURNS : 1);
  }

  private boolean fits(int words, double shareOfBudget) {
    return b.ir.emitted() - b.peeledNodes + words / 2 < b.request.budget() * shareOfBudget;
  }

  private int occurrences(Body body) {
    return (int)
        b.activation.stack().stream().filter(activation -> activation.body == body).count();
  }
}
