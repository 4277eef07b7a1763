package balas.ruby.compiler.explain;

import balas.jit.backend.jvm.JvmBackend;
import balas.jit.journal.Place;
import balas.ruby.bytecode.Opcode;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.exit.StateLayout;
import balas.ruby.core.thread.Threads;
import balas.ruby.interpreter.CallSite;
import balas.ruby.interpreter.Interpreter;
import balas.ruby.interpreter.Target;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.error.CompiledFrames.Position;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds source lines. What happens in the core library is put at the user's call of it. */
public final class Places {
  private Places() {}

  /** An iterator has a copy for each caller, and is put at its call. */
  public static Place of(Body body) {
    Body caller = body.code.core && body.method != null ? body.method.splitFor() : null;
    if (caller == null) {
      return new Place(body.label(), body.code.origin.path(), body.code.origin.line());
    }
    Place outer = callOf(body, caller);
    return new Place(body.label() + " in " + outer.name(), outer.path(), outer.line());
  }

  private static Place callOf(Body iterator, Body caller) {
    int[] instructions = caller.code.instructions;
    for (int pc = 0; pc < instructions.length; pc = Opcode.next(instructions, pc)) {
      int index = Opcode.site(instructions, pc);
      if (index >= 0 && caller.sites[index] instanceof CallSite site) {
        for (Target target : site.targetsSeen()) {
          if (target.method == iterator.method) {
            return at(caller, pc);
          }
        }
      }
    }
    return of(caller);
  }

  public static Place at(Body body, int pc) {
    return body.code.core
        ? of(body)
        : new Place(body.label(), body.code.origin.path(), body.code.lineAt(pc));
  }

  static Place at(Position position) {
    Position at = position;
    while (at.body().code.core && at.caller() != null) {
      at = at.caller();
    }
    return at(at.body(), at.pc());
  }

  public static Place ofExit(Bet bet, StateLayout layout) {
    if (bet.body().code.core) {
      for (StateLayout.FrameLayout frame : layout.frames().reversed()) {
        if (!frame.body().code.core) {
          return at(frame.body(), frame.pc());
        }
      }
    }
    return at(bet.body(), bet.pc());
  }

  /** The line that this Java thread is running, if it runs Ruby code. */
  public static @Nullable Place current(RubyRuntime runtime) {
    Threads.Running running = runsRuby() ? Threads.of(runtime).running() : null;
    if (running == null) {
      return null;
    }
    Context ctx = running.context();
    List<Backtrace.Location> stack = Backtrace.innermost(ctx, 1);
    return stack.isEmpty()
        ? null
        : new Place(stack.getFirst().label(), stack.getFirst().path(), stack.getFirst().line());
  }

  private static boolean runsRuby() {
    return StackWalker.getInstance()
        .walk(
            frames ->
                frames
                    .map(StackWalker.StackFrame::getClassName)
                    .anyMatch(
                        name ->
                            name.equals(Interpreter.class.getName())
                                || name.startsWith(JvmBackend.PACKAGE)));
  }
}
