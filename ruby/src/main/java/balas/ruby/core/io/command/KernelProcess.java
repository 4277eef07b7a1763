package balas.ruby.core.io.command;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.exception.ErrorReport;
import balas.ruby.core.io.IoOpening;
import balas.ruby.core.io.IoReading;
import balas.ruby.core.io.IoWriting;
import balas.ruby.core.io.Pipelines;
import balas.ruby.core.io.RubyIO;
import balas.ruby.core.process.Children;
import balas.ruby.core.process.ProcessStatus;
import balas.ruby.core.thread.ExitHooks;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The methods of Kernel that start programs and end this one. */
@CoreModule("Kernel")
public final class KernelProcess {
  private KernelProcess() {}

  private static int toStatus(Context ctx, Object status) {
    return status instanceof Boolean success ? (success ? 0 : 1) : Convert.toInt(ctx, status);
  }

  private static RaiseException systemExit(Context ctx, long status, Object message) {
    return ctx.errors.raise(ErrorClass.SYSTEM_EXIT, message).with("status", status);
  }

  @Builtin(value = "exit", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object exit(Context ctx, Object self, @Nullable Object status) {
    throw systemExit(ctx, status == null ? 0 : toStatus(ctx, status), "exit");
  }

  @Builtin(value = "exit!", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object exitAtOnce(Context ctx, Object self, @Nullable Object status) {
    throw ExitHooks.halt(ctx, status == null ? 1 : toStatus(ctx, status));
  }

  @Builtin(value = "abort", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object abort(Context ctx, Object self, @Nullable Object message) {
    Object stderr = ctx.runtime.globals.get("$stderr").value;
    if (message != null) {
      RubyString text = Convert.toStr(ctx, message);
      IoWriting.puts(ctx, stderr, new Object[] {text});
      throw systemExit(ctx, 1, text);
    } else if (ctx.currentException instanceof RubyException current) {
      ctx.send(stderr, "write", ErrorReport.fullMessage(ctx, current));
    }
    throw systemExit(ctx, 1, "exit");
  }

  @Builtin(value = "at_exit", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object atExit(Context ctx, Object self, @Nullable RubyProc block) {
    if (block == null) {
      throw ctx.errors.argumentError("called without a block");
    }
    ExitHooks.of(ctx.runtime).add(block);
    return block;
  }

  @Builtin(value = "spawn", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long spawn(Context ctx, Object self, Object[] arguments) {
    try (CommandParser command = new CommandParser(ctx)) {
      return command.parse(arguments, true).spawn();
    }
  }

  @Builtin(value = "exec", kind = Builtin.Kind.MODULE_FUNCTION)
  public static long exec(Context ctx, Object self, Object[] arguments) {
    try (CommandParser command = new CommandParser(ctx)) {
      return command.parse(arguments, true).exec();
    }
  }

  @Builtin(value = "system", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object system(Context ctx, Object self, Object[] given) {
    Object[] arguments = given.clone();
    Object exception = null;
    if (arguments.length > 1 && arguments[arguments.length - 1] instanceof RubyHash options) {
      RubyHash rest = options.copy(ctx);
      exception = rest.remove(ctx, RubySymbol.of("exception"));
      arguments[arguments.length - 1] = rest;
    }
    boolean raising = exception != null && CommandParser.toBoolean(ctx, "exception", exception);
    CommandParser command = new CommandParser(ctx);
    long pid;
    try (command) {
      pid = command.parse(arguments, true).trySpawn();
    }
    if (pid < 0 && !raising) {
      return NIL;
    }
    Errno.check(ctx, Children.waitFor(ctx, command.check(pid), 0));
    RubyBasicObject status = (RubyBasicObject) Children.lastStatus(ctx);
    if (raising && ProcessStatus.bits(status) != 0) {
      throw ctx.errors.runtimeError(
          "Command failed with " + ProcessStatus.outcome(status) + ": " + command.name());
    }
    return ProcessStatus.bits(status) == 0;
  }

  @Builtin(value = "`", kind = Builtin.Kind.MODULE_FUNCTION)
  public static @Nullable Object capture(Context ctx, Object self, RubyString command) {
    RubyIO io = (RubyIO) Pipelines.open(ctx, ctx.core(CoreClass.IO), new Object[] {command}, null);
    try {
      return IoReading.read(ctx, io, null, null);
    } finally {
      IoOpening.close(ctx, io);
    }
  }
}
