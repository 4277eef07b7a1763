package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Op;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.value.BlockProc;

/** The instructions that throw, and the one after which a block no longer can. */
final class Leaving extends Expression {
  private final int pc;
  private final int opcode;
  private final Expression operand;

  Leaving(int pc, int opcode, Expression operand) {
    this.pc = pc;
    this.opcode = opcode;
    this.operand = operand;
  }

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
          case Op.BREAK -> Unwinding.breakFrom(ctx, frame, value);
          case Op.RETURN_HOME -> Unwinding.returnFrom(ctx, frame, value);
          default -> (Unwind) value;
        };
    return Interpreter.UNWINDING;
  }
}
