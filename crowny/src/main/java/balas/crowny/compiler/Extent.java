package balas.crowny.compiler;

import balas.crowny.bytecode.Instruction;
import balas.crowny.bytecode.Opcode;
import balas.crowny.bytecode.RegisterCode;
import java.util.Arrays;
import java.util.BitSet;

/** The instructions of one function or loop, and the registers that they touch. */
final class Extent {
  final RegisterCode code;
  final int start;
  final int end;
  final BitSet written = new BitSet();
  private final BitSet mentioned = new BitSet();
  private final BitSet[] live;

  Extent(RegisterCode code, int start, BitSet[] live) {
    this.code = code;
    this.start = start;
    this.end = at(start).operand;
    this.live = live;
    for (int pc = start; pc < end; pc++) {
      Instruction step = at(pc);
      if (step.opcode.yields) {
        written.set(step.target);
      }
      Arrays.stream(step.sources).filter(source -> source >= 0).forEach(mentioned::set);
    }
    mentioned.or(written);
  }

  Instruction at(int pc) {
    return code.instructions()[pc];
  }

  boolean contains(int pc) {
    return start <= pc && pc < end;
  }

  boolean isLoop(int head) {
    return at(at(head).operand - 1).opcode == Opcode.JUMP;
  }

  /** The registers that matter before {@code pc}. Any other is dead, or safe in the frame. */
  int[] tracked(int pc) {
    BitSet tracked = (BitSet) live[pc].clone();
    tracked.and(mentioned);
    return tracked.stream().toArray();
  }

  @Override
  public String toString() {
    return code.name() + (isLoop(start) ? " loop at " : " at ") + at(start).position;
  }
}
