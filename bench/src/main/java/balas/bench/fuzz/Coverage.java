package balas.bench.fuzz;

import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.jit.tiering.JitStatistics;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Opcode;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/**
 * How much of the JIT a campaign has reached. Stressed runs are left out, since they always exit.
 */
final class Coverage {
  private final Set<Opcode> opcodes = EnumSet.noneOf(Opcode.class);
  private final Set<Operation> operations = EnumSet.noneOf(Operation.class);
  private final Set<ExitReason> exits = EnumSet.noneOf(ExitReason.class);
  private int programs;
  private int compiling;
  private int exiting;

  void add(Subject subject, List<JitStatistics> runs) {
    programs++;
    compiling += runs.stream().anyMatch(run -> run.compiledCount() > 0) ? 1 : 0;
    exiting += runs.stream().anyMatch(run -> run.exitCount() > 0) ? 1 : 0;
    for (JitStatistics run : runs) {
      operations.addAll(run.operations());
      exits.addAll(run.exitReasons());
    }
    if (opcodes.size() < Opcode.values().length) {
      add(subject.code());
    }
  }

  private void add(Code code) {
    for (int pc = 0; pc < code.instructions.length; pc = Opcode.next(code.instructions, pc)) {
      opcodes.add(Opcode.at(code.instructions, pc));
    }
    code.inner().forEach(this::add);
  }

  int exiting() {
    return exiting;
  }

  @Override
  public String toString() {
    return "%d programs: %d were compiled, %d took an exit\n"
            .formatted(programs, compiling, exiting)
        + share("opcodes in the programs", opcodes, Opcode.class)
        + share("IR operations emitted", operations, Operation.class)
        + share("exit reasons taken", exits, ExitReason.class);
  }

  private static <E extends Enum<E>> String share(String title, Set<E> seen, Class<E> type) {
    Set<E> missing = EnumSet.allOf(type);
    missing.removeAll(seen);
    return "%s: %d of %d%s\n"
        .formatted(
            title,
            seen.size(),
            type.getEnumConstants().length,
            missing.isEmpty() ? "" : ", without " + missing);
  }
}
