package balas.ruby.core.trace;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Mark;
import balas.ruby.core.module.MethodProc;
import balas.ruby.core.module.UnboundMethod;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.call.ProcMethod;
import balas.ruby.runtime.trace.Event;
import balas.ruby.runtime.trace.Occurrence;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.BoundMethod;
import balas.ruby.runtime.value.RubyProc;
import java.util.Collections;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The code that a TracePoint is confined to: a method or block, and all that is written in it. */
final class TraceTarget {
  private final Set<Code> codes = new HashSet<>();
  private final @Nullable Integer line;

  /** For a method from {@code define_method}, whose block may be that of others too. */
  private final @Nullable ProcMethod method;

  private TraceTarget(Code code, @Nullable Integer line, @Nullable ProcMethod method) {
    this.method = method;
    this.line = line;
    collect(code);
  }

  static TraceTarget of(Context ctx, Object target, Object line, Set<Event> events) {
    Code code = codeOf(target);
    if (code == null || code.core) {
      throw ctx.errors.argumentError("specified target is not supported");
    } else if (line != NIL && !events.contains(Event.LINE)) {
      throw ctx.errors.argumentError("target_line is specified, but line event is not specified");
    }
    TraceTarget made =
        new TraceTarget(code, line == NIL ? null : Convert.toInt(ctx, line), procMethodOf(target));
    Set<Event> possible = made.possibleEvents();
    if (!(target instanceof RubyProc)) {
      Collections.addAll(possible, Event.CALL, Event.RETURN);
    }
    if (Collections.disjoint(possible, events)) {
      throw ctx.errors.argumentError("can not enable any hooks");
    }
    return made;
  }

  boolean covers(Occurrence occurrence) {
    Frame frame = occurrence.frame();
    return frame != null
        && occurrence.event() != Event.RAISE
        && codes.contains(frame.body.code)
        && coversMethod(occurrence)
        && (occurrence.event() != Event.LINE
            || coversLine(Objects.requireNonNull(occurrence.location()).line()));
  }

  private boolean coversMethod(Occurrence occurrence) {
    return method == null
        || (occurrence.event() != Event.CALL && occurrence.event() != Event.RETURN)
        || !(occurrence.method() instanceof ProcMethod running)
        || (running.definer == method.definer && running.originalName == method.originalName);
  }

  private static @Nullable ProcMethod procMethodOf(Object target) {
    return switch (target) {
      case BoundMethod bound -> procMethodOf(bound.method);
      case UnboundMethod unbound -> procMethodOf(unbound.method);
      case ProcMethod method -> method;
      default -> null;
    };
  }

  private boolean coversLine(int number) {
    return line == null || line == number;
  }

  private static @Nullable Code codeOf(Object target) {
    return switch (target) {
      case BoundMethod bound -> codeOf(bound.method);
      case UnboundMethod unbound -> codeOf(unbound.method);
      case MethodProc proc -> codeOf(proc.bound);
      case ProcMethod method -> codeOf(method.proc);
      case InterpretedMethod method -> method.source.get();
      case BlockProc proc -> proc.body.code;
      default -> null;
    };
  }

  private void collect(Code code) {
    codes.add(code);
    code.inner().forEach(this::collect);
  }

  private Set<Event> possibleEvents() {
    Set<Event> possible = EnumSet.noneOf(Event.class);
    for (Code code : codes) {
      switch (code.kind) {
        case METHOD -> Collections.addAll(possible, Event.CALL, Event.RETURN);
        case BLOCK -> Collections.addAll(possible, Event.B_CALL, Event.B_RETURN);
        default -> Collections.addAll(possible, Event.CLASS, Event.END);
      }
      for (Mark mark : code.marks) {
        if (mark.kind() == Mark.Kind.RESCUE) {
          possible.add(Event.RESCUE);
        } else if (mark.kind() == Mark.Kind.STATEMENT && coversLine(mark.line())) {
          possible.add(Event.LINE);
        }
      }
    }
    return possible;
  }
}
