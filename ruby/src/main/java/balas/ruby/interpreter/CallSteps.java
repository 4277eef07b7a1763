package balas.ruby.interpreter;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Op;
import balas.ruby.bytecode.Opcode;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.object.Field;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyArray;
import org.jspecify.annotations.Nullable;

/**
 * The steps that call. Each tries its commonest cases, and leaves the rest to {@link Invocation}.
 */
final class CallSteps {
  private CallSteps() {}

  abstract static class Calling extends Step {
    final int[] words;
    final Object[] constants;
    final int target;
    final int index;
    final int receiver;

    Calling(Code code, int pc) {
      super(pc);
      words = code.instructions;
      constants = code.constants;
      target = words[pc + 1];
      index = words[pc + 2];
      receiver = words[pc + 3];
    }

    /** The callee may have turned tracing on. */
    final Step after(Context ctx) {
      return ctx.tracing.active ? Finish.pausing(Opcode.next(words, pc)) : next;
    }
  }

  static final class Call extends Calling {
    private @Nullable CallSite site;

    Call(Code code, int pc) {
      super(code, pc);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      frame.pc = pc;
      CallSite known = site;
      if (known != null) {
        Object self = Interpreter.read(r, constants, receiver);
        CallSite.Target found = known.cached(ctx.shapeOf(self));
        if (found != null) {
          Field field = found.field();
          Body body = found.body();
          if (field != null) {
            r[target] = field.read((RubyBasicObject) self);
            return next;
          }
          r[target] =
              body != null && body.entry instanceof InterpreterEntry entry
                  ? entry.enterFrom(ctx, self, r, constants, words, pc)
                  : Invocation.callFound(ctx, frame, known, found.method(), self, words, pc);
          return after(ctx);
        }
      }
      r[target] = Invocation.call(ctx, frame, words, pc);
      site = words[pc] == Op.SUPER ? null : CallSite.at(frame.body, index, words[pc]);
      return after(ctx);
    }
  }

  static final class Yield extends Calling {
    private @Nullable YieldSite site;

    Yield(Code code, int pc) {
      super(code, pc);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      frame.pc = pc;
      if (site != null
          && r[receiver] instanceof BlockProc block
          && site.isQuickFor(block)
          && block.body.entry instanceof InterpreterEntry entry) {
        r[target] = entry.enterFrom(ctx, block, r, constants, words, pc);
      } else {
        site = YieldSite.at(frame.body, index);
        r[target] = Invocation.yieldTo(ctx, frame, words, pc);
      }
      return after(ctx);
    }
  }

  /** The primitive that every turn of an array's iterators calls. */
  static final class ArraySize extends Calling {
    private boolean profiled;

    ArraySize(Code code, int pc) {
      super(code, pc);
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      if (profiled
          && Interpreter.read(r, constants, words[pc + Invocation.FIRST_ARGUMENT])
              instanceof RubyArray array) {
        r[target] = (long) array.size;
      } else {
        frame.pc = pc;
        r[target] = Invocation.call(ctx, frame, words, pc);
        profiled = true;
      }
      return next;
    }
  }

  static final class NewBlock extends Step {
    private final int target;
    private final int index;
    private final boolean lambda;

    NewBlock(Code code, int pc) {
      super(pc);
      target = code.instructions[pc + 1];
      index = code.instructions[pc + 2];
      lambda = code.instructions[pc] == Op.NEW_LAMBDA;
    }

    @Override
    Step run(Context ctx, Frame frame, Object[] r) {
      frame.captured = true;
      r[target] =
          new BlockProc(
              ctx.classes.proc.bareShape, frame.body.blockAt(index), frame, r[Code.SELF], lambda);
      return next;
    }
  }
}
