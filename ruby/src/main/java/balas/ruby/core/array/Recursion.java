package balas.ruby.core.array;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.Unwind;
import java.util.function.BooleanSupplier;
import java.util.function.LongSupplier;

/** Lets operations on collections end although a collection may contain itself. */
public final class Recursion {
  private static final String HASH = "hash";

  /** Only hashes that nest deeper than this pay for looking out for a cycle. */
  private static final int UNWATCHED_DEPTH = 16;

  /** Abandons the hashes under way, up to the outermost. */
  private static final class Cycle extends Unwind {
    private static final long serialVersionUID = 1L;
  }

  private Recursion() {}

  /** Runs a comparison. A pair that is being compared already counts as equal. */
  public static boolean compare(
      Context ctx, String operation, Object a, Object b, BooleanSupplier comparison) {
    if (!ctx.recursion.enter(operation, a, b)) {
      return true;
    }
    try {
      return comparison.getAsBoolean();
    } finally {
      ctx.recursion.leave(operation, a, b);
    }
  }

  /** Computes a hash. All that contain a cycle get the same, as equal ones may unroll it apart. */
  public static long hash(Context ctx, LongSupplier contents) {
    int depth = ctx.recursion.hashDepth++;
    try {
      return contents.getAsLong();
    } catch (Cycle cycle) {
      if (depth > 0) {
        throw cycle;
      }
      return 0;
    } finally {
      ctx.recursion.hashDepth = depth;
    }
  }

  /**
   * The hash of an element. A cycle is known by these, as an object may hash a new array each time.
   */
  public static int hashOfPart(Context ctx, Object part) {
    if (ctx.recursion.hashDepth <= UNWATCHED_DEPTH) {
      return Values.hash(ctx, part);
    } else if (!ctx.recursion.enter(HASH, part, part)) {
      throw new Cycle();
    }
    try {
      return Values.hash(ctx, part);
    } finally {
      ctx.recursion.leave(HASH, part, part);
    }
  }

  /** Folds one more part into a hash that depends on order. */
  public static long mix(long hash, long part) {
    long mixed = (hash + part + 1) * 0x9E3779B97F4A7C15L;
    return (mixed ^ (mixed >>> 29)) >> 2;
  }
}
