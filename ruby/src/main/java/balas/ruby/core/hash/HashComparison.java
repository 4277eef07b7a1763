package balas.ruby.core.hash;

import balas.ruby.core.array.Recursion;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyHash;
import java.util.function.BiPredicate;

/** Equality, inclusion and hash of whole hashes. */
@CoreModule("Hash")
public final class HashComparison {
  private HashComparison() {}

  @Builtin("==")
  public static boolean isEqual(Context ctx, RubyHash self, Object other) {
    return matches(ctx, self, other, false);
  }

  @Builtin("eql?")
  public static boolean isEql(Context ctx, RubyHash self, Object other) {
    return matches(ctx, self, other, true);
  }

  private static boolean matches(Context ctx, RubyHash hash, Object other, boolean strict) {
    if (!(other instanceof RubyHash that)) {
      return Dispatch.respondsTo(ctx, other, Names.TO_HASH, false)
          && areAlike(ctx, other, hash, strict);
    } else if (hash.size() != that.size()) {
      return false;
    } else if (hash == that || hash.size() == 0) {
      return true;
    }
    return hash.isByIdentity() == that.isByIdentity()
        && Recursion.compare(
            ctx, strict ? "eql?" : "==", hash, that, () -> isWithin(ctx, hash, that, strict));
  }

  private static boolean areAlike(Context ctx, Object a, Object b, boolean strict) {
    return strict ? Values.isEql(ctx, a, b) : Values.isEqual(ctx, a, b);
  }

  private static boolean isWithin(Context ctx, RubyHash part, RubyHash whole, boolean strict) {
    BiPredicate<Object, Object> missing =
        (key, value) -> {
          Object counterpart = whole.get(ctx, key);
          return counterpart == null || !areAlike(ctx, value, counterpart, strict);
        };
    return HashIteration.find(part, missing) < 0;
  }

  @Builtin("<=")
  public static boolean isSubset(Context ctx, RubyHash self, RubyHash other) {
    return self.size() <= other.size() && isWithin(ctx, self, other, false);
  }

  @Builtin("<")
  public static boolean isProperSubset(Context ctx, RubyHash self, RubyHash other) {
    return self.size() < other.size() && isWithin(ctx, self, other, false);
  }

  @Builtin(">=")
  public static boolean isSuperset(Context ctx, RubyHash self, RubyHash other) {
    return isSubset(ctx, other, self);
  }

  @Builtin(">")
  public static boolean isProperSuperset(Context ctx, RubyHash self, RubyHash other) {
    return isProperSubset(ctx, other, self);
  }

  @Builtin("hash")
  public static long hash(Context ctx, RubyHash self) {
    return Recursion.hash(
        ctx,
        () -> {
          long[] sum = {0};
          HashIteration.each(
              self,
              (key, value) ->
                  sum[0] +=
                      Recursion.mix(
                          Recursion.mix(0, Recursion.hashOfPart(ctx, key)),
                          Recursion.hashOfPart(ctx, value)));
          return Recursion.mix(sum[0], self.size());
        });
  }
}
