package balas.jit.backend.c;

import balas.jit.ir.Block;
import balas.jit.ir.Condition;
import balas.jit.ir.Exit;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.region.Primitive;
import balas.jit.region.Primitives;
import balas.jit.region.Region;
import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Writes a region as C. Every name is made from a number, so nothing of the guest's text gets in.
 * Arithmetic that may overflow is unsigned, so nothing is left undefined.
 */
final class CSource {
  static final String ENTRY = "region";

  private static final String PRELUDE =
      """
      typedef long long i64;
      typedef unsigned long long u64;
      typedef union { i64 bits; double real; } word;
      #define LEAST (-0x7fffffffffffffffLL - 1)
      double sqrt(double);
      static inline double real(i64 x) { word w; w.bits = x; return w.real; }
      static inline i64 bits(double x) { word w; w.real = x; return w.bits; }
      static inline i64 to_long(double x) {
        return x != x ? 0 : x >= 0x1p63 ? ~LEAST : x <= -0x1p63 ? LEAST : (i64) x;
      }
      static inline i64 multiply_high(i64 a, i64 b) {
      #ifdef __SIZEOF_INT128__
        return (i64) (((__int128) a * b) >> 64);
      #else
        i64 a1 = a >> 32, b1 = b >> 32, a0 = a & 0xffffffffLL, b0 = b & 0xffffffffLL;
        i64 middle = a1 * b0 + (i64) ((u64) a0 * (u64) b0 >> 32);
        return a1 * b1 + (middle >> 32) + (((middle & 0xffffffffLL) + a0 * b1) >> 32);
      #endif
      }
      static inline int within(i64 x, u64 limit) { return (u64) x + limit <= 2 * limit; }
      static inline i64 wrap(i64 x, i64 limit, u64 modulus, i64 reciprocal, int shift) {
        if (within(x, limit)) return x;
        return (u64) x - modulus * (u64) (((multiply_high(x, reciprocal) >> shift) + 1) >> 1);
      }
      static inline i64 congruent_product(i64 a, i64 b, i64 modulus, i64 small) {
        u64 low = (u64) a * (u64) b;
        if (within(a, small) && within(b, small)) return low;
        return low - (u64) (i64) ((double) a * (double) b * (1.0 / modulus)) * (u64) modulus;
      }
      static inline i64 nearest_quotient(i64 a, i64 b) {
        i64 bias = ((b < 0 ? -b : b) - 1) >> 1;
        return b == 0 ? 0 : (a < 0 ? a - bias : a + bias) / b;
      }
      static inline i64 floor_modulo(i64 a, i64 b) {
        i64 rest = b == -1 ? 0 : a % b;
        return rest != 0 && (rest ^ b) < 0 ? rest + b : rest;
      }
      static inline i64 floor_divide(i64 a, i64 b) { return a / b - (a % b != 0 && (a ^ b) < 0); }
      """;

  private final Region region;
  private final StringBuilder text = new StringBuilder(PRELUDE);

  private CSource(Region region) {
    this.region = region;
  }

  static String of(Region region) {
    CSource source = new CSource(region);
    region.graphs.stream().skip(1).forEach(graph -> source.line(source.signature(graph) + ";"));
    region.graphs.forEach(source::function);
    return source.text.toString();
  }

  private String signature(Graph graph) {
    if (graph == region.root) {
      return IntStream.range(0, Region.MAX_ARRAYS)
          .mapToObj(i -> ", void *array" + i)
          .collect(Collectors.joining("", "int " + ENTRY + "(i64 *state", ")"));
    }
    String start = "static i64 f" + region.graphs.indexOf(graph) + "(i64 *state, i64 *fuel";
    return graph.parameters.stream()
        .skip(1)
        .map(parameter -> ", i64 " + name(parameter))
        .collect(Collectors.joining("", start, ")"));
  }

  private void function(Graph graph) {
    line(signature(graph) + " {");
    if (graph == region.root) {
      line("  i64 tank = state[" + Region.FUEL + "], *fuel = &tank;");
      for (Node parameter : graph.parameters) {
        int array = region.arrays.indexOf(parameter);
        String slot = "state[" + Region.slotOf(parameter) + "]";
        String value =
            array >= 0
                ? "array" + array
                : parameter.type == double.class ? call("real", slot) : slot;
        line("  " + type(parameter) + name(parameter) + " = " + value + ";");
      }
    }
    for (Block block : graph.blocks()) {
      block.phis.forEach(phi -> line("  " + type(phi) + name(phi) + ", next" + phi.id + ";"));
      block.nodes.stream()
          .filter(node -> node.type != void.class)
          .forEach(node -> line("  " + type(node) + name(node) + ";"));
    }
    for (Block block : graph.blocks()) {
      line(block + ":");
      block.phis.forEach(phi -> line("  " + name(phi) + " = next" + phi.id + ";"));
      block.nodes.forEach(node -> line("  " + statement(node, block)));
    }
    line("}");
  }

  private String statement(Node node, Block block) {
    Object[] in = Arrays.stream(node.inputs()).map(CSource::name).toArray();
    return switch (node.operation) {
      case JUMP -> jump(block, block.successors.getFirst());
      case BRANCH ->
          "if (%s) goto %s; else goto %s;"
              .formatted(in[0], block.successors.get(0), block.successors.get(1));
      case RETURN -> "return " + in[0] + ";";
      case EXIT -> leave(node);
      case GUARD -> "if (!" + in[0] + ") " + leave(node);
      case STORE_ELEMENT -> "%s[%s] = %s;".formatted(in);
      default -> {
        String check =
            node.exit() == null ? "" : "if (" + failure(node).formatted(in) + ") " + leave(node);
        String cast = node.type == int.class ? "(int) " : "";
        yield check + name(node) + " = " + cast + "(" + expression(node).formatted(in) + ");";
      }
    };
  }

  private static String jump(Block from, Block to) {
    StringBuilder moves = new StringBuilder();
    for (Node phi : to.phis) {
      moves.append("next" + phi.id + " = " + name(phi.input(to.predecessors.indexOf(from))) + "; ");
    }
    return moves + "goto " + to + ";";
  }

  private String leave(Node node) {
    Exit exit = Objects.requireNonNull(node.exit());
    StringBuilder stores = new StringBuilder("{ ");
    int slot = region.results;
    for (Node value : exit.state().values) {
      String bits = value.type == double.class ? call("bits", name(value)) : name(value);
      stores.append("state[" + slot++ + "] = " + bits + "; ");
    }
    return stores + "return " + region.numberOf(exit) + "; } ";
  }

  /** When a check exits, as a format over its inputs. */
  private static String failure(Node node) {
    return switch (node.operation) {
      case ADD_EXACT -> "%2$s > 0 ? %1$s > ~LEAST - %2$s : %1$s < LEAST - %2$s";
      case SUBTRACT_EXACT -> "%2$s < 0 ? %1$s > ~LEAST + %2$s : %1$s < LEAST + %2$s";
      case MULTIPLY_EXACT -> "multiply_high(%1$s, %2$s) != (i64) ((u64) %1$s * (u64) %2$s) >> 63";
      case FLOOR_DIVIDE -> "%2$s == 0 || (%2$s == -1 && %1$s == LEAST)";
      case FLOOR_MODULO -> "%2$s == 0";
      default -> "%1$s < 0 || %1$s >= %2$s";
    };
  }

  /** The node's value, as a format over its inputs. */
  private String expression(Node node) {
    boolean floats = node.inputs().length > 0 && node.input(0).type == double.class;
    String arithmetic = floats ? "%s # %s" : "(u64) %s # (u64) %s";
    return switch (node.operation) {
      case ADD, ADD_EXACT -> arithmetic.replace('#', '+');
      case SUBTRACT, SUBTRACT_EXACT -> arithmetic.replace('#', '-');
      case MULTIPLY, MULTIPLY_EXACT -> arithmetic.replace('#', '*');
      case DIVIDE -> "%s / %s";
      case AND -> "%s & %s";
      case OR -> "%s | %s";
      case XOR -> "%s ^ %s";
      case SHIFT_LEFT -> "(u64) %s << (%s & 63)";
      case SHIFT_RIGHT -> "%s >> (%s & 63)";
      case NEGATE -> floats ? "real(bits(%s) ^ LEAST)" : "0 - (u64) %s";
      case NOT -> "!%s";
      case CONVERT -> floats ? "to_long(%s)" : "%s";
      case REINTERPRET -> floats ? "bits(%s)" : "real(%s)";
      case COMPARE -> "%s " + operator(node.detail(Condition.class)) + " %s";
      case FLOOR_DIVIDE -> "floor_divide(%s, %s)";
      case FLOOR_MODULO -> "floor_modulo(%s, %s)";
      case CHECK_INDEX -> "%s";
      case ARRAY_LENGTH -> "state[" + Region.slotOf(node.input(0)) + "]";
      case LOAD_ELEMENT -> "%s[%s]";
      default -> invocation(node);
    };
  }

  private String invocation(Node node) {
    return switch (Primitive.of(node)) {
      case null ->
          IntStream.rangeClosed(2, node.inputs().length)
              .mapToObj(i -> ", %" + i + "$s")
              .collect(
                  Collectors.joining(
                      "",
                      "f" + region.graphs.indexOf(Region.subroutine(node)) + "(state, fuel",
                      ")"));
      case WRAP ->
          "wrap(%s, %s, %s, %s, " + Primitives.shiftOf(node.input(2).detail(Long.class)) + ")";
      case CONGRUENT_PRODUCT -> "congruent_product(%s, %s, %s, " + Primitives.SMALL_FACTOR + ")";
      case NEAREST_QUOTIENT -> "nearest_quotient(%s, %s)";
      case MULTIPLY_HIGH -> "multiply_high(%s, %s)";
      case SQUARE_ROOT -> "sqrt(%s)";
      case MAGNITUDE -> "real(bits(%s) & ~LEAST)";
      case SPEND -> "--*fuel >= %s";
      case OVERDRAFT -> "state[" + Region.OVERDRAFT + "]";
    };
  }

  private static String operator(Condition condition) {
    return switch (condition) {
      case EQUAL -> "==";
      case NOT_EQUAL -> "!=";
      case LESS -> "<";
      case LESS_EQUAL -> "<=";
      case GREATER -> ">";
      case GREATER_EQUAL -> ">=";
    };
  }

  private static String name(Node node) {
    if (!node.isConstant() || !Region.isScalar(node.type)) {
      return "v" + node.id;
    }
    long bits = Region.bitsOf(node);
    String integer = bits == Long.MIN_VALUE ? "LEAST" : "(" + bits + "LL)";
    return node.type == double.class ? call("real", integer) : integer;
  }

  private static String type(Node node) {
    Class<?> element = node.type.isArray() ? node.type.getComponentType() : node.type;
    return (element == double.class ? "double " : "i64 ") + (node.type.isArray() ? "*" : "");
  }

  private static String call(String function, String argument) {
    return function + "(" + argument + ")";
  }

  private void line(String line) {
    text.append(line.stripTrailing()).append('\n');
  }
}
