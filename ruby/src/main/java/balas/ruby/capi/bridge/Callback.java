package balas.ruby.capi.bridge;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyProc;
import java.lang.ref.Reference;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A C function that Ruby may call later, in any fiber, and the word to give it. */
public final class Callback {
  public final long function;
  public final long data;

  private final Bridge bridge;
  private final Extension extension;
  private final Call.Activation maker;

  /** The word may be a VALUE, which stays valid while its object lives. */
  private final @Nullable Object kept;

  public Callback(Caller c, long function, long data) {
    this.function = function;
    this.data = data;
    bridge = c.bridge;
    extension = c.current().extension;
    maker = c.current().activation;
    kept = c.keep(data);
  }

  public Object enter(Context ctx, Function<Caller, Object> action) {
    return enter(ctx, maker, action);
  }

  private Object enter(Context ctx, Call.Activation activation, Function<Caller, Object> action) {
    try {
      return new Call(bridge, extension, activation) {
        @Override
        Object body(Caller c) {
          return action.apply(c);
        }
      }.run(ctx);
    } finally {
      Reference.reachabilityFence(kept);
    }
  }

  /** Calls it with its word alone, for its effect. */
  public Object run(Context ctx) {
    return enter(ctx, c -> c.call(function, data));
  }

  /** For an {@code rb_block_call_func}. Its {@code rb_iter_break} jumps to this callback. */
  public RubyProc asBlock(Context ctx) {
    return NativeProc.of(ctx, this::yieldTo);
  }

  private Object yieldTo(Context ctx, Arguments arguments, @Nullable RubyProc block) {
    Call.Activation activation =
        new Call.Activation(
            maker.method(), maker.self(), maker.block(), arguments.keywords, maker.frame());
    return enter(
        ctx,
        activation,
        c -> {
          c.current().breakTarget = this;
          Object[] values = arguments.values;
          long list = c.push(values);
          long first = values.length == 0 ? Shared.NIL : Memory.word(list);
          return c.result(c.call(function, first, data, values.length, list, c.value(block)));
        });
  }
}
