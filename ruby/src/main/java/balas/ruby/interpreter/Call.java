package balas.ruby.interpreter;

import balas.ruby.bytecode.Op;
import balas.ruby.bytecode.Opcode;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/**
 * What all calls of methods share. It holds its site's first {@link Target}, so that the usual call
 * reads only that and the callee.
 */
public abstract class Call extends Expression {
  /** The most arguments that are passed without an array. */
  static final int MAX_DIRECT = 3;

  final int pc;
  final int opcode;
  final int index;
  final Expression receiver;

  /** A copy of the site's feedback, a few loads nearer. */
  int feedback;

  private @Nullable CallSite site;
  private @Nullable Target usual;
  private boolean alone;

  Call(Body body, int pc, Expression receiver) {
    this.pc = pc;
    this.opcode = body.code.instructions[pc];
    this.index = Opcode.site(body.code.instructions, pc);
    this.receiver = receiver;
  }

  @Override
  final void standAlone() {
    alone = true;
  }

  final CallSite site(Frame frame) {
    if (site == null) {
      site = CallSite.at(frame.body, pc);
    }
    return site;
  }

  final Target target(Frame frame, Object self, Object block) {
    frame.pc = pc;
    Shape shape = frame.context().shapeOf(self);
    Target target = usual;
    if (target == null || target.shape != shape || !target.isCurrent()) {
      target = unusual(frame, self, shape, block);
    }
    target.calls++;
    return target;
  }

  private Target unusual(Frame frame, Object self, Shape shape, Object block) {
    if (opcode == Op.SUPER) {
      // Its target depends on the running method too, and so it has no usual one.
      site(frame).aimAbove(frame.context(), frame);
      return site(frame).find(frame.context(), self, frame.context().shapeOf(self));
    }
    Target found = site(frame).find(frame.context(), self, shape);
    if (found.calls == 0 && opcode == Op.CALL && !frame.body.code.core) {
      UnusedBlocks.check(frame.context(), site(frame), found.found, block);
    }
    Target old = usual;
    if (old == null || old.calls < found.calls >> 1 || !old.isCurrent()) {
      usual = found;
    }
    return found;
  }

  /** Arguments that are not given are null. */
  @SuppressWarnings("NullAway")
  final Object invoke(
      Frame frame,
      Target target,
      Object self,
      Object block,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c) {
    Body callee = target.callee;
    if (callee != null && callee.entry == callee.interpreterEntry) {
      return result(
          frame, InterpreterEntry.enter(frame.context(), callee, self, null, block, a, b, c));
    }
    int kinds = Feedback.kindOf(self);
    if (a != null) {
      kinds |= Feedback.kindOf(a) << Feedback.SHIFT;
      if (b != null) {
        kinds |= Feedback.kindOf(b) << (2 * Feedback.SHIFT);
      }
    }
    if ((kinds & ~feedback) != 0) {
      note(frame, self, kinds);
    }
    RubyProc proc = block instanceof RubyProc given ? given : null;
    BuiltinMethod builtin = target.builtin;
    if (builtin != null) {
      if (builtin.needs != 0) {
        builtin.prepare(frame.context(), frame);
      }
      return builtin.invoke(frame.context(), self, proc, a, b, c);
    }
    return invokeAny(frame, target.methodFor(frame.context(), frame.self()), self, proc, a, b, c);
  }

  private static Object invokeAny(
      Frame frame,
      RubyMethod method,
      Object self,
      @Nullable RubyProc block,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c) {
    if (method.needs != 0) {
      method.prepare(frame.context(), frame);
    }
    return method.callWith(frame.context(), self, block, a, b, c);
  }

  /** Records kinds of operands that this call has not seen. */
  void note(Frame frame, Object self, int kinds) {
    Body body = frame.body;
    body.feedback[index] |= kinds;
    feedback = body.feedback[index];
  }

  /** Of a callee that the interpreter has run. */
  final Object result(Frame frame, Object result) {
    if (result == Interpreter.UNWINDING && !alone) {
      throw frame.context().takeUnwinding();
    }
    return result;
  }
}
