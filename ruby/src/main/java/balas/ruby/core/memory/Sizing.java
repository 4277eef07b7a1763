package balas.ruby.core.memory;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.math.BigInteger;

/** How much memory an object takes, with compact headers and compressed references. */
public final class Sizing {
  private static final int REFERENCE = 4;
  private static final int ARRAY_HEADER = 12;

  /** The header, the shape and the overflow array. */
  private static final int BASE = 16;

  /** An object that owns memory outside the heap. */
  public interface Outside {
    long bytesOutside(Context ctx);
  }

  private Sizing() {}

  /** For hashes it is a lower bound, as for the kinds of object that it does not know. */
  @Primitive("memory_size")
  public static long of(Context ctx, Object value) {
    if (!(value instanceof RubyBasicObject object)) {
      return value instanceof BigInteger number
          ? 2 * BASE + array(number.bitLength() / Integer.SIZE + 1, Integer.BYTES)
          : 0;
    }
    long own =
        switch (object) {
          case RubyString string -> 6 * REFERENCE + array(string.capacity(), 1);
          case RubyArray array ->
              4 * REFERENCE
                  + array(
                      array.capacity(), array.store instanceof Object[] ? REFERENCE : Long.BYTES);
          case RubyHash hash ->
              array(2L * hash.size(), REFERENCE) + array(hash.size(), Integer.BYTES);
          case Outside outside -> outside.bytesOutside(ctx);
          default ->
              (long) REFERENCE * object.shape.layout.references()
                  + (long) Long.BYTES * object.shape.layout.primitives();
        };
    return BASE + own + (object.overflow == null ? 0 : array(object.overflow.length, REFERENCE));
  }

  private static long array(long count, int each) {
    return (ARRAY_HEADER + count * each + 7) & -8;
  }
}
