package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Op;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.Unwind;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The dispatch loop. Anything longer than a few lines is kept out of it, so that it compiles well.
 */
public final class Interpreter {

  /** What {@link #execute} returns when it leaves the frame at an instruction still to be run. */
  static final Object PAUSED = new Object();

  /** In place of an opcode, makes it do that. */
  static final int STOP = -1;

  private Interpreter() {}

  /** Runs a frame to its end. A backtrace knows this method by name, as one Ruby frame. */
  public static Object run(Context ctx, Frame frame, @Nullable Resumption first) {
    Frame caller = ctx.frame;
    frame.caller = caller;
    ctx.frame = frame;
    Resumption pending = first;
    try {
      while (true) {
        try {
          if (pending != null) {
            pending.resume(ctx, frame);
          }
          Object result = PAUSED;
          while (result == PAUSED) {
            result =
                ctx.tracing.active
                    ? new Tracer(ctx, frame).run()
                    : execute(ctx, frame, frame.body.code.instructions);
          }
          if (!frame.replaced || !(result instanceof Resumption resumption)) {
            return result;
          }
          frame.replaced = false;
          pending = resumption;
        } catch (RuntimeException | Error thrown) {
          pending = null;
          ctx.frame = frame;
          Unwind unwind = Unwind.from(ctx, thrown);
          if (ctx.tracing.active) {
            unwind = new Tracer(ctx, frame).thrown(unwind);
          }
          if (frame.replaced || !Unwinding.enterHandler(frame, unwind)) {
            Object result = Unwinding.valueOfJump(unwind, frame);
            if (ctx.tracing.active) {
              new Tracer(ctx, frame).reportExit(Values.orNil(result));
            }
            if (result == null) {
              throw unwind;
            }
            return result;
          }
        }
      }
    } finally {
      ctx.frame = caller;
      frame.caller = null;
      frame.finished = true;
    }
  }

  static Object execute(Context ctx, Frame frame, int[] code) {
    Body body = frame.body;
    Object[] k = body.code.constants;
    Object[] r = frame.registers;
    int pc = frame.pc;
    int iterations = 0;
    while (true) {
      frame.pc = pc;
      int opcode = code[pc];
      switch (opcode) {
        case Op.MOVE -> {
          r[code[pc + 1]] = read(r, k, code[pc + 2]);
          pc += 3;
        }
        case Op.GET_OUTER -> {
          r[code[pc + 1]] = outer(frame, code[pc + 2])[code[pc + 3]];
          pc += 4;
        }
        case Op.SET_OUTER -> {
          outer(frame, code[pc + 1])[code[pc + 2]] = read(r, k, code[pc + 3]);
          pc += 4;
        }
        case Op.GET_FIELD -> {
          r[code[pc + 1]] = FieldSite.at(body, code[pc + 2]).read(r[Code.SELF]);
          pc += 3;
        }
        case Op.SET_FIELD -> {
          FieldSite.at(body, code[pc + 1]).write(ctx, r[Code.SELF], read(r, k, code[pc + 2]));
          pc += 3;
        }
        case Op.GET_CONSTANT -> {
          r[code[pc + 1]] = ConstantSite.at(body, code[pc + 2]).lexical(ctx);
          pc += 3;
        }
        case Op.ELEMENT -> {
          r[code[pc + 1]] =
              Operators.element(
                  body, code[pc + 2], read(r, k, code[pc + 3]), read(r, k, code[pc + 4]));
          pc += 5;
        }
        case Op.CALL, Op.PRIMITIVE, Op.SUPER -> {
          r[code[pc + 1]] = Invocation.call(ctx, frame, body, r, code, pc);
          pc += 6 + code[pc + 5];
          if (ctx.tracing.active) {
            return pause(frame, pc);
          }
        }
        case Op.YIELD -> {
          r[code[pc + 1]] = Invocation.yieldTo(ctx, frame, body, r, code, pc);
          pc += 6 + code[pc + 5];
          if (ctx.tracing.active) {
            return pause(frame, pc);
          }
        }
        case Op.ADD -> {
          r[code[pc + 1]] = Operators.add(ctx, frame, code[pc + 2], read(r, k, code[pc + 3]), read(r, k, code[pc + 4]));
          pc += 5;
        }
        case Op.SUBTRACT -> {
          r[code[pc + 1]] = Operators.subtract(ctx, frame, code[pc + 2], read(r, k, code[pc + 3]), read(r, k, code[pc + 4]));
          pc += 5;
        }
        case Op.MULTIPLY,
            Op.DIVIDE,
            Op.MODULO,
            Op.BIT_AND,
            Op.BIT_OR,
            Op.BIT_XOR,
            Op.SHIFT_LEFT,
            Op.SHIFT_RIGHT -> {
          r[code[pc + 1]] =
              Operators.arithmetic(
                  ctx,
                  frame,
                  opcode,
                  code[pc + 2],
                  read(r, k, code[pc + 3]),
                  read(r, k, code[pc + 4]));
          pc += 5;
        }
        case Op.LESS,
            Op.LESS_EQUAL,
            Op.GREATER,
            Op.GREATER_EQUAL,
            Op.EQUAL,
            Op.NOT_EQUAL,
            Op.CASE_EQUAL -> {
          r[code[pc + 1]] =
              Operators.compare(
                  ctx,
                  frame,
                  opcode,
                  code[pc + 2],
                  read(r, k, code[pc + 3]),
                  read(r, k, code[pc + 4]));
          pc += 5;
        }
        case Op.INDEX -> {
          r[code[pc + 1]] =
              Operators.index(
                  ctx, frame, code[pc + 2], read(r, k, code[pc + 3]), read(r, k, code[pc + 4]));
          pc += 5;
        }
        case Op.SET_INDEX -> {
          r[code[pc + 1]] =
              Operators.setIndex(
                  ctx,
                  frame,
                  code[pc + 2],
                  read(r, k, code[pc + 3]),
                  read(r, k, code[pc + 4]),
                  read(r, k, code[pc + 5]));
          pc += 6;
        }
        case Op.LOOP -> {
          body.countdown--;
          ctx.poll();
          if (++iterations > body.loopPatience) {
            iterations = 0;
            Object result = ((Interpretation) ctx.runtime.evaluator).tier.hotLoop(ctx, frame);
            if (result != null) {
              return result;
            }
          }
          pc++;
          if (ctx.tracing.active) {
            return pause(frame, pc);
          }
        }
        case Op.JUMP -> pc = code[pc + 1];
        case Op.IF_TRUTHY -> pc = branch(body, code, pc, Values.isTruthy(read(r, k, code[pc + 1])));
        case Op.IF_FALSY -> pc = branch(body, code, pc, !Values.isTruthy(read(r, k, code[pc + 1])));
        case Op.IF_NIL -> pc = branch(body, code, pc, read(r, k, code[pc + 1]) == NIL);
        case Op.IF_GIVEN -> pc = branch(body, code, pc, r[code[pc + 1]] != null);
        case Op.RETURN -> {
          return read(r, k, code[pc + 1]);
        }
        case STOP -> {
          return PAUSED;
        }
        default -> pc = RareInstructions.execute(ctx, frame, code, pc);
      }
    }
  }

  private static Object pause(Frame frame, int pc) {
    frame.pc = pc;
    return PAUSED;
  }

  static Object read(Object[] registers, Object[] constants, int operand) {
    return operand >= 0 ? registers[operand] : constants[~operand];
  }

  private static Object[] outer(Frame frame, int depth) {
    Frame outer = frame;
    for (int i = 0; i < depth; i++) {
      outer = Objects.requireNonNull(outer.outer);
    }
    return outer.registers;
  }

  private static int branch(Body body, int[] code, int pc, boolean taken) {
    if (taken) {
      body.feedback[code[pc + 3]] |= Feedback.TAKEN;
      return code[pc + 2];
    }
    body.feedback[code[pc + 3]] |= Feedback.NOT_TAKEN;
    return pc + 4;
  }
}
