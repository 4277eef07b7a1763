package balas.ruby.core.array;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** Making and copying arrays. */
@CoreModule("Array")
public final class ArrayCreation {
  private ArrayCreation() {}

  @Builtin(value = "[]", kind = Builtin.Kind.SINGLETON)
  public static RubyArray literal(RubyClass self, Object[] elements) {
    return RubyArray.of(self.bareShape, elements.clone(), null);
  }

  @Builtin(value = "try_convert", kind = Builtin.Kind.SINGLETON)
  public static @Nullable RubyArray tryConvert(Context ctx, Object self, Object value) {
    return Convert.tryAry(ctx, value);
  }

  @Primitive("array_initialize")
  public static RubyArray initialize(Context ctx, RubyArray array, long size, Object value) {
    array.checkFrozen(ctx);
    array.fill(Sizes.requested(ctx, size), value);
    return array;
  }

  /** Copies {@code source}, and says so, if it converts to an array. */
  @Primitive("array_initialize_from?")
  public static boolean initializeFrom(Context ctx, RubyArray array, Object source) {
    array.checkFrozen(ctx);
    RubyArray elements = Convert.tryAry(ctx, source);
    if (elements != null) {
      array.replaceWith(elements);
    }
    return elements != null;
  }

  /** Empties an array that a block is about to give {@code size} elements. */
  @Primitive("array_restart")
  public static void restart(Context ctx, RubyArray array, long size) {
    array.checkFrozen(ctx);
    Sizes.requested(ctx, size);
    array.resize(0);
  }

  @Primitive("warn_block_supersedes")
  public static void warnBlockSupersedes(Context ctx) {
    Warnings.warn(ctx, "block supersedes default value argument");
  }

  @Primitive("warn_block_unused")
  public static void warnBlockUnused(Context ctx, boolean onlyIfVerbose) {
    if (!onlyIfVerbose || Values.isTruthy(ctx.runtime.verbose)) {
      Warnings.warn(ctx, "given block not used");
    }
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static RubyArray initializeCopy(Context ctx, RubyArray self, Object other) {
    return replace(ctx, self, other);
  }

  @Builtin("replace")
  public static RubyArray replace(Context ctx, RubyArray self, Object other) {
    self.checkFrozen(ctx);
    self.replaceWith(Convert.toAry(ctx, other));
    return self;
  }

  @Builtin("freeze")
  public static RubyArray freeze(RubyArray self) {
    self.freeze();
    return self;
  }

  @Builtin(value = "to_a", effect = Effect.READS)
  public static RubyArray toA(Context ctx, RubyArray self) {
    return self.realClass() == ctx.classes.array ? self : self.copy(ctx);
  }

  @Builtin(value = "to_ary", effect = Effect.READS)
  public static RubyArray toAry(RubyArray self) {
    return self;
  }

  @Builtin(value = "deconstruct", effect = Effect.READS)
  public static RubyArray deconstruct(RubyArray self) {
    return self;
  }

  @Builtin("to_h")
  public static RubyHash toH(Context ctx, RubyArray self, @Nullable RubyProc block) {
    RubyHash hash = RubyHash.create(ctx);
    for (int i = 0; i < self.size; i++) {
      Object element = block == null ? self.get(i) : block.call(ctx, self.get(i));
      RubyArray pair = Convert.tryAry(ctx, element);
      if (pair == null) {
        throw ctx.errors.typeError(
            "wrong element type " + ctx.classOf(element) + " at " + i + " (expected array)");
      } else if (pair.size != 2) {
        throw ctx.errors.argumentError(
            "wrong array length at " + i + " (expected 2, was " + pair.size + ")");
      }
      hash.put(ctx, pair.get(0), pair.get(1));
    }
    return hash;
  }

  @Builtin(value = "+", effect = Effect.READS)
  public static RubyArray plus(Context ctx, RubyArray self, RubyArray other) {
    int size = Sizes.requested(ctx, (long) self.size + other.size);
    RubyArray sum = (self.size == 0 ? other : self).emptyLike(ctx, size);
    sum.addAll(self);
    sum.addAll(other);
    return sum;
  }

  @Builtin("*")
  public static Object times(Context ctx, RubyArray self, Object factor) {
    RubyString separator = factor instanceof Long ? null : Convert.tryStr(ctx, factor);
    if (separator != null) {
      return ArrayText.join(ctx, self, separator);
    }
    long times = Convert.toLong(ctx, factor);
    if (times < 0) {
      throw ctx.errors.argumentError("negative argument");
    }
    long wanted = Math.multiplyHigh(times, self.size) == 0 ? times * self.size : -1;
    int size = Sizes.checked(ctx, wanted, "argument too big");
    RubyArray result = self.emptyLike(ctx, size);
    System.arraycopy(self.store, self.start, result.store, 0, Math.min(size, self.size));
    for (long done = self.size; done < size; done *= 2) {
      System.arraycopy(
          result.store, 0, result.store, (int) done, (int) Math.min(done, size - done));
    }
    result.size = size;
    return result;
  }
}
