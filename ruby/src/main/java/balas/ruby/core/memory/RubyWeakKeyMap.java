package balas.ruby.core.memory;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyProc;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An instance of ObjectSpace::WeakKeyMap: keys by {@code eql?}, and an entry goes with its key. */
@CoreModule("ObjectSpace::WeakKeyMap")
public final class RubyWeakKeyMap extends RubyBasicObject {
  private static final class Association extends WeakSlot {
    final int hash;
    Object value = NIL;

    Association(Object key, int hash, ReferenceQueue<Object> collected) {
      super(key, collected);
      this.hash = hash;
    }
  }

  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
  private final Map<Integer, List<Association>> byHash = new HashMap<>();

  RubyWeakKeyMap(Shape shape) {
    super(shape);
  }

  private @Nullable Association find(Context ctx, Object key, int hash) {
    for (Reference<?> dead = collected.poll(); dead != null; dead = collected.poll()) {
      remove((Association) dead);
    }
    for (Association candidate : List.copyOf(byHash.getOrDefault(hash, List.of()))) {
      if (candidate.get() instanceof Object known && Values.isEql(ctx, key, known)) {
        return candidate;
      }
    }
    return null;
  }

  private @Nullable Association find(Context ctx, Object key) {
    return find(ctx, key, Values.hash(ctx, key));
  }

  private void remove(Association association) {
    List<Association> bucket = byHash.get(association.hash);
    if (bucket != null && bucket.remove(association) && bucket.isEmpty()) {
      byHash.remove(association.hash);
    }
  }

  @Builtin("[]")
  public static Object get(Context ctx, RubyWeakKeyMap self, Object key) {
    Association found = self.find(ctx, key);
    return found == null ? NIL : found.value;
  }

  @Builtin("[]=")
  public static Object put(Context ctx, RubyWeakKeyMap self, Object key, Object value) {
    if (!(key instanceof RubyBasicObject)) {
      throw ctx.errors.argumentError("WeakKeyMap keys must be garbage collectable");
    }
    int hash = Values.hash(ctx, key);
    Association association = self.find(ctx, key, hash);
    if (association == null) {
      association = new Association(key, hash, self.collected);
      self.byHash.computeIfAbsent(hash, unused -> new ArrayList<>(1)).add(association);
    }
    association.value = value;
    return value;
  }

  @Builtin("getkey")
  public static @Nullable Object getKey(Context ctx, RubyWeakKeyMap self, Object key) {
    Association found = self.find(ctx, key);
    return found == null ? null : found.get();
  }

  @Builtin("key?")
  public static boolean hasKey(Context ctx, RubyWeakKeyMap self, Object key) {
    return self.find(ctx, key) != null;
  }

  @Builtin("delete")
  public static Object delete(
      Context ctx, RubyWeakKeyMap self, Object key, @Nullable RubyProc block) {
    Association found = self.find(ctx, key);
    if (found == null) {
      return block == null ? NIL : block.call(ctx, key);
    }
    self.remove(found);
    return found.value;
  }

  @Builtin("clear")
  public static Object clear(RubyWeakKeyMap self) {
    self.byHash.clear();
    return self;
  }

  @Builtin("inspect")
  public static String inspect(RubyWeakKeyMap self) {
    long size =
        self.byHash.values().stream()
            .flatMap(List::stream)
            .filter(each -> !each.refersTo(null))
            .count();
    return "#<" + self.realClass() + ":" + Values.address(self) + " size=" + size + ">";
  }
}
