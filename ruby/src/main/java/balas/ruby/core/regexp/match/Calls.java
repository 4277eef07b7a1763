package balas.ruby.core.regexp.match;

import balas.ruby.core.regexp.match.Instruction.Kind;
import balas.ruby.core.regexp.syntax.Pattern;
import balas.ruby.core.regexp.syntax.Term;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Translates calls of groups. A group is copied into its caller, unless it is recursive or the
 * program has grown large. Otherwise the caller keeps its live registers in a frame on the heap.
 * Frames are freed only by backtracking, which may come back into a call that has returned.
 */
final class Calls {
  private static final int LARGE_PROGRAM = 5000;

  private final Translator translator;
  private final Assembly out;
  private final int allRegisters;

  /** The present frame, and the heap's size. */
  private final int frame;

  /** The instruction to return to, and how many calls are under way. */
  private final int caller;

  /** The latest entry of the list of captures, which is kept only for references with a level. */
  private final int log;

  /** The jumps to each group that is truly called. */
  private final Map<Integer, List<Instruction>> jumps = new LinkedHashMap<>();

  Calls(Translator translator, int allRegisters) {
    this.translator = translator;
    this.out = translator.out;
    this.allRegisters = allRegisters;
    boolean logs = translator.refers && hasLevels(translator.pattern.root());
    boolean used = logs || Pattern.holds(translator.pattern.root(), Term.Call.class);
    this.frame = used ? out.newRegister() : -1;
    this.caller = used ? out.newRegister() : -1;
    this.log = logs ? out.newRegister() : -1;
  }

  private static boolean hasLevels(Term term) {
    return (term instanceof Term.Reference reference && reference.level() != null)
        || term.parts().stream().anyMatch(Calls::hasLevels);
  }

  /** A group that is called anywhere is a level deeper in its own place too. */
  boolean countsAsCall(Term.Group group) {
    return log >= 0 && isCalled(group.number(), translator.pattern.root());
  }

  private static boolean isCalled(int group, Term within) {
    return (within instanceof Term.Call call && call.group() == group)
        || within.parts().stream().anyMatch(part -> isCalled(group, part));
  }

  boolean areMade() {
    return !jumps.isEmpty();
  }

  void translate(int group, ByteSet next) {
    if (!translator.pattern.recursive().get(group) && log < 0 && out.here() < LARGE_PROGRAM) {
      translator.group(group, next);
      return;
    }
    List<Integer> kept = new ArrayList<>(out.scope.live);
    kept.add(caller);
    Instruction resume = new Instruction(Kind.JUMP);
    out.add(Kind.SAVE, frame);
    out.probe(
        caller,
        (match, bytes, at) -> {
          int base = allocate(match, 1 + 2 * kept.size());
          match.heap[base] = match.registers[frame];
          for (int i = 0; i < kept.size(); i++) {
            System.arraycopy(match.registers, kept.get(i), match.heap, base + 1 + 2 * i, 2);
          }
          match.registers[frame] = base;
          match.registers[caller] = resume.target;
          match.registers[caller + 1]++;
          return at;
        });
    jumps.computeIfAbsent(group, _ -> new ArrayList<>()).add(out.add(Kind.JUMP));
    out.land(resume);
    kept.forEach(register -> out.add(Kind.SAVE, register));
    out.probe(
        frame,
        (match, bytes, at) -> {
          int base = match.registers[frame];
          for (int i = 0; i < kept.size(); i++) {
            System.arraycopy(match.heap, base + 1 + 2 * i, match.registers, kept.get(i), 2);
          }
          match.registers[frame] = match.heap[base];
          return at;
        });
  }

  /** Every register starts at -1, so the heap's size is kept one less. */
  private int allocate(Match match, int size) {
    int base = match.registers[frame + 1] + 1;
    if (base + size > match.heap.length) {
      match.heap = Arrays.copyOf(match.heap, Math.multiplyExact(2, base + size));
    }
    match.registers[frame + 1] += size;
    return base;
  }

  /** Adds the groups that are called, after the end of the program. */
  void addBodies() {
    Map<Integer, Integer> starts = new HashMap<>();
    translator.uncertainty++;
    while (starts.size() < jumps.size()) {
      int group = List.copyOf(jumps.keySet()).get(starts.size());
      starts.put(group, out.here());
      out.scope = new Assembly.Scope();
      translator.group(group, ByteSet.ALL);
      out.add(Kind.RETURN, caller);
    }
    for (Map.Entry<Integer, List<Instruction>> called : jumps.entrySet()) {
      for (Instruction jump : called.getValue()) {
        jump.target = Objects.requireNonNull(starts.get(called.getKey()));
      }
    }
  }

  /** For an atomic part with a call in it, which may write any register. */
  void saveAll() {
    for (int register = 0; register < Math.max(allRegisters, out.registerCount); register += 2) {
      out.add(Kind.SAVE, register);
    }
  }

  void saveLog() {
    if (log >= 0) {
      out.add(Kind.SAVE, frame);
      out.add(Kind.SAVE, log);
    }
  }

  /** For the end of a group. An entry is the one before it, the group, its depth, start and end. */
  void noteCapture(int group) {
    if (log >= 0) {
      saveLog();
      out.probe(
          (match, bytes, at) -> {
            int[] registers = match.registers;
            int[] entry = {registers[log], group, registers[caller + 1], registers[2 * group], at};
            registers[log] = allocate(match, entry.length);
            System.arraycopy(entry, 0, match.heap, registers[log], entry.length);
            return at;
          });
    }
  }

  Probe atLevel(Probes.Echo echo, int level) {
    return (match, bytes, at) -> {
      int[] heap = match.heap;
      for (int entry = match.registers[log]; entry >= 0; entry = heap[entry]) {
        if (heap[entry + 2] == match.registers[caller + 1] + level
            && Arrays.binarySearch(echo.reference().groups(), heap[entry + 1]) >= 0) {
          return echo.again(match, bytes, at, heap[entry + 3], heap[entry + 4]);
        }
      }
      return Probe.FAILED;
    };
  }
}
