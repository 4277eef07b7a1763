package balas.ruby.core.hash;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Merging hashes, and changing their keys and values. */
@CoreModule("Hash")
public final class HashTransforms {
  private HashTransforms() {}

  @Builtin("merge")
  public static RubyHash merge(
      Context ctx, RubyHash self, Object[] others, @Nullable RubyProc block) {
    return update(ctx, HashCreation.duplicate(ctx, self), others, block);
  }

  @Builtin({"update", "merge!"})
  public static RubyHash update(
      Context ctx, RubyHash self, Object[] others, @Nullable RubyProc block) {
    self.checkFrozen(ctx);
    for (Object other : others) {
      HashIteration.each(
          Convert.toHash(ctx, other),
          (key, value) -> {
            Object old = block == null ? null : self.get(ctx, key);
            Object merged =
                block == null || old == null ? value : resolve(ctx, self, block, key, old, value);
            HashAccess.write(ctx, self, key, merged);
          });
    }
    return self;
  }

  /** The block may not add keys meanwhile. */
  private static Object resolve(
      Context ctx, RubyHash hash, RubyProc block, Object... keyAndValues) {
    hash.iterators++;
    try {
      return block.callN(ctx, null, keyAndValues, false);
    } finally {
      hash.iterators--;
    }
  }

  @Builtin("invert")
  public static RubyHash invert(Context ctx, RubyHash self) {
    RubyHash result = RubyHash.create(ctx);
    HashIteration.each(self, (key, value) -> result.put(ctx, value, key));
    return result;
  }

  @Builtin("transform_values")
  public static Object transformValues(Context ctx, RubyHash self, @Nullable RubyProc block) {
    return block == null
        ? HashIteration.enumerator(ctx, self, "transform_values")
        : transformValuesInPlace(ctx, self.copy(ctx), block);
  }

  @Builtin("transform_values!")
  public static Object transformValuesInPlace(
      Context ctx, RubyHash self, @Nullable RubyProc block) {
    if (block == null) {
      return HashIteration.enumerator(ctx, self, "transform_values!");
    }
    self.checkFrozen(ctx);
    self.iterators++;
    try {
      for (int entry = self.first(); entry >= 0; entry = self.next(entry)) {
        Object value = block.call(ctx, self.valueAt(entry));
        self.checkFrozen(ctx);
        self.setValueAt(entry, value);
      }
    } finally {
      self.iterators--;
    }
    return self;
  }

  @Builtin("transform_keys")
  public static Object transformKeys(
      Context ctx, RubyHash self, @Nullable RubyHash renames, @Nullable RubyProc block) {
    if (renames == null && block == null) {
      return HashIteration.enumerator(ctx, self, "transform_keys");
    }
    RubyHash result = RubyHash.create(ctx);
    HashIteration.each(
        self, (key, value) -> result.put(ctx, newKey(ctx, key, renames, block), value));
    return result;
  }

  @Builtin("transform_keys!")
  public static Object transformKeysInPlace(
      Context ctx, RubyHash self, @Nullable RubyHash renames, @Nullable RubyProc block) {
    if (renames == null && block == null) {
      return HashIteration.enumerator(ctx, self, "transform_keys!");
    }
    self.checkFrozen(ctx);
    RubyHash produced = self.emptyLike(ctx);
    HashIteration.each(
        self.copy(ctx),
        (key, value) -> {
          Object renamed = newKey(ctx, key, renames, block);
          if (produced.find(ctx, key) < 0) {
            HashAccess.delete(ctx, self, key, null);
          }
          HashAccess.write(ctx, self, renamed, value);
          produced.put(ctx, renamed, true);
        });
    return self;
  }

  private static Object newKey(
      Context ctx, Object key, @Nullable RubyHash renames, @Nullable RubyProc block) {
    Object renamed = renames == null ? null : renames.get(ctx, key);
    return renamed != null ? renamed : block != null ? block.call(ctx, key) : key;
  }
}
