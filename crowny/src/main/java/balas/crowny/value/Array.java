package balas.crowny.value;

import java.util.Arrays;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * An array with the semantics of a value. One that a second place may refer to is marked as shared,
 * and is copied before a write. Elements that are all integers, or all floats, are kept unboxed.
 */
public final class Array {
  private static final long[] EMPTY = {};

  /** A {@code long[]}, a {@code double[]} or an {@code Object[]}. */
  private Object storage = EMPTY;

  private int size;
  private boolean shared;

  public static Array of(Object[] elements) {
    Array array = new Array();
    for (Object element : elements) {
      array.append(element, elements.length);
    }
    return array;
  }

  /** Notes that {@code value} is about to be kept in one more place. */
  public static Object share(Object value) {
    if (value instanceof Array array) {
      array.shared = true;
    }
    return value;
  }

  public int size() {
    return size;
  }

  public Object storage() {
    return storage;
  }

  public Object get(long index) {
    if (!has(index)) {
      return None.NONE;
    } else if (storage instanceof long[] integers) {
      return integers[(int) index];
    } else if (storage instanceof double[] floats) {
      return floats[(int) index];
    }
    return ((Object[]) storage)[(int) index];
  }

  public Stream<Object> stream() {
    return IntStream.range(0, size).mapToObj(this::get);
  }

  /** This array if it may be changed in place, or else a copy. */
  public Array writable() {
    return shared ? copy(size) : this;
  }

  Array copy(int capacity) {
    Array copy = new Array();
    copy.storage = resized(capacity);
    copy.size = size;
    return copy;
  }

  Array with(long index, Object value) {
    if (!has(index)) {
      return this;
    }
    // Sharing comes first, since the value may be this very array.
    share(value);
    Array result = writable();
    result.put((int) index, value);
    return result;
  }

  Array appendAll(Array other) {
    int count = other.size;
    for (int i = 0; i < count; i++) {
      append(other.get(i), count);
    }
    return this;
  }

  private void append(Object value, int expected) {
    if (size == 0) {
      storage = value instanceof Double ? new double[expected] : new long[expected];
    } else if (size == capacity()) {
      storage = resized(Math.multiplyExact(size, 2));
    }
    put(size, share(value));
    size++;
  }

  private void put(int index, Object value) {
    if (storage instanceof long[] integers && value instanceof Long integer) {
      integers[index] = integer;
    } else if (storage instanceof double[] floats && value instanceof Double number) {
      floats[index] = number;
    } else {
      if (!(storage instanceof Object[])) {
        storage = Arrays.copyOf(stream().toArray(), capacity());
      }
      ((Object[]) storage)[index] = value;
    }
  }

  private int capacity() {
    return java.lang.reflect.Array.getLength(storage);
  }

  private Object resized(int capacity) {
    return storage instanceof long[] integers
        ? Arrays.copyOf(integers, capacity)
        : storage instanceof double[] floats
            ? Arrays.copyOf(floats, capacity)
            : Arrays.copyOf((Object[]) storage, capacity);
  }

  private boolean has(long index) {
    return index >= 0 && index < size;
  }

  // What compiled code calls, to read and write numbers without boxing them.

  public static boolean hasInteger(Object value, long index) {
    return value instanceof Array array
        && array.has(index)
        && (array.storage instanceof long[] || array.get(index) instanceof Long);
  }

  public static boolean hasFloat(Object value, long index) {
    return value instanceof Array array
        && array.has(index)
        && (array.storage instanceof double[] || array.get(index) instanceof Double);
  }

  public static long integerAt(Object value, long index) {
    Array array = (Array) value;
    return array.storage instanceof long[] all ? all[(int) index] : (long) (Long) array.get(index);
  }

  public static double floatAt(Object value, long index) {
    Array array = (Array) value;
    return array.storage instanceof double[] all
        ? all[(int) index]
        : (double) (Double) array.get(index);
  }

  public static Object withInteger(Object value, long index, long element) {
    if (value instanceof Array array
        && !array.shared
        && array.has(index)
        && array.storage instanceof long[] integers) {
      integers[(int) index] = element;
      return array;
    }
    return Operators.setIndex(value, index, element);
  }

  public static Object withFloat(Object value, long index, double element) {
    if (value instanceof Array array
        && !array.shared
        && array.has(index)
        && array.storage instanceof double[] floats) {
      floats[(int) index] = element;
      return array;
    }
    return Operators.setIndex(value, index, element);
  }

  @Override
  public String toString() {
    return stream().map(Values::print).collect(Collectors.joining(", ", "[", "]"));
  }
}
