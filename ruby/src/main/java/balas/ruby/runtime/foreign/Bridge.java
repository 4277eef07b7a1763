package balas.ruby.runtime.foreign;

import balas.ruby.runtime.Context;
import org.jspecify.annotations.Nullable;

/** One runtime's way into Java code and back. Compiled code calls these methods too. */
public abstract class Bridge {
  /** The Java object that a receiver stands for. */
  public abstract Object target(Context ctx, Object self);

  /** The value is known to fit the type. */
  public abstract @Nullable Object toJava(Context ctx, Object value, Class<?> type);

  public abstract Object toRuby(Context ctx, @Nullable Object value);

  /** Java code is about to run on this thread, and may call back. */
  public abstract void enter(Context ctx);

  public abstract void leave();

  /** Leaves, and returns what Ruby is to see of what the Java code threw. */
  public abstract RuntimeException leaveBy(Context ctx, Throwable thrown);
}
