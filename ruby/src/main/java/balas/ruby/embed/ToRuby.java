package balas.ruby.embed;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.hash.SetPrimitives;
import balas.ruby.core.kernel.Features;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.bigdecimal.RubyDecimal;
import java.lang.reflect.Array;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** One conversion of Java's values into Ruby's. It keeps the data, or raises. */
final class ToRuby {
  private final Ruby ruby;
  private final Context ctx;

  /** By the Java collections, so that a part which is shared is copied once. */
  private @Nullable IdentityHashMap<Object, Object> copies;

  ToRuby(Ruby ruby, Context ctx) {
    this.ruby = ruby;
    this.ctx = ctx;
  }

  /** The copy of each collection and array that has been met. */
  IdentityHashMap<Object, Object> copies() {
    if (copies == null) {
      copies = new IdentityHashMap<>();
    }
    return copies;
  }

  Object[] copyAll(@Nullable Object[] values) {
    Object[] converted = new Object[values.length];
    for (int i = 0; i < values.length; i++) {
      converted[i] = copy(values[i]);
    }
    return converted;
  }

  /** Calls a method. The arguments may end in {@link Keywords}, a {@link Block}, or both. */
  Object send(Object receiver, String method, @Nullable Object[] arguments) {
    return prepareSend(receiver, method, arguments).get();
  }

  /** As {@link #send}, but copies the arguments now and calls later. */
  Supplier<Object> prepareSend(Object receiver, String method, @Nullable Object[] arguments) {
    int count = arguments.length;
    Block block = count > 0 && arguments[count - 1] instanceof Block last ? last : null;
    count -= block == null ? 0 : 1;
    Keywords keywords = count > 0 && arguments[count - 1] instanceof Keywords last ? last : null;
    boolean named = keywords != null && !keywords.values().isEmpty();
    count -= keywords == null || named ? 0 : 1;
    Arguments values = new Arguments(copyAll(Arrays.copyOf(arguments, count)), named);
    RubyProc proc = block == null ? null : procFor(block);
    return () -> ctx.send(receiver, RubySymbol.of(method), values, proc);
  }

  private RubyProc procFor(Block block) {
    Ruby owner = ruby;
    return NativeProc.of(
        ctx,
        (caller, arguments, passed) -> {
          ToJava toJava = new ToJava(owner, caller);
          Object[] values = Arrays.stream(arguments.values).map(toJava::convert).toArray();
          Object result = owner.bridge.call(caller, () -> block.call(values));
          return new ToRuby(owner, caller).copy(result);
        });
  }

  /** Copies whatever Ruby has a class for. */
  Object copy(@Nullable Object value) {
    Object simple = simple(value);
    if (simple != null || value == null) {
      return Values.orNil(simple);
    }
    Object known = copies == null ? null : copies.get(value);
    if (known != null) {
      return known;
    }
    return switch (value) {
      case Map<?, ?> map -> hash(map);
      case List<?> list -> array(value, list);
      case Set<?> set -> set(set);
      case Keywords keywords -> hash(keywords);
      case Block block -> procFor(block);
      case BigDecimal number -> {
        Features.require(ctx, "bigdecimal");
        yield RubyDecimal.of(ctx, number);
      }
      default -> {
        if (value.getClass().isArray()) {
          yield array(value, elementsOf(value));
        }
        Object time = Times.toRuby(ctx, value);
        yield time != null ? time : ruby.java.wrap(ctx, value);
      }
    };
  }

  /** Leaves Java its own objects, but for numbers, text and arrays. */
  Object keep(@Nullable Object value) {
    Object simple = simple(value);
    if (simple != null || value == null) {
      return Values.orNil(simple);
    }
    return value.getClass().isArray()
        ? RubyArray.of(ctx, elementsOf(value).stream().map(this::keepElement).toArray())
        : ruby.java.wrap(ctx, value);
  }

  private Object keepElement(@Nullable Object element) {
    return element instanceof List || element instanceof Map || element instanceof Object[]
        ? copy(element)
        : keep(element);
  }

  static List<@Nullable Object> elementsOf(Object array) {
    return IntStream.range(0, Array.getLength(array)).mapToObj(i -> Array.get(array, i)).toList();
  }

  private @Nullable Object simple(@Nullable Object value) {
    return switch (value) {
      case null -> NIL;
      case Long _, Double _ -> value;
      case Integer _, Short _, Byte _ -> Long.valueOf(((Number) value).longValue());
      case String _, Character _ -> Text.toRuby(ctx, value.toString());
      case Boolean truth -> Boolean.valueOf(truth.booleanValue());
      case Float number -> Double.valueOf(number.doubleValue());
      case BigInteger number -> Values.normalize(number);
      case byte[] bytes -> RubyString.of(ctx, bytes.clone(), ASCIIEncoding.INSTANCE);
      case RubyValue held when held.ruby == ruby -> held.value;
      case RubyValue _ -> throw ctx.errors.argumentError("the object belongs to another runtime");
      default -> null;
    };
  }

  private Object array(Object original, List<?> elements) {
    RubyArray array = RubyArray.create(ctx);
    copies().put(original, array);
    elements.forEach(each -> array.add(copy(each)));
    return array;
  }

  private Object hash(Map<?, ?> map) {
    RubyHash hash = RubyHash.create(ctx);
    copies().put(map, hash);
    map.forEach((key, each) -> add(hash, copy(key), copy(each)));
    return hash;
  }

  private Object hash(Keywords keywords) {
    RubyHash hash = RubyHash.create(ctx);
    keywords
        .values()
        .forEach((key, each) -> add(hash, Text.toRuby(ctx, key).toSymbol(), copy(each)));
    return hash;
  }

  private Object set(Set<?> elements) {
    Object set = ctx.send(ctx.constant("Set"), "new");
    RubyHash members = SetPrimitives.membersOf(set);
    if (members == null) {
      throw ctx.errors.wrongType(set, "Set");
    }
    copies().put(elements, set);
    elements.forEach(each -> add(members, copy(each), true));
    return set;
  }

  private void add(RubyHash hash, Object key, Object value) {
    int before = hash.size();
    hash.put(ctx, key, value);
    if (hash.size() == before) {
      throw ctx.errors.argumentError(
          "can't convert the key " + Values.inspect(ctx, key) + ": in Ruby it equals another");
    }
  }
}
