package balas.ruby.interpreter;

import balas.ruby.bytecode.Op;
import org.jspecify.annotations.Nullable;

/** The operators on longs and doubles, by opcode. */
final class Numbers {
  // How two operands can be ordered.
  private static final int BELOW = 1;
  static final int SAME = 2;
  private static final int ABOVE = 4;
  static final int UNORDERED = 8;

  private Numbers() {}

  /** Null if the result is no long. */
  static @Nullable Long onLongs(int opcode, long x, long y) {
    long result;
    boolean exact = true;
    switch (opcode) {
      case Op.ADD -> {
        result = x + y;
        exact = ((x ^ result) & (y ^ result)) >= 0;
      }
      case Op.SUBTRACT -> {
        result = x - y;
        exact = ((x ^ y) & (x ^ result)) >= 0;
      }
      case Op.MULTIPLY -> {
        result = x * y;
        exact = Math.multiplyHigh(x, y) == result >> 63;
      }
      case Op.DIVIDE, Op.MODULO -> {
        exact = y != 0 && (y != -1 || x != Long.MIN_VALUE);
        result = !exact ? 0 : opcode == Op.DIVIDE ? Math.floorDiv(x, y) : Math.floorMod(x, y);
      }
      case Op.BIT_AND -> result = x & y;
      case Op.BIT_OR -> result = x | y;
      case Op.BIT_XOR -> result = x ^ y;
      case Op.SHIFT_LEFT -> {
        result = x << y;
        exact = y >= 0 && y < Long.SIZE && result >> y == x;
      }
      default -> {
        result = x >> y;
        exact = y >= 0 && y < Long.SIZE;
      }
    }
    return exact ? result : null;
  }

  /** Null if there is no shortcut for the operator. */
  static @Nullable Double onDoubles(int opcode, double x, double y) {
    return switch (opcode) {
      case Op.ADD -> x + y;
      case Op.SUBTRACT -> x - y;
      case Op.MULTIPLY -> x * y;
      case Op.DIVIDE -> x / y;
      default -> null;
    };
  }

  /** The orders in which a comparison holds. */
  static int truthsOf(int opcode) {
    return switch (opcode) {
      case Op.LESS -> BELOW;
      case Op.LESS_EQUAL -> BELOW | SAME;
      case Op.GREATER -> ABOVE;
      case Op.GREATER_EQUAL -> ABOVE | SAME;
      case Op.NOT_EQUAL -> BELOW | ABOVE | UNORDERED;
      default -> SAME;
    };
  }

  /** Whether a comparison with those truths asks only if its operands are the same. */
  static boolean isEquality(int truths) {
    return truths == SAME || (truths & UNORDERED) != 0;
  }

  static int order(long x, long y) {
    return x < y ? BELOW : x > y ? ABOVE : SAME;
  }

  static int order(double x, double y) {
    return x < y ? BELOW : x > y ? ABOVE : x == y ? SAME : UNORDERED;
  }
}
