package balas.ruby.runtime.call;

import balas.ruby.runtime.Context;
import java.util.Arrays;

/** The arguments of a call in general form. The receiver of one must not change the array. */
public final class Arguments {
  public static final Arguments NONE = new Arguments(Context.NO_ARGUMENTS, false);

  public final Object[] values;

  /** Whether the last value is a hash of keywords: not empty, and the callee's to keep. */
  public final boolean keywords;

  public Arguments(Object[] values, boolean keywords) {
    this.values = values;
    this.keywords = keywords;
  }

  public static Arguments of(Object... values) {
    return new Arguments(values, false);
  }

  /** Unlike {@code clone}, this does not call the JVM while the caller is still cold. */
  public static Object[] copy(Object[] values) {
    Object[] copy = new Object[values.length];
    System.arraycopy(values, 0, copy, 0, copy.length);
    return copy;
  }

  public Arguments prepend(Object first) {
    Object[] longer = new Object[values.length + 1];
    longer[0] = first;
    System.arraycopy(values, 0, longer, 1, values.length);
    return new Arguments(longer, keywords);
  }

  public Arguments dropFirst() {
    return new Arguments(
        Arrays.copyOfRange(values, 1, values.length), keywords && values.length > 1);
  }
}
