package balas.ruby.runtime.foreign;

import balas.ruby.runtime.Context;
import java.lang.reflect.InvocationTargetException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import org.jspecify.annotations.Nullable;

/** One runtime's way into Java code and back. Compiled code calls these methods too. */
public abstract class Bridge {
  /** Java code that is not ours. */
  public interface Foreign {
    @Nullable Object run() throws ReflectiveOperationException;
  }

  /** Whether the fiber may call Java code itself, rather than through {@link #call}. */
  public static boolean isDirect(Context ctx) {
    return ctx.relay == null;
  }

  /** Runs code that may call back, on the Ruby thread's Java thread. Raises what it throws. */
  public final @Nullable Object call(Context ctx, Foreign code) {
    Throwable thrown;
    if (ctx.relay != null) {
      FutureTask<@Nullable Object> task = new FutureTask<>(() -> callHere(ctx, code));
      ctx.relay.execute(task);
      if (task.state() == Future.State.SUCCESS) {
        return task.resultNow();
      }
      thrown = task.isDone() ? task.exceptionNow() : new StackOverflowError();
    } else {
      try {
        return callHere(ctx, code);
      } catch (Exception | Error e) {
        thrown = e;
      }
    }
    throw leaveBy(
        ctx,
        thrown instanceof InvocationTargetException && thrown.getCause() != null
            ? thrown.getCause()
            : thrown);
  }

  private @Nullable Object callHere(Context ctx, Foreign code) throws ReflectiveOperationException {
    enter(ctx);
    Object result = code.run();
    leave();
    return result;
  }

  /** The Java object that a receiver stands for. */
  public abstract Object target(Context ctx, Object self);

  /** The value is known to fit the type. */
  public abstract @Nullable Object toJava(Context ctx, Object value, Class<?> type);

  /**
   * As {@link #toJava}, for a parameter whose type has arguments. Raises if an element does not fit
   * those.
   */
  public abstract @Nullable Object toGeneric(Context ctx, Object value, Overload choice, int index);

  public abstract Object toRuby(Context ctx, @Nullable Object value);

  /** Java code is about to run on this thread, and may call back. */
  public abstract void enter(Context ctx);

  public abstract void leave();

  /** Leaves, and returns what Ruby is to see of what the Java code threw. */
  public abstract RuntimeException leaveBy(Context ctx, Throwable thrown);
}
