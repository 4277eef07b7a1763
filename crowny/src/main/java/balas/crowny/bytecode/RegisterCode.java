package balas.crowny.bytecode;

import balas.jit.journal.Place;
import java.util.List;

/** One function in register form. Its registers are the locals, then one for each stack depth. */
public record RegisterCode(
    String name,
    int registers,
    Instruction[] instructions,
    Object[] constants,
    List<Handler> handlers) {

  /** Counting one for each opcode and each operand. */
  public int words() {
    int words = 0;
    for (Instruction each : instructions) {
      words += 1 + each.sources.length;
      words += (each.opcode.yields ? 1 : 0) + (each.opcode.hasOperand ? 1 : 0);
    }
    return words;
  }

  public Place place(int pc) {
    Position position = instructions[pc].position;
    return new Place(name, position.file(), position.line());
  }

  public String disassemble() {
    StringBuilder text = new StringBuilder("== " + name + " (register)\n");
    for (int pc = 0; pc < instructions.length; pc++) {
      Instruction each = instructions[pc];
      text.append("%4d  ".formatted(pc));
      text.append(each.opcode.yields ? "r" + each.target + " = " : "").append(each.opcode);
      for (int source : each.sources) {
        text.append(' ').append(source < 0 ? constants[~source] : "r" + source);
      }
      text.append(each.opcode.hasOperand ? " #" + each.operand : "").append('\n');
    }
    return text.toString();
  }
}
