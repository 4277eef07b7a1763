package balas.jit.tiering;

import org.jspecify.annotations.Nullable;

/** The front end's way back to its interpreter. What it returns, the compiled function returns. */
public interface ExitHandler {
  /**
   * @param values the frame state's values, boxed and rebuilt
   * @param context the first argument of the compiled function
   */
  Object resume(Object layout, Object cause, @Nullable Object[] values, Object context);

  /** Fits a result to a function that returns a long. */
  long toLong(Object result, Object context);

  double toDouble(Object result, Object context);
}
