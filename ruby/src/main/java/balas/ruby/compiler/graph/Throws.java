package balas.ruby.compiler.graph;

import static balas.jit.ir.Callee.Access.READS;
import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.Exit;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Handler;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.exit.StateLayout;
import balas.ruby.compiler.inline.Closure;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.BlockProc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Exceptions and jumps: plain control flow where the target is in this code, a throw where not. */
final class Throws {
  private static final Callee VALUE_OF_BREAK = Links.Unwinding.valueOfBreak(WRITES);
  private static final Callee VALUE_OF_JUMP = Links.Unwinding.valueOfJump(READS);

  private final Builder b;

  Throws(Builder builder) {
    this.b = builder;
  }

  /** Whether code elsewhere could return from this activation's Frame. */
  boolean isReturnTarget(Activation activation) {
    return activation.frame != null
        && (activation.code.has(Code.Trait.RETURN_TARGET)
            || b.lessons.has(activation.path, Lessons.Need.RETURN_TARGET));
  }

  /** Gives the call just emitted a handler, if any activation would notice it throwing. */
  void afterCall() {
    boolean noticed = false;
    boolean expected = b.request.exhaustive();
    for (Activation activation : b.activation.stack()) {
      boolean handles = !handlersAt(activation).isEmpty();
      noticed |= handles || isReturnTarget(activation);
      expected |= (handles && activation.body.handlersUsed) || isReturnTarget(activation);
    }
    Activation framed = nearestFramed(b.activation);
    if (!noticed && framed == null) {
      return;
    }
    Block normal = b.ir.graph.newBlock();
    Block handler = b.ir.graph.newBlock();
    Node caught = b.ir.catchInto(normal, handler);
    b.ir.moveTo(normal);
    if (!noticed) {
      throwPast(Objects.requireNonNull(framed), b.state.copyAt(handler), caught);
      return;
    }
    Bet neverThrows = expected ? null : b.guards.bet(ExitReason.HANDLER);
    b.detour(
        b.state.copyAt(handler),
        () -> {
          if (neverThrows != null) {
            b.ir.exit(new Exit(new Snapshot(b).take(StateLayout.Mode.THREW, caught), neverThrows));
            return;
          }
          Node unwind = b.ir.call(Links.Unwind.from(READS), b.ctx, caught);
          unwind.setPosition(b.activation.position());
          throw propagate(unwind);
        });
  }

  /** The interpreter itself catches for the root of a loop entry. */
  private @Nullable Activation nearestFramed(@Nullable Activation from) {
    if (from == null || (from.caller == null && b.request.isLoop())) {
      return null;
    }
    return from.frame != null ? from : nearestFramed(from.caller);
  }

  private static void throwPast(Activation framed, State path, Node thrown) {
    path.registers = Arrays.copyOf(path.registers, framed.base);
    path.result = thrown;
    framed.thrownPast.add(path);
  }

  /**
   * Any Frame may have become a Binding, under which an eval can return. That is too rare to weigh
   * on each call, so all the calls of an activation share this one handler.
   */
  void catchReturnsByEval(Activation activation) {
    Node thrown = Objects.requireNonNull(b.merge(activation.thrownPast));
    b.activations.leave(activation);
    Node value = b.ir.call(VALUE_OF_JUMP, thrown, Objects.requireNonNull(activation.frame));
    divert(b.ir.not(b.ir.is(value, null)), () -> returnByExit(activation, value));
    Activation next = nearestFramed(activation.caller);
    if (next == null) {
      b.ir.throwValue(thrown);
    } else {
      throwPast(next, b.suspend(), thrown);
    }
  }

  /** Joining the other returns would spoil what is known of the result. */
  private DeadEnd returnByExit(Activation activation, Node value) {
    Activation caller = activation.caller;
    if (caller == null) {
      return b.activations.returnFrom(activation, value);
    }
    Node result =
        b.boxed(b.activations.completed(activation.completion, activation.instance, value));
    b.activation = caller;
    b.ir.exit(
        new Exit(
            new Snapshot(b).take(StateLayout.Mode.RETURNED, result),
            new Bet(caller.body, caller.pc, ExitReason.EVAL_RETURN, 0)));
    return new DeadEnd();
  }

  /** Takes {@code unwind} outwards, past every handler that could want it. */
  DeadEnd propagate(Node unwind) {
    b.commit();
    b.state.shapes.clear();
    b.state.unchecked = true;
    for (Activation activation : b.activation.stack().reversed()) {
      for (Handler handler : handlersAt(activation)) {
        switch (handler.kind()) {
          case ENSURE -> throw enter(activation, handler, unwind);
          case RESCUE ->
              divert(
                  b.ir.instanceOf(unwind, RaiseException.class),
                  () -> enter(activation, handler, unwind));
          case BREAK -> {
            Node value =
                b.ir.call(
                    VALUE_OF_BREAK,
                    unwind,
                    b.guards.narrow(
                        b.frames.read(activation, handler.blockRegister()), BlockProc.class));
            divert(b.ir.not(b.ir.is(value, null)), () -> enter(activation, handler, value));
          }
        }
      }
      // Any Frame may have become a Binding, under which an eval can return.
      if (activation.frame != null) {
        Node value = b.ir.call(VALUE_OF_JUMP, unwind, activation.frame);
        divert(b.ir.not(b.ir.is(value, null)), () -> b.activations.returnFrom(activation, value));
      }
      b.activations.leave(activation);
    }
    b.ir.throwValue(unwind);
    return new DeadEnd();
  }

  DeadEnd breakOut(Node value) {
    Activation here = b.activation;
    Closure closure = b.closures.get(here.proc);
    Activation owner = here.lexicalOuter;
    if (Boolean.TRUE.equals(here.lambda) && leaveUpTo(here, true, value)) {
      return b.activations.returnFrom(here, value);
    } else if (closure != null && !closure.lambda() && owner != null) {
      for (Handler handler : owner.code.handlers) {
        boolean ours =
            handler.kind() == Handler.Kind.BREAK
                && handler.covers(owner.pc)
                && b.frames.read(owner, handler.blockRegister()) == here.proc;
        if (ours && leaveUpTo(owner, false, value)) {
          return enter(owner, handler, value);
        }
      }
    }
    b.lessons.learn(here.path, Lessons.Need.RETURN_TARGET);
    return raise(Links.Unwinding.breakFrom(READS), value);
  }

  DeadEnd returnHome(Node value) {
    Activation target = b.activation;
    while (Boolean.FALSE.equals(target.lambda) && target.lexicalOuter != null) {
      target = target.lexicalOuter;
    }
    boolean known = target.lambda != null ? target.lambda : target.code.kind == Code.Kind.METHOD;
    Bet alwaysLambda =
        target.lambda == null && target.body.returnedAsLambda
            ? b.guards.bet(ExitReason.TARGET)
            : null;
    if (alwaysLambda != null && target.proc != null) {
      b.guards.require(b.ir.load(target.proc, Links.BlockProc.lambda()), alwaysLambda);
      known = true;
    }
    return known && leaveUpTo(target, true, value)
        ? b.activations.returnFrom(target, value)
        : raise(Links.Unwinding.returnFrom(READS), value);
  }

  private DeadEnd raise(Callee maker, Node value) {
    return propagate(b.query(maker, b.ctx, b.frames.handOver(), b.boxed(value)));
  }

  /** Leaves the activations above {@code target}, unless an {@code ensure} would have to run. */
  private boolean leaveUpTo(Activation target, boolean leavingTarget, Node carried) {
    List<Activation> stack = b.activation.stack();
    List<Activation> crossed =
        stack.subList(target.depth + (leavingTarget ? 0 : 1), stack.size()).reversed();
    if (crossed.stream()
        .flatMap(activation -> handlersAt(activation).stream())
        .anyMatch(handler -> handler.kind() == Handler.Kind.ENSURE)) {
      return false;
    }
    for (Activation activation : crossed) {
      for (Handler handler : handlersAt(activation)) {
        if (handler.kind() == Handler.Kind.BREAK) {
          b.blocks.orphan(b.frames.read(activation, handler.blockRegister()));
        }
      }
      if (activation != target) {
        b.blocks.escapeIfOutliving(carried, activation);
        b.activations.leave(activation);
      }
    }
    return true;
  }

  /**
   * The handlers that cover the activation's instruction, but for blocks that nothing else holds.
   */
  private List<Handler> handlersAt(Activation activation) {
    List<Handler> handlers = new ArrayList<>();
    for (Handler handler : activation.code.handlers) {
      if (handler.covers(activation.pc)
          && (handler.kind() != Handler.Kind.BREAK
              || b.frames.read(activation, handler.blockRegister()).operation
                  != Operation.PLACEHOLDER)) {
        handlers.add(handler);
      }
    }
    return handlers;
  }

  private DeadEnd enter(Activation activation, Handler handler, Node value) {
    b.frames.write(activation, handler.register(), value);
    return b.activations.goTo(activation, handler.target());
  }

  private void divert(Node condition, Supplier<DeadEnd> away) {
    b.detour(
        b.split(condition),
        () -> {
          throw away.get();
        });
  }
}
