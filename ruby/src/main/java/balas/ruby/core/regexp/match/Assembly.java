package balas.ruby.core.regexp.match;

import balas.ruby.core.regexp.match.Instruction.Kind;
import java.util.ArrayList;
import java.util.List;

/** A program in the making: its instructions and registers, and what lies around the next one. */
final class Assembly {
  /** The constructs that are open, within the present look-around or called group. */
  static final class Scope {
    /** Their registers, which a call must keep. */
    final List<Integer> live = new ArrayList<>();

    final List<Memo.Counter> counters = new ArrayList<>();

    /** The register of each loop whose turn may take no text. It holds where the turn began. */
    final List<Integer> turns = new ArrayList<>();

    final List<Memo.Part> parts = new ArrayList<>();

    boolean remembers;
  }

  final List<Instruction> code = new ArrayList<>();
  Scope scope = new Scope();
  int registerCount;

  /** False once a place has had to go without its MEMO. */
  boolean remembersAll = true;

  private long rows;

  Instruction add(Kind kind) {
    Instruction instruction = new Instruction(kind);
    code.add(instruction);
    return instruction;
  }

  Instruction add(Kind kind, int register) {
    Instruction instruction = add(kind);
    instruction.register = register;
    return instruction;
  }

  Instruction probe(Probe probe) {
    Instruction instruction = add(Kind.PROBE);
    instruction.operand = probe;
    return instruction;
  }

  /** A probe that writes the register. */
  Instruction probe(int register, Probe probe) {
    add(Kind.SAVE, register);
    return probe(probe);
  }

  Instruction fork(ByteSet next, ByteSet other) {
    Instruction fork = add(Kind.FORK);
    fork.next = next;
    fork.other = other;
    return fork;
  }

  void jumpTo(int target) {
    add(Kind.JUMP).target = target;
  }

  int here() {
    return code.size();
  }

  /** Has the instructions lead to the next one. */
  void land(List<Instruction> jumps) {
    for (Instruction jump : jumps) {
      jump.target = here();
    }
  }

  void land(Instruction jump) {
    jump.target = here();
  }

  int newRegister() {
    registerCount += 2;
    return registerCount - 2;
  }

  /** A register that is live until {@link #release}. */
  int hold() {
    scope.live.add(newRegister());
    return scope.live.getLast();
  }

  void release() {
    scope.live.removeLast();
  }

  /**
   * For a place where paths join. Until a loop's turn has taken some text, what comes of the place
   * depends on that, so it is not remembered; there are only so many such steps at a position.
   */
  void remember() {
    if (!scope.remembers) {
      return;
    }
    long states = 1 + scope.parts.size();
    for (Memo.Counter counter : scope.counters) {
      states = Math.min(states * counter.values(), Integer.MAX_VALUE);
    }
    if (rows + states >= Integer.MAX_VALUE) {
      remembersAll = false;
      return;
    }
    Instruction memo = add(Kind.MEMO, scope.turns.isEmpty() ? -1 : scope.turns.getLast());
    memo.operand =
        new Memo.Point((int) rows, List.copyOf(scope.counters), List.copyOf(scope.parts));
    rows += states;
  }
}
