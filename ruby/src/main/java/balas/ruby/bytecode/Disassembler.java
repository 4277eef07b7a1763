package balas.ruby.bytecode;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import java.util.Locale;
import java.util.StringJoiner;

/** Prints bytecode for {@code --dump=bytecode}. */
public final class Disassembler {
  private Disassembler() {}

  /** The code, then the blocks and class bodies inside it. */
  public static String print(Code code) {
    StringBuilder text = new StringBuilder(printAlone(code));
    for (Code inner : code.inner()) {
      text.append(print(inner));
    }
    return text.toString();
  }

  public static String printAlone(Code code) {
    StringBuilder text = new StringBuilder("== " + code + "\n");
    int[] instructions = code.instructions;
    for (int pc = 0; pc < instructions.length; pc = Opcode.next(instructions, pc)) {
      Opcode opcode = Opcode.at(instructions, pc);
      StringJoiner operands = new StringJoiner(", ");
      for (int i = 0; pc + 1 + i < Opcode.next(instructions, pc); i++) {
        int operand = instructions[pc + 1 + i];
        switch (opcode.role(i)) {
          case 'd', 's' -> operands.add(describe(code, operand));
          case 't' -> operands.add("@" + operand);
          case 'l', 'n' -> operands.add(Integer.toString(operand));
          case 'x' -> {
            if (code.siteInfo[operand] != NIL) {
              operands.add(code.siteInfo[operand].toString());
            }
          }
          default -> {}
        }
      }
      text.append(
              "%5d  line %-4d %-20s%s"
                  .formatted(pc, code.lineAt(pc), opcode.name().toLowerCase(Locale.ROOT), operands)
                  .stripTrailing())
          .append('\n');
    }
    for (Handler handler : code.handlers) {
      text.append(
          "       %s %d...%d at @%d\n"
              .formatted(
                  handler.kind().name().toLowerCase(Locale.ROOT),
                  handler.start(),
                  handler.end(),
                  handler.target()));
    }
    return text.toString();
  }

  private static String describe(Code code, int operand) {
    if (operand < 0) {
      Object constant = code.constants[~operand];
      return constant instanceof RubySymbol ? ":" + constant : constant.toString();
    } else if (operand < Code.FIRST_LOCAL) {
      return operand == Code.SELF ? "self" : "&block";
    }
    return operand < code.firstTemporary
        ? code.localNames.get(operand - Code.FIRST_LOCAL).name
        : "t" + (operand - code.firstTemporary);
  }
}
