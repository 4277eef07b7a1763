package balas.ruby.core.memory;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Copying;
import balas.ruby.core.exception.ErrorReport;
import balas.ruby.core.kernel.ObjectIds;
import balas.ruby.core.thread.ExitHooks;
import balas.ruby.core.thread.Threads;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.RubyClass;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.jspecify.annotations.Nullable;

/**
 * A runtime's finalizers. Those that are due run in the main thread at its next poll, as signal
 * handlers do. The rest run at exit.
 */
public final class Finalizers {
  private static final class Watch extends WeakReference<Object> {
    final Object id;
    final List<Object> actions = new ArrayList<>();

    Watch(Object object, Object id, ReferenceQueue<Object> collected) {
      super(object, collected);
      this.id = id;
    }
  }

  private final ReferenceQueue<Object> collected = new ReferenceQueue<>();
  private final Map<Object, Watch> byId = new LinkedHashMap<>();

  /** Spares each copy of any other object the search for an id. */
  private final Set<RubyClass> watchedClasses = Collections.newSetFromMap(new WeakHashMap<>());

  private final Queue<Watch> due = new ConcurrentLinkedQueue<>();

  private @Nullable FinalizerWatcher watcher;
  private @Nullable Thread watching;

  private boolean running;

  public static Finalizers of(Context ctx) {
    return ctx.runtime.service(Finalizers.class, runtime -> new Finalizers());
  }

  /** Returns the action in force, which may be an equal one from before. */
  Object define(Context ctx, Object object, Object action) {
    if (watcher == null) {
      Threads threads = Threads.of(ctx.runtime);
      threads.chore = this::runDue;
      ExitHooks.of(ctx.runtime).last.add(this::runAll);
      Copying.of(ctx).observer = this::copy;
      watcher =
          new FinalizerWatcher(
              collected,
              reference -> becomeDue(threads, reference),
              ctx.runtime.host.posix().ownsProcess());
      watching = Thread.ofPlatform().daemon().name("balas-finalizers").start(watcher);
    }
    watcher.countWatch();
    watchedClasses.add(ctx.classOf(object));
    Watch watch =
        byId.computeIfAbsent(ObjectIds.of(ctx, object), id -> new Watch(object, id, collected));
    for (Object known : List.copyOf(watch.actions)) {
      if (Values.isEqual(ctx, known, action)) {
        return known;
      }
    }
    watch.actions.add(action);
    return action;
  }

  private void becomeDue(Threads threads, Reference<?> reference) {
    if (reference instanceof Watch watch) {
      due.add(watch);
      threads.requestChore();
    }
  }

  void runDue(Context ctx) {
    if (running) {
      return;
    }
    running = true;
    try {
      for (Watch watch = due.poll(); watch != null; watch = due.poll()) {
        run(ctx, watch);
      }
    } finally {
      running = false;
    }
  }

  /** Gives a copy the finalizers of its original. */
  private void copy(Context ctx, Object original, Object copy) {
    Object id =
        watchedClasses.contains(ctx.classOf(original)) ? ObjectIds.known(ctx, original) : null;
    Watch watch = id == null ? null : byId.get(id);
    if (watch != null) {
      for (Object action : List.copyOf(watch.actions)) {
        define(ctx, copy, action);
      }
    }
  }

  void undefine(Context ctx, Object object) {
    byId.remove(ObjectIds.of(ctx, object));
  }

  /** Does not wait for the JVM to enqueue what it has just cleared. */
  public void runCollected(Context ctx) {
    for (Watch watch : List.copyOf(byId.values())) {
      if (watch.refersTo(null)) {
        run(ctx, watch);
      }
    }
  }

  void runAll(Context ctx) {
    while (!byId.isEmpty()) {
      for (Watch watch : List.copyOf(byId.values())) {
        run(ctx, watch);
      }
    }
    if (watching != null) {
      watching.interrupt();
      watching = null;
      watcher = null;
    }
  }

  private void run(Context ctx, Watch watch) {
    if (!byId.remove(watch.id, watch)) {
      return;
    }
    Object before = ctx.currentException;
    for (Object action : watch.actions) {
      try {
        ctx.send(action, Names.CALL, watch.id);
      } catch (RaiseException e) {
        if (ctx.runtime.verbose != NIL && !e.isA(ctx, ErrorClass.SYSTEM_EXIT)) {
          Warnings.warn(ctx, "Exception in finalizer " + Values.inspect(ctx, action));
          ctx.send(
              ctx.runtime.globals.get("$stderr").get(ctx, null),
              "write",
              ErrorReport.fullMessage(ctx, e.exception));
        }
      } finally {
        ctx.currentException = before;
      }
    }
  }
}
