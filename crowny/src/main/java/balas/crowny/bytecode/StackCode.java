package balas.crowny.bytecode;

import java.util.List;

/** One function in stack form. The stack is empty between statements, and so at every jump. */
public record StackCode(
    String name, int locals, List<Step> steps, List<Object> constants, List<Handler> handlers) {

  /** One instruction. */
  public record Step(Opcode opcode, int operand, int inputs, Position position) {}

  /** Counting one for each opcode and each operand. */
  public int words() {
    return steps.stream().mapToInt(step -> step.opcode.hasOperand ? 2 : 1).sum();
  }

  public String disassemble() {
    StringBuilder text = new StringBuilder("== " + name + " (stack)\n");
    for (int pc = 0; pc < steps.size(); pc++) {
      Step step = steps.get(pc);
      Object operand = step.opcode == Opcode.CONSTANT ? constants.get(step.operand) : step.operand;
      text.append("%4d  %s".formatted(pc, step.opcode));
      text.append(step.opcode.hasOperand ? " " + operand : "").append('\n');
    }
    return text.toString();
  }
}
