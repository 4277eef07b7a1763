package balas.ruby.compiler.graph;

import balas.jit.ir.FrameState;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Liveness;
import balas.ruby.compiler.exit.StateLayout;
import balas.ruby.compiler.inline.Blocks;
import balas.ruby.compiler.inline.Closure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes down the present path as a frame state. */
public final class Snapshot {
  private final Builder b;
  private final Map<Node, Integer> values = new LinkedHashMap<>();

  public Snapshot(Builder builder) {
    this.b = builder;
  }

  public FrameState take(StateLayout.Mode mode, @Nullable Node operand) {
    List<StateLayout.FrameLayout> frames = new ArrayList<>();
    for (Activation activation : b.activation.stack()) {
      frames.add(
          b.shared(
              describe(activation, activation == b.activation && mode == StateLayout.Mode.AT)));
    }
    Node[] saved = values.keySet().toArray(new Node[values.size() + (operand == null ? 0 : 1)]);
    if (operand != null) {
      saved[values.size()] = operand;
    }
    return new FrameState(
        new StateLayout(
            List.copyOf(frames),
            mode,
            operand == null ? StateLayout.NONE : values.size(),
            b.request.isLoop()),
        saved);
  }

  private StateLayout.FrameLayout describe(Activation activation, boolean atStart) {
    Liveness liveness = activation.facts.liveness;
    StateLayout.@Nullable Slot[] registers = new StateLayout.Slot[activation.code.registerCount];
    int count = Code.SELF + 1;
    boolean interpreted = activation.caller == null && b.request.isLoop();
    Node frame = interpreted ? b.ir.graph.parameters.get(2) : activation.frame;
    for (int register = frame == null ? 0 : Code.SPECIALS;
        register < activation.code.registerCount;
        register++) {
      Node value = b.state.registers[activation.base + register];
      if (value != null
          && (atStart
              ? liveness.isLiveBefore(activation.pc, register)
              : liveness.isLiveDuring(activation.pc, register))) {
        registers[register] = slot(register == Code.BLOCK ? Blocks.nullableSource(value) : value);
        count = register + 1;
      }
    }
    return new StateLayout.FrameLayout(
        activation.body,
        activation.pc,
        Arrays.asList(Arrays.copyOf(registers, count)),
        index(frame),
        activation.proc == null || frame != null ? null : slot(activation.proc),
        activation.lexicalOuter == null ? StateLayout.NONE : activation.lexicalOuter.depth,
        activation.completion,
        index(activation.instance));
  }

  private StateLayout.Slot slot(Node value) {
    if (value.operation != Operation.PLACEHOLDER) {
      return b.shared(new StateLayout.Value(index(value)));
    }
    Closure closure = Objects.requireNonNull(b.closures.get(value));
    return new StateLayout.VirtualProc(
        value.id, closure.body(), closure.owner().depth, closure.lambda());
  }

  private int index(@Nullable Node value) {
    return value == null
        ? StateLayout.NONE
        : values.computeIfAbsent(State.identity(value), unused -> values.size());
  }
}
