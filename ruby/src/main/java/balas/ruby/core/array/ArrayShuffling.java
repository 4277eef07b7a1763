package balas.ruby.core.array;

import balas.ruby.core.numeric.RandomSource;
import balas.ruby.core.numeric.RubyRandom;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyArray;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Picking at random. A seed gives the same picks as in CRuby. */
@CoreModule("Array")
public final class ArrayShuffling {
  private static final RubySymbol RAND = RubySymbol.of("rand");

  /** Up to this many, {@code sample} draws ranks among the elements not yet taken. */
  private static final int FEW = 10;

  private ArrayShuffling() {}

  /** A {@link RandomSource}, or else an object that has {@code rand}. */
  private static Object generator(Context ctx, Keywords keywords) {
    Object given = keywords.allowOnly(ctx, "random").get(ctx, "random");
    return given == null
        ? RubyRandom.defaultSource(ctx)
        : given instanceof RubyRandom random ? random.source(ctx) : given;
  }

  private static int below(Context ctx, Object generator, int limit) {
    if (limit <= 1) {
      return 0;
    } else if (generator instanceof RandomSource source) {
      return (int) source.nextUpTo(limit - 1L);
    }
    Object drawn =
        Dispatch.findPublic(ctx, generator, RAND).call1(ctx, generator, null, (long) limit);
    long number = Convert.toLong(ctx, Convert.toInteger(ctx, drawn));
    if (number < 0 || number >= limit) {
      throw ctx.errors.rangeError("random number too " + (number < 0 ? "small " : "big ") + number);
    }
    return (int) number;
  }

  @Builtin("shuffle")
  public static RubyArray shuffle(Context ctx, RubyArray self, Keywords keywords) {
    return shuffleInPlace(ctx, self.copy(ctx), keywords);
  }

  @Builtin("shuffle!")
  public static RubyArray shuffleInPlace(Context ctx, RubyArray self, Keywords keywords) {
    Object generator = generator(ctx, keywords);
    self.checkFrozen(ctx);
    int size = self.size;
    for (int last = size - 1; last > 0; last--) {
      int picked = below(ctx, generator, last + 1);
      if (self.size != size) {
        throw ctx.errors.runtimeError("modified during shuffle");
      }
      Object element = self.get(picked);
      self.set(picked, self.get(last));
      self.set(last, element);
    }
    return self;
  }

  @Builtin("sample")
  public static Object sample(
      Context ctx, RubyArray self, @Nullable Object count, Keywords keywords) {
    Object generator = generator(ctx, keywords);
    if (count == null) {
      return self.at(below(ctx, generator, self.size));
    }
    long wanted = Convert.toLong(ctx, count);
    if (wanted < 0) {
      throw ctx.errors.argumentError("negative sample number");
    }
    int size = self.size;
    int taken = (int) Math.min(wanted, size);
    RubyArray result = RubyArray.create(ctx);
    if (taken <= FEW) {
      Set<Integer> used = new TreeSet<>();
      for (int i = 0; i < taken; i++) {
        int index = below(ctx, generator, size - i);
        for (int earlier : used) {
          index += index >= earlier ? 1 : 0;
        }
        used.add(index);
        result.add(self.at(index));
      }
      return self.size < size ? RubyArray.create(ctx) : result;
    }
    // The first steps of a shuffle, which keeps only the positions that it has changed.
    Map<Integer, Integer> moved = new HashMap<>();
    for (int i = 0; i < taken; i++) {
      int index = i + below(ctx, generator, size - i);
      result.add(self.at(moved.getOrDefault(index, index)));
      moved.put(index, moved.getOrDefault(i, i));
    }
    return result;
  }
}
