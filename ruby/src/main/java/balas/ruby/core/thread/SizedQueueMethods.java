package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import org.jspecify.annotations.Nullable;

/** What Thread::SizedQueue adds to a queue. */
@CoreModule("Thread::SizedQueue")
public final class SizedQueueMethods {
  private SizedQueueMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(Context ctx, RubyQueue self, long capacity) {
    self.initialized = true;
    setMax(ctx, self, capacity);
  }

  @Builtin("max")
  public static long max(RubyQueue self) {
    return self.capacity;
  }

  @Builtin("max=")
  public static long setMax(Context ctx, RubyQueue self, long capacity) {
    if (capacity <= 0) {
      throw ctx.errors.argumentError("queue size must be positive");
    }
    self.capacity = capacity;
    self.producers.wakeAll(ctx, self);
    return capacity;
  }

  @Builtin({"push", "<<", "enq"})
  public static Object push(
      Context ctx, RubyQueue self, Object item, @Nullable Object nonBlocking, Keywords keywords) {
    Deadline deadline = RubyQueue.deadline(ctx, nonBlocking, keywords);
    self.checkOpen(ctx);
    while (self.items.size() >= self.capacity) {
      self.checkOpen(ctx);
      if (deadline == null) {
        throw ThreadMethods.error(ctx, "queue full");
      } else if (!self.producers.await(ctx, self, deadline)) {
        return NIL;
      }
    }
    return RubyQueue.push(ctx, self, item);
  }
}
