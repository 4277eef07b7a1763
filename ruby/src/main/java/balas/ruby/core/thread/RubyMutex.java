package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An instance of Thread::Mutex. A fiber owns it, not a thread. */
@CoreModule("Thread::Mutex")
public final class RubyMutex extends RubyBasicObject {
  public static final Allocator ALLOCATOR = (ctx, type) -> new RubyMutex(type.bareShape);

  /** Of the fiber that has taken it. If that one's thread has ended, the mutex is free. */
  public @Nullable Context owner;

  /** Null until someone has had to wait. */
  public @Nullable WaitQueue waiters;

  public RubyMutex(Shape shape) {
    super(shape);
  }

  private @Nullable RubyFiber holder() {
    RubyFiber fiber = owner == null ? null : RubyFiber.current(owner);
    // A thread that has ended still tells fiber schedulers so, which may lock.
    return fiber != null
            && (fiber.thread().alive || Thread.currentThread().equals(fiber.thread().javaThread))
        ? fiber
        : null;
  }

  @Builtin("lock")
  public static Object lock(Context ctx, RubyMutex self) {
    RubyFiber fiber = RubyFiber.current(ctx);
    if (fiber.thread().threads.signals.isHandling(fiber.thread())) {
      throw ThreadMethods.error(ctx, "can't be called from trap context");
    }
    self.acquire(ctx, fiber, true);
    return self;
  }

  private void acquire(Context ctx, RubyFiber fiber, boolean interruptible) {
    for (RubyFiber holder = holder(); holder != null; holder = holder()) {
      if (holder == fiber) {
        throw ThreadMethods.error(ctx, "deadlock; recursive locking");
      } else if (holder.thread() == fiber.thread() && fiber.scheduler() == null) {
        throw ThreadMethods.error(
            ctx, "deadlock; lock already owned by another fiber belonging to the same thread");
      }
      if (waiters == null) {
        waiters = new WaitQueue();
      }
      holder.thread().contendedMutexes.add(this);
      waiters.await(ctx, this, Deadline.NEVER, interruptible);
    }
    owner = ctx;
    if (waiters != null) {
      fiber.thread().contendedMutexes.add(this);
    }
  }

  void release(Context ctx) {
    RubyThread thread = RubyFiber.current(Objects.requireNonNull(owner)).thread();
    owner = null;
    WaitQueue queue = waiters;
    if (queue != null) {
      thread.contendedMutexes.remove(this);
      waiters = queue.size() == 0 ? null : queue;
      queue.wakeOne(ctx, this);
    }
  }

  @Builtin("try_lock")
  public static boolean tryLock(Context ctx, RubyMutex self) {
    if (self.holder() != null) {
      return false;
    }
    self.acquire(ctx, RubyFiber.current(ctx), true);
    return true;
  }

  @Builtin("unlock")
  public static Object unlock(Context ctx, RubyMutex self) {
    if (self.holder() == null) {
      throw ThreadMethods.error(ctx, "Attempt to unlock a mutex which is not locked");
    } else if (!isOwned(ctx, self)) {
      throw ThreadMethods.error(
          ctx, "Attempt to unlock a mutex which is locked by another thread/fiber");
    }
    self.release(ctx);
    return self;
  }

  @Builtin("locked?")
  public static boolean isLocked(RubyMutex self) {
    return self.holder() != null;
  }

  @Builtin("owned?")
  public static boolean isOwned(Context ctx, RubyMutex self) {
    return self.holder() == RubyFiber.current(ctx);
  }

  @Primitive(value = "mutex_enter", intrinsic = Intrinsic.ENTER_MUTEX)
  public static void enter(Context ctx, RubyMutex mutex) {
    lock(ctx, mutex);
  }

  @Primitive(value = "mutex_leave", intrinsic = Intrinsic.LEAVE_MUTEX)
  public static void leave(Context ctx, RubyMutex mutex) {
    unlock(ctx, mutex);
  }

  /** Nil if the time ran out. */
  @Builtin("sleep")
  public static Object sleep(Context ctx, RubyMutex self, @Nullable Object timeout) {
    Deadline deadline = Deadline.afterInterval(ctx, timeout);
    RubyFiber fiber = RubyFiber.current(ctx);
    long start = System.nanoTime();
    unlock(ctx, self);
    try {
      Object scheduler = fiber.scheduler();
      if (scheduler != null) {
        ctx.send(scheduler, "kernel_sleep", Values.orNil(timeout));
      } else if (!fiber.thread().sleep(ctx, deadline, true)) {
        return NIL;
      }
    } finally {
      self.acquire(ctx, fiber, false);
    }
    fiber.thread().checkInterrupts(ctx, true);
    return KernelSleep.secondsSince(start);
  }
}
