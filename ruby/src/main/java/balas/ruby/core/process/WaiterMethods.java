package balas.ruby.core.process;

import balas.ruby.core.thread.RubyThread;
import balas.ruby.core.thread.ThreadVariables;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import org.jspecify.annotations.Nullable;

/** The thread that {@code Process.detach} returns. */
@CoreModule("Process::Waiter")
public final class WaiterMethods {
  private WaiterMethods() {}

  @Builtin("pid")
  public static @Nullable Object pid(RubyThread self) {
    return ThreadVariables.local(self, RubySymbol.of("pid"));
  }
}
