package balas.ruby.core.hash;

import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyHash;
import java.util.function.BiPredicate;

/** Walks over a hash, which meanwhile refuses new keys. Ruby code does so by entry number. */
public final class HashIteration {
  /** What is done with each pair. */
  interface Visitor {
    void visit(Object key, Object value);
  }

  private HashIteration() {}

  static void each(RubyHash hash, Visitor visitor) {
    find(
        hash,
        (key, value) -> {
          visitor.visit(key, value);
          return false;
        });
  }

  /** The first entry that passes the test, or -1. The test may have deleted it. */
  static int find(RubyHash hash, BiPredicate<Object, Object> test) {
    hash.iterators++;
    try {
      int entry = hash.first();
      while (entry >= 0 && !test.test(hash.keyAt(entry), hash.valueAt(entry))) {
        entry = hash.next(entry);
      }
      return entry;
    } finally {
      hash.iterators--;
    }
  }

  static Object enumerator(Context ctx, RubyHash hash, String method) {
    return Enumerators.create(ctx, hash, method, Context.NO_ARGUMENTS, c -> (long) hash.size());
  }

  /** Gives the first entry or -1. {@code hash_leave} must follow. */
  @Primitive("hash_enter")
  public static long enter(RubyHash hash) {
    hash.iterators++;
    return hash.first();
  }

  @Primitive("hash_leave")
  public static void leave(RubyHash hash) {
    hash.iterators--;
  }

  @Primitive(value = "hash_next", effect = Effect.READS)
  public static long next(RubyHash hash, long entry) {
    return hash.next((int) entry);
  }

  @Primitive(value = "hash_key", effect = Effect.READS)
  public static Object key(RubyHash hash, long entry) {
    return hash.keyAt((int) entry);
  }

  @Primitive(value = "hash_value", effect = Effect.READS)
  public static Object value(RubyHash hash, long entry) {
    return hash.valueAt((int) entry);
  }

  @Primitive(value = "hash_size", effect = Effect.READS)
  public static long size(RubyHash hash) {
    return hash.size();
  }
}
