package balas.ruby.stdlib.coverage;

import balas.ruby.bytecode.Probe;
import balas.ruby.core.common.Paths;
import balas.ruby.literal.RubySymbol;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.Source;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.Library;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The module Coverage. */
@CoreModule("Coverage")
public final class CoverageLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(Context ctx) {
    Library.defineModule(ctx, "Coverage");
  }

  private static @Nullable Measurement current(Context ctx) {
    return (Measurement) ctx.tracing.meter;
  }

  private static Measurement required(Context ctx, String otherwise) {
    Measurement measurement = current(ctx);
    if (measurement == null) {
      throw refusal(ctx, otherwise);
    }
    return measurement;
  }

  private static RuntimeException refusal(Context ctx, String state) {
    return ctx.errors.runtimeError("coverage measurement is " + state);
  }

  private static boolean has(Context ctx, RubyHash options, String name) {
    return Values.isTruthy(Values.orNil(options.get(ctx, RubySymbol.of(name))));
  }

  @Builtin(value = "supported?", kind = Builtin.Kind.SINGLETON)
  public static boolean isSupported(Context ctx, Object self, Object mode) {
    if (!(mode instanceof RubySymbol symbol)) {
      throw ctx.errors.wrongType(mode, "Symbol");
    }
    return Set.of("lines", "oneshot_lines", "branches", "methods", "eval").contains(symbol.name);
  }

  @Builtin(value = "setup", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void setup(Context ctx, Object self, @Nullable Object modes) {
    if (current(ctx) != null) {
      throw refusal(ctx, "already setup");
    }
    ctx.tracing.meter =
        modes == RubySymbol.of("all")
            ? new Measurement(EnumSet.allOf(Probe.Target.class), false, true)
            : measuring(ctx, modes == null ? RubyHash.create(ctx) : Convert.toHash(ctx, modes));
  }

  private static Measurement measuring(Context ctx, RubyHash modes) {
    Set<Probe.Target> targets = EnumSet.noneOf(Probe.Target.class);
    for (Probe.Target target : Probe.Target.values()) {
      if (has(ctx, modes, target.name().toLowerCase(Locale.ROOT))) {
        targets.add(target);
      }
    }
    boolean oneshot = has(ctx, modes, "oneshot_lines");
    if (oneshot && !targets.add(Probe.Target.LINES)) {
      throw ctx.errors.runtimeError("cannot enable lines and oneshot_lines simultaneously");
    }
    return new Measurement(targets, oneshot, has(ctx, modes, "eval"));
  }

  @Builtin(value = "start", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void start(Context ctx, Object self, @Nullable Object modes) {
    setup(ctx, self, modes);
    resume(ctx, self);
  }

  @Builtin(value = "resume", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void resume(Context ctx, Object self) {
    if (isRunning(ctx, self)) {
      throw refusal(ctx, "already running");
    }
    required(ctx, "not set up yet").running = true;
  }

  @Builtin(value = "suspend", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void suspend(Context ctx, Object self) {
    Measurement measurement = current(ctx);
    if (measurement == null || !measurement.running) {
      throw refusal(ctx, "not running");
    }
    measurement.running = false;
  }

  @Builtin(value = "running?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean isRunning(Context ctx, Object self) {
    return current(ctx) instanceof Measurement measurement && measurement.running;
  }

  @Builtin(value = "state", kind = Builtin.Kind.MODULE_FUNCTION)
  public static RubySymbol state(Context ctx, Object self) {
    return RubySymbol.of(
        current(ctx) == null ? "idle" : isRunning(ctx, self) ? "running" : "suspended");
  }

  @Builtin(value = "peek_result", kind = Builtin.Kind.MODULE_FUNCTION)
  public static RubyHash peekResult(Context ctx, Object self) {
    return required(ctx, "not enabled").result(ctx);
  }

  @Builtin(value = "result", kind = Builtin.Kind.MODULE_FUNCTION)
  public static RubyHash result(Context ctx, Object self, @Nullable Object given) {
    Measurement measurement = required(ctx, "not enabled");
    RubyHash options = given == null ? null : Convert.toHash(ctx, given);
    boolean stop = options == null || has(ctx, options, "stop");
    boolean clear = options == null || has(ctx, options, "clear");
    RubyHash result = measurement.result(ctx);
    if (stop && !clear) {
      Warnings.warn(ctx, "stop implies clear");
    }
    if (stop) {
      measurement.running = false;
      ctx.tracing.meter = null;
    } else if (clear) {
      measurement.clear();
    }
    return result;
  }

  /** The lines of a file as they would be counted before any had run. */
  @Builtin(value = "line_stub", kind = Builtin.Kind.SINGLETON)
  public static RubyArray lineStub(Context ctx, Object self, Object path) {
    RubyString text = Convert.toStr(ctx, ctx.send(ctx.constant("File"), "binread", path));
    byte[] bytes = text.toBytes();
    if (bytes.length > 0 && bytes[bytes.length - 1] != '\n') {
      bytes = Arrays.copyOf(bytes, bytes.length + 1);
      bytes[bytes.length - 1] = '\n';
    }
    Source source = new Source(Paths.toHostPath(ctx, path), bytes, 1);
    Measurement stub = new Measurement(EnumSet.of(Probe.Target.LINES), false, false);
    ctx.runtime.evaluator.load(ctx, source, ParseOptions.file(), stub);
    return stub.linesOf(ctx, source.path());
  }
}
