package balas.bench.fuzz;

import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.jit.tiering.JitStatistics;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Opcode;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** How much of the JIT a campaign has reached. What stress emits and forces is left out. */
final class Coverage {
  private final Set<Opcode> opcodes = EnumSet.noneOf(Opcode.class);
  private final Set<Operation> operations = EnumSet.noneOf(Operation.class);
  private final Set<ExitReason> exits = EnumSet.noneOf(ExitReason.class);
  private final Map<Mode, Tally> tallies = new EnumMap<>(Mode.class);

  /** Counts of programs, but for the compilations. */
  private static final class Tally {
    int programs;
    int compiling;
    int exiting;
    int goingNative;
    int compilations;

    @Override
    public String toString() {
      return "%d programs, %d compiled, %d took an exit, %d had native code; %d compilations"
          .formatted(programs, compiling, exiting, goingNative, compilations);
    }
  }

  synchronized void add(Subject subject, Mode mode, JitStatistics run) {
    Tally tally = tallies.computeIfAbsent(mode, unused -> new Tally());
    tally.programs++;
    tally.compiling += run.compiledCount() > 0 ? 1 : 0;
    tally.exiting += run.exitCount() > 0 ? 1 : 0;
    tally.compilations += run.compiledCount();
    tally.goingNative += run.used(mode.backend.toString()) ? 1 : 0;
    if (mode != Mode.STRESS) {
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
    return tallies.values().stream().mapToInt(tally -> tally.exiting).sum();
  }

  @Override
  public String toString() {
    return tallies.entrySet().stream()
            .map(entry -> entry.getKey() + ": " + entry.getValue() + "\n")
            .collect(Collectors.joining())
        + share("opcodes in the programs", opcodes, Opcode.class)
        + share("IR operations emitted", operations, Operation.class)
        + share("exit reasons taken", exits, ExitReason.class);
  }

  static <E extends Enum<E>> String share(String title, Set<E> seen, Class<E> type) {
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
