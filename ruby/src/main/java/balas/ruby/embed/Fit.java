package balas.ruby.embed;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.hash.SetPrimitives;
import balas.ruby.core.numeric.RubyRational;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.bigdecimal.RubyDecimal;
import balas.ruby.stdlib.date.RubyDate;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.LocalDate;
import java.time.OffsetDateTime;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;

/** Which Java types can hold a Ruby value, and how well. */
final class Fit {
  /** The {@link #cost} of a value that a type cannot hold. */
  static final int NONE = 1 << 20;

  private static final int AS_OBJECT = 20;

  /** Of a number as a BigDecimal or a Duration, which any other overload beats. */
  private static final int FAR_FETCHED = AS_OBJECT + 2;

  /** What can hold a Ruby number or string, best first. */
  private static final List<Class<?>> FOR_INTEGER =
      List.of(
          Integer.class,
          Long.class,
          Short.class,
          Byte.class,
          BigInteger.class,
          Double.class,
          Float.class);

  private static final List<Class<?>> FOR_FLOAT = List.of(Double.class, Float.class);
  private static final List<Class<?>> FOR_STRING =
      List.of(String.class, CharSequence.class, Character.class, byte[].class);

  private Fit() {}

  /** How badly a type suits a value: 0 is best, and {@link #NONE} is not at all. */
  static int cost(Context ctx, Object value, Class<?> type) {
    if (value == NIL) {
      return type.isPrimitive() ? NONE : type == Object.class ? AS_OBJECT : type.isArray() ? 1 : 0;
    } else if (type == Object.class) {
      return AS_OBJECT;
    }
    Class<?> boxed = boxed(type);
    int boxing = type.isPrimitive() ? 0 : 1;
    return switch (value) {
      case Long _, BigInteger _ when type == BigDecimal.class -> FAR_FETCHED;
      case Long _, Double _, RubyRational _ when type == Duration.class -> FAR_FETCHED;
      case Long number when !holds(boxed, number) -> NONE;
      case Long _ -> rank(FOR_INTEGER, boxed, Long.class) + boxing;
      case Double _ -> rank(FOR_FLOAT, boxed, Double.class) + boxing;
      case Boolean _ -> rank(List.of(Boolean.class), boxed, Boolean.class) + boxing;
      case BigInteger _ -> rank(List.of(BigInteger.class, Double.class), boxed, BigInteger.class);
      case RubyString string
          when boxed == Character.class && Text.roughly(ctx, string).length() != 1 ->
          NONE;
      case RubyString _ -> rank(FOR_STRING, boxed, String.class);
      case RubySymbol _ -> rank(List.of(String.class), boxed, String.class);
      case JavaObject held ->
          type == held.value.getClass() ? 0 : type.isInstance(held.value) ? 1 : NONE;
      case RubyArray _ when type.isAssignableFrom(ArrayList.class) -> 0;
      case RubyArray array when type.isArray() -> {
        int worst = 0;
        for (int i = 0; i < array.size; i++) {
          worst = Math.max(worst, cost(ctx, array.get(i), type.componentType()));
        }
        yield worst >= NONE ? NONE : 1 + worst / 2;
      }
      case RubyHash _ when type.isAssignableFrom(LinkedHashMap.class) -> 0;
      case RubyArray _, RubyHash _ -> NONE;
      default -> Math.min(costOfCopy(ctx, value, type), costOfReference(ctx, value, type));
    };
  }

  /** For a Set, a BigDecimal, a time or a date, which Java may also take by reference. */
  static int costOfCopy(Context ctx, Object value, Class<?> type) {
    if (value instanceof RubyDecimal) {
      return rank(List.of(BigDecimal.class), type, BigDecimal.class);
    } else if (Times.isTime(ctx, value)) {
      return rank(Times.FOR_TIME, type, OffsetDateTime.class);
    } else if (value instanceof RubyDate) {
      return rank(List.of(LocalDate.class), type, LocalDate.class);
    }
    return SetPrimitives.membersOf(value) != null && type.isAssignableFrom(LinkedHashSet.class)
        ? 0
        : NONE;
  }

  private static int costOfReference(Context ctx, Object value, Class<?> type) {
    if (type == RubyValue.class) {
      return 0;
    } else if (value instanceof RubyProc) {
      return Implementation.isFunctional(type) ? 1 : NONE;
    }
    return type.isInterface()
            && !type.isSealed()
            && Implementation.abstractMethods(type).stream()
                .allMatch(name -> Implementation.rubyName(ctx, value, name) != null)
        ? 1
        : NONE;
  }

  private static int rank(List<Class<?>> choices, Class<?> type, Class<?> natural) {
    int index = choices.indexOf(type);
    return index >= 0 ? 2 * index : type.isAssignableFrom(natural) ? AS_OBJECT - 2 : NONE;
  }

  private static boolean holds(Class<?> type, long number) {
    return type == Integer.class
        ? number == (int) number
        : type == Short.class
            ? number == (short) number
            : type != Byte.class || number == (byte) number;
  }

  static Class<?> boxed(Class<?> type) {
    return type.isPrimitive() ? MethodType.methodType(type).wrap().returnType() : type;
  }

  static RaiseException misfit(Context ctx, Object value, Class<?> type) {
    return ctx.errors.typeError(
        "can't convert " + Values.typeName(ctx, value) + " into " + type.getTypeName());
  }
}
