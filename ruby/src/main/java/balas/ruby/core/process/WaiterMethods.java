package balas.ruby.core.process;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;

/** The thread that {@code Process.detach} returns. */
@CoreModule("Process::Waiter")
public final class WaiterMethods {
  private WaiterMethods() {}

  @Builtin("pid")
  public static Object pid(Context ctx, Object self) {
    return ctx.send(self, "[]", RubySymbol.of("pid"));
  }
}
