package balas.ruby.core.thread;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.SignalNames;
import balas.ruby.host.OsError;
import balas.ruby.host.Table;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The Signal module. */
@CoreModule("Signal")
public final class SignalMethods {
  private static final Set<String> RESERVED = Set.of("SEGV", "BUS", "ILL", "FPE", "VTALRM");

  private SignalMethods() {}

  @Builtin(value = "trap", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object trap(
      Context ctx, Object self, Object signal, @Nullable Object command, @Nullable RubyProc block) {
    int number = toNumber(ctx, signal);
    String name = Objects.requireNonNullElse(SignalNames.nameOf(number), "");
    Object handler = command != null ? toHandler(ctx, command) : block;
    if (RESERVED.contains(name)) {
      throw ctx.errors.argumentError("can't trap reserved signal: SIG" + name);
    } else if (handler == null) {
      throw ctx.errors.argumentError("tried to create Proc object without a block");
    } else if (name.equals("KILL") || name.equals("STOP")) {
      throw Errno.raise(ctx, OsError.EINVAL, "SIG" + name);
    }
    Signals signals = Threads.of(ctx.runtime).signals;
    Object previous = signals.handlerOf(number);
    signals.set(number, handler);
    return previous instanceof Signals.Command known
        ? RubyString.ofAscii(ctx, known.name())
        : previous;
  }

  private static Object toHandler(Context ctx, Object command) {
    RubyString text =
        command instanceof RubySymbol symbol
            ? RubyString.of(ctx, symbol)
            : Convert.tryStr(ctx, command);
    if (text == null) {
      return command;
    }
    return switch (text.toString()) {
      case "", "SIG_IGN", "IGNORE" -> Signals.Command.IGNORE;
      case "SIG_DFL", "DEFAULT" -> Signals.Command.DEFAULT;
      case "SYSTEM_DEFAULT" -> Signals.Command.SYSTEM_DEFAULT;
      case "EXIT" -> Signals.Command.EXIT;
      default -> text;
    };
  }

  private static int toNumber(Context ctx, Object signal) {
    if (signal instanceof Long number) {
      if (number < 0 || number > SignalNames.LAST) {
        throw ctx.errors.argumentError("invalid signal number (" + number + ")");
      }
      return number.intValue();
    }
    Object text = signal instanceof RubySymbol ? signal : Convert.tryStr(ctx, signal);
    if (text == null) {
      throw ctx.errors.argumentError("bad signal type " + ctx.classOf(signal));
    }
    String name = text.toString();
    int number = SignalNames.numberOf(name);
    if (name.startsWith("-")) {
      throw ctx.errors.argumentError("negative signal name: " + name);
    } else if (number < 0) {
      throw ctx.errors.argumentError(
          "unsupported signal '" + (name.startsWith("SIG") ? "" : "SIG") + name + "'");
    }
    return number;
  }

  @Builtin(value = "list", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object list(Context ctx, Object self) {
    RubyHash numbers = RubyHash.create(ctx);
    for (String name : Table.SIGNAL.numbers().keySet()) {
      numbers.put(ctx, RubyString.ofAscii(ctx, name), (long) SignalNames.numberOf(name));
    }
    return numbers;
  }

  @Builtin(value = "signame", kind = Builtin.Kind.MODULE_FUNCTION)
  public static @Nullable String signame(Object self, int number) {
    return SignalNames.nameOf(number);
  }
}
