package balas.ruby.embed;

import balas.ruby.boot.Engine;
import balas.ruby.host.Grants;
import balas.ruby.host.LimitedHost;
import balas.ruby.host.SystemHost;
import balas.ruby.parse.Source;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.RuntimeOptions;
import balas.ruby.runtime.value.RubyBinding;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/**
 * A Ruby runtime inside a Java program. Any thread may call it; calls run one at a time, and throw
 * {@link RubyError} if the Ruby code does not return. Numbers, strings, lists and maps are copied
 * both ways, and other Ruby objects arrive as {@link RubyValue}s.
 */
public final class Ruby implements AutoCloseable {
  static final String UNNAMED = "(eval)";

  final RubyRuntime runtime;
  final Runner runner;
  final Conversion conversion = new Conversion(this);
  final JavaCalls java;

  private Ruby(Builder settings, InputStream stdin, OutputStream stdout, OutputStream stderr) {
    Set<Grant> grants = settings.grants;
    Grants allowed =
        new Grants(
            grants.contains(Grant.FILES),
            grants.contains(Grant.PROCESSES),
            grants.contains(Grant.NETWORK),
            grants.contains(Grant.ENVIRONMENT),
            grants.contains(Grant.EXTENSIONS));
    Engine engine =
        new Engine(new LimitedHost(stdin, stdout, stderr, allowed), RuntimeOptions.DEFAULT);
    runtime = engine.runtime;
    runner = new Runner(engine, settings.limitNanos);
    java = new JavaCalls(runtime, runner, conversion, grants.contains(Grant.JAVA));
  }

  /** A runtime with no grants and no time limit, which prints to the JVM's standard streams. */
  public static Ruby open() {
    return builder().open();
  }

  /** Starts from the settings of {@link #open}. */
  public static Builder builder() {
    return new Builder();
  }

  /** Runs code at the top level. Its local variables stay for later calls of {@code eval}. */
  public @Nullable Object eval(String code) {
    return eval(code, Object.class);
  }

  /** Like {@link #eval(String)}. A result that does not fit {@code type} is a TypeError. */
  @SuppressWarnings("unchecked") // Class.cast refuses primitive types.
  public <T> @Nullable T eval(String code, Class<T> type) {
    Source source = source(UNNAMED, code);
    return (T)
        runner.run(
            ctx -> {
              RubyBinding top = (RubyBinding) ctx.constant("TOPLEVEL_BINDING");
              Object value = runtime.evaluator.eval(ctx, source, UTF8Encoding.INSTANCE, top);
              return conversion.toJava(ctx, value, type);
            });
  }

  /**
   * Parses code once, to be run often.
   *
   * @param name the file name that backtraces show
   * @param parameters the local variables that {@link Script#run} fills
   */
  public Script compile(String name, String code, String... parameters) {
    Source source = source(name, code);
    List<String> names = List.of(parameters);
    for (String parameter : names) {
      if (!Script.isLocalName(parameter) || Collections.frequency(names, parameter) > 1) {
        throw new IllegalArgumentException("not a distinct name of a local variable: " + parameter);
      }
    }
    return (Script) Objects.requireNonNull(runner.run(ctx -> new Script(this, ctx, source, names)));
  }

  /** Calls a top-level method. */
  public @Nullable Object call(String method, @Nullable Object... arguments) {
    return main().call(method, arguments);
  }

  /** The top level's {@code self}. */
  public RubyValue main() {
    return new RubyValue(this, runtime.mainObject);
  }

  /** Stops the call that is running, if any. The runtime stays usable. */
  public void interrupt() {
    runner.interrupt();
  }

  /** Stops any calls, runs {@code at_exit} blocks, and ends the runtime's threads and files. */
  @Override
  public void close() {
    runner.close();
  }

  private static Source source(String name, String code) {
    return new Source(name, code.getBytes(StandardCharsets.UTF_8), 1);
  }

  /** Settings for any number of runtimes. */
  public static final class Builder {
    private final Set<Grant> grants = EnumSet.noneOf(Grant.class);
    private InputStream stdin = InputStream.nullInputStream();
    private OutputStream stdout = SystemHost.jvmOutput();
    private OutputStream stderr = SystemHost.jvmErrors();
    private long limitNanos = Runner.NO_LIMIT;

    private Builder() {}

    /** Adds to what the runtime may use. */
    public Builder grant(Grant... granted) {
      grants.addAll(List.of(granted));
      return this;
    }

    /** By default there is no input. */
    public Builder stdin(InputStream stream) {
      stdin = Objects.requireNonNull(stream);
      return this;
    }

    /** By default {@code System.out}. The runtime never closes it. */
    public Builder stdout(OutputStream stream) {
      stdout = Objects.requireNonNull(stream);
      return this;
    }

    /** By default {@code System.err}. The runtime never closes it. */
    public Builder stderr(OutputStream stream) {
      stderr = Objects.requireNonNull(stream);
      return this;
    }

    /** Stops each call that takes longer, counting its wait for earlier calls. */
    public Builder timeLimit(Duration limit) {
      if (!limit.isPositive()) {
        throw new IllegalArgumentException("the time limit must be positive: " + limit);
      }
      limitNanos = TimeUnit.NANOSECONDS.convert(limit);
      return this;
    }

    /** Boots a runtime. */
    public Ruby open() {
      return open(stdin, stdout, stderr);
    }

    Ruby open(InputStream in, OutputStream out, OutputStream errors) {
      return new Ruby(this, in, out, errors);
    }
  }
}
