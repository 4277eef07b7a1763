package balas.ruby.interpreter;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Handler;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.Jump;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.value.BlockProc;
import org.jspecify.annotations.Nullable;

/** Finds handlers, and the targets of {@code break} and {@code return} in blocks. */
public final class Unwinding {
  private Unwinding() {}

  /** Points the frame at the handler that applies, if one does. */
  static boolean enterHandler(Frame frame, Unwind unwind) {
    for (Handler handler : frame.body.code.handlers) {
      if (!handler.covers(frame.pc)) {
        continue;
      }
      Object caught = unwind;
      if (handler.kind() == Handler.Kind.BREAK) {
        caught = valueOfBreak(unwind, (BlockProc) frame.registers[handler.blockRegister()]);
      } else if (handler.kind() == Handler.Kind.RESCUE && !(unwind instanceof RaiseException)) {
        caught = null;
      }
      if (caught != null) {
        frame.registers[handler.register()] = caught;
        frame.pc = handler.target();
        frame.body.handlersUsed = true;
        return true;
      }
    }
    return false;
  }

  /** Ends the block's call, and returns the value if {@code thrown} is that block's break. */
  public static @Nullable Object valueOfBreak(Object thrown, BlockProc block) {
    block.orphan = true;
    return valueOfJump(thrown, block);
  }

  public static @Nullable Object valueOfJump(Object thrown, Object target) {
    return thrown instanceof Jump jump && jump.target == target ? jump.value : null;
  }

  public static Unwind breakFrom(Context ctx, Frame frame, Object value) {
    BlockProc proc = frame.proc;
    if (proc != null && proc.lambda) {
      return new Jump(frame, value);
    } else if (proc == null || proc.origin().orphan) {
      return ctx.errors.localJumpError("break from proc-closure", "break", value);
    }
    return new Jump(proc.origin(), value);
  }

  public static Unwind returnFrom(Context ctx, Frame frame, Object value) {
    Frame target = frame;
    while (target.outer != null && (target.proc == null || !target.proc.lambda)) {
      target = target.outer;
    }
    if (target.finished || ctx.startedInside(target) || target.body.code.kind == Code.Kind.MODULE) {
      return ctx.errors.localJumpError("unexpected return", "return", value);
    }
    target.body.returnedAsLambda |= target.proc != null;
    return new Jump(target, value);
  }
}
