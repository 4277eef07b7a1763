package balas.ruby.runtime.object;

import balas.ruby.literal.RubySymbol;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where the objects of a shape keep one instance variable.
 *
 * @param position how many fields were added before it
 */
public record Field(RubySymbol name, Storage storage, int index, int position) {
  /** The kind of place. A float is kept as its bits, in a primitive slot. */
  public enum Storage {
    REFERENCE,
    LONG,
    DOUBLE,
    OVERFLOW
  }

  /** The index for {@link #readSlot}, or -1 if there is no field or it is of another kind. */
  public static int referenceSlotOf(@Nullable Field field) {
    return field != null && field.storage == Storage.REFERENCE ? field.index : -1;
  }

  public static boolean isSamePlace(@Nullable Field one, @Nullable Field other) {
    return one == null || other == null
        ? one == other
        : one.storage == other.storage && one.index == other.index;
  }

  public static Object readSlot(RubyBasicObject object, int slot) {
    return SlotClasses.reference(object, slot);
  }

  public Object read(RubyBasicObject object) {
    if (storage == Storage.REFERENCE) {
      return SlotClasses.reference(object, index);
    } else if (storage == Storage.LONG) {
      return object.primitiveSlot(index);
    } else if (storage == Storage.DOUBLE) {
      return Double.longBitsToDouble(object.primitiveSlot(index));
    }
    return Objects.requireNonNull(object.overflow)[index];
  }

  /** Stores the value, unless it is of the wrong type for a primitive slot. */
  public boolean tryWrite(RubyBasicObject object, Object value) {
    if (storage == Storage.REFERENCE) {
      SlotClasses.setReference(object, index, value);
    } else if (storage == Storage.OVERFLOW) {
      writeOverflow(object, index, value);
    } else if (storage == Storage.LONG && value instanceof Long integer) {
      object.setPrimitiveSlot(index, integer);
    } else if (storage == Storage.DOUBLE && value instanceof Double number) {
      object.setPrimitiveSlot(index, Double.doubleToRawLongBits(number));
    } else {
      return false;
    }
    return true;
  }

  public static void writeOverflow(RubyBasicObject object, int index, Object value) {
    Object[] overflow = object.overflow;
    if (overflow == null || index >= overflow.length) {
      int capacity = index + index / 2 + 3;
      overflow = overflow == null ? new Object[capacity] : Arrays.copyOf(overflow, capacity);
      object.overflow = overflow;
    }
    overflow[index] = value;
  }

  boolean accepts(Object value) {
    return storage == Storage.LONG
        ? value instanceof Long
        : storage != Storage.DOUBLE || value instanceof Double;
  }
}
