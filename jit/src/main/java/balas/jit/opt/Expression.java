package balas.jit.opt;

import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A node as a key: equal for nodes that apply the same operation to the same inputs. */
final class Expression {
  private final Operation operation;
  private final Class<?> type;
  private final @Nullable Object detail;
  private final Node[] inputs;

  Expression(Operation operation, Class<?> type, @Nullable Object detail, Node... inputs) {
    this.operation = operation;
    this.type = type;
    this.detail = detail;
    this.inputs = inputs;
  }

  static Expression of(Node node) {
    return new Expression(node.operation, node.type, node.detail(), node.inputs().clone());
  }

  /** Whether a store to {@code other} could change what this load gives. */
  boolean mayAlias(Expression other) {
    if (operation != other.operation
        || type != other.type
        || !Objects.equals(detail, other.detail)) {
      return false;
    }
    boolean otherIndex =
        operation == Operation.LOAD_ELEMENT
            && inputs[1] != other.inputs[1]
            && inputs[1].isConstant()
            && other.inputs[1].isConstant();
    boolean otherObject =
        inputs[0] != other.inputs[0] && isFresh(inputs[0]) && isFresh(other.inputs[0]);
    return !otherIndex && !otherObject;
  }

  private static boolean isFresh(Node node) {
    return node.operation.nature == Operation.Nature.ALLOCATION;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Expression that
        && operation == that.operation
        && type == that.type
        && Objects.equals(detail, that.detail)
        && Arrays.equals(inputs, that.inputs);
  }

  @Override
  public int hashCode() {
    int hash =
        operation.ordinal() + 31 * (detail instanceof Member member ? member.name().hashCode() : 0);
    for (Node input : inputs) {
      hash = 31 * hash + input.id;
    }
    return hash;
  }
}
