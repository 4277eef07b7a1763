package balas.ruby.core.array;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;

/** Equality, order and hash of whole arrays. */
@CoreModule("Array")
public final class ArrayComparison {
  private ArrayComparison() {}

  @Builtin("==")
  public static boolean isEqual(Context ctx, RubyArray self, Object other) {
    if (other instanceof RubyArray that) {
      return matches(ctx, self, that, false);
    }
    return Dispatch.respondsTo(ctx, other, Names.TO_ARY, false) && Values.isEqual(ctx, other, self);
  }

  @Builtin("eql?")
  public static boolean isEql(Context ctx, RubyArray self, Object other) {
    return other instanceof RubyArray that && matches(ctx, self, that, true);
  }

  private static boolean matches(Context ctx, RubyArray a, RubyArray b, boolean strict) {
    if (a == b || a.size != b.size) {
      return a == b;
    } else if (a.store instanceof long[] x && b.store instanceof long[] y) {
      return Arrays.equals(x, a.start, a.start + a.size, y, b.start, b.start + b.size);
    }
    return isFlat(a)
        ? elementsMatch(ctx, a, b, strict)
        : Recursion.compare(
            ctx, strict ? "eql?" : "==", a, b, () -> elementsMatch(ctx, a, b, strict));
  }

  public static boolean elementsMatch(Context ctx, RubyArray a, RubyArray b, boolean strict) {
    for (int i = 0; i < a.size && a.size == b.size; i++) {
      Object x = a.get(i);
      Object y = b.get(i);
      if (!(strict ? Values.isEql(ctx, x, y) : Values.isEqual(ctx, x, y))) {
        return false;
      }
    }
    return a.size == b.size;
  }

  /** Whether no element can lead back to a collection. */
  public static boolean isFlat(RubyArray array) {
    if (array.store instanceof Object[] objects) {
      for (int i = 0; i < array.size; i++) {
        if (objects[array.start + i] instanceof RubyBasicObject object
            && !(object instanceof RubyString)) {
          return false;
        }
      }
    }
    return true;
  }

  @Builtin("<=>")
  public static Object compare(Context ctx, RubyArray self, Object other) {
    RubyArray that = Convert.tryAry(ctx, other);
    if (that == null) {
      return NIL;
    }
    boolean guarded = !isFlat(self);
    if (self != that && (!guarded || ctx.recursion.enter("<=>", self, that))) {
      try {
        for (int i = 0; i < self.size && i < that.size; i++) {
          Object a = self.get(i);
          Object b = that.get(i);
          Object order =
              a instanceof Long x && b instanceof Long y
                  ? (Object) (long) Long.compare(x, y)
                  : ctx.send(a, Names.COMPARE, b);
          if (!(order instanceof Long sign && sign == 0)) {
            return order;
          }
        }
      } finally {
        if (guarded) {
          ctx.recursion.leave("<=>", self, that);
        }
      }
    }
    return (long) Integer.compare(self.size, that.size);
  }

  @Builtin("hash")
  public static long hash(Context ctx, RubyArray self) {
    return isFlat(self)
        ? hashElements(ctx, self)
        : Recursion.hash(ctx, () -> hashElements(ctx, self));
  }

  public static long hashElements(Context ctx, RubyArray array) {
    long hash = array.size;
    for (int i = 0; i < array.size; i++) {
      hash = Recursion.mix(hash, Recursion.hashOfPart(ctx, array.get(i)));
    }
    return hash;
  }
}
