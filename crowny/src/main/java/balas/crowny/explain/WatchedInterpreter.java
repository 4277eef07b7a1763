package balas.crowny.explain;

import balas.crowny.bytecode.Instruction;
import balas.crowny.bytecode.Opcode;
import balas.crowny.bytecode.RegisterCode;
import balas.crowny.bytecode.StackCode;
import balas.crowny.compiler.CrownyJit;
import balas.crowny.interpreter.RegisterInterpreter;
import balas.crowny.interpreter.Tier;
import balas.crowny.value.World;
import balas.jit.journal.Journal;
import balas.jit.journal.Mark;
import balas.jit.journal.Place;
import balas.jit.journal.Profile.Activity;
import balas.jit.journal.Profile.Sample;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicInteger;

/** An interpreter that keeps track of which function runs, as the usual one has no need to. */
public final class WatchedInterpreter extends RegisterInterpreter implements Journal.Witness {
  private static final int IN_TIER = 1 << 30;

  private final Journal journal;
  private final Map<String, String> texts;
  private final Thread thread = Thread.currentThread();

  /** The number of the function that runs, and {@link #IN_TIER} if the JIT has taken it over. */
  private final AtomicInteger state = new AtomicInteger();

  private WatchedInterpreter(
      List<StackCode> program, World world, Journal journal, Map<String, String> texts) {
    super(program, world);
    this.journal = journal;
    this.texts = texts;
  }

  /** Call on the thread that is to run the program. {@code texts} are its files, by path. */
  public static RegisterInterpreter of(
      List<StackCode> program, World world, Journal journal, Map<String, String> texts) {
    return new WatchedInterpreter(program, world, journal, texts);
  }

  @Override
  public void run() {
    journal.watch(this);
    super.run();
  }

  @Override
  public void attach(Tier compiler) {
    super.attach(
        (code, pc, frame, depth) -> {
          int before = state.getPlain();
          state.setOpaque(before | IN_TIER);
          try {
            return compiler.reach(code, pc, frame, depth);
          } finally {
            state.setOpaque(before);
          }
        });
  }

  @Override
  public Object call(Instruction call, Object[] frame, long depth) {
    int before = state.getPlain();
    state.setOpaque(call.operand);
    try {
      return super.call(call, frame, depth);
    } finally {
      state.setOpaque(before);
    }
  }

  /** The stack alone would mislead, since it can be read only after a tight loop has ended. */
  @Override
  public Sample sample() {
    int now = state.getOpaque();
    Place function = functions.get(now & ~IN_TIER).place(0);
    if ((now & IN_TIER) == 0) {
      return new Sample(Activity.INTERPRETED, function);
    }
    for (StackTraceElement element : thread.getStackTrace()) {
      Place compiled = journal.routineOf(element);
      if (compiled != null) {
        // A numeric function that was called directly has not passed through the interpreter.
        boolean direct = element.getMethodName().startsWith("call");
        return new Sample(Activity.COMPILED, direct ? compiled : function);
      } else if (element.getClassName().equals(CrownyJit.class.getName())
          && !element.getMethodName().equals("reach")) {
        return new Sample(Activity.COMPILING, null);
      }
    }
    return new Sample(Activity.COMPILED, function);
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
