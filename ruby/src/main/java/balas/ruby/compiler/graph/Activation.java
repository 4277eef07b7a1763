package balas.ruby.compiler.graph;

import balas.jit.ir.Node;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Opcode;
import balas.ruby.compiler.exit.Completion;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.error.CompiledFrames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** One method or block being compiled: the root, or one that is inlined. */
public final class Activation {
  public final Body body;
  public final Code code;
  public final CodeFacts facts;
  final @Nullable Activation caller;
  public final Lessons.Path path;
  public final int depth;

  /** Where its registers start among those of a {@link State}. */
  final int base;

  /** The paths that have jumped ahead, by where to. */
  final TreeMap<Integer, List<State>> waiting = new TreeMap<>();

  /** The loops whose heads have been built, by where they start. */
  final TreeMap<Integer, Loop> loops = new TreeMap<>();

  /** For each loop whose first turn is being built, by its head: the graph's size before that. */
  final Map<Integer, Integer> peeling = new HashMap<>();

  /** The paths that have returned, each with its result. */
  final List<State> returns = new ArrayList<>();

  /** The paths on which a call has thrown past it, each with the throwable. Needs a Frame. */
  final List<State> thrownPast = new ArrayList<>();

  public int pc;

  /** The latest instruction that has given a value, and that value. */
  int latestPc = -1;

  @Nullable Node latestResult;

  /** About how often it runs for each run of the root, counting a loop as several turns. */
  public double frequency = 1;

  /** For a block: its proc, which may be a placeholder. */
  public @Nullable Node proc;

  /** For a block: whether it runs as a lambda, if that is known. */
  public @Nullable Boolean lambda;

  /** For a block: the activation that it is written in, if that is among the callers. */
  public @Nullable Activation lexicalOuter;

  /** Its Frame. While it has one, its named locals are there and not in the state. */
  @Nullable Node frame;

  public Completion completion = Completion.PLAIN;
  public @Nullable Node instance;

  public Activation(Body body, @Nullable Activation caller) {
    this.body = body;
    this.code = body.code;
    this.facts = History.of(body).facts(code);
    this.caller = caller;
    this.path =
        new Lessons.Path(caller == null ? null : caller.path, caller == null ? 0 : caller.pc, body);
    this.depth = caller == null ? 0 : caller.depth + 1;
    this.base = caller == null ? 0 : caller.end();
  }

  int end() {
    return base + code.registerCount;
  }

  /** Outermost first, ending with this one. */
  public List<Activation> stack() {
    List<Activation> stack = caller == null ? new ArrayList<>() : caller.stack();
    stack.add(this);
    return stack;
  }

  public boolean isWithin(Activation other) {
    return this == other || (caller != null && caller.isWithin(other));
  }

  /** Whether the register is kept in the Frame. Self and the block never change, so are in both. */
  boolean isInFrame(int register) {
    return frame != null && register >= Code.SPECIALS && register < code.firstTemporary;
  }

  /** That of the present instruction, or -1. */
  public int site() {
    return Opcode.site(code.instructions, pc);
  }

  public CompiledFrames.Position position() {
    return new CompiledFrames.Position(body, pc, caller == null ? null : caller.position());
  }
}
