package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyProc;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An instance of Thread::Mutex. A fiber owns it, not a thread. */
@CoreModule("Thread::Mutex")
public final class RubyMutex extends RubyBasicObject {
  private final WaitQueue waiters = new WaitQueue();
  private @Nullable RubyFiber owner;

  RubyMutex(Shape shape) {
    super(shape);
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
    while (owner != null) {
      if (owner == fiber) {
        throw ThreadMethods.error(ctx, "deadlock; recursive locking");
      } else if (owner.thread() == fiber.thread() && fiber.scheduler() == null) {
        throw ThreadMethods.error(
            ctx, "deadlock; lock already owned by another fiber belonging to the same thread");
      }
      waiters.await(ctx, this, Deadline.NEVER, interruptible);
    }
    fiber.thread().heldMutexes.add(this);
    owner = fiber;
  }

  void release(Context ctx) {
    List<RubyMutex> held = Objects.requireNonNull(owner).thread().heldMutexes;
    held.remove(held.lastIndexOf(this));
    owner = null;
    waiters.wakeOne(ctx, this);
  }

  @Builtin("try_lock")
  public static boolean tryLock(Context ctx, RubyMutex self) {
    if (self.owner != null) {
      return false;
    }
    self.acquire(ctx, RubyFiber.current(ctx), true);
    return true;
  }

  @Builtin("unlock")
  public static Object unlock(Context ctx, RubyMutex self) {
    if (self.owner == null) {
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
    return self.owner != null;
  }

  @Builtin("owned?")
  public static boolean isOwned(Context ctx, RubyMutex self) {
    return self.owner == RubyFiber.current(ctx);
  }

  @Builtin("synchronize")
  public static Object synchronize(Context ctx, RubyMutex self, @Nullable RubyProc block) {
    if (block == null) {
      throw ThreadMethods.error(ctx, "must be called with a block");
    }
    lock(ctx, self);
    try {
      return block.call(ctx);
    } finally {
      unlock(ctx, self);
    }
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
