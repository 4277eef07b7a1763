package balas.ruby.core.numeric;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyRange;
import org.jspecify.annotations.Nullable;

/** {@code rand} and {@code srand}. */
@CoreModule("Kernel")
public final class KernelRandom {
  private KernelRandom() {}

  @Builtin(value = "rand", kind = Builtin.Kind.MODULE_FUNCTION)
  public static @Nullable Object rand(Context ctx, Object self, @Nullable Object limit) {
    RandomSource source = RubyRandom.defaultSource(ctx);
    if (limit instanceof RubyRange range) {
      return RandomNumbers.drawFrom(ctx, source, range);
    }
    Object count =
        limit == null || !Values.isTruthy(limit) ? 0L : Integers.abs(Convert.toInteger(ctx, limit));
    return Integers.is(count, 0)
        ? (Object) source.nextDouble()
        : source.nextIntegerUpTo(Integers.subtract(count, 1L));
  }

  @Builtin(value = "srand", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object srand(Context ctx, Object self, @Nullable Object seed) {
    return RubyRandom.reseed(ctx, self, seed);
  }
}
