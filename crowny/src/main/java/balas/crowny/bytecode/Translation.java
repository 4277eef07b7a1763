package balas.crowny.bytecode;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Turns stack code into register code by running it on a stack of operands. A load only pushes the
 * local's name, which is safe because no expression assigns; a store redirects the instruction that
 * made its value.
 */
public final class Translation {
  private Translation() {}

  public static RegisterCode translate(StackCode code) {
    List<Instruction> out = new ArrayList<>();
    Deque<Integer> stack = new ArrayDeque<>();
    int[] moved = new int[code.steps().size() + 1];
    int registers = code.locals();
    for (int pc = 0; pc < code.steps().size(); pc++) {
      StackCode.Step step = code.steps().get(pc);
      int[] sources = new int[step.inputs()];
      for (int i = sources.length - 1; i >= 0; i--) {
        sources[i] = stack.pop();
      }
      switch (step.opcode()) {
        case CONSTANT -> stack.push(~step.operand());
        case LOAD -> stack.push(step.operand());
        case POP -> {}
        case STORE -> {
          if (sources[0] >= code.locals()) {
            out.getLast().target = step.operand();
          } else {
            out.add(new Instruction(Opcode.COPY, step.operand(), sources, 0, step.position()));
          }
        }
        default -> {
          int target = code.locals() + stack.size();
          out.add(new Instruction(step.opcode(), target, sources, step.operand(), step.position()));
          if (step.opcode().yields) {
            stack.push(target);
            registers = Math.max(registers, target + 1);
          }
        }
      }
      moved[pc + 1] = out.size();
    }
    for (Instruction each : out) {
      if (each.opcode.jumps() || each.opcode == Opcode.REGION) {
        each.operand = moved[each.operand];
      }
    }
    return new RegisterCode(
        code.name(),
        registers,
        out.toArray(Instruction[]::new),
        code.constants().toArray(),
        code.handlers().stream()
            .map(each -> new Handler(moved[each.start()], moved[each.end()], each.local()))
            .toList());
  }
}
