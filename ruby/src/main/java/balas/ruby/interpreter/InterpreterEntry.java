package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.runtime.Context;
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
  private final Tier tier;
  private final boolean isBlock;

  InterpreterEntry(Body body, Tier tier) {
    this.body = body;
    this.tier = tier;
    this.isBlock = body.code.kind == Code.Kind.BLOCK;
  }

  @Override
  public Object invoke0(Context ctx, Object receiver, @Nullable RubyProc block) {
    return enter(ctx, receiver, block, new Object[body.code.registerCount], 0);
  }

  @Override
  public Object invoke1(
      Context ctx, Object receiver, @Nullable RubyProc block, @Nullable Object a) {
    @Nullable Object[] registers = new Object[body.code.registerCount];
    registers[Code.FIRST_LOCAL] = a;
    return enter(ctx, receiver, block, registers, Feedback.numericKindOf(a));
  }

  @Override
  public Object invoke2(
      Context ctx,
      Object receiver,
      @Nullable RubyProc block,
      @Nullable Object a,
      @Nullable Object b) {
    @Nullable Object[] registers = new Object[body.code.registerCount];
    registers[Code.FIRST_LOCAL] = a;
    registers[Code.FIRST_LOCAL + 1] = b;
    return enter(
        ctx,
        receiver,
        block,
        registers,
        Feedback.numericKindOf(a) | Feedback.numericKindOf(b) << Feedback.SHIFT);
  }

  @Override
  public Object invoke3(
      Context ctx,
      Object receiver,
      @Nullable RubyProc block,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c) {
    @Nullable Object[] registers = new Object[body.code.registerCount];
    registers[Code.FIRST_LOCAL] = a;
    registers[Code.FIRST_LOCAL + 1] = b;
    registers[Code.FIRST_LOCAL + 2] = c;
    int kinds =
        Feedback.numericKindOf(a)
            | Feedback.numericKindOf(b) << Feedback.SHIFT
            | Feedback.numericKindOf(c) << (2 * Feedback.SHIFT);
    return enter(ctx, receiver, block, registers, kinds);
  }

  @Override
  public Object invokeN(
      Context ctx, Object receiver, @Nullable RubyProc block, @Nullable Object[] bound) {
    @Nullable Object[] registers = new Object[body.code.registerCount];
    System.arraycopy(bound, 0, registers, Code.FIRST_LOCAL, bound.length);
    return enter(ctx, receiver, block, registers, 0);
  }

  /** Takes the arguments straight from the call instruction at {@code pc}. They must be plain. */
  Object enterFrom(
      Context ctx, Object receiver, Object[] from, Object[] constants, int[] code, int pc) {
    @Nullable Object[] registers = new Object[body.code.registerCount];
    int kinds = 0;
    int count = body.plainCount;
    if (count > 0) {
      Object first = Interpreter.read(from, constants, code[pc + Invocation.FIRST_ARGUMENT]);
      registers[Code.FIRST_LOCAL] = first;
      kinds = Feedback.numericKindOf(first);
      for (int i = 1; i < count; i++) {
        Object argument =
            Interpreter.read(from, constants, code[pc + Invocation.FIRST_ARGUMENT + i]);
        registers[Code.FIRST_LOCAL + i] = argument;
        kinds |= i < Feedback.RESULT ? Feedback.numericKindOf(argument) << (i * Feedback.SHIFT) : 0;
      }
    }
    int block = code[pc + 4];
    return enter(
        ctx,
        receiver,
        block >= 0 && from[block] instanceof RubyProc proc ? proc : null,
        registers,
        kinds);
  }

  private Object enter(
      Context ctx,
      Object receiver,
      @Nullable RubyProc block,
      @Nullable Object[] registers,
      int kinds) {
    Code code = body.code;
    int firstVariable = Code.FIRST_LOCAL + code.parameters.count;
    body.signatureFeedback |= kinds;
    body.countdown -= Tier.CALL_WEIGHT;
    if (body.countdown < 0 && body.entry == this) {
      tier.hotBody(ctx, body);
      if (body.entry != this) {
        return body.entry.invoke(
            ctx, receiver, block, Arrays.copyOfRange(registers, Code.FIRST_LOCAL, firstVariable));
      }
    }
    body.calls++;
    ctx.activations++;
    ctx.poll();
    for (int i = firstVariable; i < code.firstTemporary; i++) {
      registers[i] = NIL;
    }
    BlockProc proc = isBlock ? (BlockProc) receiver : null;
    registers[Code.SELF] = proc != null ? proc.self : receiver;
    registers[Code.BLOCK] = block == null ? NIL : block;
    Object result =
        Interpreter.run(
            ctx, new Frame(body, registers, proc != null ? proc.outer : null, proc), null);
    body.signatureFeedback |= Feedback.numericKindOf(result) << (Feedback.RESULT * Feedback.SHIFT);
    return result;
  }
}
