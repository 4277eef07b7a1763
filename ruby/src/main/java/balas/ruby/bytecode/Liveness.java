package balas.ruby.bytecode;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** Which temporaries hold a value that is still to be read. Named locals always count as live. */
public final class Liveness {
  private final Code code;
  private final BitSet[] liveBefore;

  public Liveness(Code code) {
    this.code = code;
    int[] instructions = code.instructions;
    List<Integer> starts = new ArrayList<>();
    liveBefore = new BitSet[instructions.length];
    for (int pc = 0; pc < instructions.length; pc = Opcode.next(instructions, pc)) {
      starts.add(pc);
      liveBefore[pc] = new BitSet();
    }
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int pc : starts.reversed()) {
        BitSet live = compute(pc);
        changed |= !live.equals(liveBefore[pc]);
        liveBefore[pc] = live;
      }
    }
  }

  public boolean isLiveBefore(int pc, int register) {
    return register < code.firstTemporary || liveBefore[pc].get(register);
  }

  /** Whether an instruction of this code may read the register before one writes it. */
  public boolean isReadLater(int pc, int register) {
    return liveBefore[pc].get(register);
  }

  /** Whether the register matters once the instruction has read its operands and is under way. */
  public boolean isLiveDuring(int pc, int register) {
    if (register < code.firstTemporary) {
      return true;
    }
    for (Handler handler : code.handlers) {
      if (handler.covers(pc)
          && (register == handler.blockRegister()
              || (register != handler.register() && liveBefore[handler.target()].get(register)))) {
        return true;
      }
    }
    int[] instructions = code.instructions;
    return Opcode.at(instructions, pc).fallsThrough()
        && register != Opcode.result(instructions, pc)
        && liveBefore[Opcode.next(instructions, pc)].get(register);
  }

  private BitSet compute(int pc) {
    int[] instructions = code.instructions;
    BitSet live = new BitSet();
    int target = Opcode.target(instructions, pc);
    int written = Opcode.result(instructions, pc);
    if (Opcode.at(instructions, pc).fallsThrough()) {
      live.or(liveBefore[Opcode.next(instructions, pc)]);
    }
    if (target >= 0) {
      live.or(liveBefore[target]);
    }
    if (written >= 0) {
      live.clear(written);
    }
    for (Handler handler : code.handlers) {
      if (handler.covers(pc)) {
        boolean wasLive = live.get(handler.register());
        live.or(liveBefore[handler.target()]);
        live.set(handler.register(), wasLive);
      }
    }
    for (int source : Opcode.sources(instructions, pc)) {
      if (source >= 0) {
        live.set(source);
      }
    }
    return live;
  }
}
