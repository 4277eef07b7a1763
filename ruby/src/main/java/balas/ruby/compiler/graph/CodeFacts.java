package balas.ruby.compiler.graph;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Handler;
import balas.ruby.bytecode.Liveness;
import balas.ruby.bytecode.Op;
import balas.ruby.bytecode.Opcode;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** What the builder needs to know of some bytecode before it starts on it. */
public final class CodeFacts {
  public final Liveness liveness;

  /** The locals that blocks written in this code assign. */
  final BitSet assignedByBlocks = new BitSet();

  /** Whether it has an operator that could cut a big Integer down to size. */
  public boolean masks;

  private final Code code;
  private final BitSet headsWithSeveralJumps = new BitSet();

  /** For each loop's head, the last jump back to it. */
  private final Map<Integer, Integer> loopEnds = new HashMap<>();

  CodeFacts(Code code) {
    this.code = code;
    this.liveness = new Liveness(code);
    int[] instructions = code.instructions;
    for (int pc = 0; pc < instructions.length; pc = Opcode.next(instructions, pc)) {
      int target = Opcode.target(instructions, pc);
      if (instructions[pc] == Op.JUMP && target <= pc) {
        if (loopEnds.put(target, pc) != null) {
          headsWithSeveralJumps.set(target);
        }
      }
      masks |= instructions[pc] == Op.BIT_AND || instructions[pc] == Op.MODULO;
    }
    findAssignments(code, 0);
  }

  /** The head itself, if nothing jumps back to it. */
  int loopEnd(int head) {
    return loopEnds.getOrDefault(head, head);
  }

  boolean hasOneWayBack(int head) {
    return !headsWithSeveralJumps.get(head);
  }

  public boolean hasLoops() {
    return !loopEnds.isEmpty();
  }

  public boolean isInLoop(int pc) {
    return loopEnds.entrySet().stream()
        .anyMatch(loop -> loop.getKey() <= pc && pc <= loop.getValue());
  }

  BitSet assignedInLoop(int head) {
    BitSet assigned = (BitSet) assignedByBlocks.clone();
    int[] instructions = code.instructions;
    for (int pc = head; pc < loopEnd(head); pc = Opcode.next(instructions, pc)) {
      int written = Opcode.result(instructions, pc);
      if (written >= 0) {
        assigned.set(written);
      }
    }
    for (Handler handler : code.handlers) {
      if (head <= handler.target() && handler.target() <= loopEnd(head)) {
        assigned.set(handler.register());
      }
    }
    return assigned;
  }

  private void findAssignments(Code inner, int depth) {
    int[] instructions = inner.instructions;
    for (int pc = 0; pc < instructions.length; pc = Opcode.next(instructions, pc)) {
      if (instructions[pc] == Op.SET_OUTER && Opcode.level(instructions, pc) == depth) {
        assignedByBlocks.set(Opcode.number(instructions, pc));
      }
    }
    for (Object info : inner.siteInfo) {
      if (info instanceof Code block) {
        findAssignments(block, depth + 1);
      }
    }
  }
}
