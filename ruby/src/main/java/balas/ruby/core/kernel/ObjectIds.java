package balas.ruby.core.kernel;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Gives objects their {@code object_id}, without keeping them alive or changing their shapes. */
public final class ObjectIds {
  private static final long NIL_ID = 4;
  private static final long TRUE_ID = 20;
  private static final long FALSE_ID = 0;
  private static final long STEP = 8;

  private static final class Key extends WeakReference<Object> {
    private final int hash;

    Key(Object object, @Nullable ReferenceQueue<Object> queue) {
      super(object, queue);
      hash = System.identityHashCode(object);
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return this == other
          || (other instanceof Key that && !refersTo(null) && that.refersTo(get()));
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  private final Map<Key, Long> ids = new HashMap<>();
  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
  private long lastId;

  private ObjectIds() {}

  /** An Integer. Numbers derive theirs from their value: odd ones, and even ones for floats. */
  public static Object of(Context ctx, Object value) {
    if (value == NIL) {
      return NIL_ID;
    } else if (value instanceof Boolean truth) {
      return truth ? TRUE_ID : FALSE_ID;
    } else if (value instanceof Long integer) {
      return Values.normalize(BigInteger.valueOf(integer).shiftLeft(1).setBit(0));
    } else if (value instanceof Double number) {
      return Values.normalize(
          BigInteger.valueOf(Double.doubleToLongBits(number)).shiftLeft(2).setBit(1));
    }
    return in(ctx).assign(value);
  }

  /** The id of an object if it has been given one, or else null. */
  public static @Nullable Object known(Context ctx, Object object) {
    return in(ctx).ids.get(new Key(object, null));
  }

  /** The live value that has the id, or null. */
  public static @Nullable Object find(Context ctx, Object id) {
    BigInteger bits = id instanceof Long small ? BigInteger.valueOf(small) : (BigInteger) id;
    if (bits.testBit(0)) {
      return bits.bitLength() <= Long.SIZE ? bits.shiftRight(1).longValue() : null;
    } else if (bits.testBit(1)) {
      return bits.bitLength() <= Long.SIZE + 1
          ? Double.longBitsToDouble(bits.shiftRight(2).longValue())
          : null;
    }
    for (Object special : List.of(NIL, true, false)) {
      if (of(ctx, special).equals(id)) {
        return special;
      }
    }
    for (Map.Entry<Key, Long> entry : in(ctx).ids.entrySet()) {
      if (entry.getValue().equals(id)) {
        return entry.getKey().get();
      }
    }
    return null;
  }

  private static ObjectIds in(Context ctx) {
    return ctx.runtime.service(ObjectIds.class, runtime -> new ObjectIds());
  }

  private long assign(Object value) {
    Long known = ids.get(new Key(value, null));
    if (known != null) {
      return known;
    }
    while (collected.poll() instanceof Key dead) {
      ids.remove(dead);
    }
    lastId += STEP;
    ids.put(new Key(value, collected), lastId);
    return lastId;
  }
}
