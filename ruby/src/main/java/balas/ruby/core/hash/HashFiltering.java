package balas.ruby.core.hash;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Keeping some entries and dropping the others. */
@CoreModule("Hash")
public final class HashFiltering {
  private HashFiltering() {}

  /** Says whether any went. */
  private static boolean removeWhere(Context ctx, RubyHash hash, RubyProc test, boolean truth) {
    hash.checkFrozen(ctx);
    int before = hash.size();
    hash.iterators++;
    try {
      for (int entry = hash.first(); entry >= 0; entry = hash.next(entry)) {
        if (Values.isTruthy(test.call(ctx, hash.keyAt(entry), hash.valueAt(entry))) == truth) {
          hash.checkFrozen(ctx);
          hash.removeAt(entry);
        }
      }
    } finally {
      hash.iterators--;
    }
    return hash.size() != before;
  }

  private static Object filter(
      Context ctx, RubyHash hash, String method, @Nullable RubyProc test, boolean dropped) {
    if (test == null) {
      return HashIteration.enumerator(ctx, hash, method);
    }
    RubyHash result = hash.copy(ctx);
    removeWhere(ctx, result, test, dropped);
    result.trim();
    return result;
  }

  @Builtin({"select", "filter"})
  public static Object select(Context ctx, RubyHash self, @Nullable RubyProc block) {
    return filter(ctx, self, "select", block, false);
  }

  @Builtin("reject")
  public static Object reject(Context ctx, RubyHash self, @Nullable RubyProc block) {
    return filter(ctx, self, "reject", block, true);
  }

  @Builtin({"select!", "filter!"})
  public static Object selectInPlace(Context ctx, RubyHash self, @Nullable RubyProc block) {
    if (block == null) {
      return HashIteration.enumerator(ctx, self, "select!");
    }
    return removeWhere(ctx, self, block, false) ? self : NIL;
  }

  @Builtin("reject!")
  public static Object rejectInPlace(Context ctx, RubyHash self, @Nullable RubyProc block) {
    if (block == null) {
      return HashIteration.enumerator(ctx, self, "reject!");
    }
    return removeWhere(ctx, self, block, true) ? self : NIL;
  }

  @Builtin("keep_if")
  public static Object keepIf(Context ctx, RubyHash self, @Nullable RubyProc block) {
    if (block == null) {
      return HashIteration.enumerator(ctx, self, "keep_if");
    }
    removeWhere(ctx, self, block, false);
    return self;
  }

  @Builtin("delete_if")
  public static Object deleteIf(Context ctx, RubyHash self, @Nullable RubyProc block) {
    if (block == null) {
      return HashIteration.enumerator(ctx, self, "delete_if");
    }
    removeWhere(ctx, self, block, true);
    return self;
  }

  @Builtin("compact")
  public static RubyHash compact(Context ctx, RubyHash self) {
    RubyHash result = HashCreation.duplicate(ctx, self);
    compactInPlace(ctx, result);
    return result;
  }

  @Builtin("compact!")
  public static Object compactInPlace(Context ctx, RubyHash self) {
    self.checkFrozen(ctx);
    int before = self.size();
    for (int entry = self.first(); entry >= 0; entry = self.next(entry)) {
      if (self.valueAt(entry) == NIL) {
        self.removeAt(entry);
      }
    }
    return self.size() == before ? NIL : self;
  }

  @Builtin("slice")
  public static RubyHash slice(Context ctx, RubyHash self, Object[] keys) {
    RubyHash result = self.emptyLike(ctx);
    for (Object key : keys) {
      Object value = self.get(ctx, key);
      if (value != null) {
        result.put(ctx, key, value);
      }
    }
    return result;
  }

  @Builtin("except")
  public static RubyHash except(Context ctx, RubyHash self, Object[] keys) {
    RubyHash result = self.copy(ctx);
    for (Object key : keys) {
      result.remove(ctx, key);
    }
    return result;
  }
}
