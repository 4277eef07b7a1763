package balas.ruby.interpreter;

import balas.ruby.bytecode.Op;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Invalidation;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import org.jspecify.annotations.Nullable;

/**
 * Shortcuts for operators on numbers and arrays. A site takes one only for operand kinds that it
 * has recorded already, on an ordinary call that found the builtin, so a shortcut writes nothing.
 */
final class Operators {
  static final int LONGS = Feedback.INTEGER_SHORTCUT | Feedback.LONG << Feedback.SHIFT;
  private static final int DOUBLES = Feedback.FLOAT_SHORTCUT | Feedback.DOUBLE << Feedback.SHIFT;
  private static final int SYMBOLS = Feedback.SYMBOL_SHORTCUT | Feedback.SYMBOL << Feedback.SHIFT;
  private static final int INDEXED = Feedback.ARRAY_SHORTCUT | Feedback.LONG << Feedback.SHIFT;

  private static final int UNORDERED = 3;

  /**
   * For each comparison, a bit for each order of its operands: a lookup is cheaper than a switch.
   */
  private static final int TRUTH_TABLE =
      truths(Op.LESS, 0b0001)
          | truths(Op.LESS_EQUAL, 0b0011)
          | truths(Op.GREATER, 0b0100)
          | truths(Op.GREATER_EQUAL, 0b0110)
          | truths(Op.EQUAL, 0b0010)
          | truths(Op.NOT_EQUAL, 0b1101)
          | truths(Op.CASE_EQUAL, 0b0010);

  private Operators() {}

  static Object arithmetic(Context ctx, Frame frame, int opcode, int site, Object a, Object b) {
    if (a instanceof Long x && b instanceof Long y) {
      if (allowed(ctx, frame, site, LONGS)) {
        Long result = onLongs(opcode, x, y);
        if (result != null) {
          return result;
        }
        frame.body.feedback[site] |= Feedback.IRREGULAR;
      }
    } else if (a instanceof Double x
        && b instanceof Double y
        && opcode <= Op.DIVIDE
        && allowed(ctx, frame, site, DOUBLES)) {
      return opcode == Op.ADD
          ? x + y
          : opcode == Op.SUBTRACT ? x - y : opcode == Op.MULTIPLY ? x * y : x / y;
    }
    return call(ctx, frame, site, a, b, null);
  }

  /** Null if the result is no long. */
  private static @Nullable Long onLongs(int opcode, long x, long y) {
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

  static Object compare(Context ctx, Frame frame, int opcode, int site, Object a, Object b) {
    if (a instanceof Long x && b instanceof Long y) {
      if (allowed(ctx, frame, site, LONGS)) {
        return holds(opcode, Integer.signum(Long.compare(x, y)) + 1);
      }
    } else if (a instanceof Double x && b instanceof Double y) {
      if (allowed(ctx, frame, site, DOUBLES)) {
        return holds(
            opcode, x < y ? 0 : x > y ? 2 : x.doubleValue() == y.doubleValue() ? 1 : UNORDERED);
      }
    } else if (opcode >= Op.EQUAL
        && a instanceof RubySymbol
        && b instanceof RubySymbol
        && allowed(ctx, frame, site, SYMBOLS)) {
      return holds(opcode, a == b ? 1 : UNORDERED);
    }
    return call(ctx, frame, site, a, b, null);
  }

  /** {@code order} is 0 for less, 1 for equal, 2 for greater, or {@link #UNORDERED}. */
  static boolean holds(int opcode, int order) {
    return ((TRUTH_TABLE >> (4 * (opcode - Op.LESS) + order)) & 1) != 0;
  }

  private static int truths(int opcode, int byOrder) {
    return byOrder << (4 * (opcode - Op.LESS));
  }

  static Object index(Context ctx, Frame frame, int site, Object a, Object b) {
    if (a instanceof RubyArray array
        && b instanceof Long index
        && array.shape.metaClass == ctx.classes.array
        && allowed(ctx, frame, site, INDEXED | Feedback.kindOfArray(array))) {
      if (index >= 0 && index < array.size) {
        return array.get(index.intValue());
      }
      frame.body.feedback[site] |= Feedback.IRREGULAR;
    }
    return call(ctx, frame, site, a, b, null);
  }

  static Object setIndex(Context ctx, Frame frame, int site, Object a, Object b, Object value) {
    if (a instanceof RubyArray array
        && b instanceof Long index
        && array.shape == ctx.classes.array.bareShape
        && allowed(
            ctx,
            frame,
            site,
            INDEXED
                | Feedback.kindOfArray(array)
                | Feedback.kindOf(value) << (2 * Feedback.SHIFT))) {
      if (index >= 0 && index < array.size) {
        array.set(index.intValue(), value);
        return value;
      }
      frame.body.feedback[site] |= Feedback.IRREGULAR;
    }
    return call(ctx, frame, site, a, b, value);
  }

  static Object element(Body body, int site, Object a, Object b) {
    RubyArray array = (RubyArray) a;
    long index = (Long) b;
    boolean inside = index >= 0 && index < array.size;
    body.feedback[site] |= Feedback.kindOfArray(array) | (inside ? 0 : Feedback.IRREGULAR);
    return array.at(index);
  }

  private static boolean allowed(Context ctx, Frame frame, int site, int bits) {
    return (frame.body.feedback[site] & bits) == bits && ctx.invalidation.operatorsIntact;
  }

  private static Object call(
      Context ctx, Frame frame, int index, Object receiver, Object a, @Nullable Object b) {
    Body body = frame.body;
    CallSite site = CallSite.at(body, index, Op.CALL);
    RubyMethod method = site.lookup(ctx, frame.self(), receiver);
    int kinds =
        Feedback.kindOf(receiver)
            | Feedback.kindOf(a) << Feedback.SHIFT
            | (b == null ? 0 : Feedback.kindOf(b) << (2 * Feedback.SHIFT));
    if ((body.feedback[index] & kinds) != kinds) {
      body.feedback[index] |= kinds | shortcutFor(ctx, body.scope, site.info.name(), receiver);
    }
    if (method.needs != 0) {
      method.prepare(ctx, frame);
    }
    return b == null
        ? method.call1(ctx, receiver, null, a)
        : method.call2(ctx, receiver, null, a, b);
  }

  private static int shortcutFor(
      Context ctx, LexicalScope scope, RubySymbol name, Object receiver) {
    RubyClass type = ctx.metaClassOf(receiver);
    int bit =
        receiver instanceof Long
            ? Feedback.INTEGER_SHORTCUT
            : receiver instanceof Double
                ? Feedback.FLOAT_SHORTCUT
                : receiver instanceof RubySymbol
                    ? Feedback.SYMBOL_SHORTCUT
                    : type == ctx.classes.array ? Feedback.ARRAY_SHORTCUT : 0;
    Invalidation invalidation = ctx.runtime.invalidation;
    boolean allowed =
        bit != 0
            && invalidation.allowShortcut(name, scope.lookup(type, name))
            && (!name.name.equals("!=")
                || invalidation.allowShortcut(Names.EQUAL, type.methods.lookup(Names.EQUAL)));
    return allowed ? bit : 0;
  }
}
