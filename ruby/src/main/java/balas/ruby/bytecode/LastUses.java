package balas.ruby.bytecode;

/**
 * Finds the operands that name a temporary which nothing reads after their instruction, so that the
 * interpreter need not store it.
 *
 * <p>This runs for all that is translated, so unlike {@link Liveness} it keeps a set in one long,
 * and gives up on the temporaries past that and on those that any handler reads.
 */
public final class LastUses {
  private final int[] words;
  private final int firstTemporary;
  private final long[] liveBefore;

  private LastUses(int[] words, int firstTemporary) {
    this.words = words;
    this.firstTemporary = firstTemporary;
    this.liveBefore = new long[words.length + 1];
  }

  /** A bit for each word of the instructions. */
  public static int[] of(int[] instructions, int firstTemporary, Handler[] handlers) {
    return new LastUses(instructions, firstTemporary).find(handlers);
  }

  private int[] find(Handler[] handlers) {
    int[] starts = new int[words.length];
    int count = 0;
    boolean loops = false;
    for (int pc = 0; pc < words.length; pc = Opcode.next(words, pc)) {
      starts[count++] = pc;
      loops |= words[pc] == Op.LOOP;
    }
    boolean changed;
    do {
      changed = false;
      for (int i = count - 1; i >= 0; i--) {
        long live = liveBefore(starts[i]);
        changed |= live != liveBefore[starts[i]];
        liveBefore[starts[i]] = live;
      }
    } while (changed && loops);

    long handled = 0;
    for (Handler handler : handlers) {
      handled |= liveBefore[handler.target()] & ~bit(handler.register());
      handled |= bit(handler.blockRegister());
    }
    int[] marks = new int[Math.ceilDiv(words.length, Integer.SIZE)];
    for (int i = 0; i < count; i++) {
      mark(starts[i], handled, marks);
    }
    return marks;
  }

  private void mark(int pc, long handled, int[] marks) {
    Opcode opcode = Opcode.at(words, pc);
    long after = liveAfter(pc);
    for (int at = Opcode.next(words, pc) - 1; at > pc; at--) {
      char role = opcode.role(at - pc - 1);
      long needed = handled | (role == 'd' ? after : after & ~written(pc));
      if ((role == 'd' || role == 's') && (bit(words[at]) & ~needed) != 0) {
        marks[at / Integer.SIZE] |= 1 << at;
      }
    }
  }

  private long liveBefore(int pc) {
    Opcode opcode = Opcode.at(words, pc);
    long live = liveAfter(pc) & ~written(pc);
    for (int at = Opcode.next(words, pc) - 1; at > pc; at--) {
      live |= opcode.role(at - pc - 1) == 's' ? bit(words[at]) : 0;
    }
    return live;
  }

  private long liveAfter(int pc) {
    int target = Opcode.target(words, pc);
    return (Opcode.at(words, pc).fallsThrough() ? liveBefore[Opcode.next(words, pc)] : 0)
        | (target >= 0 ? liveBefore[target] : 0);
  }

  private long written(int pc) {
    return bit(Opcode.result(words, pc));
  }

  private long bit(int operand) {
    int temporary = operand - firstTemporary;
    return temporary >= 0 && temporary < Long.SIZE ? 1L << temporary : 0;
  }
}
