package balas.ruby.core.exception;

import balas.ruby.core.common.SignalNames;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The signal that a SignalException stands for. */
@CoreModule("SignalException")
public final class SignalExceptionMethods {
  private static final int LAST_SIGNAL = 65;

  private SignalExceptionMethods() {}

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static void initialize(
      Context ctx, RubyException self, Object signal, @Nullable Object name) {
    if (Dispatch.respondsTo(ctx, signal, Names.TO_INT, true)) {
      int number = Convert.toInt(ctx, signal);
      if (number < 0 || number > LAST_SIGNAL) {
        throw ctx.errors.argumentError("invalid signal number (" + number + ")");
      }
      String known = SignalNames.nameOf(number);
      self.message =
          name != null ? name : RubyString.of(ctx, "SIG" + (known == null ? number : known));
      self.setDetail("signo", (long) number);
    } else if (name != null) {
      throw ctx.errors.wrongArgumentCount(2, 1, 1);
    } else {
      Object text = signal instanceof RubySymbol ? signal : Convert.tryStr(ctx, signal);
      if (text == null) {
        throw ctx.errors.argumentError("bad signal type " + ctx.classOf(signal));
      }
      String given = text.toString();
      String bare = given.startsWith("SIG") ? given.substring(3) : given;
      self.setDetail("signo", numberOf(ctx, bare));
      self.message = RubyString.of(ctx, "SIG" + bare);
    }
  }

  static Object numberOf(Context ctx, String name) {
    long number = SignalNames.numberOf(name);
    if (number < 0) {
      throw ctx.errors.argumentError("unsupported signal 'SIG" + name + "'");
    }
    return number;
  }

  @Builtin("signo")
  public static @Nullable Object number(RubyException self) {
    return self.detail("signo");
  }

  @Builtin("signm")
  public static Object name(Context ctx, Object self) {
    return ctx.send(self, "message");
  }
}
