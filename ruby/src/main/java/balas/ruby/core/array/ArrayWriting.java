package balas.ruby.core.array;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.RangeBounds;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyRange;
import org.jspecify.annotations.Nullable;

/** Storing, adding and removing elements by position. */
@CoreModule("Array")
public final class ArrayWriting {
  /** A cleared array keeps this much room at most, for a program that fills it again. */
  private static final int KEPT_CAPACITY = 1 << 16;

  private ArrayWriting() {}

  @Builtin(value = "[]=", intrinsic = Intrinsic.SET_AT)
  public static Object write(
      Context ctx, RubyArray self, Object index, Object second, @Nullable Object third) {
    self.checkFrozen(ctx);
    if (third != null) {
      splice(ctx, self, Convert.toLong(ctx, index), Convert.toLong(ctx, second), third);
      return third;
    } else if (RangeBounds.asRange(ctx, index) instanceof RubyRange range) {
      RangeBounds bounds = RangeBounds.resolveUnclipped(ctx, range, self.size);
      splice(ctx, self, bounds.start(), bounds.length(), second);
    } else {
      self.put(position(ctx, self, Convert.toLong(ctx, index)), second);
    }
    return second;
  }

  private static int position(Context ctx, RubyArray array, long index) {
    if (index < -array.size) {
      throw tooSmall(ctx, index, array.size);
    }
    return Sizes.index(ctx, index < 0 ? index + array.size : index);
  }

  private static RaiseException tooSmall(Context ctx, long index, int reach) {
    return ctx.errors.indexError("index " + index + " too small for array; minimum: -" + reach);
  }

  private static void splice(Context ctx, RubyArray array, long index, long length, Object value) {
    RubyArray source = value instanceof RubyArray given ? given : Convert.tryAry(ctx, value);
    if (length < 0) {
      throw ctx.errors.indexError("negative length (" + length + ")");
    }
    int from = position(ctx, array, index);
    if (from > array.size) {
      source = source == array ? array.copy(ctx) : source;
      array.resize(from);
    }
    array.splice(
        from,
        (int) Math.min(length, array.size - from),
        source != null ? source : RubyArray.of(ctx, value));
  }

  @Builtin(value = "<<", intrinsic = Intrinsic.PUSH)
  public static RubyArray append(Context ctx, RubyArray self, Object element) {
    self.checkFrozen(ctx);
    self.add(element);
    return self;
  }

  @Builtin(
      value = {"push", "append"},
      intrinsic = Intrinsic.PUSH)
  public static RubyArray push(Context ctx, RubyArray self, @Nullable Object first, Object[] rest) {
    self.checkFrozen(ctx);
    if (first != null) {
      self.add(first);
    }
    for (Object element : rest) {
      self.add(element);
    }
    return self;
  }

  @Builtin({"unshift", "prepend"})
  public static RubyArray unshift(Context ctx, RubyArray self, Object[] elements) {
    self.checkFrozen(ctx);
    for (int i = elements.length - 1; i >= 0; i--) {
      self.addFirst(elements[i]);
    }
    return self;
  }

  @Builtin("pop")
  public static Object pop(Context ctx, RubyArray self, @Nullable Object count) {
    self.checkFrozen(ctx);
    if (count == null) {
      return self.size == 0 ? NIL : self.removeLast();
    }
    int taken = Sizes.taken(ctx, self, count);
    return cut(ctx, self, self.size - taken, taken);
  }

  @Builtin("shift")
  public static Object shift(Context ctx, RubyArray self, @Nullable Object count) {
    self.checkFrozen(ctx);
    if (count == null) {
      return self.size == 0 ? NIL : self.removeFirst();
    }
    return cut(ctx, self, 0, Sizes.taken(ctx, self, count));
  }

  private static RubyArray cut(Context ctx, RubyArray array, int from, int count) {
    RubyArray removed = array.slice(ctx, from, count);
    array.remove(from, count);
    return removed;
  }

  @Builtin("insert")
  public static RubyArray insert(
      Context ctx, RubyArray self, Object index, @Nullable Object first, Object[] rest) {
    self.checkFrozen(ctx);
    long wanted = Convert.toLong(ctx, index);
    if (first == null) {
      return self;
    } else if (wanted < -self.size - 1) {
      throw tooSmall(ctx, wanted, self.size + 1);
    }
    int at = Sizes.index(ctx, wanted < 0 ? wanted + self.size + 1 : wanted);
    if (at > self.size) {
      self.resize(at);
    }
    self.insert(at, first);
    if (rest.length > 0) {
      self.splice(at + 1, 0, RubyArray.of(ctx, rest));
    }
    return self;
  }

  @Builtin("concat")
  public static RubyArray concat(
      Context ctx, RubyArray self, @Nullable Object first, Object[] rest) {
    self.checkFrozen(ctx);
    if (first != null) {
      RubyArray added = Convert.toAry(ctx, first);
      if (rest.length > 0) {
        added = added.copy(ctx);
        for (Object other : rest) {
          added.addAll(Convert.toAry(ctx, other));
        }
      }
      Sizes.requested(ctx, (long) self.size + added.size);
      self.addAll(added);
    }
    return self;
  }

  @Builtin("delete_at")
  public static Object deleteAt(Context ctx, RubyArray self, long index) {
    long position = index < 0 ? index + self.size : index;
    if (position < 0 || position >= self.size) {
      return NIL;
    }
    self.checkFrozen(ctx);
    Object removed = self.get((int) position);
    self.remove((int) position, 1);
    return removed;
  }

  @Builtin("slice!")
  public static Object cutOut(Context ctx, RubyArray self, Object index, @Nullable Object length) {
    self.checkFrozen(ctx);
    if (length != null) {
      return cutWithin(ctx, self, Convert.toLong(ctx, index), Convert.toLong(ctx, length));
    } else if (RangeBounds.asRange(ctx, index) instanceof RubyRange range) {
      RangeBounds bounds = RangeBounds.resolve(ctx, range, self.size);
      return bounds == null ? NIL : cutWithin(ctx, self, bounds.start(), bounds.length());
    }
    return deleteAt(ctx, self, Convert.toLong(ctx, index));
  }

  private static Object cutWithin(Context ctx, RubyArray array, long index, long length) {
    Object part = ArrayReading.slice(ctx, array, index, length);
    if (part instanceof RubyArray removed) {
      array.remove((int) (index < 0 ? index + array.size : index), removed.size);
    }
    return part;
  }

  @Builtin("clear")
  public static RubyArray clear(Context ctx, RubyArray self) {
    self.checkFrozen(ctx);
    self.resize(0);
    if (self.capacity() > KEPT_CAPACITY) {
      self.store = RubyArray.NO_ELEMENTS;
      self.start = 0;
    }
    return self;
  }

  @Builtin("fill")
  public static RubyArray fill(
      Context ctx,
      RubyArray self,
      @Nullable Object first,
      @Nullable Object second,
      @Nullable Object third,
      @Nullable RubyProc block) {
    if (block != null && third != null) {
      throw ctx.errors.wrongArgumentCount(3, 0, 2);
    } else if (block == null && first == null) {
      throw ctx.errors.wrongArgumentCount(0, 1, 3);
    }
    RangeBounds span =
        block == null
            ? spanToFill(ctx, self, Values.orNil(second), Values.orNil(third))
            : spanToFill(ctx, self, Values.orNil(first), Values.orNil(second));
    self.checkFrozen(ctx);
    if (span.length() <= 0) {
      return self;
    }
    int to = Sizes.checked(ctx, span.start() + span.length(), "argument too big");
    if (block == null) {
      self.fill((int) span.start(), to, Values.orNil(first));
      return self;
    }
    self.resize(Math.max(to, self.size));
    for (int i = (int) span.start(); i < to; i++) {
      Object value = block.call(ctx, (long) i);
      if (i >= self.size) {
        break;
      }
      self.checkFrozen(ctx);
      self.set(i, value);
    }
    return self;
  }

  private static RangeBounds spanToFill(Context ctx, RubyArray array, Object start, Object length) {
    if (length == NIL && start instanceof RubyRange range) {
      return RangeBounds.resolveUnclipped(ctx, range, array.size);
    }
    long index = start == NIL ? 0 : Convert.toLong(ctx, start);
    long from = index < 0 ? Math.max(0, index + array.size) : index;
    return new RangeBounds(from, length == NIL ? array.size - from : Convert.toLong(ctx, length));
  }
}
