package balas.jit.backend.jvm;

import org.jspecify.annotations.Nullable;

/**
 * Stores into arrays of objects, for {@link Effort#QUICK} code. C1 spends a hundred bytes on each
 * such store, mostly to check the element's type, and a call takes a fifth of that.
 */
public final class Stores {
  /** The most elements that one call puts in a new array. */
  static final int AT_ONCE = 5;

  private Stores() {}

  public static @Nullable Object[] make(int length, @Nullable Object a) {
    @Nullable Object[] array = new Object[length];
    array[0] = a;
    return array;
  }

  public static @Nullable Object[] make(int length, @Nullable Object a, @Nullable Object b) {
    @Nullable Object[] array = new Object[length];
    array[0] = a;
    array[1] = b;
    return array;
  }

  public static @Nullable Object[] make(
      int length, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
    @Nullable Object[] array = new Object[length];
    array[0] = a;
    array[1] = b;
    array[2] = c;
    return array;
  }

  public static @Nullable Object[] make(
      int length, @Nullable Object a, @Nullable Object b, @Nullable Object c, @Nullable Object d) {
    @Nullable Object[] array = new Object[length];
    array[0] = a;
    array[1] = b;
    array[2] = c;
    array[3] = d;
    return array;
  }

  public static @Nullable Object[] make(
      int length,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c,
      @Nullable Object d,
      @Nullable Object e) {
    @Nullable Object[] array = new Object[length];
    array[0] = a;
    array[1] = b;
    array[2] = c;
    array[3] = d;
    array[4] = e;
    return array;
  }

  public static void put(@Nullable Object[] array, int index, @Nullable Object value) {
    array[index] = value;
  }
}
