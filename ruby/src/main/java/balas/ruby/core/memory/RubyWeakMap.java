package balas.ruby.core.memory;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * An instance of ObjectSpace::WeakMap: keys by identity, and an entry goes with its key or value.
 */
@CoreModule("ObjectSpace::WeakMap")
public final class RubyWeakMap extends RubyBasicObject {
  private static final class Key extends WeakSlot {
    private final int hash;

    Key(Object key) {
      super(key, null);
      hash = Values.identityHash(key);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      Object own = get();
      return this == other
          || (other instanceof Key that
              && own != null
              && that.get() instanceof Object theirs
              && Values.isIdentical(own, theirs));
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  private record Pair(Object key, Object value) {}

  private final Map<Key, WeakSlot> entries = new LinkedHashMap<>();
  private int sweepAt;

  RubyWeakMap(Shape shape) {
    super(shape);
  }

  private void sweep() {
    entries
        .entrySet()
        .removeIf(entry -> entry.getKey().refersTo(null) || entry.getValue().refersTo(null));
    sweepAt = 2 * entries.size() + 16;
  }

  private List<Pair> pairs() {
    List<Pair> pairs = new ArrayList<>();
    entries.forEach(
        (weakKey, weakValue) -> {
          if (weakKey.get() instanceof Object key && weakValue.get() instanceof Object value) {
            pairs.add(new Pair(key, value));
          }
        });
    return pairs;
  }

  @Builtin("[]")
  public static @Nullable Object get(RubyWeakMap self, Object key) {
    WeakSlot value = self.entries.get(new Key(key));
    return value == null ? null : value.get();
  }

  @Builtin("[]=")
  public static Object put(RubyWeakMap self, Object key, Object value) {
    if (self.entries.size() >= self.sweepAt) {
      self.sweep();
    }
    self.entries.put(new Key(key), new WeakSlot(value, null));
    return value;
  }

  @Builtin({"include?", "member?", "key?"})
  public static boolean includes(RubyWeakMap self, Object key) {
    return get(self, key) != null;
  }

  @Builtin("delete")
  public static @Nullable Object delete(
      Context ctx, RubyWeakMap self, Object key, @Nullable RubyProc block) {
    WeakSlot removed = self.entries.remove(new Key(key));
    Object value = removed == null ? null : removed.get();
    return value == null && block != null ? block.call(ctx, key) : value;
  }

  @Builtin({"size", "length"})
  public static int size(RubyWeakMap self) {
    self.sweep();
    return self.entries.size();
  }

  @Builtin("keys")
  public static Object keys(Context ctx, RubyWeakMap self) {
    return RubyArray.copyOf(ctx, self.pairs().stream().map(Pair::key).toList());
  }

  @Builtin("values")
  public static Object values(Context ctx, RubyWeakMap self) {
    return RubyArray.copyOf(ctx, self.pairs().stream().map(Pair::value).toList());
  }

  @Builtin({"each", "each_pair"})
  public static Object each(Context ctx, RubyWeakMap self, @Nullable RubyProc block) {
    self.pairs().forEach(pair -> required(ctx, block).call(ctx, pair.key(), pair.value()));
    return self;
  }

  @Builtin("each_key")
  public static Object eachKey(Context ctx, RubyWeakMap self, @Nullable RubyProc block) {
    self.pairs().forEach(pair -> required(ctx, block).call(ctx, pair.key()));
    return self;
  }

  @Builtin("each_value")
  public static Object eachValue(Context ctx, RubyWeakMap self, @Nullable RubyProc block) {
    self.pairs().forEach(pair -> required(ctx, block).call(ctx, pair.value()));
    return self;
  }

  @Builtin("inspect")
  public static String inspect(Context ctx, RubyWeakMap self) {
    StringJoiner text = new StringJoiner(", ", ": ", "").setEmptyValue("");
    for (Pair pair : self.pairs()) {
      text.add(describe(ctx, pair.key()) + " => " + describe(ctx, pair.value()));
    }
    return "#<" + self.realClass() + ":" + Values.address(self) + text + ">";
  }

  private static String describe(Context ctx, Object value) {
    return value instanceof RubyBasicObject
        ? Values.defaultToString(ctx, value)
        : Values.inspect(ctx, value).toString();
  }

  private static RubyProc required(Context ctx, @Nullable RubyProc block) {
    if (block == null) {
      throw ctx.errors.noBlockGiven();
    }
    return block;
  }
}
