package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Handler;
import balas.ruby.bytecode.Op;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.Jump;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.value.BlockProc;
import org.jspecify.annotations.Nullable;

/** Finds handlers, and the targets of {@code break} and {@code return} in blocks. */
public final class Unwinding {
  private static final Step PASS_ON = Step.finish(Interpreter.UNWINDING);

  private Unwinding() {}

  /** The result of a frame, for a caller that cannot take {@link Interpreter#UNWINDING}. */
  static Object orThrow(Context ctx, Object result) {
    if (result == Interpreter.UNWINDING) {
      throw ctx.takeUnwinding();
    }
    return result;
  }

  /** The step that a frame goes on from, when something has been thrown in it. */
  static Step handle(Context ctx, Frame frame, Unwind thrown) {
    Unwind unwind = ctx.tracing.active ? new Tracer(ctx, frame).thrown(thrown) : thrown;
    if (!frame.replaced && enterHandler(frame, unwind)) {
      return Detours.HERE;
    }
    Object result = valueOfJump(unwind, frame);
    if (ctx.tracing.active) {
      try {
        Object broken = frame.proc == null ? null : valueOfJump(unwind, frame.proc.origin());
        new Tracer(ctx, frame).reportExit(Values.orNil(result != null ? result : broken));
      } catch (Unwind instead) {
        ctx.unwinding = instead;
        return PASS_ON;
      }
    }
    if (result != null) {
      return Step.finish(result);
    }
    ctx.unwinding = unwind;
    return PASS_ON;
  }

  /** Points the frame at the handler that applies, if one does. */
  private static boolean enterHandler(Frame frame, Unwind unwind) {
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

  /** The instructions that throw, and the one after which a block no longer can. */
  static Expression leaving(int pc, int opcode, Expression operand) {
    return new Expression() {
      @Override
      Object compute(Frame frame) {
        Object value = operand.value(frame);
        frame.pc = pc;
        if (opcode == Op.END_BLOCK) {
          ((BlockProc) value).orphan = true;
          return NIL;
        }
        Context ctx = frame.context();
        ctx.unwinding =
            switch (opcode) {
              case Op.BREAK -> breakFrom(ctx, frame, value);
              case Op.RETURN_HOME -> returnFrom(ctx, frame, value);
              default -> (Unwind) value;
            };
        return Interpreter.UNWINDING;
      }
    };
  }
}
