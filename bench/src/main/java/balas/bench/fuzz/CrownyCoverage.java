package balas.bench.fuzz;

import balas.crowny.bytecode.Opcode;
import balas.crowny.bytecode.StackCode;
import balas.crowny.syntax.Compiler;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.jit.tiering.JitStatistics;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.Map;
import java.util.Set;

/** How much of Crowny's tiers a campaign has reached. */
final class CrownyCoverage {
  /** Counts of programs. Those compiled were so by the tier's own back end. */
  static final class Tally {
    int run;
    int compiled;
    int exited;
  }

  final Map<CrownyTier, Tally> tallies = new EnumMap<>(CrownyTier.class);
  final Set<Opcode> opcodes = EnumSet.noneOf(Opcode.class);
  private final Set<Operation> operations = EnumSet.noneOf(Operation.class);
  private final Set<ExitReason> exits = EnumSet.noneOf(ExitReason.class);

  void add(String program) {
    if (opcodes.size() < Opcode.values().length) {
      for (StackCode code : Compiler.compile(CrownyRunner.PATH, program, _ -> null)) {
        code.steps().forEach(step -> opcodes.add(step.opcode()));
      }
    }
  }

  void add(CrownyTier tier, JitStatistics run) {
    boolean compiled = run.used(tier.backEnd.toString());
    Tally tally = tallies.computeIfAbsent(tier, _ -> new Tally());
    tally.run++;
    tally.compiled += compiled ? 1 : 0;
    tally.exited += compiled && run.exitCount() > 0 ? 1 : 0;
    operations.addAll(run.operations());
    exits.addAll(run.exitReasons());
  }

  @Override
  public String toString() {
    StringBuilder text = new StringBuilder();
    tallies.forEach(
        (tier, tally) ->
            text.append(
                "%s: %d programs, %d were compiled, %d of those took an exit\n"
                    .formatted(tier, tally.run, tally.compiled, tally.exited)));
    return text
        + Coverage.share("opcodes in the programs", opcodes, Opcode.class)
        + Coverage.share("IR operations emitted", operations, Operation.class)
        + Coverage.share("exit reasons taken", exits, ExitReason.class);
  }
}
