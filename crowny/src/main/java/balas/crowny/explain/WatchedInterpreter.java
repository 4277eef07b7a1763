package balas.crowny.explain;

import balas.crowny.bytecode.Instruction;
import balas.crowny.bytecode.Opcode;
import balas.crowny.bytecode.RegisterCode;
import balas.crowny.bytecode.StackCode;
import balas.crowny.compiler.CrownyJit;
import balas.crowny.interpreter.RegisterInterpreter;
import balas.crowny.value.World;
import balas.jit.journal.Journal;
import balas.jit.journal.Mark;
import balas.jit.journal.Place;
import balas.jit.journal.Profile.Activity;
import balas.jit.journal.Profile.Sample;
import balas.jit.region.NativeRegion;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** An interpreter that keeps track of which function runs, as the usual one has no need to. */
public final class WatchedInterpreter extends RegisterInterpreter implements Journal.Witness {
  private final Journal journal;
  private final Map<String, String> texts;
  private final Thread thread = Thread.currentThread();

  /** Read by the sampler, which can do with a stale value. */
  private int running;

  /** Call on the thread that is to run the program. {@code texts} are its files, by path. */
  public WatchedInterpreter(
      List<StackCode> program, World world, Journal journal, Map<String, String> texts) {
    super(program, world);
    this.journal = journal;
    this.texts = texts;
  }

  @Override
  public void run() {
    journal.watch(this);
    super.run();
  }

  @Override
  public Object call(Instruction call, Object[] frame, long depth) {
    int caller = running;
    running = call.operand;
    try {
      return super.call(call, frame, depth);
    } finally {
      running = caller;
    }
  }

  @Override
  public Sample sample() {
    StackTraceElement[] stack = thread.getStackTrace();
    Place function = functions.get(running).place(0);
    for (StackTraceElement element : stack) {
      String type = element.getClassName();
      Place compiled = journal.routineOf(element);
      if (compiled != null) {
        return new Sample(Activity.COMPILED, compiled);
      } else if (type.equals(NativeRegion.class.getName())) {
        return new Sample(Activity.COMPILED, function);
      } else if (type.equals(CrownyJit.class.getName())
          && !element.getMethodName().equals("reach")) {
        return new Sample(Activity.COMPILING, null);
      } else if (type.equals(RegisterInterpreter.class.getName())
          && element.getMethodName().equals("execute")) {
        return new Sample(Activity.INTERPRETED, function);
      }
    }
    return new Sample(Activity.LOADING, null);
  }

  /** The interpreter notes only what indexing and calls give; the compiler infers the rest. */
  @Override
  public List<Mark> typesSeen() {
    List<Mark> marks = new ArrayList<>();
    for (RegisterCode code : functions) {
      for (int pc = 0; pc < code.instructions().length; pc++) {
        Instruction step = code.instructions()[pc];
        if (step.seen != null) {
          marks.add(new Mark(code.place(pc), Mark.Kind.TYPES, outcomeOf(step)));
        }
      }
    }
    return marks;
  }

  private String outcomeOf(Instruction step) {
    return (step.opcode == Opcode.CALL ? functions.get(step.operand).name() + "(…)" : "…[…]")
        + " → "
        + Objects.requireNonNull(step.seen).label();
  }

  @Override
  public Map<Integer, String> linesOf(String path) {
    Map<Integer, String> lines = new TreeMap<>();
    if (texts.containsKey(path)) {
      for (String line : texts.get(path).split("\r?\n", 0)) {
        lines.put(lines.size() + 1, line);
      }
    }
    return lines;
  }
}
