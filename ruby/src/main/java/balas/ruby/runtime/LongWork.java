package balas.ruby.runtime;

import org.jspecify.annotations.Nullable;

/**
 * Lets a host's stop reach code that has no {@link Context}, such as arithmetic on huge Integers.
 * The running thread stands in for one.
 */
public final class LongWork {
  private static final ThreadLocal<@Nullable Interrupts> CURRENT = new ThreadLocal<>();

  private static final int MANY_BYTES = 1024;

  private LongWork() {}

  /** Call on each Java thread that is to run the runtime's code. It must be the runtime's own. */
  public static void bind(RubyRuntime runtime) {
    CURRENT.set(runtime.interrupts);
  }

  /** For a thread that is only lent to a runtime. Returns what must be put back afterwards. */
  public static @Nullable Interrupts exchange(@Nullable Interrupts interrupts) {
    Interrupts before = CURRENT.get();
    CURRENT.set(interrupts);
    return before;
  }

  /** As {@link Context#checkStop}. */
  public static void checkStop() {
    Interrupts interrupts = CURRENT.get();
    if (interrupts != null) {
      interrupts.checkStop();
    }
  }

  /** For a step that takes time in proportion to so many bytes, and that a builtin may repeat. */
  public static void checkStopBefore(int bytes) {
    if (bytes >= MANY_BYTES) {
      checkStop();
    }
  }
}
