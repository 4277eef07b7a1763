package balas.ruby.capi.api;

import balas.ruby.capi.bridge.Api;
import balas.ruby.capi.bridge.Callback;
import balas.ruby.capi.bridge.Caller;
import balas.ruby.capi.bridge.Forwards;
import balas.ruby.capi.bridge.Shared;
import balas.ruby.core.thread.Blocking;
import balas.ruby.core.thread.FiberMethods;
import balas.ruby.core.thread.RubyFiber;
import balas.ruby.core.thread.RubyThread;
import balas.ruby.core.thread.ThreadMethods;
import balas.ruby.host.SharedLibrary;
import balas.ruby.host.Waker;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import java.lang.ref.Reference;

/** Threads, fibers, mutexes and the runtime's lock. */
@Forwards(
    """
    VALUE rb_thread_stop(void) = Thread.stop
    VALUE rb_thread_current(void) = Thread.current
    VALUE rb_thread_main(void) = Thread.main
    void rb_thread_schedule(void) = Thread.pass
    VALUE rb_thread_local_aref(VALUE, ID) = []
    VALUE rb_thread_local_aset(VALUE, ID, VALUE) = []=
    VALUE rb_thread_wakeup(VALUE) = wakeup
    VALUE rb_thread_run(VALUE) = run
    VALUE rb_thread_kill(VALUE) = kill
    void rb_thread_sleep(int) = Kernel.sleep
    void rb_thread_sleep_forever(void) = Kernel.sleep
    void balas_sleep(VALUE) = Kernel.sleep
    VALUE rb_mutex_new(void) = Thread::Mutex.new
    VALUE rb_mutex_lock(VALUE) = lock
    VALUE rb_mutex_unlock(VALUE) = unlock
    VALUE rb_mutex_trylock(VALUE) = try_lock
    VALUE rb_mutex_locked_p(VALUE) = locked?
    VALUE rb_mutex_sleep(VALUE, VALUE) = sleep
    VALUE rb_fiber_current(void) = Fiber.current
    VALUE rb_fiber_alive_p(VALUE) = alive?
    VALUE rb_fiber_resume(VALUE, int, const VALUE *) = resume
    VALUE rb_fiber_transfer(VALUE, int, const VALUE *) = transfer
    VALUE rb_fiber_yield(int, const VALUE *) = Fiber.yield
    VALUE rb_fiber_scheduler_get(void) = Fiber.scheduler
    VALUE rb_fiber_scheduler_current(void) = Fiber.current_scheduler
    """)
final class ThreadApi {
  /** {@code RUBY_UBF_IO}, which asks for the system call to be cut short. */
  private static final long BY_SIGNAL = -1;

  private ThreadApi() {}

  @Api("VALUE rb_thread_create(balas_function, void *)")
  static Object start(Caller c, long function, long data) {
    Callback callback = new Callback(c, function, data);
    RubyProc body =
        NativeProc.of(
            c.ctx,
            (ctx, _, _) ->
                callback.enter(ctx, inner -> inner.resultIfAny(inner.call(function, data))));
    return c.callCoreWithBlock(c.ctx.core(CoreClass.THREAD), "start", body);
  }

  @Api("int rb_thread_alone(void)")
  static boolean isAlone(Caller c) {
    return ((RubyArray) c.callCore(c.ctx.core(CoreClass.THREAD), "list")).size == 1;
  }

  @Api("void rb_thread_check_ints(void)")
  static void checkInterrupts(Context ctx) {
    ctx.poll();
    Blocking.checkInterrupts(ctx);
  }

  @Api("int rb_thread_interrupted(VALUE)")
  static boolean isInterrupted(Context ctx, RubyThread thread) {
    return ThreadMethods.hasPendingInterrupt(ctx, thread, null);
  }

  @Api("VALUE rb_fiber_new(balas_function, VALUE)")
  static RubyFiber fiber(Caller c, long function, long data) {
    return RubyFiber.create(c.ctx, CallApi.proc(c, function, data));
  }

  /** Keywords that the C function was called with stay keywords, so that it can pass on a cause. */
  @Api("VALUE rb_fiber_raise(VALUE, int, const VALUE *)")
  static Object raiseIn(Caller c, RubyFiber fiber, Object[] values) {
    boolean keywords =
        CallApi.hasKeywords(c)
            && values.length > 0
            && values[values.length - 1] instanceof RubyHash;
    return FiberMethods.raise(c.ctx, fiber, CallApi.arguments(c.ctx, values, keywords));
  }

  @Api(value = "VALUE rb_obj_is_fiber(VALUE)", effect = Api.Effect.QUIET)
  static boolean isFiber(Object object) {
    return object instanceof RubyFiber;
  }

  /** How a scheduler's hook answers: with a count, or a negated errno. */
  @Api(value = "VALUE rb_fiber_scheduler_io_result(ssize_t, int)", effect = Api.Effect.QUIET)
  static Object ioResult(long count, int error) {
    return count == -1 ? (long) -error : count;
  }

  @Api("VALUE rb_mutex_synchronize(VALUE, balas_function, VALUE)")
  static long synchronize(Caller c, Object mutex, long function, long data) {
    c.callCore(mutex, "lock");
    Object kept = null;
    try {
      long result = c.callBack(function, data);
      kept = c.keep(result);
      return result;
    } finally {
      c.callCore(mutex, "unlock");
      Reference.reachabilityFence(kept);
    }
  }

  @Api("void *balas_without_lock(void *, rb_unblock_function_t *, void *, int)")
  static long withoutLock(Caller c, long call, long unblock, long data, int flags) {
    Context ctx = c.ctx;
    boolean leavesInterrupts = (flags & Shared.LEAVE_INTERRUPTS) != 0;
    if ((leavesInterrupts && Blocking.isAlerted(ctx))
        || ((flags & Shared.FAIL_IF_PENDING) != 0 && isInterrupted(ctx, RubyThread.current(ctx)))) {
      return 0;
    } else if (!leavesInterrupts) {
      Blocking.checkInterrupts(ctx);
    }
    Waker waker = unblock == BY_SIGNAL ? new Waker() : null;
    Runnable wake =
        waker != null
            ? waker
            : unblock == 0 ? () -> {} : () -> SharedLibrary.call(unblock, data, 0, 0, 0);
    long result =
        c.callOutside(
            call,
            stretch ->
                Blocking.once(
                    ctx, wake, waker == null ? stretch : () -> waker.signalling(stretch)));
    if (!leavesInterrupts) {
      Object kept = c.keep(result);
      Blocking.checkInterrupts(ctx);
      Reference.reachabilityFence(kept);
    }
    return result;
  }
}
