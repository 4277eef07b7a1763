package balas.ruby.host;

import java.util.concurrent.locks.LockSupport;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread wait in the system for as long as it takes, and another cut that short.
 *
 * <p>Waking sends the waiter a signal that does nothing but fail its call with EINTR. One that
 * comes just before the call is lost, so it is sent until the call has returned. A wait in Java is
 * interrupted as well.
 */
public final class Waker implements Runnable {
  private static final long FIRST_PAUSE_NANOS = 200_000;
  private static final long LONGEST_PAUSE_NANOS = 100_000_000;
  private static final ThreadLocal<@Nullable Waker> CURRENT = new ThreadLocal<>();

  private @Nullable Thread waiter;
  private boolean woken;
  private volatile boolean interruptedWaiter;

  /** The waiter as the C library knows it, while it is in a call. */
  private long caller;

  /** Runs calls of a {@link Posix}, which fail with EINTR once it has been woken. */
  public long during(LongSupplier calls) {
    synchronized (this) {
      interruptedWaiter = false;
      if (woken) {
        woken = false;
        return OsError.EINTR.result();
      }
      waiter = Thread.currentThread();
    }
    CURRENT.set(this);
    try {
      return calls.getAsLong();
    } finally {
      CURRENT.set(null);
      synchronized (this) {
        waiter = null;
        woken = false;
      }
    }
  }

  /**
   * Runs a call that must be made, and that is signalled from when it is woken until it returns.
   */
  public long signalling(LongSupplier call) {
    boolean early;
    synchronized (this) {
      caller = Platform.CURRENT.currentThread();
      early = woken;
    }
    if (early) {
      run();
    }
    try {
      return call.getAsLong();
    } finally {
      leaveCall();
    }
  }

  /** Whether it has set its waiter's interrupt status, since the latest calls began. */
  public boolean hasInterrupted() {
    return interruptedWaiter;
  }

  /** That of this thread, while it is {@link #during} its calls. */
  public static @Nullable Waker current() {
    return CURRENT.get();
  }

  /** For a platform, before each call of the system. False if it has been woken and must not. */
  public synchronized boolean enterCall() {
    caller = woken ? 0 : Platform.CURRENT.currentThread();
    return !woken;
  }

  public synchronized void leaveCall() {
    caller = 0;
  }

  /** Wakes it, and returns at once. */
  @Override
  public void run() {
    if (wake()) {
      Thread.ofPlatform().daemon().name("balas-waker").start(this::insist);
    }
  }

  /** Wakes it, and returns once it is out of its call and will make no other. */
  public void stop() {
    if (wake()) {
      insist();
    }
  }

  private synchronized boolean wake() {
    woken = true;
    if (waiter != null) {
      interruptedWaiter = true;
      waiter.interrupt();
    }
    return signal();
  }

  private void insist() {
    long pause = FIRST_PAUSE_NANOS;
    do {
      LockSupport.parkNanos(pause);
      pause = Math.min(2 * pause, LONGEST_PAUSE_NANOS);
    } while (signal());
  }

  /** Whether the call is still under way. */
  private synchronized boolean signal() {
    boolean calling = woken && caller != 0;
    if (calling) {
      Platform.CURRENT.interrupt(caller);
    }
    return calling;
  }
}
