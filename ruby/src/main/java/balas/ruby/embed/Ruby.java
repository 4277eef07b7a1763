package balas.ruby.embed;

import balas.ruby.boot.Engine;
import balas.ruby.core.kernel.Features;
import balas.ruby.core.thread.Threads;
import balas.ruby.host.Grants;
import balas.ruby.host.LimitedHost;
import balas.ruby.host.SystemHost;
import balas.ruby.parse.Source;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.RuntimeOptions;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.value.RubyBinding;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.StandardLibrary;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/**
 * A Ruby runtime inside a Java program. Any thread may call it; calls run one at a time, each on
 * its caller's thread, and throw {@link RubyError} if the Ruby code does not return. Numbers,
 * strings, times and collections are copied both ways, and other Ruby objects arrive as {@link
 * RubyValue}s.
 */
public final class Ruby implements AutoCloseable {
  static final String UNNAMED = "(eval)";

  final RubyRuntime runtime;
  final Outcall outcall = new Outcall();
  final JavaBridge bridge;
  final JavaCalls java;

  /** Null in the balas command, where Java code only ever calls back. */
  private final @Nullable Runner runner;

  private Ruby(Builder settings, InputStream stdin, OutputStream stdout, OutputStream stderr) {
    Set<Grant> grants = settings.grants;
    Grants allowed =
        new Grants(
            grants.contains(Grant.FILES),
            grants.contains(Grant.PROCESSES),
            grants.contains(Grant.NETWORK),
            grants.contains(Grant.ENVIRONMENT),
            grants.contains(Grant.EXTENSIONS));
    List<Path> folders = Stream.concat(settings.loadPath.stream(), settings.gems.stream()).toList();
    Engine engine =
        new Engine(
            new LimitedHost(stdin, stdout, stderr, allowed, folders), RuntimeOptions.DEFAULT);
    runtime = engine.runtime;
    runner = new Runner(engine, outcall, settings.limitNanos, settings.limitBytes);
    Threads.of(runtime).limit = settings.limitThreads;
    addLibraries(runtime, settings);
    boolean granted = grants.contains(Grant.JAVA);
    bridge = new JavaBridge(this, !granted, null);
    java = new JavaCalls(this, granted ? callersLoader() : null, List.copyOf(settings.exposed));
    if (granted) {
      runtime.defineLazily(runtime.classes.object, "Java", ctx -> java.defineModule());
      // It has nothing left to load, and scripts of the balas command begin with it.
      StandardLibrary.offer(runtime, JavaLibrary.FEATURE, registry -> {});
    }
  }

  /** For a runtime that runs a program of its own, and has all of Java. */
  Ruby(RubyRuntime runtime, ClassLoader loader) {
    this.runtime = runtime;
    runner = null;
    bridge = new JavaBridge(this, false, null);
    java = new JavaCalls(this, loader, List.of());
  }

  private static ClassLoader callersLoader() {
    return Objects.requireNonNullElse(
        Thread.currentThread().getContextClassLoader(), ClassLoader.getSystemClassLoader());
  }

  private static void addLibraries(RubyRuntime runtime, Builder settings) {
    for (Path folder : settings.loadPath.reversed()) {
      RubyString entry = RubyString.of(runtime.mainContext, folder.toString());
      Features.of(runtime).loadPath.entries.insert(0, entry);
    }
    if (!settings.gems.isEmpty()) {
      // For RubyGems, a path that ends in a colon goes on with the bundled gems.
      Map<String, String> environment = runtime.host.environment();
      environment.put(
          "GEM_PATH",
          settings.gems.stream().map(folder -> folder + ":").collect(Collectors.joining())
              + environment.getOrDefault("GEM_PATH", ""));
    }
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
    Objects.requireNonNull(code);
    JavaType wanted = JavaType.of(type);
    return (T) run(ctx -> new ToJava(this, ctx).convert(evalAtTop(ctx, code), wanted));
  }

  private Object evalAtTop(Context ctx, String code) {
    RubyBinding top = (RubyBinding) ctx.constant("TOPLEVEL_BINDING");
    Frame before = top.frame;
    try {
      return runtime.evaluator.eval(ctx, source(ctx, UNNAMED, code), UTF8Encoding.INSTANCE, top);
    } catch (RuntimeException | OutOfMemoryError thrown) {
      if (thrown instanceof OutOfMemoryError
          || (thrown instanceof RaiseException raised
              && raised.isA(ctx, ErrorClass.NO_MEMORY_ERROR))
          || (runner != null && runner.isStarved())) {
        top.frame = before; // Its new variables may hold all that has filled the heap.
      }
      throw thrown;
    }
  }

  /**
   * Parses code once, to be run often.
   *
   * @param name the file name that backtraces show
   * @param parameters the local variables that {@link Script#run} fills
   */
  public Script compile(String name, String code, String... parameters) {
    Objects.requireNonNull(name);
    Objects.requireNonNull(code);
    List<String> names = List.of(parameters);
    for (String parameter : names) {
      if (!Script.isLocalName(parameter) || Collections.frequency(names, parameter) > 1) {
        throw new IllegalArgumentException("not a distinct name of a local variable: " + parameter);
      }
    }
    return (Script)
        Objects.requireNonNull(run(ctx -> new Script(this, ctx, source(ctx, name, code), names)));
  }

  /**
   * Gives scripts a top-level method that runs Java code. It needs no grant.
   *
   * @param type a functional interface, whose method says what the arguments convert to
   */
  public <T> void define(String name, Class<T> type, T function) {
    if (!Implementation.isFunctional(type) || !type.isInstance(function)) {
      throw new IllegalArgumentException("not an instance of a functional interface: " + type);
    }
    Objects.requireNonNull(name);
    run(
        ctx -> {
          runtime.classes.object.checkFrozen(ctx);
          java.defineFunction(name, type, function);
          return null;
        });
  }

  /** Calls a top-level method, as {@link RubyValue#call} does. */
  public @Nullable Object call(String method, @Nullable Object... arguments) {
    return main().call(method, arguments);
  }

  /** The top level's {@code self}. */
  public RubyValue main() {
    return new RubyValue(this, runtime.mainObject);
  }

  /** Stops the call that is running, if any. The runtime stays usable. */
  public void interrupt() {
    if (runner != null) {
      runner.interrupt();
    }
  }

  /** Stops any calls, runs {@code at_exit} blocks, and ends the runtime's threads and files. */
  @Override
  public void close() {
    if (runner != null) {
      runner.close();
    }
  }

  /**
   * Runs work in the runtime: as a call of its own, or inside the Java code that Ruby has called.
   */
  @Nullable Object run(Work work) {
    Context inside = outcall.onThisThread();
    if (inside != null) {
      return outcall.callBack(inside, work);
    } else if (runner == null) {
      throw new IllegalStateException(
          "Java can run a Ruby block only during a call from Ruby, and on that call's thread");
    }
    return runner.run(work);
  }

  /** Whether this thread has made the call that is running. */
  boolean isCallersThread() {
    return runner != null && runner.isCallersThread();
  }

  private static Source source(Context ctx, String name, String code) {
    return new Source(name, Text.toRuby(ctx, code).toBytes(), 1);
  }

  /** Settings for any number of runtimes. */
  public static final class Builder {
    private static final int DEFAULT_THREADS = 256;

    private final Set<Grant> grants = EnumSet.noneOf(Grant.class);
    private InputStream stdin = InputStream.nullInputStream();
    private OutputStream stdout = SystemHost.jvmOutput();
    private OutputStream stderr = SystemHost.jvmErrors();
    private final List<Path> loadPath = new ArrayList<>();
    private final List<Path> gems = new ArrayList<>();
    private final List<Class<?>> exposed = new ArrayList<>();
    private long limitNanos = Runner.NO_LIMIT;
    private long limitBytes = Runner.NO_LIMIT;
    private int limitThreads = DEFAULT_THREADS;

    private Builder() {}

    /** Adds to what the runtime may use. */
    public Builder grant(Grant... granted) {
      grants.addAll(List.of(granted));
      return this;
    }

    /**
     * Lets scripts call the public instance methods of these types, on objects that they are given.
     * That includes what the types inherit, but none of Object's methods.
     */
    public Builder expose(Class<?>... types) {
      exposed.addAll(List.of(types));
      return this;
    }

    /** Adds folders to the front of {@code $LOAD_PATH}. Scripts can read all that is in them. */
    public Builder loadPath(Path... folders) {
      Arrays.stream(folders).map(LimitedHost::realFolder).forEach(loadPath::add);
      return this;
    }

    /** Adds folders that gems were installed into. Scripts can read all that is in them. */
    public Builder gems(Path... folders) {
      for (Path folder : folders) {
        Path real = LimitedHost.realFolder(folder);
        if (real.toString().contains(":")) {
          throw new IllegalArgumentException("RubyGems takes no colon in a path: " + real);
        }
        gems.add(real);
      }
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

    /** Stops each call that runs for longer. Its wait for earlier calls does not count. */
    public Builder timeLimit(Duration limit) {
      if (!limit.isPositive()) {
        throw new IllegalArgumentException("the time limit must be positive: " + limit);
      }
      limitNanos = TimeUnit.NANOSECONDS.convert(limit);
      return this;
    }

    /**
     * Raises NoMemoryError in a runtime whose objects are found to take more. With or without this,
     * a script gets that error when it fills two thirds of the JVM's heap.
     */
    public Builder memoryLimit(long bytes) {
      if (bytes <= 0) {
        throw new IllegalArgumentException("the memory limit must be positive: " + bytes);
      }
      limitBytes = bytes;
      return this;
    }

    /** How many threads that Ruby code has started may be alive at once. By default 256. */
    public Builder threadLimit(int threads) {
      if (threads < 0) {
        throw new IllegalArgumentException("the thread limit must not be negative: " + threads);
      }
      limitThreads = threads;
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
