package balas.jit.backend.machine;

import static balas.jit.backend.machine.Operand.immediate;

import balas.jit.backend.machine.Stencil.Sequence;
import balas.jit.ir.Block;
import balas.jit.ir.Condition;
import balas.jit.ir.Exit;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.region.Primitive;
import balas.jit.region.Primitives;
import balas.jit.region.Region;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Writes the code of one graph, for any processor. Exits and slow paths go after the rest. */
final class FunctionWriter {
  /** A loop's head of up to so many nodes is repeated at its end, which saves a jump each turn. */
  private static final int MAX_REPEATED_HEAD = 10;

  private record Move(Operand to, Operand from) {}

  private final Region region;
  private final Graph graph;
  private final Target target;
  private final Assembler out;
  private final List<Label> functions;
  private final Lifetimes lifetimes;
  private final Allocation allocation;
  private final Label[] labels;
  private final BitSet written = new BitSet();
  private final List<Runnable> coldCode = new ArrayList<>();

  /** {@code functions} has a label for each of the region's graphs. */
  FunctionWriter(Region region, Graph graph, Target target, List<Label> functions) {
    this.region = region;
    this.graph = graph;
    this.target = target;
    this.out = target.assembler;
    this.functions = functions;
    this.lifetimes = new Lifetimes(graph);
    this.allocation = new Allocation(graph, lifetimes, target);
    this.labels = new Label[graph.blockCount()];
    Arrays.setAll(labels, _ -> out.newLabel());
  }

  void write() {
    out.bind(functions.get(region.graphs.indexOf(graph)));
    target.enterFrame(allocation.slots);
    takeParameters();
    List<Block> order = lifetimes.order;
    for (int i = 0; i < order.size(); i++) {
      Block block = order.get(i);
      out.bind(labels[block.id]);
      written.set(block.id);
      write(block, i + 1 < order.size() ? order.get(i + 1) : null);
    }
    coldCode.forEach(Runnable::run);
  }

  private void write(Block block, @Nullable Block next) {
    for (Node node : block.nodes) {
      if (node == block.end()) {
        end(block, next);
      } else if (!lifetimes.isFused(node)) {
        statement(node);
      }
    }
  }

  private void takeParameters() {
    List<Move> moves = new ArrayList<>();
    for (Node parameter : graph.parameters) {
      if (allocation.isUsed(parameter)) {
        int array = region.arrays.indexOf(parameter);
        Operand from =
            graph != region.root
                ? target.generalRegisters.get(parameter.detail(Integer.class) - 1)
                : Operand.state(array < 0 ? Region.slotOf(parameter) : Region.ADDRESSES + array);
        moves.add(new Move(place(parameter), from));
      }
    }
    moveAtOnce(moves);
  }

  private void end(Block block, @Nullable Block next) {
    Node end = block.end();
    if (end.operation == Operation.EXIT) {
      leave(Objects.requireNonNull(end.exit()));
      return;
    } else if (end.operation == Operation.RETURN) {
      returnWith(place(end.input(0)));
      return;
    }
    Block successor = block.successors.getFirst();
    if (end.operation == Operation.BRANCH) {
      boolean inverted = block.successors.get(1) == next || written.get(successor.id);
      jumpIf(end.input(0), inverted, labels[block.successors.get(inverted ? 0 : 1).id]);
      successor = block.successors.get(inverted ? 1 : 0);
    }
    List<Move> moves = new ArrayList<>();
    for (Node phi : successor.phis) {
      moves.add(new Move(place(phi), place(phi.input(successor.predecessors.indexOf(block)))));
    }
    moveAtOnce(moves);
    if (end.operation == Operation.JUMP
        && written.get(successor.id)
        && successor.nodes.size() <= MAX_REPEATED_HEAD
        && successor.end().operation == Operation.BRANCH) {
      write(successor, next);
    } else if (successor != next) {
      out.jump(labels[successor.id]);
    }
  }

  private void statement(Node node) {
    switch (node.operation) {
      case GUARD -> jumpIf(node.input(0), false, exit(node));
      case CHECK_INDEX -> target.branchUnlessBelow(input(node, 0), input(node, 1), exit(node));
      case STORE_ELEMENT -> target.storeElement(input(node, 0), input(node, 1), input(node, 2));
      case CALL -> call(node, place(node));
      default -> {
        compute(node, place(node));
        if (node.type == int.class && node.operation != Operation.CONVERT) {
          target.signExtend(place(node), place(node));
        }
      }
    }
  }

  private void compute(Node node, Operand to) {
    Operand a = input(node, 0);
    switch (node.operation) {
      case NOT -> target.integer(Operation.XOR, to, a, immediate(1));
      case NEGATE -> {
        if (node.type == double.class) {
          onBits(Operation.XOR, to, a, Long.MIN_VALUE);
        } else {
          target.integer(Operation.SUBTRACT, to, immediate(0), a);
        }
      }
      case REINTERPRET -> target.move(to, a);
      case CONVERT -> convert(node, to, a);
      case COMPARE -> materialize(node, to);
      case ARRAY_LENGTH -> target.move(to, Operand.state(Region.slotOf(node.input(0))));
      case LOAD_ELEMENT -> target.loadElement(to, a, input(node, 1));
      case ADD_EXACT, SUBTRACT_EXACT, MULTIPLY_EXACT -> {
        target.exact(node.operation, a, input(node, 1), exit(node));
        target.move(to, target.first);
      }
      case FLOOR_DIVIDE, FLOOR_MODULO -> floorDivision(node, to, a, input(node, 1));
      default -> {
        if (node.type == double.class) {
          target.floating(node.operation, to, a, input(node, 1));
        } else {
          target.integer(node.operation, to, a, input(node, 1));
        }
      }
    }
  }

  private void convert(Node node, Operand to, Operand from) {
    if (node.type == double.class) {
      target.toDouble(to, from);
    } else if (node.input(0).type == double.class) {
      paste(Sequence.TRUNCATE, to, from, target.second);
    } else if (node.type == int.class) {
      target.signExtend(to, from);
    } else {
      target.move(to, from);
    }
  }

  private void materialize(Node comparison, Operand to) {
    Label no = out.newLabel();
    Label done = out.newLabel();
    compare(comparison, false, no);
    target.move(to, immediate(1));
    out.jump(done);
    out.bind(no);
    target.move(to, immediate(0));
    out.bind(done);
  }

  private void floorDivision(Node node, Operand to, Operand a, Operand b) {
    Label failed = exit(node);
    target.branch(Condition.EQUAL, true, b, immediate(0), failed);
    if (node.operation == Operation.FLOOR_MODULO) {
      paste(Sequence.FLOOR_MODULO, to, a, b);
      return;
    }
    Label fits = out.newLabel();
    target.branch(Condition.EQUAL, false, b, immediate(-1), fits);
    target.branch(Condition.EQUAL, true, a, constant(Long.MIN_VALUE), failed);
    out.bind(fits);
    paste(Sequence.FLOOR_DIVIDE, to, a, b);
  }

  private void call(Node node, Operand to) {
    switch (Primitive.of(node)) {
      case null -> callSubroutine(node, to);
      case WRAP -> wrap(node, to);
      case CONGRUENT_PRODUCT -> congruentProduct(node, to);
      case NEAREST_QUOTIENT -> paste(Sequence.NEAREST_QUOTIENT, to, input(node, 0), input(node, 1));
      case MULTIPLY_HIGH -> paste(Sequence.MULTIPLY_HIGH, to, input(node, 0), input(node, 1));
      case SQUARE_ROOT -> target.squareRoot(to, input(node, 0));
      case MAGNITUDE -> onBits(Operation.AND, to, input(node, 0), Long.MAX_VALUE);
      case SPEND -> materialize(node, to);
      case OVERDRAFT -> target.move(to, Operand.state(Region.OVERDRAFT));
    }
  }

  private void wrap(Node node, Operand to) {
    Operand x = input(node, 0);
    long modulus = node.input(2).detail(Long.class);
    long reciprocal = node.input(3).detail(Long.class);
    Label done = out.newLabel();
    Label slow =
        cold(
            () -> {
              target.move(target.first, x);
              target.paste(
                  Sequence.NEAREST_MULTIPLE, reciprocal, Primitives.shiftOf(modulus), modulus);
              target.move(target.second, target.first);
              target.integer(Operation.SUBTRACT, to, x, target.second);
              out.jump(done);
            });
    unlessWithin(x, node.input(1).detail(Long.class), slow);
    target.move(to, x);
    out.bind(done);
  }

  private void congruentProduct(Node node, Operand to) {
    Operand a = input(node, 0);
    Operand b = input(node, 1);
    long modulus = node.input(2).detail(Long.class);
    Label done = out.newLabel();
    Label slow =
        cold(
            () -> {
              long reciprocal = Double.doubleToRawLongBits(1.0 / (double) modulus);
              paste(Sequence.CONGRUENT_PRODUCT, to, a, b, reciprocal, modulus);
              out.jump(done);
            });
    unlessWithin(a, Primitives.SMALL_FACTOR, slow);
    if (!b.equals(a)) {
      unlessWithin(b, Primitives.SMALL_FACTOR, slow);
    }
    target.integer(Operation.MULTIPLY, to, a, b);
    out.bind(done);
  }

  private void unlessWithin(Operand value, long limit, Label outside) {
    target.integer(Operation.ADD, target.first, value, constant(limit));
    target.branchUnlessBelow(target.first, constant(2 * limit + 1), outside);
  }

  private void callSubroutine(Node node, Operand to) {
    List<Operand> saved = allocation.liveAcross(node);
    for (int i = 0; i < saved.size(); i++) {
      target.move(allocation.saveSlot(i), saved.get(i));
    }
    List<Move> arguments = new ArrayList<>();
    for (int i = 1; i < node.inputs().length; i++) {
      arguments.add(new Move(target.generalRegisters.get(i - 1), input(node, i)));
    }
    moveAtOnce(arguments);
    out.call(functions.get(region.graphs.indexOf(Region.subroutine(node))));
    target.move(to, target.first);
    for (int i = 0; i < saved.size(); i++) {
      target.move(saved.get(i), allocation.saveSlot(i));
    }
  }

  private void onBits(Operation operation, Operand to, Operand from, long mask) {
    target.move(target.first, from);
    target.integer(operation, target.first, target.first, constant(mask));
    target.move(to, target.first);
  }

  private void paste(Sequence sequence, Operand to, Operand a, Operand b, long... holes) {
    target.move(target.first, a);
    target.move(target.second, b);
    target.paste(sequence, holes);
    target.move(to, target.first);
  }

  private void jumpIf(Node test, boolean wanted, Label label) {
    if (!lifetimes.isFused(test)) {
      target.branch(Condition.NOT_EQUAL, wanted, place(test), immediate(0), label);
    } else if (test.operation == Operation.NOT) {
      jumpIf(test.input(0), !wanted, label);
    } else {
      compare(test, wanted, label);
    }
  }

  private void compare(Node test, boolean wanted, Label label) {
    if (Primitive.of(test) == Primitive.SPEND) {
      target.spend(input(test, 0), wanted, label);
      return;
    }
    Condition condition = test.detail(Condition.class);
    if (test.input(0).type == double.class) {
      target.branchOnFloats(condition, wanted, input(test, 0), input(test, 1), label);
    } else {
      target.branch(condition, wanted, input(test, 0), input(test, 1), label);
    }
  }

  private Label exit(Node check) {
    return cold(() -> leave(Objects.requireNonNull(check.exit())));
  }

  private Label cold(Runnable code) {
    Label label = out.newLabel();
    coldCode.add(
        () -> {
          out.bind(label);
          code.run();
        });
    return label;
  }

  private void leave(Exit exit) {
    Node[] values = exit.state().values;
    for (int i = 0; i < values.length; i++) {
      target.move(Operand.state(region.results + i), place(values[i]));
    }
    returnWith(immediate(region.numberOf(exit)));
  }

  private void returnWith(Operand result) {
    target.move(target.first, result);
    target.leaveFrame(allocation.slots);
  }

  /**
   * Makes first the moves whose destinations nothing still needs, and breaks cycles in a scratch.
   */
  private void moveAtOnce(List<Move> moves) {
    moves.removeIf(move -> move.to.equals(move.from));
    while (!moves.isEmpty()) {
      int free = 0;
      while (free < moves.size() && isRead(moves.get(free).to, moves)) {
        free++;
      }
      if (free < moves.size()) {
        Move move = moves.remove(free);
        target.move(move.to, move.from);
      } else {
        Operand blocked = moves.getFirst().to;
        target.move(target.second, blocked);
        moves.replaceAll(
            move -> move.from.equals(blocked) ? new Move(move.to, target.second) : move);
      }
    }
  }

  private static boolean isRead(Operand place, List<Move> moves) {
    for (Move move : moves) {
      if (move.from.equals(place)) {
        return true;
      }
    }
    return false;
  }

  private Operand input(Node node, int index) {
    return place(node.input(index));
  }

  private Operand place(Node node) {
    Node value = Lifetimes.holder(node);
    if (!value.isConstant()) {
      return allocation.placeOf(value);
    }
    long bits = Region.bitsOf(value);
    return value.type == double.class ? Operand.state(region.constantSlot(bits)) : constant(bits);
  }

  private Operand constant(long value) {
    return value == (int) value
        ? immediate((int) value)
        : Operand.state(region.constantSlot(value));
  }
}
