package balas.ruby.stdlib.monitor;

import balas.ruby.core.thread.RubyMutex;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;

/** An instance of Monitor: a mutex, and how often its owner has entered. */
@CoreModule("Monitor")
public final class RubyMonitor extends RubyBasicObject {
  /** The allocator. */
  public static final class Maker implements Allocator {
    public final Shape mutexShape;

    Maker(Context ctx) {
      mutexShape = ctx.core(CoreClass.THREAD_MUTEX).bareShape;
    }

    @Override
    public RubyBasicObject allocate(Context ctx, RubyClass type) {
      return new RubyMonitor(type.bareShape, new RubyMutex(mutexShape));
    }
  }

  public final RubyMutex mutex;
  public long depth;

  public RubyMonitor(Shape shape, RubyMutex mutex) {
    super(shape);
    this.mutex = mutex;
  }

  @Builtin({"enter", "mon_enter"})
  public static void enter(Context ctx, RubyMonitor self) {
    if (!isOwned(ctx, self)) {
      RubyMutex.lock(ctx, self.mutex);
      self.depth = 0;
    }
    self.depth++;
  }

  @Builtin({"try_enter", "try_mon_enter", "mon_try_enter"})
  public static boolean tryEnter(Context ctx, RubyMonitor self) {
    if (!isOwned(ctx, self)) {
      if (!RubyMutex.tryLock(ctx, self.mutex)) {
        return false;
      }
      self.depth = 0;
    }
    self.depth++;
    return true;
  }

  @Builtin({"exit", "mon_exit"})
  public static void exit(Context ctx, RubyMonitor self) {
    checkOwner(ctx, self);
    if (--self.depth == 0) {
      RubyMutex.unlock(ctx, self.mutex);
    }
  }

  @Primitive(value = "monitor_enter", intrinsic = Intrinsic.ENTER_MONITOR)
  public static void enterBlock(Context ctx, RubyMonitor monitor) {
    enter(ctx, monitor);
  }

  @Primitive(value = "monitor_leave", intrinsic = Intrinsic.LEAVE_MONITOR)
  public static void leaveBlock(Context ctx, RubyMonitor monitor) {
    exit(ctx, monitor);
  }

  @Builtin("mon_locked?")
  public static boolean isLocked(RubyMonitor self) {
    return RubyMutex.isLocked(self.mutex);
  }

  @Builtin("mon_owned?")
  public static boolean isOwned(Context ctx, RubyMonitor self) {
    return RubyMutex.isOwned(ctx, self.mutex);
  }

  @Builtin("mon_check_owner")
  public static void checkOwner(Context ctx, RubyMonitor self) {
    if (!isOwned(ctx, self)) {
      throw ctx.errors.raise(ErrorClass.THREAD_ERROR, "current thread not owner");
    }
  }

  @Builtin("wait_for_cond")
  public static boolean await(Context ctx, RubyMonitor self, Object condition, Object timeout) {
    long entered = self.depth;
    try {
      return Values.isTruthy(ctx.send(condition, "wait", self.mutex, timeout));
    } finally {
      self.depth = entered;
    }
  }
}
