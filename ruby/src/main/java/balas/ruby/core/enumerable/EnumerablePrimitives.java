package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.numeric.Comparisons;
import balas.ruby.core.numeric.Operators;
import balas.ruby.core.numeric.RubyRational;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The steps that Enumerable's methods take for each element, beyond the reach of redefinitions. */
public final class EnumerablePrimitives {
  private EnumerablePrimitives() {}

  @Primitive("equal_values?")
  public static boolean areEqual(Context ctx, Object a, Object b) {
    return Values.isEqual(ctx, a, b);
  }

  @Primitive("order")
  public static int order(Context ctx, Object a, Object b) {
    return Comparisons.compare(ctx, a, b);
  }

  @Primitive("order_sign")
  public static int orderSign(Context ctx, Object result, Object a, Object b) {
    return Comparisons.toSign(ctx, result, a, b);
  }

  /** How many elements {@code min(n)} and its kin are asked for. */
  @Primitive("extreme_count")
  public static long extremeCount(Context ctx, long count) {
    if (count < 0) {
      throw ctx.errors.argumentError("negative size (" + count + ")");
    }
    return count;
  }

  /** Whether a block insists on two arguments, so that a Hash must not yield it a pair. */
  @Primitive(value = "takes_pair?", effect = Effect.READS)
  public static boolean takesPair(Object block) {
    return block instanceof RubyProc proc && proc.isLambda() && proc.arity() == 2;
  }

  /** {@code ===}, which sets {@code $~} for the block if there is one, and else for nobody. */
  @Primitive("pattern_matches?")
  public static boolean matchesForBlock(
      Context ctx, Object pattern, Object element, Object observer) {
    return matches(
        ctx, pattern, element, observer instanceof BlockProc proc ? proc.outer.specials() : null);
  }

  static boolean matches(
      Context ctx, Object pattern, Object element, @Nullable SpecialVariables specials) {
    RubyMethod method = Dispatch.find(ctx, pattern, Names.CASE_EQUAL);
    if ((method.needs & RubyMethod.SPECIALS) != 0) {
      ctx.callerSpecials = specials;
    }
    return Values.isTruthy(method.call1(ctx, pattern, null, element));
  }

  @Primitive("operator_name")
  public static Object operatorName(RubySymbol name) {
    return name;
  }

  /** Whether the operator is {@code +}, and means for numbers what it does in core's Ruby files. */
  @Primitive("plain_addition?")
  public static boolean isPlainAddition(Context ctx, RubySymbol operator) {
    return operator == Operators.PLUS
        && isBuiltinPlus(ctx.classes.integer)
        && isBuiltinPlus(ctx.classes.floatClass);
  }

  private static boolean isBuiltinPlus(RubyClass type) {
    return type.findMethod(Operators.PLUS) instanceof BuiltinMethod plus
        && plus.isDeclaredAs(Operators.PLUS)
        && plus.visibility == Visibility.PUBLIC;
  }

  @Primitive("apply_operator")
  public static Object applyOperator(
      Context ctx, Object receiver, RubySymbol operator, Object argument) {
    return Dispatch.findPublic(ctx, receiver, operator).call1(ctx, receiver, null, argument);
  }

  @Primitive("append_flat")
  public static void appendFlat(Context ctx, RubyArray result, Object value) {
    RubyArray nested = Convert.tryAry(ctx, value);
    if (nested == null) {
      result.add(value);
    } else {
      result.addAll(nested);
    }
  }

  @Primitive("store_pair")
  public static void storePair(Context ctx, RubyHash result, Object element) {
    RubyArray pair = Convert.tryAry(ctx, element);
    if (pair == null) {
      throw ctx.errors.typeError(
          "wrong element type " + ctx.classOf(element) + " (expected array)");
    } else if (pair.size != 2) {
      throw ctx.errors.argumentError(
          "element has wrong array length (expected 2, was " + pair.size + ")");
    }
    result.put(ctx, pair.get(0), pair.get(1));
  }

  /** Notes the key, and answers whether it was new. */
  @Primitive("first_sight?")
  public static boolean isFirstSight(Context ctx, RubyHash seen, Object key) {
    int before = seen.size();
    seen.put(ctx, key, true);
    return seen.size() > before;
  }

  @Primitive("add_to_group")
  public static void addToGroup(Context ctx, RubyHash groups, Object key, Object element) {
    if (groups.get(ctx, key) instanceof RubyArray group) {
      group.add(element);
    } else {
      groups.put(ctx, key, RubyArray.of(ctx, new Object[] {element}));
    }
  }

  @Primitive("tally_table")
  public static Object tallyTable(Context ctx, RubyHash counts) {
    counts.checkFrozen(ctx);
    return counts;
  }

  @Primitive("add_to_tally")
  public static void addToTally(Context ctx, RubyHash counts, Object element) {
    int entry = counts.find(ctx, element);
    Object count = entry < 0 ? null : counts.valueAt(entry);
    if (count == null) {
      counts.put(ctx, element, 1L);
    } else if (count instanceof Long small && small < Long.MAX_VALUE) {
      counts.setValueAt(entry, small + 1);
    } else if (Values.isInteger(count)) {
      counts.put(ctx, element, ctx.send(count, Operators.PLUS, 1L));
    } else {
      throw ctx.errors.wrongType(count, "Integer");
    }
  }

  /** Adds to the window of {@code each_cons}, and returns a copy of it once it is full. */
  @Primitive("slide_window")
  public static Object slideWindow(Context ctx, RubyArray window, Object element, long length) {
    if (window.size == length) {
      window.removeFirst();
    }
    window.add(element);
    return window.size == length ? window.copy(ctx) : NIL;
  }

  /** Whether the value is an Integer, a Float or a Rational. */
  @Primitive(value = "real?", effect = Effect.READS)
  public static boolean isReal(Object value) {
    return value instanceof Number || value instanceof RubyRational;
  }

  /** What was lost in rounding {@code a + b} to {@code sum}. */
  @Primitive("rounding_error")
  public static double roundingError(Context ctx, Object a, Object b, Object sum) {
    if (!(sum instanceof Double total) || !Double.isFinite(total)) {
      return 0;
    }
    double x = Convert.toDouble(ctx, a);
    double y = Convert.toDouble(ctx, b);
    return Math.abs(x) >= Math.abs(y) ? (x - total) + y : (y - total) + x;
  }

  @Primitive("warn_unused_block")
  public static void warnUnusedBlock(Context ctx) {
    Warnings.warn(ctx, "given block not used");
  }

  @Primitive("warn_deprecated")
  public static void warnDeprecated(Context ctx, RubyString message) {
    Warnings.deprecated(ctx, message.toString());
  }
}
