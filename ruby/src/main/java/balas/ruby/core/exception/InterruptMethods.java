package balas.ruby.core.exception;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** Interrupt, the SignalException of Ctrl-C. */
@CoreModule("Interrupt")
public final class InterruptMethods {
  private InterruptMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(Context ctx, RubyException self, @Nullable Object message) {
    self.message = message != null ? message : RubyString.of(ctx, "Interrupt");
    self.setDetail("signo", SignalExceptionMethods.numberOf(ctx, "INT"));
  }
}
