package balas.ruby.compiler.graph;

import static balas.jit.ir.Callee.Access.READS;

import balas.jit.ir.Condition;
import balas.jit.ir.Exit;
import balas.jit.ir.FrameState;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.ir.Types;
import balas.jit.tiering.ExitReason;
import balas.jit.tiering.Stress;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.exit.StateLayout;
import org.jspecify.annotations.Nullable;

/**
 * Speculation: which bets may be made, the checks that back them, and the states that undo them.
 */
public final class Guards {
  private final Builder b;

  Guards(Builder builder) {
    this.b = builder;
  }

  /** A bet at the present instruction, on its feedback; null if that has been lost before. */
  public @Nullable Bet bet(ExitReason reason) {
    int site = b.activation.site();
    return bet(reason, site < 0 ? 0 : b.activation.body.feedback[site]);
  }

  public @Nullable Bet bet(ExitReason reason, int evidence) {
    return open(new Bet(b.activation.body, b.activation.pc, reason, evidence));
  }

  @Nullable Bet open(Bet bet) {
    History history = History.of(bet.body());
    return history.hasLost(bet) || (b.request.cautious() && history.hasLostLike(bet)) ? null : bet;
  }

  /** The bet that something which has not happened yet never will. */
  @Nullable Bet unreached(int evidence) {
    return b.request.exhaustive() ? null : bet(ExitReason.UNREACHED, evidence);
  }

  /** Ends the path here if the instruction has never run. */
  void leaveOutUnless(boolean hasRun) {
    Bet bet = hasRun ? null : unreached(0);
    if (bet != null) {
      throw exit(bet);
    }
  }

  public DeadEnd exit(Bet bet) {
    b.ir.exit(new Exit(snapshot(), bet));
    return new DeadEnd();
  }

  public void require(Node condition, Bet bet) {
    if (condition.isConstant() && !condition.detail(Boolean.class)) {
      throw exit(bet);
    }
    check(Operation.GUARD, void.class, bet, condition);
  }

  public void requireEqual(Node one, Node other, Bet bet) {
    require(b.ir.compare(Condition.EQUAL, one, other), bet);
  }

  public Node check(Operation operation, Class<?> type, Bet bet, Node... inputs) {
    int before = b.ir.emitted();
    Node checked = b.ir.check(operation, type, () -> new Exit(snapshot(), bet), inputs);
    Stress stress = b.request.stress();
    if (stress != null && b.ir.emitted() > before && stress.sabotages()) {
      Bet blamed = stress.misleads() ? bet : new Bet(bet.body(), bet.pc(), ExitReason.STRESS, 0);
      Node holds = b.ir.call(Links.Stress.holds(READS), b.constant(stress));
      b.ir.check(Operation.GUARD, void.class, () -> new Exit(snapshot(), blamed), holds);
    }
    return checked;
  }

  /** Checks the code's assumptions if Ruby code has run since the last time. */
  void checkAssumptions() {
    if (b.state.unchecked) {
      b.state.unchecked = false;
      check(
          Operation.CHECK_VALID,
          void.class,
          new Bet(b.activation.body, b.activation.pc, ExitReason.INVALIDATED, 0));
    }
  }

  /** Whether the value may turn out to be a {@code type}, which may be a primitive one. */
  public boolean mayBe(Node value, Class<?> type) {
    Node best = b.state.best(value);
    if (best.type.isPrimitive() || best.isConstant() || best.operation == Operation.PLACEHOLDER) {
      return Types.boxed(type).isAssignableFrom(Types.boxed(best.type));
    }
    return !Types.disjoint(best.type, Types.boxed(type));
  }

  /** The value as a {@code type}, if it is known to be one. */
  public @Nullable Node known(Node value, Class<?> type) {
    Node best = b.state.best(value);
    if (type.isPrimitive()) {
      return best.type == type ? best : best.type == Types.boxed(type) ? b.ir.unbox(best) : null;
    }
    return type.isAssignableFrom(Types.boxed(best.type)) ? b.boxed(best) : null;
  }

  /** The value as a {@code type}, on a bet if need be; null if it is not one or there is no bet. */
  public @Nullable Node as(Node value, Class<?> type, @Nullable Bet bet) {
    Node known = known(value, type);
    return known != null || bet == null || !mayBe(value, type) ? known : cast(value, type, bet);
  }

  public Node cast(Node value, Class<?> type, Bet bet) {
    Node known = known(value, type);
    if (known != null) {
      return known;
    } else if (!mayBe(value, type)) {
      throw exit(bet);
    }
    return refine(value, check(Operation.CAST, Types.boxed(type), bet, b.boxed(value)), type);
  }

  /** The value as a {@code type}, which a test has shown that it is. */
  public Node narrow(Node value, Class<?> type) {
    Node known = known(value, type);
    return known != null
        ? known
        : refine(value, b.ir.narrow(b.boxed(value), Types.boxed(type)), type);
  }

  private Node refine(Node value, Node cast, Class<?> type) {
    Node refined = type.isPrimitive() ? b.ir.unbox(cast) : cast;
    if (!value.isConstant()) {
      b.state.refined.put(State.identity(value), refined);
    }
    return refined;
  }

  /** The latest point that the interpreter can take over from. */
  FrameState snapshot() {
    FrameState known = b.state.resumeFrom;
    if (known == null) {
      if (b.state.committed) {
        throw new IllegalStateException("a check after an effect, in " + b.activation.position());
      }
      known = new Snapshot(b).take(StateLayout.Mode.AT, null);
      b.state.resumeFrom = known;
    }
    return known;
  }
}
