package balas.ruby.core.exception;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyBinding;
import balas.ruby.runtime.value.RubyException;
import java.util.List;

/** Bindings of the frames on a stack, for consoles on error pages. Compiled code has none. */
public final class StackBindings {
  private StackBindings() {}

  @Primitive("keep_frames_in_backtraces")
  public static void keepFrames(Context ctx) {
    ctx.runtime.backtracesKeepFrames = true;
  }

  @Primitive("bindings_of_stack")
  public static RubyArray ofStack(Context ctx) {
    return bindings(ctx, Backtrace.framesOf(ctx));
  }

  @Primitive("bindings_at_raise")
  public static RubyArray atRaise(Context ctx, RubyException exception) {
    return bindings(ctx, exception.backtrace == null ? List.of() : exception.backtrace.frames);
  }

  private static RubyArray bindings(Context ctx, List<Backtrace.KeptFrame> frames) {
    RubyArray bindings = RubyArray.create(ctx);
    for (Backtrace.KeptFrame kept : frames) {
      Frame frame = kept.frame();
      bindings.add(
          new RubyBinding(ctx, frame, frame.self(), frame.body.scope, null, kept.location()));
    }
    return bindings;
  }
}
