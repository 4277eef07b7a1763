package balas.ruby.core.exception;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyException;
import org.jspecify.annotations.Nullable;

/** The status that a SystemExit carries. */
@CoreModule("SystemExit")
public final class SystemExitMethods {
  private SystemExitMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(RubyException self, Object[] arguments) {
    Object first = arguments.length > 0 ? arguments[0] : NIL;
    Object status = first instanceof Boolean success ? (Object) (success ? 0L : 1L) : first;
    int messageAt = Values.isInteger(status) ? 1 : 0;
    self.setDetail("status", messageAt == 1 ? status : 0L);
    self.message = messageAt < arguments.length ? arguments[messageAt] : NIL;
  }

  @Builtin("status")
  public static @Nullable Object status(RubyException self) {
    return self.detail("status");
  }

  @Builtin("success?")
  public static boolean isSuccess(RubyException self) {
    Object status = status(self);
    return status == null || status.equals(0L);
  }
}
