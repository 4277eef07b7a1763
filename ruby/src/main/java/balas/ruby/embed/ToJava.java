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
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.bigdecimal.RubyDecimal;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One conversion of Ruby's values into Java's. It keeps the data, or raises. */
final class ToJava {
  private final Ruby ruby;
  private final Context ctx;

  /** By the Ruby collections, so that a part which is shared is copied once. */
  private @Nullable IdentityHashMap<Object, Object> copies;

  ToJava(Ruby ruby, Context ctx) {
    this.ruby = ruby;
    this.ctx = ctx;
  }

  /** Makes a Ruby collection convert to the Java one that it was copied from. */
  void restore(Object copy, Object original) {
    copies().put(copy, original);
  }

  private IdentityHashMap<Object, Object> copies() {
    if (copies == null) {
      copies = new IdentityHashMap<>();
    }
    return copies;
  }

  @Nullable Object convert(Object value) {
    return convertFitting(value, JavaType.ANY);
  }

  /** Raises TypeError if the type cannot hold the value. */
  @Nullable Object convert(Object value, JavaType type) {
    if (type.raw() == RubyValue.class) {
      return new RubyValue(ruby, value);
    } else if (Fit.cost(ctx, value, type.raw()) >= Fit.NONE) {
      throw Fit.misfit(ctx, value, type.raw());
    }
    Object converted = convertFitting(value, type);
    if (value instanceof Number number && !isFaithful(number, converted)) {
      throw Fit.misfit(ctx, value, type.raw());
    }
    return converted;
  }

  /** An Integer must keep every digit. A Float may be rounded, but must stay finite. */
  private static boolean isFaithful(Number number, @Nullable Object converted) {
    if (!(converted instanceof Double || converted instanceof Float)) {
      return true;
    }
    double result = ((Number) converted).doubleValue();
    return number instanceof Double given
        ? Double.isFinite(result) == Double.isFinite(given)
        : Double.isFinite(result) && new BigDecimal(result).toBigInteger().equals(wide(number));
  }

  /** For a value that {@link Fit} has passed. Its elements are still checked. */
  @Nullable Object convertFitting(Object value, JavaType type) {
    Class<?> raw = type.raw();
    return switch (value) {
      case Number _, RubyRational _ when raw == Duration.class -> Times.toDuration(ctx, value);
      case Number number -> narrow(number, Fit.boxed(raw));
      case Boolean _ -> value;
      case RubyString string -> text(string, raw);
      case RubySymbol symbol -> Text.toJava(ctx, symbol);
      case JavaObject held -> held.value;
      case RubyArray array when raw.isArray() -> array(array, type.argument(0));
      case RubyArray array -> list(array, type.argument(0));
      case RubyHash hash -> map(hash, type.argument(0), type.argument(1));
      default -> value == NIL ? null : object(value, type);
    };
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
    } else if (type == BigDecimal.class) {
      return new BigDecimal(wide(number));
    }
    return type == BigInteger.class ? wide(number) : number;
  }

  private static BigInteger wide(Number integer) {
    return integer instanceof BigInteger big ? big : BigInteger.valueOf(integer.longValue());
  }

  private Object text(RubyString string, Class<?> type) {
    if (type == byte[].class || (type == Object.class && Text.isBinary(string))) {
      return string.toBytes();
    }
    String text = Text.toJava(ctx, string);
    return Fit.boxed(type) == Character.class ? (Object) text.charAt(0) : text;
  }

  private Object object(Object value, JavaType type) {
    if (Fit.costOfCopy(ctx, value, type.raw()) >= Fit.NONE) {
      RubyValue held = new RubyValue(ruby, value);
      return type.raw().isInterface() ? Implementation.of(held, type) : held;
    } else if (value instanceof RubyDecimal decimal) {
      return decimal.requireFinite(ctx);
    }
    RubyHash members = SetPrimitives.membersOf(value);
    return members != null
        ? set(value, members, type.argument(0))
        : Times.toJava(ctx, value, type.raw());
  }

  private Object array(RubyArray array, JavaType component) {
    Object[] elements = array.toArray();
    Object copy = Array.newInstance(component.raw(), elements.length);
    for (int i = 0; i < elements.length; i++) {
      Array.set(copy, i, convert(elements[i], component));
    }
    return copy;
  }

  private Object list(RubyArray array, JavaType element) {
    List<@Nullable Object> list = new ArrayList<>();
    return fill(
        array,
        list,
        element.isAny(),
        () -> {
          for (int i = 0; i < array.size; i++) {
            list.add(convert(array.get(i), element));
          }
        });
  }

  private Object set(Object value, RubyHash members, JavaType element) {
    Set<@Nullable Object> set = new LinkedHashSet<>();
    return fill(
        value,
        set,
        element.isAny(),
        () -> {
          RubyHash entries = members.copy(ctx);
          for (int entry = entries.first(); entry >= 0; entry = entries.next(entry)) {
            if (!set.add(convert(entries.keyAt(entry), element))) {
              throw collision(entries.keyAt(entry));
            }
          }
        });
  }

  private Object map(RubyHash hash, JavaType key, JavaType value) {
    Map<@Nullable Object, @Nullable Object> map = new LinkedHashMap<>();
    return fill(
        hash,
        map,
        key.isAny() && value.isAny(),
        () -> {
          RubyHash entries = hash.copy(ctx);
          for (int entry = entries.first(); entry >= 0; entry = entries.next(entry)) {
            int before = map.size();
            map.put(convert(entries.keyAt(entry), key), convert(entries.valueAt(entry), value));
            if (map.size() == before) {
              throw collision(entries.keyAt(entry));
            }
          }
        });
  }

  /** Only untyped copies are shared: another place may want other types of the same collection. */
  private Object fill(Object collection, Object copy, boolean untyped, Runnable filling) {
    ctx.poll();
    Object known = untyped ? copies().putIfAbsent(collection, copy) : null;
    if (known != null) {
      return known;
    }
    filling.run();
    return copy;
  }

  RaiseException collision(Object key) {
    return ctx.errors.typeError(
        "can't convert the key " + Values.inspect(ctx, key) + ": in Java it equals another");
  }
}
