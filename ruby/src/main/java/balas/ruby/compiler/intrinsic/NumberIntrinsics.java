package balas.ruby.compiler.intrinsic;

import static balas.jit.ir.Callee.Access.NONE;

import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.Links;
import balas.ruby.compiler.support.NumberSupport;
import balas.ruby.interpreter.Feedback;
import org.jspecify.annotations.Nullable;

/** Integer, Float and Math on unboxed values. An Integer that would not fit a long is an exit. */
final class NumberIntrinsics {
  private NumberIntrinsics() {}

  static @Nullable Node arithmetic(BuiltinCall c, Operation onLongs, Operation onDoubles) {
    if (c.isOnFloat()) {
      return plain(c, onDoubles, c.self(double.class), c.real(1));
    }
    Node real = c.number(1, double.class);
    return real != null
        ? plain(c, onDoubles, c.real(0), real)
        : exact(c, onLongs, c.integer(0), c.integer(1));
  }

  static @Nullable Node square(BuiltinCall c) {
    if (!c.call.operand(1).isConstant() || !Long.valueOf(2).equals(c.call.operand(1).detail())) {
      return null;
    }
    return c.isOnFloat()
        ? plain(c, Operation.MULTIPLY, c.self(double.class), c.self(double.class))
        : exact(c, Operation.MULTIPLY_EXACT, c.integer(0), c.integer(0));
  }

  static @Nullable Node negate(BuiltinCall c) {
    return c.isOnFloat()
        ? c.b.ir.emit(Operation.NEGATE, double.class, null, c.self(double.class))
        : exact(c, Operation.SUBTRACT_EXACT, c.b.constant(0L), c.integer(0));
  }

  static @Nullable Node order(BuiltinCall c) {
    Node x = c.integer(0);
    Node y = c.integer(1);
    return x == null || y == null ? null : c.b.ir.call(Links.NumberSupport.compare(NONE), x, y);
  }

  static @Nullable Node round(BuiltinCall c, Callee toWhole) {
    return truncate(c, c.b.ir.call(toWhole, c.self(double.class)));
  }

  static @Nullable Node plain(
      BuiltinCall c, Operation operation, @Nullable Node x, @Nullable Node y) {
    return x == null || y == null ? null : c.b.ir.binary(operation, x, y);
  }

  private static @Nullable Bet fits(BuiltinCall c) {
    return c.call.isIrregular() ? null : c.b.guards.bet(ExitReason.OVERFLOW);
  }

  static @Nullable Node exact(
      BuiltinCall c, Operation operation, @Nullable Node x, @Nullable Node y) {
    Bet fits = fits(c);
    return x == null || y == null || fits == null
        ? null
        : c.b.guards.check(operation, long.class, fits, x, y);
  }

  static @Nullable Node compare(BuiltinCall c, Condition condition) {
    Builder b = c.b;
    Node x = c.isOnFloat() ? c.self(double.class) : c.integer(0);
    Node real = c.number(1, double.class);
    Node y = real != null ? real : c.integer(1);
    if (x == null || y == null) {
      return null;
    } else if (x.type == y.type) {
      return b.ir.compare(condition, x, y);
    }
    Node integer = x.type == long.class ? x : y;
    Bet small = b.guards.bet(ExitReason.OVERFLOW);
    if (!(integer.isConstant() && NumberSupport.isExactDouble(integer.detail(Long.class)))) {
      if (small == null) {
        return null;
      }
      b.guards.require(b.ir.call(Links.NumberSupport.isExactDouble(NONE), integer), small);
    }
    return b.ir.compare(condition, b.ir.convert(x, double.class), b.ir.convert(y, double.class));
  }

  static @Nullable Node shift(BuiltinCall c, Operation direction) {
    Builder b = c.b;
    Node value = c.integer(0);
    Node count = c.integer(1);
    Bet fits = fits(c);
    if (value == null || count == null || fits == null) {
      return null;
    }
    Node distance = shiftDistance(b, count, fits);
    Node shifted = b.ir.binary(direction, value, distance);
    if (direction == Operation.SHIFT_LEFT) {
      b.guards.requireEqual(b.ir.binary(Operation.SHIFT_RIGHT, shifted, distance), value, fits);
    }
    return shifted;
  }

  /** The count as an int, on the bet that it is from 0 to 63. */
  static Node shiftDistance(Builder b, Node count, Bet usual) {
    return b.ir.convert(
        b.guards.check(
            Operation.CHECK_INDEX, long.class, usual, count, b.constant((long) Long.SIZE)),
        int.class);
  }

  static @Nullable Node abs(BuiltinCall c) {
    if (c.isOnFloat()) {
      return c.b.ir.call(Links.Math.abs_D(NONE), c.self(double.class));
    }
    Node value = c.integer(0);
    Bet fits = fits(c);
    if (value == null || fits == null) {
      return null;
    }
    c.b.guards.require(
        c.b.ir.compare(Condition.NOT_EQUAL, value, c.b.constant(Long.MIN_VALUE)), fits);
    return c.b.ir.call(Links.Math.abs_L(NONE), value);
  }

  static @Nullable Node testBits(BuiltinCall c, long mask, Condition condition) {
    Node bits = plain(c, Operation.AND, c.integer(0), c.b.constant(mask));
    return bits == null ? null : c.b.ir.compare(condition, bits, c.b.constant(0L));
  }

  static @Nullable Node truncate(BuiltinCall c, Node value) {
    Bet fits = fits(c);
    if (fits == null) {
      return null;
    }
    Node magnitude = c.b.ir.call(Links.Math.abs_D(NONE), value);
    c.b.guards.require(c.b.ir.compare(Condition.LESS, magnitude, c.b.constant(0x1p63)), fits);
    return c.b.ir.convert(value, long.class);
  }

  static @Nullable Node squareRoot(BuiltinCall c) {
    Node value = c.real(1);
    Bet inDomain = c.b.guards.bet(ExitReason.BOUNDS);
    if (value == null || inDomain == null) {
      return null;
    }
    c.b.guards.require(c.b.ir.compare(Condition.GREATER_EQUAL, value, c.b.constant(0.0)), inDomain);
    // Adding zero makes the root of -0.0 positive, as Ruby has it.
    return c.b.ir.call(
        Links.Math.sqrt(NONE), c.b.ir.binary(Operation.ADD, value, c.b.constant(0.0)));
  }

  static Node isLong(BuiltinCall c) {
    Builder b = c.b;
    Node value = c.call.operand(1);
    if (c.call.kinds(1) == Feedback.LONG
        ? c.integer(1) != null
        : b.guards.known(value, long.class) != null) {
      return b.constant(true);
    }
    return b.guards.mayBe(value, long.class)
        ? b.ir.instanceOf(value, Long.class)
        : b.constant(false);
  }
}
