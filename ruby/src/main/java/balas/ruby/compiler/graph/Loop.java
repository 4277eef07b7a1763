package balas.ruby.compiler.graph;

import balas.jit.backend.jvm.Effort;
import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.Assumption;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.intrinsic.WideIntegers;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The head of a loop. Each variable that the loop may assign gets a phi, unboxed if it comes in
 * unboxed. If the way back disagrees, that is a lesson for the next attempt.
 *
 * <p>A small inner loop may have its first turn peeled off. Its variables then come in as they go
 * round, and what that turn has loaded and checked serves all the others.
 */
final class Loop {
  private static final int POLL_INTERVAL = 4096;
  private static final int MAX_PEELED_NODES = 120;

  /** {@code mayBeNumber} if it comes in boxed but is worth a bet that it is a number. */
  private record Variable(
      int slot, Node phi, boolean unsigned, boolean isRead, boolean mayBeNumber) {}

  private final Builder b;
  private final Activation activation;
  private final int pc;
  private final Block head;
  private final int number;
  private final int sizeBefore;
  private final int firstNode;
  private final List<Variable> variables = new ArrayList<>();

  private Loop(Builder builder) {
    this.b = builder;
    this.activation = builder.activation;
    this.pc = activation.pc;
    this.head = builder.ir.graph.newBlock();
    this.number = ++builder.loopCount;
    this.sizeBefore = builder.ir.emitted();
    this.firstNode = builder.ir.graph.nodeCount();
  }

  static void open(Builder b) {
    Activation here = b.activation;
    if (here.facts.loopEnd(here.pc) == here.pc) {
      return;
    }
    Integer sizeBefore = here.peeling.remove(here.pc);
    if (sizeBefore != null) {
      b.peeledNodes += b.ir.emitted() - sizeBefore;
    } else if (b.lessons.has(pathOf(here, here.pc), Lessons.Need.PEELING)) {
      here.peeling.put(here.pc, b.ir.emitted());
      here.loops.remove(here.pc);
      return;
    }
    Loop loop = new Loop(b);
    here.loops.put(loop.pc, loop);
    loop.enter();
  }

  private static Lessons.Path pathOf(Activation activation, int head) {
    return new Lessons.Path(activation.path, head, "loop");
  }

  /** A jump back to {@code target}. */
  static DeadEnd close(Builder b, int target) {
    Activation activation = b.activation;
    Loop loop = activation.loops.get(target);
    if (loop != null) {
      loop.jumpBack();
      return new DeadEnd();
    }
    if (b.request.piece() && activation.caller == null && !activation.peeling.containsKey(target)) {
      return Pieces.handOver(b, target);
    }
    // What has been built is the first turn: peeled, or the one that the code was entered in.
    int end = activation.facts.loopEnd(target);
    if (activation.pc != end || !activation.waiting.headMap(end, true).isEmpty()) {
      return b.guards.exit(new Bet(activation.body, activation.pc, ExitReason.LOOP_ENTRY, 0));
    }
    activation.loops.tailMap(target).clear();
    return b.activations.goTo(activation, target);
  }

  private void enter() {
    b.guards.checkAssumptions();
    for (Activation owner : activation.stack()) {
      BitSet assigned =
          owner == activation ? owner.facts.assignedInLoop(pc) : owner.facts.assignedByBlocks;
      for (int register = 0; register < owner.code.registerCount; register++) {
        Node value = b.state.registers[owner.base + register];
        if (owner == activation && !owner.facts.liveness.isLiveBefore(pc, register)) {
          b.state.registers[owner.base + register] = null;
        } else if (value != null && assigned.get(register)) {
          boolean isRead =
              owner.facts.assignedByBlocks.get(register)
                  || owner.facts.liveness.isReadLater(pc, register);
          addVariable(owner.base + register, value, isRead);
        }
      }
    }
    b.ir.jump(head);
    b.ir.moveTo(head);
    for (Variable variable : variables) {
      b.state.registers[variable.slot()] =
          variable.unsigned() ? b.wide.unsigned(variable.phi()) : variable.phi();
    }
    b.state.shapes.clear();
    b.state.resumeFrom = null;
    b.state.unchecked = true;
    b.guards.checkAssumptions();
    checkpoint(b);
  }

  private void addVariable(int slot, Node value, boolean isRead) {
    Class<?> type = b.lessons.phiType(pathOf(slot));
    if (type == null) {
      type = b.state.best(value).type;
    }
    Node entering =
        type == WideIntegers.TYPE
            ? b.wide.asUnsigned(value, betOn(slot))
            : type.isPrimitive() ? b.guards.as(value, type, betOn(slot)) : null;
    Node phi =
        entering != null
            ? b.ir.graph.newPhi(head, entering.type, entering)
            : b.ir.graph.newPhi(head, Object.class, b.boxed(value));
    variables.add(
        new Variable(
            slot,
            phi,
            entering != null && type == WideIntegers.TYPE,
            isRead,
            isRead
                && b.lessons.phiType(pathOf(slot)) == null
                && !isOftenOther(value, new HashSet<>())));
  }

  private void jumpBack() {
    if (gainsByPeeling()) {
      b.lessons.learn(pathOf(activation, pc), Lessons.Need.PEELING);
    }
    List<Node> values = new ArrayList<>();
    for (Variable variable : variables) {
      Node value = Objects.requireNonNull(b.state.registers[variable.slot()]);
      Class<?> type = variable.phi().type;
      Class<?> found = b.state.best(value).type;
      boolean worthBet = variable.isRead() && !isOftenOther(value, new HashSet<>());
      Bet bet =
          worthBet && (variable.unsigned() || value.type != WideIntegers.TYPE)
              ? betOn(variable.slot())
              : null;
      Node fitting =
          variable.unsigned()
              ? b.wide.asUnsigned(value, bet)
              : type.isPrimitive() ? b.guards.as(value, type, bet) : b.boxed(value);
      Class<?> learned = b.lessons.phiType(pathOf(variable.slot()));
      if (WideIntegers.isUnsigned(value) && !variable.unsigned()) {
        boolean untried = learned == null || learned.isPrimitive();
        b.lessons.learnPhiType(pathOf(variable.slot()), untried ? WideIntegers.TYPE : Object.class);
      } else if (fitting == null) {
        b.lessons.learnPhiType(pathOf(variable.slot()), Object.class);
      } else if (!type.isPrimitive()
          && variable.mayBeNumber()
          && (found == long.class || found == double.class)
          && betOn(variable.slot()) != null) {
        b.lessons.learnPhiType(pathOf(variable.slot()), found);
      }
      values.add(fitting != null ? fitting : variable.phi());
    }
    for (int i = 0; i < values.size(); i++) {
      variables.get(i).phi().addInput(values.get(i));
    }
    b.ir.jump(head);
  }

  private boolean gainsByPeeling() {
    int size = b.ir.emitted() - sizeBefore;
    if (b.loopCount != number
        || size > MAX_PEELED_NODES
        || b.ir.emitted() + size > b.request.budget()
        || !activation.facts.hasOneWayBack(pc)) {
      return false;
    }
    for (Variable variable : variables) {
      Node first = variable.phi().input(0);
      Node next = b.state.best(Objects.requireNonNull(b.state.registers[variable.slot()]));
      boolean turnsFloat = first.type == long.class && next.type == double.class;
      boolean turnsNew = next.operation == Operation.NEW && first.operation != Operation.NEW;
      if (variable.isRead() && (turnsFloat || turnsNew)) {
        return true;
      }
    }
    return repeatsCasts();
  }

  /** Whether each turn casts a value that cannot change, and calls nothing that writes. */
  private boolean repeatsCasts() {
    boolean repeats = false;
    Set<Block> seen = new HashSet<>(Set.of(head));
    for (Deque<Block> work = new ArrayDeque<>(seen); !work.isEmpty(); ) {
      Block block = work.pop();
      for (Node node : block.nodes) {
        if (node.detail() instanceof Callee callee && callee.access() == Callee.Access.WRITES) {
          return false;
        }
        repeats |= node.operation == Operation.CAST && comesFromOutside(node);
      }
      block.successors.stream().filter(seen::add).forEach(work::push);
    }
    return repeats;
  }

  private boolean comesFromOutside(Node value) {
    boolean derived =
        value.operation == Operation.CAST
            || value.operation == Operation.NARROW
            || value.operation == Operation.LOAD_FIELD;
    return value.id < firstNode
        || value.isConstant()
        || (derived && comesFromOutside(value.input(0)));
  }

  /** Whether the value is, on some path, a constant that is no number. */
  private static boolean isOftenOther(Node value, Set<Node> seen) {
    if (value.operation == Operation.PHI) {
      return seen.add(value)
          && Arrays.stream(value.inputs()).anyMatch(input -> isOftenOther(input, seen));
    }
    return value.isConstant() && !(value.detail() instanceof Number);
  }

  private Lessons.Path pathOf(int slot) {
    return new Lessons.Path(activation.path, pc, slot);
  }

  private @Nullable Bet betOn(int slot) {
    return b.guards.open(
        new Bet(activation.body, pc, ExitReason.LOOP_TYPE, slot - activation.base));
  }

  /** What code does as it is entered, and at the head of each loop. */
  static void checkpoint(Builder b) {
    pollIfThreaded(b);
    if (b.request.effort() == Effort.QUICK) {
      Node history = b.constant(History.of(b.request.body()));
      Member fuel = Links.History.fuel();
      Node left = b.ir.binary(Operation.SUBTRACT, b.ir.load(history, fuel), b.constant(1));
      b.ir.store(history, fuel, left);
      b.guards.require(
          b.ir.compare(Condition.GREATER, left, b.constant(0)),
          new Bet(b.activation.body, b.activation.pc, ExitReason.HOT, 0));
    }
  }

  /** With one thread, an interrupt breaks an assumption. With more, the code asks now and then. */
  private static void pollIfThreaded(Builder b) {
    Assumption quiet = b.runtime.interrupts.quiet();
    if (quiet != null) {
      b.assume(quiet);
      return;
    }
    Member countdown = Links.Context.pollCountdown();
    Node left = b.ir.binary(Operation.SUBTRACT, b.ir.load(b.ctx, countdown), b.constant(1));
    b.ir.store(b.ctx, countdown, left);
    Arms arms = new Arms(b);
    arms.when(
        b.ir.compare(Condition.LESS, left, b.constant(0)),
        () -> {
          b.ir.store(b.ctx, countdown, b.constant(POLL_INTERVAL));
          Node pending = b.ir.load(b.constant(b.runtime.interrupts), Links.Interrupts.pending());
          b.guards.require(
              b.ir.not(pending),
              new Bet(b.activation.body, b.activation.pc, ExitReason.INTERRUPT, 0));
          return b.nil;
        });
    arms.otherwise(() -> b.nil);
  }
}
