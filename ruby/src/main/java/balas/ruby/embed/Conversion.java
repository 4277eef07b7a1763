package balas.ruby.embed;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.lang.invoke.MethodType;
import java.lang.reflect.Array;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** Carries values between Java and one runtime. */
final class Conversion {
  /** The {@link #cost} of a value that a type cannot hold. */
  static final int NO_FIT = 1 << 20;

  private static final int AS_OBJECT = 20;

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

  private final Ruby ruby;

  Conversion(Ruby ruby) {
    this.ruby = ruby;
  }

  static String text(Context ctx, RubyString string) {
    if (string.isAscii()
        || string.encoding() == UTF8Encoding.INSTANCE
        || string.encoding() == ASCIIEncoding.INSTANCE) {
      return new String(string.bytes(), string.start, string.length, StandardCharsets.UTF_8);
    }
    return Convert.toStr(ctx, ctx.send(string, "encode", RubyString.of(ctx, "UTF-8"))).toString();
  }

  /** Ruby's values for Java's, with lists, arrays and maps copied. */
  Object[] copyAll(Context ctx, @Nullable Object[] values) {
    IdentityHashMap<Object, Object> copies = new IdentityHashMap<>();
    Object[] converted = new Object[values.length];
    for (int i = 0; i < values.length; i++) {
      converted[i] = copy(ctx, values[i], copies);
    }
    return converted;
  }

  private Object copy(Context ctx, @Nullable Object value, IdentityHashMap<Object, Object> copies) {
    Object known = copies.get(value);
    if (known != null) {
      return known;
    } else if (value instanceof Map<?, ?> map) {
      RubyHash hash = RubyHash.create(ctx);
      copies.put(value, hash);
      map.forEach((key, each) -> hash.put(ctx, copy(ctx, key, copies), copy(ctx, each, copies)));
      return hash;
    } else if (value instanceof List<?> list) {
      RubyArray array = RubyArray.create(ctx);
      copies.put(value, array);
      list.forEach(each -> array.add(copy(ctx, each, copies)));
      return array;
    } else if (value != null && value.getClass().isArray() && !(value instanceof byte[])) {
      RubyArray array = RubyArray.create(ctx);
      copies.put(value, array);
      for (int i = 0; i < Array.getLength(value); i++) {
        array.add(copy(ctx, Array.get(value, i), copies));
      }
      return array;
    }
    return toRuby(ctx, value);
  }

  /** Ruby's value for what a Java member gave. Lists and maps stay Java's own. */
  Object fromMember(Context ctx, @Nullable Object value) {
    return value != null && value.getClass().isArray()
        ? copy(ctx, value, new IdentityHashMap<>())
        : toRuby(ctx, value);
  }

  private Object toRuby(Context ctx, @Nullable Object value) {
    return switch (value) {
      case null -> NIL;
      case Boolean truth -> Boolean.valueOf(truth.booleanValue());
      case Long _, Double _ -> value;
      case Integer _, Short _, Byte _ -> Long.valueOf(((Number) value).longValue());
      case Float number -> Double.valueOf(number.doubleValue());
      case BigInteger number -> Values.normalize(number);
      case String _, Character _ -> RubyString.of(ctx, value.toString());
      case byte[] bytes -> RubyString.of(ctx, bytes.clone(), ASCIIEncoding.INSTANCE);
      case RubyValue held when held.ruby == ruby -> held.value;
      case RubyValue _ -> throw ctx.errors.argumentError("the object belongs to another runtime");
      default -> ruby.java.wrap(ctx, value);
    };
  }

  /** How badly a type suits a value: 0 is best, and {@link #NO_FIT} is not at all. */
  static int cost(Context ctx, Object value, Class<?> type) {
    if (value == NIL) {
      return type.isPrimitive()
          ? NO_FIT
          : type == Object.class ? AS_OBJECT : type.isArray() ? 1 : 0;
    } else if (type == Object.class) {
      return AS_OBJECT;
    }
    Class<?> boxed = boxed(type);
    int boxing = type.isPrimitive() ? 0 : 1;
    return switch (value) {
      case Long number when !holds(boxed, number) -> NO_FIT;
      case Long _ -> rank(FOR_INTEGER, boxed, Long.class) + boxing;
      case Double _ -> rank(FOR_FLOAT, boxed, Double.class) + boxing;
      case Boolean _ -> rank(List.of(Boolean.class), boxed, Boolean.class) + boxing;
      case BigInteger _ -> rank(List.of(BigInteger.class, Double.class), boxed, BigInteger.class);
      case RubyString string when boxed == Character.class && text(ctx, string).length() != 1 ->
          NO_FIT;
      case RubyString _ -> rank(FOR_STRING, boxed, String.class);
      case RubySymbol _ -> rank(List.of(String.class), boxed, String.class);
      case JavaObject held ->
          type == held.value.getClass() ? 0 : type.isInstance(held.value) ? 1 : NO_FIT;
      case RubyArray _ when type.isAssignableFrom(ArrayList.class) -> 0;
      case RubyArray array when type.isArray() -> {
        int worst = 0;
        for (int i = 0; i < array.size; i++) {
          worst = Math.max(worst, cost(ctx, array.get(i), type.componentType()));
        }
        yield worst >= NO_FIT ? NO_FIT : 1 + worst / 2;
      }
      case RubyHash _ when type.isAssignableFrom(LinkedHashMap.class) -> 0;
      case RubyArray _, RubyHash _ -> NO_FIT;
      default -> {
        if (type == RubyValue.class) {
          yield 0;
        } else if (value instanceof RubyProc) {
          yield Implementation.isFunctional(type) ? 1 : NO_FIT;
        }
        yield type.isInterface() && !type.isSealed() && implementsAll(ctx, value, type)
            ? 1
            : NO_FIT;
      }
    };
  }

  private static boolean implementsAll(Context ctx, Object value, Class<?> type) {
    return Implementation.abstractMethods(type).stream()
        .allMatch(name -> Implementation.rubyName(ctx, value, name) != null);
  }

  private static int rank(List<Class<?>> choices, Class<?> type, Class<?> natural) {
    int index = choices.indexOf(type);
    return index >= 0 ? 2 * index : type.isAssignableFrom(natural) ? AS_OBJECT - 2 : NO_FIT;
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

  /** Java's value for Ruby's. Raises TypeError if the type cannot hold it. */
  @Nullable Object toJava(Context ctx, Object value, Class<?> type) {
    if (type == RubyValue.class) {
      return new RubyValue(ruby, value);
    } else if (cost(ctx, value, type) >= NO_FIT) {
      throw misfit(ctx, value, type);
    }
    return toFitting(ctx, value, type);
  }

  static RaiseException misfit(Context ctx, Object value, Class<?> type) {
    return ctx.errors.typeError(
        "can't convert " + Values.typeName(ctx, value) + " into " + type.getTypeName());
  }

  /** As {@link #toJava}, for a value that is known to fit. */
  @Nullable Object toFitting(Context ctx, Object value, Class<?> type) {
    Class<?> boxed = boxed(type);
    if (value instanceof Number number) {
      return narrow(number, boxed);
    } else if (value instanceof RubyString string && type == byte[].class) {
      return string.toBytes();
    } else if (value instanceof RubyString string && boxed == Character.class) {
      return text(ctx, string).charAt(0);
    } else if (value instanceof RubyArray array && type.isArray()) {
      Object elements = Array.newInstance(type.componentType(), array.size);
      for (int i = 0; i < array.size; i++) {
        Array.set(elements, i, toJava(ctx, array.get(i), type.componentType()));
      }
      return elements;
    }
    Object natural = natural(ctx, value, null);
    return natural instanceof RubyValue held && type.isInterface() ? held.as(type) : natural;
  }

  private static Object narrow(Number number, Class<?> type) {
    if (type == Integer.class) {
      return number.intValue();
    } else if (type == Short.class) {
      return number.shortValue();
    } else if (type == Byte.class) {
      return number.byteValue();
    } else if (type == Double.class) {
      return number.doubleValue();
    } else if (type == Float.class) {
      return number.floatValue();
    }
    return type == BigInteger.class && number instanceof Long small
        ? BigInteger.valueOf(small)
        : number;
  }

  private @Nullable Object natural(
      Context ctx, Object value, @Nullable IdentityHashMap<Object, Object> copies) {
    return switch (value) {
      case Number _, Boolean _ -> value;
      case RubyString string -> text(ctx, string);
      case RubySymbol symbol -> symbol.name;
      case JavaObject held -> held.value;
      case RubyArray _, RubyHash _ ->
          collection(ctx, value, copies == null ? new IdentityHashMap<>() : copies);
      default -> value == NIL ? null : new RubyValue(ruby, value);
    };
  }

  private Object collection(Context ctx, Object value, IdentityHashMap<Object, Object> copies) {
    ctx.poll();
    Object known = copies.get(value);
    if (known != null) {
      return known;
    } else if (value instanceof RubyArray array) {
      List<@Nullable Object> list = new ArrayList<>(array.size);
      copies.put(value, list);
      for (int i = 0; i < array.size; i++) {
        list.add(natural(ctx, array.get(i), copies));
      }
      return list;
    }
    RubyHash hash = ((RubyHash) value).copy(ctx);
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    copies.put(value, map);
    for (int entry = hash.first(); entry >= 0; entry = hash.next(entry)) {
      map.put(natural(ctx, hash.keyAt(entry), copies), natural(ctx, hash.valueAt(entry), copies));
    }
    return map;
  }
}
