package balas.crowny.compiler;

import balas.crowny.bytecode.Handler;
import balas.crowny.bytecode.Instruction;
import balas.crowny.bytecode.RegisterCode;
import java.util.Arrays;
import java.util.BitSet;

/** Which registers may still be read, before each instruction of a function. */
final class Liveness {
  private Liveness() {}

  static BitSet[] of(RegisterCode code) {
    Instruction[] instructions = code.instructions();
    BitSet[] live = new BitSet[instructions.length];
    Arrays.setAll(live, pc -> new BitSet());
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int pc = instructions.length - 1; pc >= 0; pc--) {
        BitSet before = before(code, pc, live);
        changed |= !before.equals(live[pc]);
        live[pc] = before;
      }
    }
    return live;
  }

  private static BitSet before(RegisterCode code, int pc, BitSet[] live) {
    Instruction step = code.instructions()[pc];
    BitSet set = new BitSet();
    if (step.opcode.fallsThrough()) {
      set.or(live[pc + 1]);
    }
    if (step.opcode.jumps()) {
      set.or(live[step.operand]);
    }
    if (step.opcode.yields) {
      set.clear(step.target);
    }
    Handler handler = Handler.covering(code.handlers(), pc);
    if (handler != null) {
      live[handler.end()].stream().filter(each -> each != handler.local()).forEach(set::set);
    }
    for (int source : step.sources) {
      if (source >= 0) {
        set.set(source);
      }
    }
    return set;
  }
}
