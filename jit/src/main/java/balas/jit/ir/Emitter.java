package balas.jit.ir;

import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Appends nodes to one block at a time, folding as it goes. */
public final class Emitter {
  public final Graph graph;
  private Block block;
  private int emitted;

  public Emitter(Graph graph) {
    this.graph = graph;
    this.block = graph.entry;
  }

  public Block block() {
    return block;
  }

  public void moveTo(Block next) {
    block = next;
  }

  /** How many nodes have been appended, as a measure of size. */
  public int emitted() {
    return emitted;
  }

  public Node constant(@Nullable Object value) {
    return graph.constant(value);
  }

  public Node emit(Operation operation, Class<?> type, @Nullable Object detail, Node... inputs) {
    Node folded = Folding.fold(graph, operation, type, detail, inputs);
    return folded != null ? folded : append(graph.newNode(operation, type, detail, inputs));
  }

  /** An operation that may exit. {@code exit} is asked for only if it does not fold. */
  public Node check(Operation operation, Class<?> type, Supplier<Exit> exit, Node... inputs) {
    Node folded = Folding.fold(graph, operation, type, null, inputs);
    if (folded != null) {
      return folded;
    }
    Node node = graph.newNode(operation, type, null, inputs);
    node.setExit(exit.get());
    return append(node);
  }

  public Node binary(Operation operation, Node a, Node b) {
    return emit(operation, a.type, null, a, b);
  }

  public Node compare(Condition condition, Node a, Node b) {
    return emit(Operation.COMPARE, boolean.class, condition, a, b);
  }

  /** Whether {@code value} is that very object. */
  public Node is(Node value, @Nullable Object object) {
    return compare(Condition.EQUAL, value, graph.reference(object));
  }

  public Node not(Node condition) {
    return emit(Operation.NOT, boolean.class, null, condition);
  }

  public Node instanceOf(Node value, Class<?> type) {
    return emit(Operation.INSTANCE_OF, boolean.class, type, value);
  }

  public Node narrow(Node value, Class<?> type) {
    return emit(Operation.NARROW, type, null, value);
  }

  public Node convert(Node value, Class<?> type) {
    return emit(Operation.CONVERT, type, null, value);
  }

  public Node reinterpret(Node value) {
    return emit(
        Operation.REINTERPRET, value.type == long.class ? double.class : long.class, null, value);
  }

  /** Leaves a reference as it is. */
  public Node box(Node value) {
    return value.type.isPrimitive()
        ? emit(Operation.BOX, Types.boxed(value.type), null, value)
        : value;
  }

  public Node unbox(Node box) {
    return emit(Operation.UNBOX, Objects.requireNonNull(Types.unboxed(box.type)), null, box);
  }

  public Node load(Node object, Member field) {
    return emit(Operation.LOAD_FIELD, field.type(), field, object);
  }

  public void store(Node object, Member field, Node value) {
    emit(Operation.STORE_FIELD, void.class, field, object, value);
  }

  public Node loadElement(Node array, Node index) {
    return emit(Operation.LOAD_ELEMENT, array.type.getComponentType(), null, array, index);
  }

  public void storeElement(Node array, Node index, Node value) {
    emit(Operation.STORE_ELEMENT, void.class, null, array, index, value);
  }

  public Node newArray(Class<?> arrayType, List<Node> elements) {
    return emit(Operation.FILLED_ARRAY, arrayType, null, elements.toArray(new Node[0]));
  }

  public Node construct(Construction how, Node... arguments) {
    return emit(Operation.NEW, how.type(), how, arguments);
  }

  public Node call(Callee callee, Node... arguments) {
    return emit(Operation.CALL, callee.method().getReturnType(), callee, arguments);
  }

  public void jump(Block target) {
    end(graph.newNode(Operation.JUMP, void.class, null), target);
  }

  public void branch(Node condition, Block ifTrue, Block ifFalse) {
    end(graph.newNode(Operation.BRANCH, void.class, null, condition), ifTrue, ifFalse);
  }

  /** Follows a call. Returns the throwable, which is a value of {@code handler}. */
  public Node catchInto(Block normal, Block handler) {
    end(graph.newNode(Operation.CATCH, void.class, null), normal, handler);
    Node caught = graph.newNode(Operation.CAUGHT, Throwable.class, null);
    handler.nodes.add(caught);
    return caught;
  }

  public void returnValue(Node value) {
    end(graph.newNode(Operation.RETURN, void.class, null, value));
  }

  public void throwValue(Node throwable) {
    end(graph.newNode(Operation.THROW, void.class, null, throwable));
  }

  public void exit(Exit exit) {
    Node node = graph.newNode(Operation.EXIT, void.class, null);
    node.setExit(exit);
    end(node);
  }

  private void end(Node node, Block... successors) {
    append(node);
    for (Block successor : successors) {
      block.successors.add(successor);
      successor.predecessors.add(block);
    }
  }

  private Node append(Node node) {
    emitted++;
    block.nodes.add(node);
    return node;
  }
}
