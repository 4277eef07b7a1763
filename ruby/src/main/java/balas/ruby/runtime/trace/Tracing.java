package balas.ruby.runtime.trace;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Invalidation;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.object.SourceLocation;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/** A runtime's hooks. Within a fiber, what a hook itself does is not traced. */
public final class Tracing {
  /** Whether the interpreter must report on its frames. It reads this after every call. */
  public boolean active;

  /** Null unless Coverage is set up. */
  public @Nullable Meter meter;

  private final Invalidation invalidation;

  /** In the order they run. A hook may add or remove others. */
  private final List<Hook> hooks = new CopyOnWriteArrayList<>();

  private final Set<Event> wanted = new HashSet<>();

  public Tracing(Invalidation invalidation) {
    this.invalidation = invalidation;
  }

  public List<Hook> hooks() {
    return Collections.unmodifiableList(hooks);
  }

  public void add(int position, Hook hook) {
    hooks.add(position, hook);
    update();
  }

  public void remove(Hook hook) {
    hooks.remove(hook);
    update();
  }

  private void update() {
    wanted.clear();
    for (Hook hook : hooks) {
      wanted.addAll(hook.events());
    }
    active = Event.anyNeedsInterpreter(wanted);
    invalidation.setTracing(active);
  }

  public boolean wants(Context ctx, Event event) {
    return !wanted.isEmpty() && ctx.occurrence == null && wanted.contains(event);
  }

  /** Reports an event at a line of a frame's code. */
  public void report(Context ctx, Event event, Frame frame, int line, Object value) {
    if (wants(ctx, event) && !frame.body.code.core) {
      SourceLocation location = new SourceLocation(frame.body.code.origin.path(), line);
      report(ctx, new Occurrence(event, frame, frame.self(), frame.method(), location, value));
    }
  }

  /** Reports an event that a builtin brings about, wherever the program is. */
  public void report(Context ctx, Event event, Object self, Object value) {
    if (wants(ctx, event)) {
      report(ctx, new Occurrence(event, null, self, null, Backtrace.currentLocation(ctx), value));
    }
  }

  public void report(Context ctx, Occurrence occurrence) {
    if (!wants(ctx, occurrence.event())) {
      return;
    }
    Object exception = ctx.currentException;
    ctx.currentException = NIL;
    ctx.occurrence = occurrence;
    try {
      for (Hook hook : hooks) {
        if (hook.events().contains(occurrence.event()) && hooks.contains(hook)) {
          hook.run(ctx, occurrence);
        }
      }
    } finally {
      ctx.occurrence = null;
      ctx.currentException = exception;
    }
  }
}
