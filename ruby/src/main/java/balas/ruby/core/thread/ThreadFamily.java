package balas.ruby.core.thread;

import balas.ruby.core.Family;
import balas.ruby.core.exception.RubyLocation;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.call.UndefinedMethod;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyClass;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Sets up fibers, threads and signals. */
public final class ThreadFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    RubyClass object = runtime.classes.object;
    runtime.defineClass("Fiber", object, (ctx, type) -> new RubyFiber(type.bareShape));
    RubyClass thread = runtime.defineClass("Thread", object, Allocator.NONE);
    runtime.defineLazily(thread, "Backtrace", ctx -> RubyLocation.define(runtime));
    RubyClass group =
        runtime.defineClass("ThreadGroup", object, (ctx, type) -> new RubyThreadGroup(type));
    defineWithShortName(runtime, "Mutex", object, RubyMutex.ALLOCATOR);
    RubyClass condition =
        defineWithShortName(
            runtime,
            "ConditionVariable",
            object,
            (ctx, type) -> new RubyConditionVariable(type.bareShape));
    condition.methods.putInitial(new UndefinedMethod(condition, RubySymbol.of("initialize_copy")));
    RubyClass queue =
        defineWithShortName(runtime, "Queue", object, (ctx, type) -> new RubyQueue(type.bareShape));
    queue.methods.putInitial(new UndefinedMethod(queue, RubySymbol.of("initialize_copy")));
    defineWithShortName(runtime, "SizedQueue", queue, null);
    runtime.defineModule("Signal");
    group.constants.set("Default", Threads.of(runtime).main.group());
  }

  @Override
  public List<String> files() {
    return List.of("core/thread");
  }

  private static RubyClass defineWithShortName(
      RubyRuntime runtime, String name, RubyClass superclass, @Nullable Allocator allocator) {
    RubyClass defined = runtime.defineClass("Thread::" + name, superclass, allocator);
    runtime.classes.object.constants.set(name, defined);
    return defined;
  }
}
