package balas.ruby.core.regexp.match;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The state of one search. It is used again for the next, unless the search has paused. */
public final class Match {
  /** How much work is done between pauses. A unit is a byte scanned, a turn or a step back. */
  static final int FUEL = 1 << 15;

  /**
   * Each entry of the stack is an instruction's number, or else a register's complement, and two
   * values.
   */
  static final int ENTRY = 3;

  private static final int FIRST_STACK = 64 * ENTRY;
  private static final int LONGEST_KEPT_STACK = 4096 * ENTRY;

  /** What the owner of a search does now and then. It may throw. */
  public interface Pause {
    void pause(Match match);
  }

  /** Where the text starts and ends, and where the search began. */
  int origin;

  int end;
  int from;

  /** The start and end of each group, and then the program's own. */
  int[] registers = new int[16];

  int[] stack = new int[FIRST_STACK];

  /** Frames of calls, and what has been captured in each. */
  int[] heap = {};

  @Nullable Memo memo;

  /** The search's work so far, less what the present fuel has paid for. */
  long spent;

  /** The interpreter's. Compiled code has its own. */
  long fuel;

  /** How much work it may do before it is to go on in compiled code. */
  long patience;

  /** How much work it may do for each byte that it has come, before it is to remember failures. */
  long workPerByte;

  int farthest;

  /** Where an attempt is to start. */
  int attempt;

  /** For {@link Scout.BehindRun}: where it has found what follows. */
  int sighted;

  /** How often the search has paused before. */
  public int pauses;

  private final Pause pause;

  public Match(Pause pause) {
    this.pause = pause;
  }

  /**
   * The start of a group for an even index, and its end for an odd one; negative if it has none.
   */
  public int offset(int index) {
    return registers[index | 1] < 0 ? -1 : registers[index];
  }

  /** Adds an entry, and returns the stack, which may be another. */
  int[] push(int[] known, int height, int what, int first, int second) {
    int[] roomy = height + ENTRY > known.length ? grow() : known;
    roomy[height] = what;
    roomy[height + 1] = first;
    roomy[height + 2] = second;
    return roomy;
  }

  private int[] grow() {
    if (stack.length > Integer.MAX_VALUE / 2) {
      throw new OutOfMemoryError("match stack");
    }
    stack = Arrays.copyOf(stack, 2 * stack.length);
    return stack;
  }

  /** For when fuel has run out. Gives more, or a negative number if the search is to give up. */
  long refuel(long fuel, int at) {
    spent += FUEL - fuel;
    farthest = Math.max(farthest, Math.abs(at - from));
    pause.pause(this);
    pauses++;
    return spent > patience || isRunaway() ? -1 : FUEL;
  }

  boolean isRunaway() {
    return workPerByte > 0 && spent > FUEL + workPerByte * farthest;
  }

  void noteUnused(long left) {
    spent += FUEL - left;
  }

  void prepare(Program program, boolean remembers) {
    if (registers.length < program.registerCount) {
      registers = new int[program.registerCount];
    }
    for (int i = 2; i < program.registerCount; i++) {
      registers[i] = -1;
    }
    sighted = -1;
    if (remembers && memo == null) {
      memo = new Memo();
    }
  }

  /** Lets go of what a long search has needed. */
  void release() {
    memo = null;
    stack = stack.length > LONGEST_KEPT_STACK ? new int[FIRST_STACK] : stack;
    heap = heap.length > LONGEST_KEPT_STACK ? new int[0] : heap;
  }
}
