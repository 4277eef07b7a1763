package balas.ruby.core.thread;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import org.jspecify.annotations.Nullable;

/** An instance of Thread::ConditionVariable. */
@CoreModule("Thread::ConditionVariable")
public final class RubyConditionVariable extends RubyBasicObject {
  private static final RubySymbol SLEEP = RubySymbol.of("sleep");

  private final WaitQueue waiters = new WaitQueue();

  RubyConditionVariable(Shape shape) {
    super(shape);
  }

  @Builtin("wait")
  public static Object await(
      Context ctx, RubyConditionVariable self, Object mutex, @Nullable Object timeout) {
    RubyFiber fiber = RubyFiber.current(ctx);
    self.waiters.enter(fiber);
    try {
      return ctx.send(mutex, SLEEP, Values.orNil(timeout));
    } finally {
      self.waiters.leave(fiber);
    }
  }

  @Builtin("signal")
  public static Object signal(Context ctx, RubyConditionVariable self) {
    self.waiters.wakeOne(ctx, self);
    return self;
  }

  @Builtin("broadcast")
  public static Object broadcast(Context ctx, RubyConditionVariable self) {
    self.waiters.wakeAll(ctx, self);
    return self;
  }

  @Builtin("marshal_dump")
  public static void marshalDump(Context ctx, Object self) {
    RubyQueue.marshalDump(ctx, self);
  }
}
