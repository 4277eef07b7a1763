package balas.bench.fuzz;

import static balas.ruby.literal.Nil.NIL;

import balas.jit.tiering.JitOptions;
import balas.ruby.boot.Engine;
import balas.ruby.boot.Program;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.translate.Translator;
import balas.ruby.host.Host;
import balas.ruby.host.SystemHost;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.Parser;
import balas.ruby.parse.Source;
import balas.ruby.runtime.Interrupts;
import balas.ruby.runtime.RuntimeOptions;
import balas.ruby.runtime.error.Jump;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/** A program to run several times in this JVM, each time in a fresh runtime. */
final class Subject {
  private static final long STACK_BYTES = 64L << 20;

  /** What runs ahead of many programs, and is parsed once for them all. */
  static final class Prelude {
    private final String text;
    private final Map<Object, byte[]> trees = new ConcurrentHashMap<>();

    Prelude(String text) {
      this.text = text;
    }
  }

  private final Prelude prelude;
  private final Source source;
  private final Duration patience;

  /** Parses the program once, and keeps it out of the user's cache. */
  private final Map<Object, byte[]> cache = new ConcurrentHashMap<>();

  private SharedHints hints = new SharedHints();

  Subject(String path, String text, Duration patience) {
    this(path, new Prelude(""), text, patience);
  }

  /** Lines are numbered as if the two were one file. */
  Subject(String path, Prelude prelude, String text, Duration patience) {
    int firstLine = 1 + (int) prelude.text.lines().count();
    this.prelude = prelude;
    this.source = new Source(path, text.getBytes(StandardCharsets.UTF_8), firstLine);
    this.cache.putAll(prelude.trees);
    this.patience = patience;
  }

  /** From now on it reads and writes those hints, in place of its own. */
  void shareHints(SharedHints shared) {
    hints = shared;
  }

  Outcome run(JitOptions jit) {
    cache.values().removeIf(SharedHints::isHints);
    cache.putAll(hints.entries);
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    CompletableFuture<Engine> booted = new CompletableFuture<>();
    Thread thread =
        Thread.ofPlatform()
            .daemon()
            .stackSize(STACK_BYTES)
            .start(
                () -> {
                  Program program = new Program();
                  program.script = source;
                  booted
                      .completeAsync(() -> boot(host(out, errors), jit), Runnable::run)
                      .join()
                      .runToExit(program);
                });
    Engine engine = booted.join();
    boolean hung = !ends(thread);
    if (hung) {
      stop(engine.runtime.interrupts);
      ends(thread);
    }
    engine.closeCompiler();
    cache.forEach(
        (name, entry) -> {
          if (SharedHints.isHints(entry)) {
            hints.entries.put(name, entry);
          }
        });
    String printed = out.toString(StandardCharsets.UTF_8) + errors.toString(StandardCharsets.UTF_8);
    return new Outcome(printed.lines().toList(), hung, engine.statistics);
  }

  private Engine boot(Host host, JitOptions jit) {
    Engine engine = new Engine(host, new RuntimeOptions(jit, false));
    engine.run(new Source(source.path(), prelude.text.getBytes(StandardCharsets.UTF_8), 1));
    if (prelude.trees.isEmpty()) {
      prelude.trees.putAll(cache);
    }
    return engine;
  }

  /** The program's bytecode. */
  Code code() {
    return Translator.script(Parser.DEFAULT.parse(source, ParseOptions.main()), "<main>", false)
        .code();
  }

  private boolean ends(Thread thread) {
    try {
      return thread.join(patience);
    } catch (InterruptedException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Throws at every poll from now on, so that no ensure clause can keep the program going. */
  private static void stop(Interrupts interrupts) {
    interrupts.setHandler(
        ctx -> {
          interrupts.request();
          throw new Jump(interrupts, NIL);
        });
    interrupts.request();
  }

  private Host host(OutputStream out, OutputStream errors) {
    return withCache(new SystemHost(InputStream.nullInputStream(), out, errors), cache);
  }

  /** Keeps what is parsed out of the user's cache. */
  static Host withCache(Host system, Map<Object, byte[]> cache) {
    system.environment().put("LC_ALL", "C.UTF-8");
    return (Host)
        Proxy.newProxyInstance(
            Host.class.getClassLoader(),
            new Class<?>[] {Host.class},
            (proxy, method, arguments) -> {
              try {
                return switch (method.getName()) {
                  case "readCache" -> cache.get(arguments[0]);
                  case "writeCache" -> cache.put(arguments[0], (byte[]) arguments[1]);
                  default -> method.invoke(system, arguments);
                };
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            });
  }
}
