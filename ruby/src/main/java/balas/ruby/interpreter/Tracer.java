package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Mark;
import balas.ruby.bytecode.Op;
import balas.ruby.bytecode.Opcode;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.AttributeMethod;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.trace.Event;
import balas.ruby.runtime.trace.Occurrence;
import balas.ruby.runtime.trace.Tracing;
import balas.ruby.runtime.value.BoundMethod;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Runs a frame while tracing is on. Where events are wanted, it decodes and runs one instruction at
 * a time.
 */
final class Tracer {
  private static final List<Event> STEPPED =
      List.of(Event.LINE, Event.C_CALL, Event.C_RETURN, Event.RESCUE);

  private final Context ctx;
  private final Tracing tracing;
  private final Frame frame;
  private final Code code;

  Tracer(Context ctx, Frame frame) {
    this.ctx = ctx;
    this.tracing = ctx.tracing;
    this.frame = frame;
    this.code = frame.body.code;
  }

  /** Takes over a frame whose step has found its value, and runs it until tracing is off. */
  static Step after(Context ctx, Frame frame, Step step, Object value) {
    if (step.kind == Step.DETOUR) {
      Step next = (Step) value;
      if (next.kind == Step.DETOUR || next.kind == Step.FINISH) {
        return next;
      }
    } else {
      settle(frame, step, value);
    }
    return new Tracer(ctx, frame).run();
  }

  /** Leaves the frame just after the step's expression. */
  private static void settle(Frame frame, Step step, Object value) {
    if (step.register != Step.NO_REGISTER) {
      frame.registers[step.register] = value;
    }
    frame.pc = step.end;
  }

  private Step run() {
    int previous = -1;
    while (tracing.active) {
      if (previous < frame.pc) {
        reportMarks();
      }
      previous = frame.pc;
      Object result = needsSteps() ? stepAndReport() : run(Decoder.stepAt(frame.body, frame.pc));
      if (result != null) {
        reportExit(result);
        return Step.finish(result);
      }
    }
    return Detours.HERE;
  }

  /** The frame's result, if the step ends it. */
  private @Nullable Object run(Step step) {
    Object value = Unwinding.orThrow(ctx, step.expression.value(frame));
    if (step.kind == Step.DETOUR) {
      return run((Step) value);
    }
    settle(frame, step, value);
    if (step.kind == Step.RETURN) {
      return value;
    } else if (step.kind == Step.LOOP) {
      ctx.poll();
      frame.pc = Opcode.next(code.instructions, step.end);
    } else if (step.kind == Step.BRANCH) {
      frame.pc = step.way(frame.body, Values.isTruthy(value));
    }
    return null;
  }

  /** Reports what has been thrown in the frame. Returns that, or what a hook throws instead. */
  Unwind thrown(Unwind unwind) {
    if (unwind instanceof RaiseException raised && !raised.reported && !code.core) {
      raised.reported = true;
      try {
        report(Event.RAISE, code.lineAt(frame.pc), raised.exception);
      } catch (Unwind instead) {
        return instead;
      }
    }
    return unwind;
  }

  /** Reports that the frame is over. */
  void reportExit(Object result) {
    if (frame.finished || frame.pc < code.bodyStart()) {
      return;
    }
    frame.finished = true;
    int line = code.lineAt(frame.pc);
    if (code.kind == Code.Kind.BLOCK) {
      report(Event.B_RETURN, line, result);
    }
    if (isMethod()) {
      report(Event.RETURN, line, result);
    }
  }

  private boolean needsSteps() {
    if (code.core || ctx.occurrence != null) {
      return false;
    }
    for (Event event : STEPPED) {
      if (tracing.wants(ctx, event)) {
        return true;
      }
    }
    return frame.pc < code.bodyStart();
  }

  private void reportMarks() {
    for (Mark mark : code.marksAt(frame.pc)) {
      switch (mark.kind()) {
        case BODY -> {
          if (isMethod()) {
            report(Event.CALL, mark.line(), NIL);
          }
          if (code.kind == Code.Kind.BLOCK) {
            report(Event.B_CALL, mark.line(), NIL);
          }
        }
        case STATEMENT -> report(Event.LINE, mark.line(), NIL);
        case RESCUE -> report(Event.RESCUE, mark.line(), ctx.currentException);
      }
    }
  }

  private boolean isMethod() {
    return code.kind == Code.Kind.METHOD || (frame.proc != null && frame.proc.method() != null);
  }

  private void report(Event event, int line, Object value) {
    tracing.report(ctx, event, frame, line, value);
  }

  /** Runs one instruction, between the events of the builtin that it calls, if it does. */
  private @Nullable Object stepAndReport() {
    int pc = frame.pc;
    Opcode opcode = Opcode.at(code.instructions, pc);
    if (opcode != Opcode.CALL && opcode != Opcode.SUPER && opcode.operator == null) {
      return step();
    }
    Object receiver = operand(pc + 3);
    RubyMethod builtin = builtinCalled(opcode == Opcode.SUPER ? Op.SUPER : Op.CALL, receiver);
    if (builtin == null) {
      return step();
    }
    SourceLocation location = frame.location();
    tracing.report(ctx, new Occurrence(Event.C_CALL, null, receiver, builtin, location, NIL));
    Object result = NIL;
    try {
      step();
      result = operand(pc + 1);
      return null;
    } catch (RaiseException raised) {
      // The builtin raise has returned, as CRuby sees it, before its exception starts out.
      throw builtin.definition().equals(raiseDefinition()) ? raised : thrown(raised);
    } finally {
      // What a hook throws must find the handlers of the call.
      int next = frame.pc;
      frame.pc = pc;
      tracing.report(
          ctx, new Occurrence(Event.C_RETURN, null, receiver, builtin, location, result));
      frame.pc = next;
    }
  }

  private Object raiseDefinition() {
    return Objects.requireNonNull(ctx.classes.kernel.methods.builtin(RubySymbol.of("raise")))
        .definition();
  }

  /** Null if the call at hand reaches nothing that CRuby would have written in C. */
  private @Nullable RubyMethod builtinCalled(int opcode, Object receiver) {
    int pc = frame.pc;
    if (!tracing.wants(ctx, Event.C_CALL) && !tracing.wants(ctx, Event.C_RETURN)) {
      return null;
    }
    CallSite site = CallSite.at(frame.body, pc);
    if (opcode == Op.SUPER) {
      site.aimAbove(ctx, frame);
    }
    RubyMethod method = site.lookup(ctx, frame.self(), receiver);
    if (method instanceof Forwarder.Send send) {
      boolean named = opcode == Op.CALL && Opcode.CALL.argumentCount(code.instructions, pc) > 0;
      method =
          named
              ? send.resolve(ctx, receiver, operand(Opcode.placeOf(code.instructions, pc, 'v') + 1))
              : null;
    }
    if (method instanceof Forwarder.MethodCall
        && ((BoundMethod) receiver).method instanceof AttributeMethod attribute) {
      return attribute;
    }
    boolean builtin =
        switch (method) {
          case null -> false;
          case InterpretedMethod written -> written.location() == null;
          case Forwarder.Instantiation _ -> ((RubyClass) receiver).allocator != Allocator.PLAIN;
          case Forwarder.MethodCall _, AttributeMethod _ -> true;
          case BuiltinMethod java -> !java.spec.owner().startsWith("TracePoint");
          default -> false;
        };
    return builtin ? method : null;
  }

  private Object operand(int at) {
    int operand = code.instructions[at];
    return operand >= 0 ? frame.registers[operand] : code.constants[~operand];
  }

  private @Nullable Object step() {
    if (code.instructions[frame.pc] == Op.JUMP) {
      frame.pc = Opcode.target(code.instructions, frame.pc);
      return null;
    }
    return run(Decoder.single(frame.body, frame.pc));
  }
}
