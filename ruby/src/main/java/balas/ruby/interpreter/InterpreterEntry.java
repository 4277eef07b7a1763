package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.TypedEntry;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyProc;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Enters a body in the interpreter, counting the call and noting the types of its arguments. */
public final class InterpreterEntry extends TypedEntry {
  private final Body body;

  InterpreterEntry(Body body) {
    this.body = body;
  }

  @Override
  public Object invoke0(Context ctx, Object receiver, @Nullable RubyProc block) {
    return invoke3(ctx, receiver, block, null, null, null);
  }

  @Override
  public Object invoke1(
      Context ctx, Object receiver, @Nullable RubyProc block, @Nullable Object a) {
    return invoke3(ctx, receiver, block, a, null, null);
  }

  @Override
  public Object invoke2(
      Context ctx,
      Object receiver,
      @Nullable RubyProc block,
      @Nullable Object a,
      @Nullable Object b) {
    return invoke3(ctx, receiver, block, a, b, null);
  }

  @Override
  public Object invoke3(
      Context ctx,
      Object receiver,
      @Nullable RubyProc block,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c) {
    BlockProc proc = body.isBlock ? (BlockProc) receiver : null;
    Object self = proc != null ? proc.self : receiver;
    return Unwinding.orThrow(ctx, enter(ctx, body, self, proc, Values.orNil(block), a, b, c));
  }

  @Override
  public Object invokeN(
      Context ctx, Object receiver, @Nullable RubyProc block, @Nullable Object[] bound) {
    BlockProc proc = body.isBlock ? (BlockProc) receiver : null;
    @Nullable Object[] registers = new Object[body.registerCount];
    registers[Code.SELF] = proc != null ? proc.self : receiver;
    registers[Code.BLOCK] = Values.orNil(block);
    System.arraycopy(bound, 0, registers, Code.FIRST_LOCAL, bound.length);
    return Unwinding.orThrow(ctx, start(ctx, body, proc, registers));
  }

  /**
   * May give {@link Interpreter#UNWINDING}. The arguments are the first parameters', and null where
   * there is none or it is not given.
   */
  static Object enter(
      Context ctx,
      Body body,
      Object self,
      @Nullable BlockProc proc,
      Object block,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c) {
    // With room for all three, HotSpot makes these stores part of the allocation.
    @Nullable Object[] registers =
        new Object[Math.max(body.registerCount, Code.FIRST_LOCAL + Call.MAX_DIRECT)];
    registers[Code.SELF] = self;
    registers[Code.BLOCK] = block;
    registers[Code.FIRST_LOCAL] = a;
    registers[Code.FIRST_LOCAL + 1] = b;
    registers[Code.FIRST_LOCAL + 2] = c;
    return start(ctx, body, proc, registers);
  }

  private static Object start(
      Context ctx, Body body, @Nullable BlockProc proc, @Nullable Object[] registers) {
    for (int i = body.firstVariable; i < body.firstTemporary; i++) {
      registers[i] = NIL;
    }
    Frame frame = new Frame(body, registers, proc != null ? proc.outer : null, proc);
    frame.enter(ctx);
    body.calls++;
    body.countdown -= Tier.CALL_WEIGHT;
    ctx.activations++;
    if (body.countdown >= 0
        && body.signatureSettled
        && body.firstStep instanceof Step first
        && !ctx.tracing.active
        && !ctx.interrupts.pending) {
      return Interpreter.run(frame, first);
    }
    return startWithCare(ctx, frame);
  }

  private static Object startWithCare(Context ctx, Frame frame) {
    Body body = frame.body;
    Object[] registers = frame.registers;
    int profiled = Math.min(body.firstVariable - Code.FIRST_LOCAL, Feedback.RESULT);
    int kinds = 0;
    for (int i = 0; i < profiled; i++) {
      kinds |= Feedback.numericKindOf(registers[Code.FIRST_LOCAL + i]) << (i * Feedback.SHIFT);
    }
    body.signatureFeedback |= kinds;
    if (body.countdown < 0 && body.entry == body.interpreterEntry) {
      ((Interpretation) ctx.runtime.evaluator).tier.hotBody(ctx, body);
      if (body.entry != body.interpreterEntry) {
        return body.entry.invoke(
            ctx,
            frame.proc != null ? frame.proc : frame.self(),
            registers[Code.BLOCK] instanceof RubyProc block ? block : null,
            Arrays.copyOfRange(registers, Code.FIRST_LOCAL, body.firstVariable));
      }
    }
    ctx.poll();
    Step first = body.firstStep instanceof Step known ? known : Decoder.firstStep(body);
    Object result = Interpreter.run(frame, ctx.tracing.active ? Detours.HERE : first);
    if (result != Interpreter.UNWINDING) {
      body.signatureFeedback |=
          Feedback.numericKindOf(result) << (Feedback.RESULT * Feedback.SHIFT);
    }
    body.signatureSettled = Feedback.isSettled(body.signatureFeedback, profiled);
    return result;
  }
}
