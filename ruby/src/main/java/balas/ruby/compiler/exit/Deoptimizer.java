package balas.ruby.compiler.exit;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Opcode;
import balas.ruby.interpreter.Detours;
import balas.ruby.interpreter.Resumption;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Entry;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.value.BlockProc;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Rebuilds the frames of one exit, and has the interpreter finish them, innermost first. */
public final class Deoptimizer {
  private final Context ctx;
  private final StateLayout layout;
  private final @Nullable Object[] values;
  private final List<Frame> frames = new ArrayList<>();
  private final Map<StateLayout.VirtualProc, BlockProc> procs = new HashMap<>();

  private Deoptimizer(Context ctx, StateLayout layout, @Nullable Object[] values) {
    this.ctx = ctx;
    this.layout = layout;
    this.values = values;
  }

  /** The compiled function's result; or for a loop entry, a {@link Resumption} for its caller. */
  public static Object resume(Context ctx, StateLayout layout, @Nullable Object[] values) {
    Deoptimizer deoptimizer = new Deoptimizer(ctx, layout, values);
    if (layout.mode() == StateLayout.Mode.RETURNED) {
      values[layout.operand()] = Entry.boxedResult(ctx, deoptimizer.value(layout.operand()));
    }
    deoptimizer.rebuild();
    return layout.inLoopEntry() ? deoptimizer.resumption(0) : deoptimizer.run(0);
  }

  @SuppressWarnings("NullAway") // A parameter that was not given is null.
  private void rebuild() {
    for (StateLayout.FrameLayout description : layout.frames()) {
      Frame frame =
          description.frame() != StateLayout.NONE
              ? (Frame) value(description.frame())
              : newFrame(description);
      frame.pc = description.pc();
      frames.add(frame);
      if (description.registers().get(Code.SELF) instanceof StateLayout.Value self) {
        frame.registers[Code.SELF] = value(self.index());
      }
    }
    for (int depth = 0; depth < frames.size(); depth++) {
      Object[] registers = frames.get(depth).registers;
      List<StateLayout.@Nullable Slot> slots = layout.frames().get(depth).registers();
      for (int register = 0; register < slots.size(); register++) {
        if (slots.get(register) instanceof StateLayout.Slot slot) {
          registers[register] = content(slot);
        }
      }
      registers[Code.BLOCK] = Values.orNil(registers[Code.BLOCK]);
    }
  }

  private Frame newFrame(StateLayout.FrameLayout description) {
    BlockProc proc = description.proc() == null ? null : (BlockProc) content(description.proc());
    Frame outer =
        description.outerDepth() != StateLayout.NONE
            ? frames.get(description.outerDepth())
            : proc == null ? null : proc.outer;
    return new Frame(
        description.body(), new Object[description.body().code.registerCount], outer, proc);
  }

  private @Nullable Object content(StateLayout.Slot slot) {
    if (slot instanceof StateLayout.VirtualProc virtual) {
      if (!procs.containsKey(virtual)) {
        procs.put(virtual, allocate(virtual));
      }
      return procs.get(virtual);
    }
    return values[((StateLayout.Value) slot).index()];
  }

  private BlockProc allocate(StateLayout.VirtualProc virtual) {
    Frame owner = frames.get(virtual.ownerDepth());
    owner.captured = true;
    return new BlockProc(
        ctx.classes.proc.bareShape, virtual.body(), owner, owner.self(), virtual.lambda());
  }

  private Object value(int index) {
    return Objects.requireNonNull(values[index]);
  }

  private Object run(int depth) {
    return Detours.resume(ctx, frames.get(depth), resumption(depth));
  }

  private Resumption resumption(int depth) {
    // No lambda, since linking one takes much stack, and an exit may have little.
    return new Resumption() {
      @Override
      public void resume(Context unused, Frame frame) {
        if (depth + 1 < frames.size()) {
          finishCall(frame, completed(layout.frames().get(depth + 1), run(depth + 1)));
        } else if (layout.mode() == StateLayout.Mode.RETURNED) {
          finishCall(frame, value(layout.operand()));
        } else if (layout.mode() == StateLayout.Mode.THREW) {
          throw Unwind.from(ctx, (Throwable) value(layout.operand()));
        } else if (frame.pc == 0) {
          // Recursion without a loop is interrupted here, since the interpreter's entry was
          // bypassed.
          ctx.poll();
        }
      }
    };
  }

  private Object completed(StateLayout.FrameLayout callee, Object result) {
    return switch (callee.completion()) {
      case PLAIN -> result;
      case INSTANCE -> value(callee.instance());
      case NEGATE -> !Values.isTruthy(result);
    };
  }

  private static void finishCall(Frame frame, Object result) {
    int[] instructions = frame.body.code.instructions;
    frame.registers[Opcode.result(instructions, frame.pc)] = result;
    frame.pc = Opcode.next(instructions, frame.pc);
  }
}
