package balas.ruby.core.thread;

import jdk.internal.vm.Continuation;
import jdk.internal.vm.ContinuationScope;

/** A coroutine that the JVM moves on and off the stack of the thread that runs it. */
final class ContinuationCoroutine extends Continuation implements Coroutine {
  private static final ContinuationScope SCOPE = new ContinuationScope("Fiber");

  private ContinuationCoroutine(Runnable body) {
    super(SCOPE, body);
  }

  /** Typed so that verifying the caller does not load this class, which may be impossible. */
  static Coroutine create(Runnable body) {
    return new ContinuationCoroutine(body);
  }

  @Override
  public void proceed() {
    run();
  }

  @Override
  public boolean suspend() {
    return Continuation.yield(SCOPE);
  }

  @Override
  public StackTraceElement[] frames() {
    return getStackTrace();
  }

  @Override
  protected void onPinned(Continuation.Pinned reason) {
    // Returning makes yield answer false, where the default throws.
  }
}
