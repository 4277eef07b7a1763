package balas.ruby.runtime;

import balas.ruby.host.Host;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.error.CompiledFrames;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.RubyObject;
import balas.ruby.runtime.object.WeakList;
import balas.ruby.runtime.trace.Tracing;
import balas.ruby.runtime.value.RubyString;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One Ruby world. Many live in a JVM, and share nothing that can change. */
public final class RubyRuntime {
  private static final int MAX_SHAPE_SERIALS = 20_000;

  public final Host host;

  /** Is let go when the heap is full, to make room for the error, its handlers and the exit. */
  public volatile byte @Nullable [] memoryReserve;

  public RubyString.@Nullable Borrower stringBorrower;

  /** Whether backtraces hold on to the interpreter's frames, for a debugger to look into. */
  public boolean backtracesKeepFrames;

  public final RuntimeOptions options;
  public final BuiltinRegistry builtins;
  public final Hints hints;
  public final Globals globals = new Globals();
  public final Invalidation invalidation = new Invalidation();
  public final Tracing tracing = new Tracing(invalidation);
  public final Interrupts interrupts = new Interrupts();
  public final CompiledFrames compiledFrames = new CompiledFrames();
  public final WeakList<RubyModule> modules = new WeakList<>();

  /** Each IO that has been opened. */
  public final WeakList<RubyBasicObject> streams = new WeakList<>();

  public final CoreClasses classes;
  public final Evaluator evaluator;
  public final RubyBasicObject mainObject;
  public final LexicalScope topScope;
  public final Context mainContext;

  /** {@code $VERBOSE}: nil, false or true. */
  public Object verbose = false;

  /** Whether each category of warnings is on, by its name. */
  public final Map<String, Boolean> warningCategories = new LinkedHashMap<>();

  private final Map<Class<?>, Object> services = new IdentityHashMap<>();

  /** Whether the program has listened on a socket, and so is likely to run for long. */
  public boolean serves;

  private int shapeCount;
  private char shapeSerials;

  /** {@code builtins} must be complete, since each core class takes its tables as it is defined. */
  public RubyRuntime(
      Host host,
      RuntimeOptions options,
      BuiltinRegistry builtins,
      Function<RubyRuntime, Evaluator> evaluatorFactory) {
    this.host = host;
    this.hints = new Hints(host);
    this.options = options;
    this.builtins = builtins;
    this.classes = new CoreClasses(this);
    this.mainObject = new RubyObject(classes.object.bareShape);
    this.topScope = new LexicalScope(classes.object, null);
    this.mainContext = new Context(this);
    this.evaluator = evaluatorFactory.apply(this);
  }

  /** The one instance of {@code type} in this runtime: where a part of core keeps its state. */
  public <T> T service(Class<T> type, Function<RubyRuntime, T> factory) {
    Object service = services.get(type);
    if (service == null) {
      service = factory.apply(this);
      services.put(type, service);
    }
    return type.cast(service);
  }

  /** Zero once they have run out. A site may spend a byte on each. */
  public char nextShapeSerial() {
    return shapeSerials < MAX_SHAPE_SERIALS ? ++shapeSerials : 0;
  }

  public int nextShapeHash() {
    return Integer.rotateLeft(++shapeCount * 0x9E3779B9, 16);
  }

  /** Defines a core class. {@code path} is like "File::Stat"; a null allocator is inherited. */
  public RubyClass defineClass(String path, RubyClass superclass, @Nullable Allocator allocator) {
    RubyClass defined = RubyClass.create(superclass);
    if (allocator != null) {
      defined.allocator = allocator;
    }
    classes.publish(path, defined);
    return defined;
  }

  public RubyModule defineModule(String path) {
    RubyModule defined = new RubyModule(classes.module.bareShape, this);
    classes.publish(path, defined);
    return defined;
  }

  /** Defers a core constant until its first use, when {@code definer} must define it. */
  public void defineLazily(RubyModule owner, String name, Consumer<Context> definer) {
    owner.constants.defineLazily(RubySymbol.of(name), definer);
  }

  /** Defers a core constant to a file of the core library, such as "core/set". */
  public void defineLazily(RubyModule owner, String name, String coreFile) {
    defineLazily(owner, name, ctx -> evaluator.runCoreFile(ctx, coreFile));
  }

  /** Writes a dump or statistics straight to the host's standard error. */
  public void report(String text) {
    try {
      host.stderr().write(text.getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
