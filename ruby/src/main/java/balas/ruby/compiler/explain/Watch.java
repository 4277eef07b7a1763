package balas.ruby.compiler.explain;

import balas.jit.journal.Journal;
import balas.jit.journal.Mark;
import balas.jit.journal.Place;
import balas.jit.journal.Profile.Activity;
import balas.jit.journal.Profile.Sample;
import balas.jit.tiering.CompileQueue;
import balas.ruby.bytecode.LazyCode;
import balas.ruby.bytecode.store.ScriptLoader;
import balas.ruby.core.thread.ExitHooks;
import balas.ruby.core.thread.Threads;
import balas.ruby.interpreter.Interpretation;
import balas.ruby.interpreter.Interpreter;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A Ruby runtime, as a journal sees it. */
public final class Watch implements Journal.Witness {
  private static final Set<String> LOADERS =
      Set.of(ScriptLoader.class.getName(), LazyCode.class.getName());

  private final Journal journal;
  private final Threads threads;
  private final Thread mainThread = Thread.currentThread();
  private final SourceTexts sources = new SourceTexts();

  /** Those that have been sampled, compiled or inlined. */
  private final Set<Body> bodies = ConcurrentHashMap.newKeySet();

  private Watch(RubyRuntime runtime, Journal journal) {
    this.journal = journal;
    this.threads = Threads.of(runtime);
  }

  /** Call on the thread that is to run the program. */
  public static void start(RubyRuntime runtime, Journal journal) {
    Watch watch = runtime.service(Watch.class, _ -> new Watch(runtime, journal));
    ((Interpretation) runtime.evaluator).onLoad = watch.sources::add;
    ExitHooks.of(runtime).atVeryEnd = journal::finish;
    journal.watch(watch);
  }

  static Watch of(RubyRuntime runtime) {
    return runtime.service(
        Watch.class,
        _ -> {
          throw new IllegalStateException("the runtime is not watched");
        });
  }

  void include(Body body) {
    if (!body.code.core) {
      bodies.add(body);
    }
  }

  /** The innermost Ruby frame gets the time, that of the builtins which it calls included. */
  @Override
  public Sample sample() {
    Threads.Running running = threads.running();
    if (running == null) {
      return new Sample(Activity.WAITING, null);
    }
    Frame before = running.context().frame;
    for (StackTraceElement element :
        Objects.requireNonNullElse(running.thread(), mainThread).getStackTrace()) {
      String type = element.getClassName();
      Place compiled = journal.routineOf(element);
      if (compiled != null) {
        return new Sample(Activity.COMPILED, compiled);
      } else if (type.equals(CompileQueue.class.getName())) {
        return new Sample(Activity.COMPILING, null);
      } else if (LOADERS.contains(type)) {
        break;
      } else if (type.equals(Interpreter.class.getName())) {
        // The program has gone on since its stack was read, perhaps back into compiled code.
        Frame after = running.context().frame;
        return interpreted(after == null || after.replaced ? before : after);
      }
    }
    return new Sample(Activity.LOADING, null);
  }

  private Sample interpreted(@Nullable Frame innermost) {
    if (innermost == null) {
      return new Sample(Activity.INTERPRETED, null);
    }
    Frame frame = innermost;
    for (Frame caller = frame.caller;
        frame.body.code.core && caller != null;
        caller = frame.caller) {
      frame = caller;
    }
    include(frame.body);
    return new Sample(Activity.INTERPRETED, Places.of(frame.body));
  }

  @Override
  public List<Mark> typesSeen() {
    return bodies.stream().flatMap(body -> TypesSeen.in(body).stream()).distinct().toList();
  }

  @Override
  public Map<Integer, String> linesOf(String path) {
    return sources.linesOf(path);
  }
}
