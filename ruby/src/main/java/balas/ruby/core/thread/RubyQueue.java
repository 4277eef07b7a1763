package balas.ruby.core.thread;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** An instance of Thread::Queue, or of Thread::SizedQueue if it has a capacity. */
@CoreModule("Thread::Queue")
public final class RubyQueue extends RubyBasicObject {
  final Deque<Object> items = new ArrayDeque<>();
  final WaitQueue consumers = new WaitQueue();
  final WaitQueue producers = new WaitQueue();
  long capacity = Long.MAX_VALUE;
  boolean closed;

  boolean initialized;

  RubyQueue(Shape shape) {
    super(shape);
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(Context ctx, RubyQueue self, @Nullable Object initial) {
    self.initialized = true;
    if (initial == null) {
      return;
    }
    RubyArray items = Convert.tryConvert(ctx, initial, RubyArray.class, "Array", Names.TO_A);
    if (items == null) {
      throw ctx.errors.typeError("can't convert " + Values.typeName(ctx, initial) + " into Array");
    }
    Collections.addAll(self.items, items.toArray());
  }

  @Builtin({"push", "<<", "enq"})
  public static Object push(Context ctx, RubyQueue self, Object item) {
    self.checkOpen(ctx);
    self.items.add(item);
    self.consumers.wakeOne(ctx, self);
    return self;
  }

  @Builtin({"pop", "shift", "deq"})
  public static Object pop(
      Context ctx, RubyQueue self, @Nullable Object nonBlocking, Keywords keywords) {
    Deadline deadline = deadline(ctx, nonBlocking, keywords);
    while (self.items.isEmpty()) {
      if (deadline == null) {
        throw ThreadMethods.error(ctx, "queue empty");
      } else if (self.closed || !self.consumers.await(ctx, self, deadline)) {
        return NIL;
      }
    }
    Object item = self.items.remove();
    if (self.items.size() < self.capacity) {
      self.producers.wakeOne(ctx, self);
    }
    return item;
  }

  /** Null if the call is not to wait at all. */
  static @Nullable Deadline deadline(Context ctx, @Nullable Object nonBlocking, Keywords keywords) {
    Object timeout =
        keywords.hash == null
            ? NIL
            : Values.orNil(keywords.allowOnly(ctx, "timeout").get(ctx, "timeout"));
    if (nonBlocking != null && Values.isTruthy(nonBlocking)) {
      if (Values.isTruthy(timeout)) {
        throw ctx.errors.argumentError("can't set a timeout if non_block is enabled");
      }
      return null;
    }
    return Deadline.after(Deadline.timeoutNanos(ctx, timeout));
  }

  void checkOpen(Context ctx) {
    if (!initialized) {
      throw ctx.errors.typeError(Values.defaultToString(ctx, this) + " not initialized");
    } else if (closed) {
      throw ctx.errors.raise(ErrorClass.CLOSED_QUEUE_ERROR, "queue closed");
    }
  }

  @Builtin("close")
  public static Object close(Context ctx, RubyQueue self) {
    self.closed = true;
    self.consumers.wakeAll(ctx, self);
    self.producers.wakeAll(ctx, self);
    return self;
  }

  @Builtin("closed?")
  public static boolean isClosed(RubyQueue self) {
    return self.closed;
  }

  @Builtin("clear")
  public static Object clear(Context ctx, RubyQueue self) {
    self.items.clear();
    self.producers.wakeAll(ctx, self);
    return self;
  }

  @Builtin("empty?")
  public static boolean isEmpty(RubyQueue self) {
    return self.items.isEmpty();
  }

  @Builtin({"length", "size"})
  public static int length(RubyQueue self) {
    return self.items.size();
  }

  @Builtin("num_waiting")
  public static int waiting(RubyQueue self) {
    return self.consumers.size() + self.producers.size();
  }

  @Builtin("freeze")
  public static void refuseFreezing(Context ctx, RubyQueue self) {
    throw ctx.errors.typeError("cannot freeze " + Values.inspect(ctx, self));
  }

  @Builtin("marshal_dump")
  public static void marshalDump(Context ctx, Object self) {
    throw ctx.errors.typeError("can't dump " + ctx.classOf(self));
  }
}
