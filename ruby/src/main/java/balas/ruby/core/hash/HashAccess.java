package balas.ruby.core.hash;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.array.ArrayCreation;
import balas.ruby.core.array.Digging;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;

/** Reading, storing and deleting single entries. */
@CoreModule("Hash")
public final class HashAccess {
  private static final RubySymbol DEFAULT = RubySymbol.of("default");

  private HashAccess() {}

  @Builtin(
      value = {"size", "length"},
      effect = Effect.READS)
  public static long size(RubyHash self) {
    return self.size();
  }

  @Builtin(value = "empty?", effect = Effect.READS)
  public static boolean isEmpty(RubyHash self) {
    return self.size() == 0;
  }

  @Builtin(value = "[]", intrinsic = Intrinsic.LOOK_UP)
  public static Object read(Context ctx, RubyHash self, Object key) {
    Object value = self.get(ctx, key);
    return value != null ? value : missing(ctx, self, key);
  }

  /** What reading a key that is not there gives. */
  public static Object missing(Context ctx, RubyHash self, Object key) {
    return self.defaultProc == null
            && self.shape.metaClass == ctx.classes.hash
            && ctx.invalidation.coreHashDefault.isValid()
        ? self.defaultValue
        : askDefault(ctx, self, key);
  }

  private static Object askDefault(Context ctx, RubyHash self, Object key) {
    RubyMethod method = Dispatch.find(ctx, self, DEFAULT);
    if (self.defaultProc != null
        || !(method instanceof BuiltinMethod builtin && builtin.originalName == DEFAULT)) {
      return method.call1(ctx, self, null, key);
    } else if (self.shape.metaClass == ctx.classes.hash) {
      ctx.invalidation.coreHashDefault = ctx.classes.hash.methods.lookup(DEFAULT).assumption();
    }
    return self.defaultValue;
  }

  @Builtin({"[]=", "store"})
  public static Object write(Context ctx, RubyHash self, Object key, Object value) {
    self.checkFrozen(ctx);
    self.put(ctx, key, value);
    return value;
  }

  @Builtin(
      value = {"key?", "include?", "member?", "has_key?"},
      intrinsic = Intrinsic.HAS_KEY)
  public static boolean hasKey(Context ctx, RubyHash self, Object key) {
    return self.find(ctx, key) >= 0;
  }

  @Builtin({"value?", "has_value?"})
  public static boolean hasValue(Context ctx, RubyHash self, Object wanted) {
    return HashIteration.find(self, (key, value) -> Values.isEqual(ctx, value, wanted)) >= 0;
  }

  @Builtin("any?")
  public static boolean hasAny(
      Context ctx, RubyHash self, @Nullable Object pattern, @Nullable RubyProc block) {
    BiPredicate<Object, Object> test;
    if (self.size() == 0) {
      return false;
    } else if (pattern != null) {
      if (block != null) {
        ArrayCreation.warnBlockUnused(ctx, false);
      }
      test =
          (key, value) ->
              Values.isTruthy(ctx.send(pattern, Names.CASE_EQUAL, RubyArray.of(ctx, key, value)));
    } else if (block == null) {
      return true;
    } else if (block.arity() > 1 && !block.isLambda()) {
      test = (key, value) -> Values.isTruthy(block.call(ctx, key, value));
    } else {
      test = (key, value) -> Values.isTruthy(block.call(ctx, RubyArray.of(ctx, key, value)));
    }
    return HashIteration.find(self, test) >= 0;
  }

  @Builtin("key")
  public static Object keyOf(Context ctx, RubyHash self, Object wanted) {
    return firstPair(ctx, self, (key, value) -> Values.isEqual(ctx, value, wanted))
            instanceof RubyArray pair
        ? pair.get(0)
        : NIL;
  }

  @Builtin("assoc")
  public static Object assoc(Context ctx, RubyHash self, Object wanted) {
    int entry = self.find(ctx, wanted);
    if (entry >= 0) {
      return RubyArray.of(ctx, self.keyAt(entry), self.valueAt(entry));
    }
    return firstPair(ctx, self, (key, value) -> Values.isEqual(ctx, wanted, key));
  }

  @Builtin("rassoc")
  public static Object rassoc(Context ctx, RubyHash self, Object wanted) {
    return firstPair(ctx, self, (key, value) -> Values.isEqual(ctx, wanted, value));
  }

  private static Object firstPair(Context ctx, RubyHash hash, BiPredicate<Object, Object> test) {
    Object[] pair = new Object[2];
    BiPredicate<Object, Object> remembering =
        (key, value) -> {
          pair[0] = key;
          pair[1] = value;
          return test.test(key, value);
        };
    return HashIteration.find(hash, remembering) < 0 ? NIL : RubyArray.of(ctx, pair);
  }

  @Builtin("fetch")
  public static Object fetch(
      Context ctx, RubyHash self, Object key, @Nullable Object fallback, @Nullable RubyProc block) {
    if (fallback != null && block != null) {
      ArrayCreation.warnBlockSupersedes(ctx);
    }
    Object value = self.get(ctx, key);
    if (value != null) {
      return value;
    } else if (block != null) {
      return block.call(ctx, key);
    } else if (fallback != null) {
      return fallback;
    }
    throw ctx.errors
        .raise(ErrorClass.KEY_ERROR, "key not found: " + describeKey(ctx, key))
        .with("receiver", self)
        .with("key", key);
  }

  private static String describeKey(Context ctx, Object key) {
    try {
      String text = Values.inspect(ctx, key).toString();
      return text.codePointCount(0, text.length()) <= 65
          ? text
          : text.substring(0, text.offsetByCodePoints(0, 62)) + "...";
    } catch (RaiseException e) {
      return Values.defaultToString(ctx, key);
    }
  }

  @Builtin("fetch_values")
  public static RubyArray fetchValues(
      Context ctx, RubyHash self, Object[] keys, @Nullable RubyProc block) {
    RubyArray values = RubyArray.create(ctx);
    for (Object key : keys) {
      values.add(fetch(ctx, self, key, null, block));
    }
    return values;
  }

  @Builtin("values_at")
  public static RubyArray valuesAt(Context ctx, RubyHash self, Object[] keys) {
    RubyArray values = RubyArray.create(ctx);
    for (Object key : keys) {
      values.add(read(ctx, self, key));
    }
    return values;
  }

  @Builtin("dig")
  public static Object dig(Context ctx, RubyHash self, Object key, Object[] keys) {
    return Digging.into(ctx, read(ctx, self, key), keys);
  }

  @Builtin("delete")
  public static Object delete(Context ctx, RubyHash self, Object key, @Nullable RubyProc block) {
    self.checkFrozen(ctx);
    Object removed = self.remove(ctx, key);
    return removed != null ? removed : block != null ? block.call(ctx, key) : NIL;
  }

  @Builtin("shift")
  public static Object shift(Context ctx, RubyHash self) {
    self.checkFrozen(ctx);
    int entry = self.first();
    if (entry < 0) {
      return NIL;
    }
    RubyArray pair = RubyArray.of(ctx, self.keyAt(entry), self.valueAt(entry));
    self.removeAt(entry);
    return pair;
  }

  @Builtin("clear")
  public static RubyHash clear(Context ctx, RubyHash self) {
    self.checkFrozen(ctx);
    self.clear();
    return self;
  }
}
