package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.thread.RubyFiber;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Runs an enumerator's {@code each} in a fiber, one element at a time. */
final class ExternalIteration {
  private final RubyEnumerator enumerator;
  private @Nullable RubyFiber fiber;
  private Object @Nullable [] upcoming;
  private @Nullable Object fed;

  /** What {@code each} returned, once it has. */
  private @Nullable Object result;

  /** The first StopIteration, which is the cause of any later one. */
  private @Nullable RubyException firstStop;

  ExternalIteration(RubyEnumerator enumerator) {
    this.enumerator = enumerator;
  }

  boolean isUnderWay() {
    return fiber != null;
  }

  /** The values of the next yield, in an array that the caller must not change. */
  Object[] peek(Context ctx) {
    if (upcoming == null && result == null) {
      if (fiber == null || !fiber.isAlive()) {
        fiber = RubyFiber.create(ctx, NativeProc.of(ctx, this::run));
      }
      fiber.resume(ctx, Arguments.NONE);
    }
    if (upcoming == null) {
      fiber = null;
      RaiseException stop =
          ctx.errors
              .raise(ErrorClass.STOP_ITERATION, "iteration reached an end")
              .with("result", Values.orNil(result));
      if (firstStop == null) {
        firstStop = stop.exception;
      } else {
        stop.exception.cause = firstStop;
      }
      throw stop;
    }
    return upcoming;
  }

  Object[] next(Context ctx) {
    Object[] values = peek(ctx);
    upcoming = null;
    return values;
  }

  void feed(Context ctx, Object value) {
    if (fed != null) {
      throw ctx.errors.typeError("feed value already set");
    }
    fed = value;
  }

  private Object run(Context ctx, Arguments unused, @Nullable RubyProc block) {
    result = ctx.send(enumerator, Names.EACH, Arguments.NONE, NativeProc.of(ctx, this::handOver));
    return NIL;
  }

  private Object handOver(Context ctx, Arguments yielded, @Nullable RubyProc block) {
    upcoming = yielded.values;
    RubyFiber.suspend(ctx, NIL);
    Object reply = Values.orNil(fed);
    fed = null;
    return reply;
  }
}
