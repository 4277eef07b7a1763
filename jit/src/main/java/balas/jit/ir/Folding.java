package balas.jit.ir;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What an operation comes to when its inputs are known well enough. */
public final class Folding {
  private Folding() {}

  /** An existing node or a constant with the same value, or null. A guard that holds gives true. */
  public static @Nullable Node fold(
      Graph graph, Operation operation, Class<?> type, @Nullable Object detail, Node[] inputs) {
    if (inputs.length == 0) {
      return null;
    }
    Node a = inputs[0];
    Object x = a.constantValue();
    return switch (operation) {
      case GUARD -> Boolean.TRUE.equals(x) ? a : null;
      case NOT ->
          x instanceof Boolean truth
              ? graph.constant(!truth)
              : a.operation == Operation.NOT ? a.input(0) : null;
      case BOX ->
          x != null ? graph.reference(x) : a.operation == Operation.UNBOX ? a.input(0) : null;
      case UNBOX ->
          x != null ? graph.constant(x) : a.operation == Operation.BOX ? a.input(0) : null;
      case CAST, NARROW -> type.isAssignableFrom(a.type) ? a : null;
      case INSTANCE_OF -> instanceOf(graph, a, (Class<?>) Objects.requireNonNull(detail));
      case COMPARE -> compare(graph, (Condition) Objects.requireNonNull(detail), a, inputs[1]);
      case LOAD_FIELD ->
          x != null && detail instanceof Member field && field.immutable()
              ? field.constantIn(graph, x)
              : null;
      case CONVERT -> convert(graph, type, a, x);
      case REINTERPRET -> reinterpret(graph, a, x);
      case NEGATE ->
          x instanceof Long n
              ? graph.constant(-n)
              : x instanceof Double d ? graph.constant(-d) : null;
      case ADD,
          SUBTRACT,
          MULTIPLY,
          DIVIDE,
          AND,
          OR,
          XOR,
          SHIFT_LEFT,
          SHIFT_RIGHT,
          ADD_EXACT,
          SUBTRACT_EXACT,
          MULTIPLY_EXACT,
          FLOOR_DIVIDE,
          FLOOR_MODULO,
          CHECK_INDEX ->
          arithmetic(graph, operation, a, inputs[1]);
      default -> null;
    };
  }

  private static @Nullable Node instanceOf(Graph graph, Node value, Class<?> tested) {
    if (value.isConstant()) {
      return graph.constant(tested.isInstance(value.detail()));
    } else if (value.operation == Operation.BOX || value.isFilledAllocation()) {
      return graph.constant(tested.isAssignableFrom(value.type));
    }
    return Types.disjoint(value.type, tested) ? graph.constant(false) : null;
  }

  private static @Nullable Node compare(Graph graph, Condition condition, Node a, Node b) {
    if (a.isConstant() && b.isConstant()) {
      if (a.type == double.class) {
        double x = a.detail(Double.class);
        double y = b.detail(Double.class);
        return graph.constant(condition.holds(x < y, x == y, x > y));
      } else if (a.type == long.class || a.type == int.class) {
        int order =
            Long.compare(a.detail(Number.class).longValue(), b.detail(Number.class).longValue());
        return graph.constant(condition.holds(order < 0, order == 0, order > 0));
      }
      return graph.constant(condition.holds(false, a == b, false));
    } else if (a == b && a.type != double.class) {
      return graph.constant(condition.holds(false, true, false));
    }
    // Two references of unrelated classes could still both be null, but a constant is not.
    boolean apart =
        !a.type.isPrimitive()
            && b.isConstant()
            && b.detail() != null
            && Types.disjoint(a.type, b.type);
    return apart ? graph.constant(condition.holds(false, false, false)) : null;
  }

  private static @Nullable Node convert(
      Graph graph, Class<?> type, Node value, @Nullable Object constant) {
    if (constant instanceof Number number) {
      return type == long.class
          ? graph.constant(number.longValue())
          : type == int.class
              ? graph.constant(number.intValue())
              : graph.constant(number.doubleValue());
    } else if (type == int.class
        && value.operation == Operation.CONVERT
        && value.input(0).type == int.class) {
      return value.input(0);
    }
    return value.type == type ? value : null;
  }

  private static @Nullable Node reinterpret(Graph graph, Node value, @Nullable Object constant) {
    if (constant instanceof Double number) {
      return graph.constant(Double.doubleToRawLongBits(number));
    }
    return value.operation == Operation.REINTERPRET ? value.input(0) : null;
  }

  private static @Nullable Node arithmetic(Graph graph, Operation operation, Node a, Node b) {
    if (!b.isConstant()) {
      boolean commutes =
          operation == Operation.ADD || operation == Operation.AND || operation == Operation.OR;
      return commutes && a.isConstant() ? arithmetic(graph, operation, b, a) : null;
    } else if (a.type == double.class) {
      // No identities here: x + 0.0 is not x when x is -0.0.
      return a.isConstant()
          ? graph.constant(onDoubles(operation, a.detail(Double.class), b.detail(Double.class)))
          : null;
    } else if (a.type == boolean.class) {
      return b.detail(Boolean.class) == (operation == Operation.AND)
          ? a
          : operation == Operation.XOR ? null : b;
    }
    long y = b.detail(Number.class).longValue();
    if (a.isConstant() && a.type == long.class) {
      try {
        return graph.constant(onLongs(operation, a.detail(Long.class), y));
      } catch (ArithmeticException | IndexOutOfBoundsException e) {
        return null;
      }
    } else if (a.isConstant() && operation == Operation.ADD) {
      return graph.constant(a.detail(Integer.class) + (int) y);
    }
    return switch (operation) {
      case ADD, SUBTRACT, OR, XOR, SHIFT_LEFT, SHIFT_RIGHT, ADD_EXACT, SUBTRACT_EXACT ->
          y == 0 ? a : null;
      case MULTIPLY, MULTIPLY_EXACT, FLOOR_DIVIDE -> y == 1 ? a : null;
      default -> null;
    };
  }

  /** The meaning of each arithmetic operation on doubles. */
  public static double onDoubles(Operation operation, double x, double y) {
    return operation == Operation.ADD
        ? x + y
        : operation == Operation.SUBTRACT ? x - y : operation == Operation.MULTIPLY ? x * y : x / y;
  }

  /** The meaning of each operation on longs. Throws where the operation exits. */
  public static long onLongs(Operation operation, long x, long y) {
    return switch (operation) {
      case ADD -> x + y;
      case SUBTRACT -> x - y;
      case MULTIPLY -> x * y;
      case AND -> x & y;
      case OR -> x | y;
      case XOR -> x ^ y;
      case SHIFT_LEFT -> x << y;
      case SHIFT_RIGHT -> x >> y;
      case ADD_EXACT -> Math.addExact(x, y);
      case SUBTRACT_EXACT -> Math.subtractExact(x, y);
      case MULTIPLY_EXACT -> Math.multiplyExact(x, y);
      case FLOOR_DIVIDE -> Math.floorDivExact(x, y);
      case FLOOR_MODULO -> Math.floorMod(x, y);
      case CHECK_INDEX -> Objects.checkIndex(x, y);
      default -> throw new IllegalArgumentException(operation + " is not defined on longs");
    };
  }
}
