package balas.ruby.compiler.graph;

import static balas.jit.ir.Callee.Access.NONE;
import static balas.jit.ir.Callee.Access.READS;
import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.backend.jvm.JvmBackend;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Opcode;
import balas.ruby.compiler.exit.Completion;
import balas.ruby.runtime.value.BlockProc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Walks the bytecode of the root and of what it inlines. Jumps go forwards, or back to the head of
 * a loop, so taking the earliest waiting path each time reaches every join after all that leads to
 * it.
 */
public final class Activations {
  /** No passes bring a larger graph down to what a JVM method can hold. */
  private static final int MAX_NODES = JvmBackend.MAX_METHOD_BYTES;

  private static final Member FINISHED = Links.Frame.finished();

  private final Builder b;

  Activations(Builder builder) {
    this.b = builder;
  }

  void buildRoot() {
    b.assume(b.runtime.invalidation.untraced());
    Activation root = b.activation;
    List<Node> given = b.ir.graph.parameters;
    boolean isBlock = root.code.kind == Code.Kind.BLOCK;
    if (b.request.isLoop()) {
      root.pc = b.request.loopHead();
      root.proc = isBlock ? b.ir.load(given.get(2), Links.Frame.proc()) : null;
      b.frames.takeOver(root, given.get(2));
    } else {
      Node proc = isBlock ? b.ir.narrow(given.get(2), BlockProc.class) : null;
      root.proc = proc;
      List<Node> parameters = new ArrayList<>();
      for (int i = 0; i < root.code.parameters.count; i++) {
        parameters.add(
            b.signature.isPacked()
                ? b.ir.loadElement(given.get(4), b.constant(i))
                : given.get(4 + i));
      }
      b.frames.enter(
          root,
          proc != null ? b.ir.load(proc, Links.BlockProc.self()) : given.get(2),
          b.ir.call(Links.Values.orNil(NONE), given.get(3)),
          parameters);
      Loop.checkpoint(b);
      if (b.request.stress() != null) {
        b.ir.call(Links.EffectAudit.noteActivation(READS), b.ctx);
      }
    }
    walk(root);
  }

  /** Builds the callee in place, and returns its result. */
  public Node inline(Activation callee, Node self, Node block, List<Node> parameters) {
    Activation caller = b.activation;
    b.activation = callee;
    b.frames.enter(callee, self, block, parameters);
    walk(callee);
    b.activation = caller;
    return Objects.requireNonNull(b.merge(callee.returns));
  }

  private void walk(Activation activation) {
    activation.waiting.put(activation.pc, List.of(b.suspend()));
    while (!activation.waiting.isEmpty()) {
      Map.Entry<Integer, List<State>> next = activation.waiting.pollFirstEntry();
      b.activation = activation;
      activation.pc = next.getKey();
      try {
        b.merge(next.getValue());
        run(activation);
      } catch (DeadEnd ended) {
        // Go on with the next path that waits.
      }
    }
    if (!activation.thrownPast.isEmpty()) {
      b.activation = activation;
      b.throwing.catchReturnsByEval(activation);
    }
  }

  private void run(Activation activation) {
    Instructions instructions = new Instructions(b);
    while (true) {
      if (Pieces.isFull(b) && activation.pc != b.request.loopHead()) {
        throw Pieces.handOver(b, activation.pc);
      }
      b.state.committed = false;
      b.state.result = null;
      instructions.build();
      if (b.ir.emitted() > MAX_NODES) {
        throw new JvmBackend.TooLarge(b.ir.emitted());
      }
      int next = Opcode.next(activation.code.instructions, activation.pc);
      if (!activation.waiting.isEmpty() && activation.waiting.firstKey() <= next) {
        throw goTo(activation, next);
      }
      activation.pc = next;
    }
  }

  /** Sends the present path to {@code target} in an activation that it is within. */
  DeadEnd goTo(Activation activation, int target) {
    State path = b.suspend();
    path.registers = Arrays.copyOf(path.registers, activation.end());
    path.result = null;
    for (int register = activation.code.firstTemporary;
        register < activation.code.registerCount;
        register++) {
      if (!activation.facts.liveness.isLiveBefore(target, register)) {
        path.registers[activation.base + register] = null;
      }
    }
    activation.waiting.computeIfAbsent(target, unused -> new ArrayList<>()).add(path);
    return new DeadEnd();
  }

  /** Returns from {@code activation}, whose callees have been left already. */
  DeadEnd returnFrom(Activation activation, Node value) {
    leave(activation);
    if (activation.caller == null) {
      b.ir.returnValue(fitResult(value));
      return new DeadEnd();
    }
    Node result = completed(activation.completion, activation.instance, value);
    b.blocks.escapeIfOutliving(result, activation);
    State path = b.suspend();
    path.registers = Arrays.copyOf(path.registers, activation.base);
    path.result = result;
    activation.returns.add(path);
    return new DeadEnd();
  }

  /** What the caller gets when the callee returns {@code value}. */
  public Node completed(Completion completion, @Nullable Node instance, Node value) {
    return switch (completion) {
      case PLAIN -> value;
      case INSTANCE -> Objects.requireNonNull(instance);
      case NEGATE -> b.ir.not(b.isTruthy(value));
    };
  }

  /** What must happen however an activation ends. */
  void leave(Activation activation) {
    for (int i = 0; i < activation.base; i++) {
      Node value = b.state.registers[i];
      if (value != null) {
        b.blocks.escapeIfOutliving(value, activation);
      }
    }
    if (activation.frame != null) {
      b.ir.store(activation.frame, FINISHED, b.constant(true));
      b.commit();
    }
  }

  private Node fitResult(Node value) {
    Class<?> type = b.ir.graph.resultType;
    Node fitting = type == Object.class ? b.boxed(value) : b.guards.known(value, type);
    return fitting != null
        ? fitting
        : b.ir.call(
            type == long.class ? Links.Entry.longResult(WRITES) : Links.Entry.doubleResult(WRITES),
            b.ctx,
            b.boxed(value));
  }
}
