package balas.ruby.compiler.build;

import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.support.NumberSupport;
import balas.ruby.interpreter.Feedback;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Integer, Float and Math on unboxed values. An Integer that would not fit a long is an exit. */
final class NumberIntrinsics {
  private NumberIntrinsics() {}

  static void register(Map<String, BuiltinCall.Intrinsic> table) {
    arithmetic(table, "+", Operation.ADD_EXACT, Operation.ADD);
    arithmetic(table, "-", Operation.SUBTRACT_EXACT, Operation.SUBTRACT);
    arithmetic(table, "*", Operation.MULTIPLY_EXACT, Operation.MULTIPLY);
    arithmetic(table, "/", Operation.FLOOR_DIVIDE, Operation.DIVIDE);
    table.put("Integer#%/1", c -> exact(c, Operation.FLOOR_MODULO, c.integer(0), c.integer(1)));
    Map.of("&", Operation.AND, "|", Operation.OR, "^", Operation.XOR)
        .forEach(
            (name, operation) ->
                table.put(
                    "Integer#" + name + "/1",
                    c -> plain(c, operation, c.integer(0), c.integer(1))));
    Map.of(
            "<",
            Condition.LESS,
            "<=",
            Condition.LESS_EQUAL,
            ">",
            Condition.GREATER,
            ">=",
            Condition.GREATER_EQUAL,
            "==",
            Condition.EQUAL,
            "===",
            Condition.EQUAL)
        .forEach(
            (name, condition) -> {
              table.put("Integer#" + name + "/1", c -> compare(c, condition, c.integer(0)));
              table.put("Float#" + name + "/1", c -> compare(c, condition, c.self(double.class)));
            });
    registerInteger(table);
    registerFloat(table);
  }

  private static void registerInteger(Map<String, BuiltinCall.Intrinsic> table) {
    table.put("Integer#<</1", NumberIntrinsics::shiftLeft);
    table.put("Integer#>>/1", NumberIntrinsics::shiftRight);
    table.put("Integer#[]/1", c -> plain(c, Operation.AND, shiftRight(c), c.b.constant(1L)));
    table.put(
        "Integer#<=>/1", c -> pure(c, NumberSupport.class, "compare", c.integer(0), c.integer(1)));
    table.put(
        "Integer#**/1",
        c ->
            isTwo(c.call.operand(1))
                ? exact(c, Operation.MULTIPLY_EXACT, c.integer(0), c.integer(0))
                : null);
    table.put(
        "Integer#-@/0", c -> exact(c, Operation.SUBTRACT_EXACT, c.b.constant(0L), c.integer(0)));
    table.put("Integer#~/0", c -> plain(c, Operation.XOR, c.integer(0), c.b.constant(-1L)));
    table.put("Integer#succ/0", c -> exact(c, Operation.ADD_EXACT, c.integer(0), c.b.constant(1L)));
    table.put(
        "Integer#pred/0", c -> exact(c, Operation.SUBTRACT_EXACT, c.integer(0), c.b.constant(1L)));
    table.put("Integer#abs/0", NumberIntrinsics::abs);
    table.put("Integer#zero?/0", c -> testBits(c, -1, Condition.EQUAL));
    table.put("Integer#even?/0", c -> testBits(c, 1, Condition.EQUAL));
    table.put("Integer#odd?/0", c -> testBits(c, 1, Condition.NOT_EQUAL));
    table.put("Integer#to_i/0", c -> c.integer(0));
    table.put("Integer#to_f/0", c -> c.real(0));
    table.put("Primitive#long?/1", NumberIntrinsics::isLong);
    table.put("Primitive#to_long/1", c -> c.integer(1));
    table.put("Primitive#long_add/2", c -> plain(c, Operation.ADD, c.integer(1), c.integer(2)));
  }

  private static void registerFloat(Map<String, BuiltinCall.Intrinsic> table) {
    table.put(
        "Float#-@/0", c -> c.b.ir.emit(Operation.NEGATE, double.class, null, c.self(double.class)));
    table.put(
        "Float#**/1",
        c ->
            isTwo(c.call.operand(1))
                ? plain(c, Operation.MULTIPLY, c.self(double.class), c.self(double.class))
                : null);
    table.put("Float#abs/0", c -> pure(c, Math.class, "abs", c.self(double.class)));
    table.put("Float#to_f/0", c -> c.self(double.class));
    table.put("Float#to_i/0", c -> truncate(c, c.self(double.class)));
    table.put(
        "Float#floor/0", c -> truncate(c, pure(c, Math.class, "floor", c.self(double.class))));
    table.put("Float#ceil/0", c -> truncate(c, pure(c, Math.class, "ceil", c.self(double.class))));
    for (String owner : List.of("Math", "Math.")) {
      table.put(owner + "#sqrt/1", NumberIntrinsics::squareRoot);
    }
  }

  private static void arithmetic(
      Map<String, BuiltinCall.Intrinsic> table,
      String name,
      Operation onLongs,
      Operation onDoubles) {
    table.put("Float#" + name + "/1", c -> plain(c, onDoubles, c.self(double.class), c.real(1)));
    table.put(
        "Integer#" + name + "/1",
        c -> {
          Node real = c.number(1, double.class);
          return real != null
              ? plain(c, onDoubles, c.real(0), real)
              : exact(c, onLongs, c.integer(0), c.integer(1));
        });
  }

  private static @Nullable Node plain(
      BuiltinCall c, Operation operation, @Nullable Node x, @Nullable Node y) {
    return x == null || y == null ? null : c.b.ir.binary(operation, x, y);
  }

  private static @Nullable Bet fits(BuiltinCall c) {
    return c.call.isIrregular() ? null : c.b.guards.bet(ExitReason.OVERFLOW);
  }

  private static @Nullable Node exact(
      BuiltinCall c, Operation operation, @Nullable Node x, @Nullable Node y) {
    Bet fits = fits(c);
    return x == null || y == null || fits == null
        ? null
        : c.b.guards.check(operation, long.class, fits, x, y);
  }

  private static @Nullable Node pure(
      BuiltinCall c, Class<?> owner, String name, @Nullable Node... inputs) {
    if (Arrays.asList(inputs).contains(null)) {
      return null;
    }
    Node[] present = Arrays.stream(inputs).map(Objects::requireNonNull).toArray(Node[]::new);
    return c.b.ir.call(
        Callee.of(
            owner,
            name,
            Callee.Access.NONE,
            Arrays.stream(present).map(input -> input.type).toArray(Class<?>[]::new)),
        present);
  }

  private static @Nullable Node compare(BuiltinCall c, Condition condition, @Nullable Node x) {
    Builder b = c.b;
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
      b.guards.require(
          Objects.requireNonNull(pure(c, NumberSupport.class, "isExactDouble", integer)), small);
    }
    return b.ir.compare(condition, b.ir.convert(x, double.class), b.ir.convert(y, double.class));
  }

  private static @Nullable Node shiftLeft(BuiltinCall c) {
    Builder b = c.b;
    Node value = c.integer(0);
    Node count = c.integer(1);
    Bet fits = fits(c);
    if (value == null || count == null || fits == null) {
      return null;
    }
    Node distance = shiftDistance(b, count, fits);
    Node shifted = b.ir.binary(Operation.SHIFT_LEFT, value, distance);
    b.guards.require(
        b.ir.compare(Condition.EQUAL, b.ir.binary(Operation.SHIFT_RIGHT, shifted, distance), value),
        fits);
    return shifted;
  }

  private static @Nullable Node shiftRight(BuiltinCall c) {
    Builder b = c.b;
    Node value = c.integer(0);
    Node count = c.integer(1);
    Bet usual = fits(c);
    if (value == null || count == null || usual == null) {
      return null;
    }
    return b.ir.binary(Operation.SHIFT_RIGHT, value, shiftDistance(b, count, usual));
  }

  /** The count as an int, on the bet that it is from 0 to 63. */
  static Node shiftDistance(Builder b, Node count, Bet usual) {
    return b.ir.convert(
        b.guards.check(
            Operation.CHECK_INDEX, long.class, usual, count, b.constant((long) Long.SIZE)),
        int.class);
  }

  private static @Nullable Node abs(BuiltinCall c) {
    Node value = c.integer(0);
    Bet fits = fits(c);
    if (value == null || fits == null) {
      return null;
    }
    c.b.guards.require(
        c.b.ir.compare(Condition.NOT_EQUAL, value, c.b.constant(Long.MIN_VALUE)), fits);
    return pure(c, Math.class, "abs", value);
  }

  private static @Nullable Node testBits(BuiltinCall c, long mask, Condition condition) {
    Node bits = plain(c, Operation.AND, c.integer(0), c.b.constant(mask));
    return bits == null ? null : c.b.ir.compare(condition, bits, c.b.constant(0L));
  }

  private static @Nullable Node truncate(BuiltinCall c, @Nullable Node value) {
    Bet fits = fits(c);
    Node magnitude = pure(c, Math.class, "abs", value);
    if (value == null || magnitude == null || fits == null) {
      return null;
    }
    c.b.guards.require(c.b.ir.compare(Condition.LESS, magnitude, c.b.constant(0x1p63)), fits);
    return c.b.ir.convert(value, long.class);
  }

  private static @Nullable Node squareRoot(BuiltinCall c) {
    Node value = c.real(1);
    Bet inDomain = c.b.guards.bet(ExitReason.BOUNDS);
    if (value == null || inDomain == null) {
      return null;
    }
    c.b.guards.require(c.b.ir.compare(Condition.GREATER_EQUAL, value, c.b.constant(0.0)), inDomain);
    // Adding zero makes the root of -0.0 positive, as Ruby has it.
    return pure(c, Math.class, "sqrt", c.b.ir.binary(Operation.ADD, value, c.b.constant(0.0)));
  }

  private static Node isLong(BuiltinCall c) {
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

  private static boolean isTwo(Node value) {
    return value.isConstant() && Long.valueOf(2).equals(value.detail());
  }
}
