package balas.ruby.core.trace;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.thread.RubyThread;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.trace.Event;
import balas.ruby.runtime.trace.Hook;
import balas.ruby.runtime.trace.Occurrence;
import balas.ruby.runtime.value.RubyProc;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** An instance of TracePoint, and the ways to turn it on and off. */
@CoreModule("TracePoint")
public final class RubyTracePoint extends RubyBasicObject implements Hook {
  private final Set<Event> events;
  private final RubyProc handler;
  private boolean enabled;
  private @Nullable Object thread;
  private @Nullable TraceTarget target;

  private RubyTracePoint(Shape shape, Set<Event> events, RubyProc handler) {
    super(shape);
    this.events = events;
    this.handler = handler;
  }

  @Override
  public Set<Event> events() {
    return events;
  }

  @Override
  public void run(Context ctx, Occurrence occurrence) {
    if ((thread == null || thread == RubyThread.current(ctx))
        && (target == null || target.covers(occurrence))) {
      handler.call(ctx, this);
    }
  }

  @Builtin(value = "new", kind = Builtin.Kind.SINGLETON)
  public static RubyTracePoint create(
      Context ctx, RubyClass self, Object[] names, @Nullable RubyProc block) {
    Set<Event> events =
        names.length == 0 ? EnumSet.allOf(Event.class) : EnumSet.noneOf(Event.class);
    for (Object name : names) {
      events.addAll(eventsNamed(ctx, name));
    }
    if (block == null) {
      throw ctx.errors.argumentError("must be called with a block");
    }
    if (Event.anyNeedsInterpreter(events)) {
      ctx.runtime.invalidation.expectTracing();
    }
    return new RubyTracePoint(self.bareShape, events, block);
  }

  private static Set<Event> eventsNamed(Context ctx, Object value) {
    String name =
        Convert.convert(ctx, value, RubySymbol.class, "Symbol", RubySymbol.of("to_sym")).name;
    for (Event event : Event.values()) {
      if (event.rubyName().equals(name)) {
        return Set.of(event);
      }
    }
    return switch (name) {
      case "a_call" -> Set.of(Event.CALL, Event.B_CALL, Event.C_CALL);
      case "a_return" -> Set.of(Event.RETURN, Event.B_RETURN, Event.C_RETURN);
      default -> throw ctx.errors.argumentError("unknown event: " + name);
    };
  }

  @Builtin(value = "trace", kind = Builtin.Kind.SINGLETON)
  public static Object trace(
      Context ctx, RubyClass self, Object[] names, @Nullable RubyProc block) {
    RubyTracePoint point = create(ctx, self, names, block);
    point.turn(ctx, true);
    return point;
  }

  @Builtin(value = "allow_reentry", kind = Builtin.Kind.SINGLETON)
  public static Object allowReentry(Context ctx, Object self, @Nullable RubyProc block) {
    Occurrence occurrence = ctx.occurrence;
    if (block == null) {
      throw ctx.errors.argumentError("no block given");
    } else if (occurrence == null) {
      throw ctx.errors.runtimeError("no need to allow reentrance.");
    }
    ctx.occurrence = null;
    try {
      return block.call(ctx);
    } finally {
      ctx.occurrence = occurrence;
    }
  }

  @Builtin(value = "stat", kind = Builtin.Kind.SINGLETON)
  public static Object stat(Context ctx, Object self) {
    throw ctx.errors.notImplemented("TracePoint.stat");
  }

  @Builtin("enabled?")
  public static boolean isEnabled(RubyTracePoint self) {
    return self.enabled;
  }

  @Builtin("enable")
  public static Object enable(
      Context ctx, RubyTracePoint self, Keywords keywords, @Nullable RubyProc block) {
    keywords.allowOnly(ctx, "target", "target_line", "target_thread");
    Object code = Values.orNil(keywords.get(ctx, "target"));
    Object line = Values.orNil(keywords.get(ctx, "target_line"));
    Object thread = keywords.get(ctx, "target_thread");
    if (thread == null || thread == RubySymbol.of("default")) {
      thread = block != null && code == NIL && line == NIL ? RubyThread.current(ctx) : NIL;
    }
    if (Values.isTruthy(thread) && self.thread != null) {
      throw ctx.errors.argumentError("can not override target_thread filter");
    } else if (Values.isTruthy(thread) && !(thread instanceof RubyThread)) {
      throw ctx.errors.wrongType(thread, "VM/thread");
    } else if (code == NIL && line != NIL) {
      throw ctx.errors.argumentError("only target_line is specified");
    } else if (self.target != null || (code != NIL && self.enabled)) {
      throw ctx.errors.argumentError("can't nest-enable a targeting TracePoint");
    }
    boolean before = self.enabled;
    self.target = code == NIL ? null : TraceTarget.of(ctx, code, line, self.events);
    self.thread = thread instanceof RubyThread ? thread : null;
    self.turn(ctx, true);
    return block == null ? before : self.yieldThenTurn(ctx, block, before);
  }

  @Builtin("disable")
  public static Object disable(Context ctx, RubyTracePoint self, @Nullable RubyProc block) {
    if (block != null && self.target != null) {
      throw ctx.errors.argumentError("can't disable a targeting TracePoint in a block");
    }
    boolean before = self.enabled;
    self.turn(ctx, false);
    return block == null ? before : self.yieldThenTurn(ctx, block, before);
  }

  private Object yieldThenTurn(Context ctx, RubyProc block, boolean on) {
    try {
      return block.call(ctx);
    } finally {
      turn(ctx, on);
    }
  }

  /** The newest hook runs first, but those with a target run after all others. */
  private void turn(Context ctx, boolean on) {
    if (!on) {
      ctx.tracing.remove(this);
      target = null;
      thread = null;
    } else if (!enabled) {
      long ahead =
          ctx.tracing.hooks().stream()
              .filter(hook -> !(hook instanceof RubyTracePoint other && other.target != null))
              .count();
      ctx.tracing.add(target == null ? 0 : (int) ahead, this);
    }
    enabled = on;
  }
}
