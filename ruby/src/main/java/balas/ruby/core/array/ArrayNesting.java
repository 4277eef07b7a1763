package balas.ruby.core.array;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Arrays of arrays: flattening, zipping and transposing. */
@CoreModule("Array")
public final class ArrayNesting {
  /** An array that flattening has entered, and how far it has come. */
  private static final class Level {
    final RubyArray array;
    int next;

    Level(RubyArray array) {
      this.array = array;
    }
  }

  /** Ends the iteration of something that has given enough elements. */
  private static final class Enough extends Unwind {
    private static final long serialVersionUID = 1L;
  }

  private ArrayNesting() {}

  @Builtin("flatten")
  public static RubyArray flatten(Context ctx, RubyArray self, @Nullable Object depth) {
    RubyArray result = RubyArray.create(ctx);
    flattenInto(ctx, result, self, depth);
    return result;
  }

  @Builtin("flatten!")
  public static Object flattenInPlace(Context ctx, RubyArray self, @Nullable Object depth) {
    self.checkFrozen(ctx);
    RubyArray result = RubyArray.create(ctx);
    return flattenInto(ctx, result, self, depth) ? ArrayCreation.replace(ctx, self, result) : NIL;
  }

  /** Says whether there was anything to flatten. */
  private static boolean flattenInto(
      Context ctx, RubyArray result, RubyArray root, @Nullable Object depth) {
    int limit = depth == null || depth == NIL ? -1 : Convert.toInt(ctx, depth);
    boolean nested = false;
    List<Level> path = new ArrayList<>();
    path.add(new Level(root));
    while (!path.isEmpty()) {
      Level level = path.getLast();
      if (level.next >= level.array.size) {
        path.removeLast();
        continue;
      }
      Object element = level.array.get(level.next++);
      RubyArray inner = limit >= 0 && path.size() > limit ? null : Convert.tryAry(ctx, element);
      if (inner == null) {
        result.add(element);
        continue;
      }
      // A cycle makes the path repeat, so it comes to meet the array halfway along it.
      if (limit < 0 && path.get(path.size() / 2).array == inner) {
        throw ctx.errors.argumentError("tried to flatten recursive array");
      }
      nested = true;
      path.add(new Level(inner));
      ctx.poll();
    }
    return nested;
  }

  @Builtin("transpose")
  public static RubyArray transpose(Context ctx, RubyArray self) {
    RubyArray columns = RubyArray.create(ctx);
    for (int i = 0; i < self.size; i++) {
      RubyArray row = Convert.toAry(ctx, self.get(i));
      for (int j = 0; i == 0 && j < row.size; j++) {
        columns.add(row.emptyLike(ctx, self.size));
      }
      if (row.size != columns.size) {
        throw ctx.errors.indexError(
            "element size differs (" + row.size + " should be " + columns.size + ")");
      }
      for (int j = 0; j < row.size; j++) {
        ((RubyArray) columns.get(j)).add(row.get(j));
      }
    }
    return columns;
  }

  @Builtin("zip")
  public static Object zip(Context ctx, RubyArray self, Object[] others, @Nullable RubyProc block) {
    RubyArray[] columns = new RubyArray[others.length + 1];
    columns[0] = self;
    for (int j = 0; j < others.length; j++) {
      columns[j + 1] = leading(ctx, others[j], self.size);
    }
    RubyArray rows = RubyArray.create(ctx);
    for (int i = 0; i < self.size; i++) {
      Object[] row = new Object[columns.length];
      for (int j = 0; j < row.length; j++) {
        row[j] = columns[j].at(i);
      }
      if (block == null) {
        rows.add(RubyArray.of(ctx, row));
      } else if (block.arity() > 1) {
        block.callN(ctx, null, row, false);
      } else {
        block.call(ctx, RubyArray.of(ctx, row));
      }
    }
    return block == null ? rows : NIL;
  }

  /** At least the first {@code count} elements of an array, or of anything with {@code each}. */
  private static RubyArray leading(Context ctx, Object source, int count) {
    RubyArray array = Convert.tryAry(ctx, source);
    if (array != null) {
      return array;
    } else if (!Dispatch.respondsTo(ctx, source, Names.EACH, true)) {
      throw ctx.errors.typeError(
          "wrong argument type " + ctx.classOf(source) + " (must respond to :each)");
    }
    RubyArray taken = RubyArray.create(ctx);
    Enough enough = new Enough();
    NativeProc.Action take =
        (inner, arguments, block) -> {
          Object[] values = arguments.values;
          taken.add(
              values.length > 1
                  ? RubyArray.of(inner, values.clone())
                  : values.length == 1 ? values[0] : NIL);
          if (taken.size >= count) {
            throw enough;
          }
          return NIL;
        };
    try {
      if (count > 0) {
        ctx.send(source, Names.EACH, Arguments.NONE, NativeProc.of(ctx, take));
      }
    } catch (Enough thrown) {
      if (thrown != enough) {
        throw thrown;
      }
    }
    return taken;
  }
}
