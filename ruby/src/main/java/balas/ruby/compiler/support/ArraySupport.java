package balas.ruby.compiler.support;

import balas.ruby.runtime.value.RubyArray;

/** Array operations that keep numbers unboxed. */
public final class ArraySupport {
  private ArraySupport() {}

  public static void pushLong(RubyArray array, long value) {
    array.own();
    int end = array.start + array.size;
    if (array.store instanceof long[] longs && end < longs.length) {
      longs[end] = value;
      array.size++;
    } else {
      array.add(value);
    }
  }

  public static void pushDouble(RubyArray array, double value) {
    array.own();
    int end = array.start + array.size;
    if (array.store instanceof double[] doubles && end < doubles.length) {
      doubles[end] = value;
      array.size++;
    } else {
      array.add(value);
    }
  }

  public static void pushObject(RubyArray array, Object value) {
    array.own();
    int end = array.start + array.size;
    if (array.size > 0 && array.store instanceof Object[] objects && end < objects.length) {
      objects[end] = value;
      array.size++;
    } else {
      array.add(value);
    }
  }
}
