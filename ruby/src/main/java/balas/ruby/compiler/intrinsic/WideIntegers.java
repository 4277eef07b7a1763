package balas.ruby.compiler.intrinsic;

import static balas.jit.ir.Callee.Access.NONE;

import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.History;
import balas.ruby.compiler.graph.Links;
import balas.ruby.compiler.inline.Call;
import balas.ruby.compiler.support.WideMath;
import balas.ruby.interpreter.CallSite;
import balas.ruby.interpreter.Feedback;
import balas.ruby.interpreter.Target;
import balas.ruby.runtime.builtin.BuiltinMethod;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Arithmetic that outgrows a long only to be masked, as hashes and random generators do it. Each
 * step is a pure call that gives the exact Integer, and its low 64 bits are worked out beside it. A
 * mask takes those bits, so the calls go unused, and end up in the exits.
 */
public final class WideIntegers {
  /** The type of a value that this class has made. */
  public static final Class<?> TYPE = Number.class;

  // Evidence for bets that, once lost anywhere in a body, are not made again in it.
  private static final int OPERANDS_ARE_SHORT = -1;
  private static final int OPERANDS_ARE_UNSIGNED = -2;

  private static final int MAX_DEPTH = 8;
  private static final Callee UNSIGNED = Links.WideMath.unsigned(NONE);
  private static final Callee REMAINDER = Links.Long.remainderUnsigned(NONE);

  /** The operation on the low bits, and the helper that gives the whole result. */
  private record Rule(Operation onBits, Callee exact) {}

  private static final Map<String, Rule> RULES =
      Map.of(
          "+", new Rule(Operation.ADD, Links.WideMath.add(NONE)),
          "-", new Rule(Operation.SUBTRACT, Links.WideMath.subtract(NONE)),
          "*", new Rule(Operation.MULTIPLY, Links.WideMath.multiply(NONE)),
          "&", new Rule(Operation.AND, Links.WideMath.and(NONE)),
          "|", new Rule(Operation.OR, Links.WideMath.or(NONE)),
          "^", new Rule(Operation.XOR, Links.WideMath.xor(NONE)),
          "<<", new Rule(Operation.SHIFT_LEFT, Links.WideMath.shiftLeft(NONE)),
          ">>", new Rule(Operation.SHIFT_RIGHT, UNSIGNED),
          "%", new Rule(Operation.FLOOR_MODULO, UNSIGNED));

  private record Wide(Node lowBits, int depth) {}

  private final Builder b;
  private final Map<Node, Wide> made = new HashMap<>();

  public WideIntegers(Builder builder) {
    this.b = builder;
  }

  public static boolean isUnsigned(Node value) {
    return value.detail() == UNSIGNED;
  }

  /** Null, with no effect, unless the call is an operator of Integer that has outgrown a long. */
  public @Nullable Node build(CallSite site, Call call) {
    Rule rule = call.count() == 1 && site.isOrdinary() ? RULES.get(site.info.name().name) : null;
    if (rule == null || !call.info().isPlain() || !hasOutgrown(call) || !isBuiltin(site)) {
      return null;
    }
    Node x = call.receiver();
    Node y = call.operand(1);
    return switch (rule.onBits()) {
      case SHIFT_LEFT, SHIFT_RIGHT -> shift(rule, x, y, call);
      case FLOOR_MODULO -> modulo(x, y);
      case AND -> mask(rule, x, y);
      case OR, XOR -> {
        Node first = asUnsigned(x);
        Node second = first == null ? null : asUnsigned(y);
        yield first == null || second == null
            ? exact(rule, x, y)
            : unsigned(b.ir.binary(rule.onBits(), first, second));
      }
      default -> exact(rule, x, y);
    };
  }

  private boolean hasOutgrown(Call call) {
    boolean big = call.isIrregular();
    for (int position = 0; position < 2; position++) {
      if ((call.kinds(position) & ~(Feedback.LONG | Feedback.OTHER)) != 0) {
        return false;
      } else if (made.containsKey(call.operand(position))) {
        return true;
      }
      big |= (call.kinds(position) & Feedback.OTHER) != 0;
    }
    return big && b.activation.facts.masks;
  }

  private boolean isBuiltin(CallSite site) {
    List<Target> targets = site.targets();
    boolean builtin =
        targets.size() == 1
            && targets.getFirst().shape.metaClass == b.classes.integer
            && targets.getFirst().method instanceof BuiltinMethod method
            && method.isDeclaredAs(site.info.name());
    if (builtin) {
      b.assume(targets.getFirst().assumption);
    }
    return builtin;
  }

  private @Nullable Node exact(Rule rule, Node x, Node y) {
    Wide first = widen(x);
    Wide second = first == null ? null : widen(y);
    return first == null || second == null
        ? null
        : note(
            b.ir.call(rule.exact(), b.boxed(x), b.boxed(y)),
            b.ir.binary(rule.onBits(), first.lowBits(), second.lowBits()),
            1 + Math.max(first.depth(), second.depth()));
  }

  private @Nullable Node mask(Rule rule, Node x, Node y) {
    boolean maskFirst = x.isConstant() || (isUnsigned(x) && !y.isConstant());
    Node mask = asUnsigned(maskFirst ? x : y);
    Wide value = mask == null ? null : widen(maskFirst ? y : x);
    if (mask == null || value == null) {
      return exact(rule, x, y);
    }
    Node bits = b.ir.binary(Operation.AND, value.lowBits(), mask);
    return mask.isConstant() && mask.detail(Long.class) >= 0 ? bits : unsigned(bits);
  }

  private @Nullable Node modulo(Node x, Node y) {
    if (y.constantValue() instanceof Number number && number.doubleValue() > 0) {
      BigInteger divisor = number instanceof BigInteger big ? big : null;
      if (number instanceof Long small
          ? Long.bitCount(small) == 1
          : BigInteger.ONE.shiftLeft(Long.SIZE).equals(divisor)) {
        Node mask = b.constant(WideMath.unsigned(number.longValue() - 1));
        return mask(Objects.requireNonNull(RULES.get("&")), x, mask);
      }
      Node bits = number instanceof Long ? asUnsigned(x) : null;
      return bits == null ? null : b.ir.call(REMAINDER, bits, b.constant(number));
    }
    return null;
  }

  private @Nullable Node shift(Rule rule, Node x, Node y, Call call) {
    Bet usual = bet(OPERANDS_ARE_SHORT);
    Node count =
        usual == null || call.kinds(1) != Feedback.LONG ? null : b.guards.as(y, long.class, usual);
    if (usual == null || count == null) {
      return null;
    }
    Node distance = NumberIntrinsics.shiftDistance(b, count, usual);
    if (rule.onBits() == Operation.SHIFT_LEFT) {
      Wide value = widen(x);
      return value == null
          ? null
          : note(
              b.ir.call(rule.exact(), b.boxed(x), distance),
              b.ir.binary(Operation.SHIFT_LEFT, value.lowBits(), distance),
              value.depth() + 1);
    }
    Node bits = asUnsigned(x);
    if (bits == null) {
      return null;
    } else if (!distance.isConstant() || distance.detail(Integer.class) == 0) {
      return unsigned(b.ir.call(Links.WideMath.shiftRightUnsigned(NONE), bits, distance));
    }
    return b.ir.binary(
        Operation.AND,
        b.ir.binary(Operation.SHIFT_RIGHT, bits, distance),
        b.constant(-1L >>> distance.detail(Integer.class)));
  }

  public Node unsigned(Node bits) {
    return note(b.ir.call(UNSIGNED, bits), bits, 0);
  }

  private Node note(Node exact, Node lowBits, int depth) {
    if (depth < MAX_DEPTH) {
      made.put(exact, new Wide(lowBits, depth));
    }
    return exact;
  }

  private @Nullable Wide widen(Node value) {
    Wide known = made.get(value);
    Node bits =
        known != null
            ? null
            : lowBits(
                value, Links.WideMath.isShort(NONE), bet(OPERANDS_ARE_SHORT), WideMath::isShort);
    return bits != null ? new Wide(bits, 0) : known;
  }

  private @Nullable Node asUnsigned(Node value) {
    return asUnsigned(value, bet(OPERANDS_ARE_UNSIGNED));
  }

  /** The bits of a value that is, or on that bet will be, from 0 to 2 ** 64 - 1; otherwise null. */
  public @Nullable Node asUnsigned(Node value, @Nullable Bet bet) {
    Node small = value.isConstant() ? null : b.guards.known(value, long.class);
    if (isUnsigned(value)) {
      return value.input(0);
    } else if (made.containsKey(value) || (small != null && bet == null)) {
      return null;
    } else if (small != null && bet != null) {
      b.guards.require(b.ir.compare(Condition.GREATER_EQUAL, small, b.constant(0L)), bet);
      return small;
    }
    return lowBits(value, Links.WideMath.isUnsigned(NONE), bet, WideMath::isUnsigned);
  }

  private @Nullable Node lowBits(
      Node value, Callee test, @Nullable Bet bet, Predicate<Object> passes) {
    if (value.isConstant()) {
      Object number = value.detail();
      return number != null && passes.test(number) ? b.constant(WideMath.lowBits(number)) : null;
    }
    Node small = b.guards.known(value, long.class);
    if (small != null || bet == null || !b.guards.mayBe(value, Number.class)) {
      return small;
    }
    b.guards.require(b.ir.call(test, b.boxed(value)), bet);
    return b.ir.call(Links.WideMath.lowBits(NONE), b.boxed(value));
  }

  /** Code that works on truly big numbers loses such a bet once, and not once for each operator. */
  private @Nullable Bet bet(int evidence) {
    return History.of(b.activation.body).hasLostAnywhere(ExitReason.OVERFLOW, evidence)
        ? null
        : b.guards.bet(ExitReason.OVERFLOW, evidence);
  }
}
