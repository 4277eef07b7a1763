package balas.crowny.compiler;

import static balas.jit.ir.Callee.Access.NONE;
import static balas.jit.ir.Callee.Access.READS;
import static balas.jit.ir.Operation.ADD;
import static balas.jit.ir.Operation.AND;
import static balas.jit.ir.Operation.MULTIPLY;
import static balas.jit.ir.Operation.SUBTRACT;
import static balas.jit.ir.Operation.XOR;

import balas.crowny.bytecode.Kind;
import balas.crowny.bytecode.Opcode;
import balas.crowny.integer.IntegerOperation;
import balas.crowny.value.Array;
import balas.crowny.value.Builtin;
import balas.crowny.value.Trit;
import balas.jit.ir.Condition;
import balas.jit.ir.Emitter;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.region.Primitive;
import balas.jit.region.Unsupported;

/** Crowny's conversions and operators on scalars, in terms of the IR. */
final class Arithmetic {

  private final Emitter out;

  Arithmetic(Emitter out) {
    this.out = out;
  }

  Value constant(Object value) {
    return new Value(Kind.of(value), out.constant(value instanceof Trit t ? t.sign() : value));
  }

  Node box(Value value) {
    if (value.kind().isArray()) {
      throw new Unsupported("an array is copied, or changes its type");
    }
    return value.kind() == Kind.TRIT
        ? out.call(Links.Trit.ofSign(NONE), sign(value))
        : out.box(value.node());
  }

  /** {@code boxed} is known to be of that kind. */
  Value unbox(Node boxed, Kind kind) {
    if (kind.isArray()) {
      Node array = out.narrow(boxed, Array.class);
      Node storage = out.narrow(out.call(Links.Array.storage(READS), array), Value.typeOf(kind));
      return new Value(
          kind, storage, out.convert(out.call(Links.Array.size(READS), array), long.class));
    }
    return new Value(
        kind,
        switch (kind) {
          case INTEGER -> out.unbox(out.narrow(boxed, Long.class));
          case FLOAT -> out.unbox(out.narrow(boxed, Double.class));
          case TRIT -> out.call(Links.Values.truth(READS), boxed);
          default -> boxed;
        });
  }

  /** In the one form that all values of {@code kind} can take. */
  Node represent(Value value, Kind kind) {
    return kind == Kind.ANY ? box(value) : kind == Kind.TRIT ? sign(value) : value.node();
  }

  Node toBits(Value value) {
    return value.kind() == Kind.FLOAT
        ? out.reinterpret(value.node())
        : represent(value, value.kind());
  }

  Value fromBits(Node bits, Kind kind) {
    return new Value(kind, kind == Kind.FLOAT ? out.reinterpret(bits) : bits);
  }

  /** The value's truth, as -1, 0 or 1. */
  Node sign(Value value) {
    if (value.node().type == boolean.class) {
      Node bit = bit(value.node());
      return plus(plus(bit, bit), -1);
    } else if (value.kind().isNumber()) {
      Node positive = out.compare(Condition.GREATER, value.node(), zero(value));
      return plus(plus(bit(positive), bit(isNotNegative(value))), -1);
    }
    return value.kind() == Kind.TRIT
        ? value.node()
        : out.call(Links.Values.truth(READS), box(value));
  }

  Node isNotNegative(Value value) {
    if (value.node().type == boolean.class) {
      return value.node();
    }
    Node number = value.kind().isNumber() ? value.node() : sign(value);
    return out.compare(Condition.GREATER_EQUAL, number, zero(value));
  }

  private Node zero(Value like) {
    return like.kind() == Kind.FLOAT ? out.constant(0.0) : out.constant(0L);
  }

  Value not(Value a) {
    return new Value(
        Kind.TRIT, a.node().type == boolean.class ? out.not(a.node()) : negate(sign(a)));
  }

  Value logic(boolean and, Value a, Value b) {
    if (a.node().type == boolean.class && b.node().type == boolean.class) {
      return new Value(Kind.TRIT, out.binary(and ? AND : Operation.OR, a.node(), b.node()));
    }
    Node x = sign(a);
    Node y = sign(b);
    Node difference = out.binary(SUBTRACT, x, y);
    Node shortfall = out.binary(AND, difference, signMask(difference));
    return new Value(Kind.TRIT, and ? plus(y, shortfall) : out.binary(SUBTRACT, x, shortfall));
  }

  Value compare(Condition condition, Value a, Value b) {
    boolean equality = condition == Condition.EQUAL || condition == Condition.NOT_EQUAL;
    if (equality && a.kind() != b.kind()) {
      return new Value(Kind.TRIT, out.constant(condition == Condition.NOT_EQUAL));
    }
    boolean floats =
        a.kind().isNumber()
            && b.kind().isNumber()
            && (a.kind() == Kind.FLOAT || b.kind() == Kind.FLOAT);
    return new Value(
        Kind.TRIT,
        floats
            ? out.compare(condition, toFloat(a), toFloat(b))
            : out.compare(condition, toInteger(a), toInteger(b)));
  }

  Value negate(Value number) {
    return number.kind() == Kind.INTEGER
        ? binary(Opcode.SUBTRACT, constant(0L), number)
        : new Value(Kind.FLOAT, negate(number.node()));
  }

  private Node negate(Node number) {
    return out.emit(Operation.NEGATE, number.type, null, number);
  }

  Value binary(Opcode opcode, Value a, Value b) {
    return a.kind() == Kind.INTEGER && b.kind() == Kind.INTEGER
        ? new Value(Kind.INTEGER, onIntegers(opcode, a.node(), b.node()))
        : new Value(Kind.FLOAT, onFloats(opcode, toFloat(a), toFloat(b)));
  }

  private Node onFloats(Opcode opcode, Node a, Node b) {
    return switch (opcode) {
      case SUBTRACT -> out.binary(SUBTRACT, a, b);
      case MULTIPLY -> out.binary(MULTIPLY, a, b);
      case DIVIDE -> out.binary(Operation.DIVIDE, a, b);
      case REMAINDER -> out.call(Links.Operators.floatRemainder(NONE), a, b);
      default -> plus(a, b);
    };
  }

  private Node onIntegers(Opcode opcode, Node a, Node b) {
    if (a.isConstant() && b.isConstant()) {
      return out.constant(opcode.applyBinary(a.detail(Long.class), b.detail(Long.class)));
    }
    IntegerOperation operation =
        switch (opcode) {
          case SUBTRACT -> IntegerOperation.SUBTRACT;
          case MULTIPLY -> IntegerOperation.MULTIPLY;
          case DIVIDE -> IntegerOperation.DIVIDE;
          case REMAINDER -> IntegerOperation.REMAINDER;
          default -> IntegerOperation.ADD;
        };
    return out.call(operation.callee, a, b);
  }

  /** {@link Kind#ANY} for the builtins that {@link #builtin} does not know. */
  static Kind resultOf(Builtin builtin) {
    return switch (builtin) {
      case ROUND, FLOOR, CEIL, LENGTH, TO_INTEGER -> Kind.INTEGER;
      case BIT_AND, BIT_OR, BIT_XOR, BIT_NOT, SHIFT_LEFT, SHIFT_RIGHT, BYTE -> Kind.INTEGER;
      case SIN, COS, TAN, SQRT, ABS, LN, LOG10, TO_FLOAT -> Kind.FLOAT;
      case TO_TRIT -> Kind.TRIT;
      default -> Kind.ANY;
    };
  }

  /** On scalars. {@code b} is {@code a} again if the builtin takes only one. */
  Node builtin(Builtin builtin, Value a, Value b) {
    return switch (builtin) {
      case ROUND, FLOOR, CEIL -> wrap(rounded(builtin, toFloat(a)));
      case LENGTH -> out.constant(0L);
      case TO_INTEGER -> toInteger(a);
      case TO_FLOAT -> toFloat(a);
      case TO_TRIT -> sign(a);
      case SQRT -> out.call(Primitive.SQUARE_ROOT.callee, toFloat(a));
      case ABS -> out.call(Primitive.MAGNITUDE.callee, toFloat(a));
      case SIN, COS, TAN, LN, LOG10 ->
          out.call(Links.Builtin.onFloat(NONE), out.constant(builtin), toFloat(a));
      case BIT_AND -> wrap(out.binary(AND, toInteger(a), toInteger(b)));
      case BIT_OR -> wrap(out.binary(Operation.OR, toInteger(a), toInteger(b)));
      case BIT_XOR -> wrap(out.binary(XOR, toInteger(a), toInteger(b)));
      default ->
          wrap(
              out.call(
                  Links.Builtin.onBits(NONE), out.constant(builtin), toInteger(a), toInteger(b)));
    };
  }

  private Node rounded(Builtin how, Node x) {
    Node whole = out.convert(x, long.class);
    Node rest = out.binary(SUBTRACT, x, out.convert(whole, double.class));
    return switch (how) {
      case CEIL -> plus(whole, bitIf(rest, Condition.GREATER, 0));
      case FLOOR -> out.binary(SUBTRACT, whole, bitIf(rest, Condition.LESS, 0));
      default ->
          out.binary(
              SUBTRACT,
              plus(whole, bitIf(rest, Condition.GREATER_EQUAL, 0.5)),
              bitIf(rest, Condition.LESS_EQUAL, -0.5));
    };
  }

  private Node bitIf(Node x, Condition condition, double limit) {
    return bit(out.compare(condition, x, out.constant(limit)));
  }

  private Node toInteger(Value value) {
    return value.kind() == Kind.FLOAT
        ? wrap(out.convert(value.node(), long.class))
        : represent(value, value.kind());
  }

  private Node toFloat(Value value) {
    return out.convert(represent(value, value.kind()), double.class);
  }

  private Node wrap(Node exact) {
    return out.call(IntegerOperation.WRAP.callee, exact);
  }

  private Node bit(Node condition) {
    return out.convert(condition, long.class);
  }

  private Node signMask(Node integer) {
    return out.binary(Operation.SHIFT_RIGHT, integer, out.constant(Long.SIZE - 1));
  }

  private Node plus(Node a, Node b) {
    return out.binary(ADD, a, b);
  }

  Node plus(Node a, long b) {
    return plus(a, out.constant(b));
  }
}
