package balas.ruby.core.process;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Paths;
import balas.ruby.host.OwnProcess;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** {@code $0}, and the value that it started with. */
@CoreModule("Process")
public final class ProgramName {
  private @Nullable RubyString original;

  private ProgramName(RubyRuntime runtime) {}

  static void set(Context ctx, SpecialVariables specials, RubySymbol name, Object value) {
    RubyString text = Convert.toStr(ctx, value).copy(ctx.classes.string.bareShape);
    original(ctx, NIL);
    setTitle(ctx, NIL, text);
    ctx.runtime.globals.get("$0").value = text;
  }

  @Builtin(value = "argv0", kind = Builtin.Kind.MODULE_FUNCTION)
  public static @Nullable RubyString original(Context ctx, Object self) {
    ProgramName state = ctx.runtime.service(ProgramName.class, ProgramName::new);
    if (state.original == null
        && ctx.runtime.globals.get("$0").value instanceof RubyString current) {
      RubyString copy = current.copy(ctx.classes.string.bareShape);
      copy.freeze();
      state.original = copy;
    }
    return state.original;
  }

  @Builtin(value = "setproctitle", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object setTitle(Context ctx, Object self, Object title) {
    String text = Paths.toCString(ctx, title);
    OwnProcess process = ctx.runtime.host.posix().process();
    if (process != null) {
      process.setTitle(text);
    }
    return title;
  }
}
