package balas.ruby.compiler.graph;

import static balas.ruby.literal.Nil.NIL;

import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.Emitter;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.Assumption;
import balas.ruby.compiler.inline.Blocks;
import balas.ruby.compiler.inline.Closure;
import balas.ruby.compiler.inline.Dispatcher;
import balas.ruby.compiler.inline.Invoker;
import balas.ruby.compiler.inline.Remarks;
import balas.ruby.compiler.inline.Signature;
import balas.ruby.compiler.intrinsic.WideIntegers;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClasses;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.error.CompiledFrames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One attempt at a graph: the path being built, and the steps that all instructions are made of.
 *
 * <p>The builder is an interpreter whose registers hold nodes in place of values. It follows each
 * branch that the profile says has run, and joins paths with phis. A callee that is inlined gets
 * registers above its caller's and is run in the same way, so a constant argument, a known shape or
 * a literal block is known inside it with no further pass. Whatever the profile only suggests
 * becomes a guard, whose exit describes the interpreter's frames.
 *
 * <p>Three things always hold. Every guard has a point from which the interpreter can go on without
 * repeating an effect: an instruction checks first and acts last, and {@link #commit} marks the
 * act. What is known of shapes is dropped at any call that may run Ruby code. And a block or frame
 * is only a placeholder for as long as nothing but this code can see it.
 *
 * <p>The usual design builds a generic graph and specializes it in later passes. That graph is many
 * times larger, and the passes must run until nothing changes. One forward walk is quicker, but
 * meets some facts too late, such as that a block escapes or that a loop changes a variable's type.
 * It notes those as {@link Lessons}, and the graph is built again.
 */
public final class Builder {
  public final Request request;
  public final Signature signature;
  public final Lessons lessons;
  public final Emitter ir;
  public final RubyRuntime runtime;
  public final CoreClasses classes;
  public final Node ctx;
  public final Node nil;
  final Set<Assumption> assumptions = new LinkedHashSet<>();

  /** The blocks made in this code, by their nodes, whether placeholders or real. */
  public final Map<Node, Closure> closures = new HashMap<>();

  private final Map<Object, Object> descriptions = new HashMap<>();

  public final Remarks remarks = new Remarks(this);
  public final Guards guards = new Guards(this);
  public final Frames frames = new Frames(this);
  public final Activations activations = new Activations(this);
  final Throws throwing = new Throws(this);
  public final Dispatcher dispatcher = new Dispatcher(this);
  public final Invoker invoker = new Invoker(this);
  public final Blocks blocks = new Blocks(this);
  public final FieldAccess fields = new FieldAccess(this);
  public final ArrayAccess arrays = new ArrayAccess(this);
  public final WideIntegers wide = new WideIntegers(this);

  /** How many loops have been opened. */
  int loopCount;

  /** The nodes in first turns of loops, which must not keep the later turns from inlining. */
  public int peeledNodes;

  public State state;
  public Activation activation;

  Builder(Request request, Signature signature, Lessons lessons, Graph graph) {
    this.request = request;
    this.signature = signature;
    this.lessons = lessons;
    this.ir = new Emitter(graph);
    this.runtime = request.body().runtime;
    this.classes = runtime.classes;
    this.ctx = graph.parameters.get(1);
    this.nil = graph.constant(NIL);
    this.state = new State(graph.entry);
    this.activation = new Activation(request.body(), null);
  }

  public Node constant(@Nullable Object value) {
    return ir.constant(value);
  }

  /**
   * One object for all equal descriptions, which last as long as the code and would outweigh it.
   */
  @SuppressWarnings("unchecked")
  <T> T shared(T description) {
    return (T) descriptions.computeIfAbsent(description, same -> same);
  }

  public void assume(Assumption assumption) {
    assumptions.add(assumption);
  }

  /** The value as an object that may go anywhere. */
  public Node boxed(Node value) {
    if (value.operation == Operation.PLACEHOLDER) {
      blocks.escape(value);
    }
    return ir.box(value);
  }

  public List<Node> boxed(List<Node> values) {
    List<Node> boxed = new ArrayList<>(values.size());
    values.forEach(value -> boxed.add(boxed(value)));
    return boxed;
  }

  public Node objectArray(List<Node> values) {
    return values.isEmpty()
        ? constant(Context.NO_ARGUMENTS)
        : ir.newArray(Object[].class, boxed(values));
  }

  /** A boolean: whether Ruby takes the value for true. */
  public Node isTruthy(Node value) {
    Node best = state.best(value);
    if (best.type == boolean.class) {
      return best;
    } else if (best.type.isPrimitive() || best.operation == Operation.PLACEHOLDER) {
      return constant(true);
    }
    return ir.binary(Operation.AND, ir.not(ir.is(best, NIL)), ir.not(ir.is(best, false)));
  }

  public Node isNil(Node value) {
    Node best = state.best(value);
    return best.type.isPrimitive() || best.operation == Operation.PLACEHOLDER
        ? constant(false)
        : ir.is(best, NIL);
  }

  /** Notes that the program could now tell if the instruction were run again. */
  public void commit() {
    state.resumeFrom = null;
    state.committed = true;
  }

  /** Calls a method that runs no Ruby code and has no effect that matters, though it may raise. */
  public Node query(Callee callee, Node... arguments) {
    Node result = call(callee, arguments);
    if (callee.access() == Callee.Access.WRITES) {
      state.shapes.clear();
    }
    return result;
  }

  /** Calls a method that may do anything. */
  public Node invoke(Callee callee, Node... arguments) {
    Node result = call(callee, arguments);
    commit();
    state.shapes.clear();
    state.unchecked = true;
    return result;
  }

  public Node invoke(Callee callee, List<Node> arguments) {
    return invoke(callee, arguments.toArray(Node[]::new));
  }

  private Node call(Callee callee, Node[] arguments) {
    Node result = ir.call(callee, arguments);
    result.setPosition(position(activation));
    throwing.afterCall();
    return result;
  }

  private CompiledFrames.Position position(Activation at) {
    return shared(
        new CompiledFrames.Position(
            at.body, at.pc, at.caller == null ? null : position(at.caller)));
  }

  /** Puts the present path aside, and returns it. */
  State suspend() {
    state.block = ir.block();
    return state;
  }

  void resume(State path) {
    state = path;
    ir.moveTo(path.block);
  }

  /** Goes on where the condition is false, and returns the path on which it is true. */
  State split(Node condition) {
    Block ifTrue = ir.graph.newBlock();
    Block ifFalse = ir.graph.newBlock();
    ir.branch(condition, ifTrue, ifFalse);
    ir.moveTo(ifFalse);
    return state.copyAt(ifTrue);
  }

  /** Builds {@code path} to its end, and comes back to the present one. */
  void detour(State path, Runnable steps) {
    State here = suspend();
    Activation current = activation;
    resume(path);
    try {
      steps.run();
    } catch (DeadEnd ended) {
      // That path needs no more building.
    }
    activation = current;
    resume(here);
  }

  /** Joins paths, and goes on from there. Returns what they took along, joined too. */
  @Nullable Node merge(List<State> paths) {
    if (paths.isEmpty()) {
      throw new DeadEnd();
    } else if (paths.size() == 1) {
      resume(paths.getFirst());
      return state.result;
    }
    Block join = ir.graph.newBlock();
    State merged = paths.getFirst().copyAt(join);
    for (int i = 0; i < merged.registers.length; i++) {
      int register = i;
      merged.registers[i] = mergeValues(join, paths, path -> path.registers[register]);
    }
    Node result = mergeValues(join, paths, path -> path.result);
    for (State path : paths) {
      merged.meet(path);
      ir.moveTo(path.block);
      ir.jump(join);
    }
    resume(merged);
    return result;
  }

  private @Nullable Node mergeValues(
      Block join, List<State> paths, Function<State, @Nullable Node> pick) {
    Node first = pick.apply(paths.getFirst());
    boolean same = true;
    Class<?> common = null;
    for (State path : paths) {
      Node value = pick.apply(path);
      if (value == null) {
        return null;
      }
      same &= value == first;
      Class<?> type = path.best(value).type;
      common = common == null || common == type ? type : Object.class;
    }
    if (same) {
      return first;
    }
    Node phi = ir.graph.newPhi(join, Objects.requireNonNull(common));
    for (State path : paths) {
      Node value = Objects.requireNonNull(pick.apply(path));
      ir.moveTo(path.block);
      phi.addInput(
          common == Object.class
              ? boxed(value)
              : common.isPrimitive() ? path.best(value) : boxed(path.best(value)));
    }
    return phi;
  }
}
