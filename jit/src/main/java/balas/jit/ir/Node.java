package balas.jit.ir;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One operation, and the value that it yields. */
public final class Node {
  private static final Node[] NO_INPUTS = {};

  public final int id;
  public final Operation operation;

  /** A primitive class, {@code void.class}, or a public class that the value is an instance of. */
  public final Class<?> type;

  private final @Nullable Object detail;
  private Node[] inputs;
  private @Nullable Exit exit;
  private @Nullable Object position;
  private @Nullable Node replacement;

  Node(int id, Operation operation, Class<?> type, @Nullable Object detail, Node... inputs) {
    this.id = id;
    this.operation = operation;
    this.type = type;
    this.detail = detail;
    this.inputs = inputs.length == 0 ? NO_INPUTS : inputs;
  }

  /** A pass may change the elements. */
  public Node[] inputs() {
    return inputs;
  }

  public Node input(int index) {
    return inputs[index];
  }

  /** Gives a phi the value from its block's latest predecessor. */
  public void addInput(Node input) {
    inputs = Arrays.copyOf(inputs, inputs.length + 1);
    inputs[inputs.length - 1] = input;
  }

  /** The constant's value, the field, the callee, the condition or the like. */
  public @Nullable Object detail() {
    return detail;
  }

  public <T> T detail(Class<T> expected) {
    return expected.cast(Objects.requireNonNull(detail));
  }

  public @Nullable Exit exit() {
    return exit;
  }

  public void setExit(Exit newExit) {
    exit = newExit;
  }

  /** For a call: where it is in the guest program, for backtraces. */
  public @Nullable Object position() {
    return position;
  }

  public void setPosition(Object newPosition) {
    position = newPosition;
  }

  public boolean isConstant() {
    return operation == Operation.CONSTANT;
  }

  /** Null unless it is a constant. */
  public @Nullable Object constantValue() {
    return isConstant() ? detail : null;
  }

  public boolean isFloating() {
    return operation.nature == Operation.Nature.FLOATING;
  }

  /** Whether it makes an object whose whole content its inputs give. */
  public boolean isFilledAllocation() {
    return operation == Operation.NEW || operation == Operation.FILLED_ARRAY;
  }

  /** Whether its value depends on its inputs alone. */
  public boolean isPure() {
    return operation.nature == Operation.Nature.PURE
        || (detail instanceof Callee callee
            && operation == Operation.CALL
            && callee.access() == Callee.Access.NONE)
        || (detail instanceof Member member
            && operation == Operation.LOAD_FIELD
            && member.immutable());
  }

  /** Whether it may be dropped when nothing uses its value. */
  public boolean isDroppable() {
    return isPure()
        || operation == Operation.PHI
        || operation.nature == Operation.Nature.READ
        || operation.nature == Operation.Nature.ALLOCATION;
  }

  /** Takes effect for its users at the next {@link Graph#applyReplacements}. */
  public void replaceWith(Node other) {
    replacement = other;
  }

  /** The node that stands for this one now. */
  public Node current() {
    Node node = this;
    while (node.replacement != null) {
      node = node.replacement;
    }
    return node;
  }

  public void refreshInputs() {
    for (int i = 0; i < inputs.length; i++) {
      inputs[i] = inputs[i].current();
    }
  }

  @Override
  public String toString() {
    if (isConstant()) {
      return detail == null
              || detail instanceof Number
              || detail instanceof Boolean
              || detail instanceof Enum
          ? String.valueOf(detail)
          : "<" + Printer.describe(detail) + ">";
    }
    return isFloating()
        ? operation.name().toLowerCase(Locale.ROOT) + Arrays.toString(inputs)
        : "v" + id;
  }
}
