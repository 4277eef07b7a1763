package balas.ruby.runtime;

import balas.jit.tiering.Assumption;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Asks running Ruby code to stop at its next poll, for another thread or a signal.
 *
 * <p>Compiled loops do not poll while there is one thread. They assume {@link #quiet()}, and a
 * request breaks that assumption to send them to the interpreter.
 */
public final class Interrupts {
  /** Read at every poll. */
  public volatile boolean pending;

  private volatile Assumption quiet = newQuiet();
  private volatile boolean polling;
  private @Nullable Stop stop;
  private Consumer<Context> handler = ctx -> {};

  private static Assumption newQuiet() {
    return new Assumption("%s arrived", "a signal or an interrupt");
  }

  /** A host's demand that the running code end, which comes with a request. */
  public interface Stop {
    /** Any Java thread may ask. */
    boolean isDue();

    /** What the running thread is to throw. */
    RuntimeException strike();
  }

  public void setStop(Stop stop) {
    this.stop = stop;
  }

  void checkStop() {
    if (pending && stop != null && stop.isDue()) {
      throw stop.strike();
    }
  }

  /** Sets what a poll runs after a request. It may raise. */
  public void setHandler(Consumer<Context> handler) {
    this.handler = handler;
  }

  /** May be called from any Java thread. */
  public synchronized void request() {
    pending = true;
    if (!polling) {
      Assumption broken = quiet;
      quiet = newQuiet();
      broken.invalidate();
    }
  }

  /** From now on requests are frequent, so compiled code polls. Call before starting a thread. */
  public synchronized void startPolling() {
    polling = true;
    quiet.invalidate("the first thread was started");
  }

  /** The assumption that lets compiled code go without polls, or null once it must poll. */
  public @Nullable Assumption quiet() {
    return polling ? null : quiet;
  }

  void handle(Context ctx) {
    pending = false;
    handler.accept(ctx);
  }
}
