package balas.jit.outline;

import balas.jit.backend.Backends;
import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Emitter;
import balas.jit.ir.Graph;
import balas.jit.ir.NaturalLoop;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.ir.Verifier;
import balas.jit.opt.Pipeline;
import balas.jit.region.NativeRegion;
import balas.jit.region.Region;
import balas.jit.tiering.CodeLog;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Puts a run of native code before each iteration of a loop. The run takes as many iterations as it
 * can, and the loop as it was takes the next, so exits and rare paths stay as they are.
 */
public final class Outlining {
  /**
   * Unasked, native code serves only while HotSpot would still be warming up. After so many runs it
   * steps aside, for HotSpot's code is the better, and a loop that keeps leaving pays for each
   * entry.
   */
  private static final int RUNS_UNASKED = 16;

  private static final Callee IS_WANTED = method("isWanted");
  private static final Callee SET = method("set");
  private static final Callee SET_ARRAY = method("setArray");
  private static final Callee SET_REFERENCE = method("setReference");
  private static final Callee RUN = method("run");
  private static final Callee RESULT = method("result");
  private static final Callee REFERENCE_RESULT = method("referenceResult");
  private static final Callee CLEAR = method("clear");

  private final Graph graph;
  private final NaturalLoop loop;
  private final Emitter out;

  /** The original's values, as they are computed ahead of the run. */
  private final Map<Node, Node> ahead = new HashMap<>();

  private @Nullable LoopCopy copy;

  private Outlining(Graph graph, NaturalLoop loop) {
    this.graph = graph;
    this.loop = loop;
    this.out = new Emitter(graph);
  }

  private static Callee method(String name) {
    return Callee.of(NativeLoop.class, name, Callee.Access.WRITES);
  }

  /** Outlines every innermost loop. {@code graph} has been optimized. */
  public static void run(Graph graph, Backends backends, CodeLog log) {
    int count = 0;
    for (NaturalLoop loop : NaturalLoop.innermost(graph)) {
      new Outlining(graph, loop).outline(++count, Long.MAX_VALUE, backends, log);
    }
    Verifier.verify(graph);
  }

  /** For code that takes over a running loop: offers it, if it is alone and makes no calls. */
  public static void offer(Graph graph, Supplier<Backends> backends, CodeLog log) {
    List<NaturalLoop> loops = NaturalLoop.innermost(graph);
    if (loops.size() == 1 && isPlain(loops.getFirst())) {
      new Outlining(graph, loops.getFirst()).outline(1, RUNS_UNASKED, backends.get(), log);
      Verifier.verify(graph);
    }
  }

  private static boolean isPlain(NaturalLoop loop) {
    for (Node node : loop.nodes()) {
      if (node.operation == Operation.CALL
          || node.operation == Operation.STORE_FIELD
          || node.operation.nature == Operation.Nature.ALLOCATION) {
        return false;
      }
    }
    return true;
  }

  private void outline(int number, long runs, Backends backends, CodeLog log) {
    String name = graph.name + ", inner loop " + number;
    NativeRegion region =
        backends.compile(
            name,
            true,
            () -> {
              copy = new LoopCopy(name, graph, loop);
              Pipeline.optimize(copy.graph, false);
              return copy.graph;
            },
            log);
    if (region != null && copy != null) {
      splice(
          copy,
          out.constant(
              new NativeLoop(
                  region, copy, loop.head().phis.size() + copy.invariants.counters.size(), runs)));
    }
  }

  private void splice(LoopCopy copied, Node runner) {
    Block head = loop.head();
    Block newHead = graph.newBlock();
    Block skip = graph.newBlock();
    Block bypass = graph.newBlock();
    List<Node> phis = List.copyOf(head.phis);
    phis.forEach(phi -> ahead.put(phi, graph.newPhi(newHead, phi.type, phi.inputs())));
    for (Block predecessor : head.predecessors) {
      predecessor.successors.replaceAll(block -> block == head ? newHead : block);
    }
    newHead.predecessors.addAll(head.predecessors);
    head.predecessors.clear();

    out.moveTo(newHead);
    unless(out.call(IS_WANTED, runner), bypass);
    copied.invariants.nodes.forEach(node -> computeAhead(node, skip));
    for (int i = 0; i < copied.arguments.size(); i++) {
      pass(runner, out.constant(i + 1), valueOf(copied.arguments.get(i)), skip);
    }
    unless(out.call(RUN, runner), skip);
    for (int i = 0; i < phis.size(); i++) {
      Node phi = phis.get(i);
      Node result = fetch(runner, out.constant(i), phi.type);
      phi.replaceWith(graph.newPhi(head, phi.type, result, valueOf(phi), valueOf(phi)));
    }
    int next = phis.size();
    for (Map.Entry<Cell, Node> counter : copied.invariants.counters.entrySet()) {
      Node number = fetch(runner, out.constant(next++), counter.getValue().type);
      out.storeElement(
          valueOf(counter.getKey().array()), counter.getKey().index(), out.box(number));
    }
    out.call(CLEAR, runner);
    out.jump(head);
    out.moveTo(skip);
    out.call(CLEAR, runner);
    out.jump(head);
    out.moveTo(bypass);
    out.jump(head);
    graph.forgetOrder();
    graph.applyReplacements();
  }

  /** The tests that made the node safe may be in the loop, so it gets its own. */
  private void computeAhead(Node node, Block skip) {
    Node[] inputs = Arrays.stream(node.inputs()).map(this::valueOf).toArray(Node[]::new);
    Operation operation = node.operation == Operation.CAST ? Operation.NARROW : node.operation;
    switch (operation) {
      case GUARD -> {
        unless(inputs[0], skip);
        return;
      }
      case NARROW -> unless(out.instanceOf(inputs[0], node.type), skip);
      case LOAD_FIELD, UNBOX, ARRAY_LENGTH -> unlessPresent(inputs[0], skip);
      case LOAD_ELEMENT -> {
        unlessPresent(inputs[0], skip);
        Node length = out.emit(Operation.ARRAY_LENGTH, int.class, null, inputs[0]);
        unless(out.compare(Condition.GREATER_EQUAL, inputs[1], out.constant(0)), skip);
        unless(out.compare(Condition.LESS, inputs[1], length), skip);
      }
      default -> {}
    }
    ahead.put(node, out.emit(operation, node.type, node.detail(), inputs));
  }

  private void pass(Node runner, Node parameter, Node value, Block skip) {
    if (Region.isArray(value.type)) {
      unlessPresent(value, skip);
      out.call(SET_ARRAY, runner, parameter, value);
    } else if (!value.type.isPrimitive()) {
      out.call(SET_REFERENCE, runner, parameter, value);
    } else {
      Node bits =
          value.type == double.class ? out.reinterpret(value) : out.convert(value, long.class);
      out.call(SET, runner, parameter, bits);
    }
  }

  private Node fetch(Node runner, Node phi, Class<?> type) {
    if (!type.isPrimitive()) {
      return out.narrow(out.call(REFERENCE_RESULT, runner, phi), type);
    }
    Node bits = out.call(RESULT, runner, phi);
    if (type == boolean.class) {
      return out.compare(Condition.NOT_EQUAL, bits, out.constant(0L));
    }
    return type == double.class ? out.reinterpret(bits) : out.convert(bits, type);
  }

  private void unlessPresent(Node reference, Block skip) {
    unless(out.not(out.is(reference, null)), skip);
  }

  private void unless(Node condition, Block skip) {
    Block next = graph.newBlock();
    out.branch(condition, next, skip);
    out.moveTo(next);
  }

  private Node valueOf(Node original) {
    return ahead.getOrDefault(original, original);
  }
}
