package balas.ruby.runtime.trace;

import java.util.Locale;
import java.util.Set;

/** What a hook can listen to. */
public enum Event {
  LINE(true),
  CALL(true),
  RETURN(true),
  C_CALL(true),
  C_RETURN(true),
  B_CALL(true),
  B_RETURN(true),
  RAISE(true),
  RESCUE(true),
  CLASS(false),
  END(false),
  THREAD_BEGIN(false),
  THREAD_END(false),
  FIBER_SWITCH(false),
  SCRIPT_COMPILED(false);

  /** Whether only the interpreter can report it, so that no compiled code may run meanwhile. */
  private final boolean needsInterpreter;

  Event(boolean needsInterpreter) {
    this.needsInterpreter = needsInterpreter;
  }

  public static boolean anyNeedsInterpreter(Set<Event> events) {
    return events.stream().anyMatch(event -> event.needsInterpreter);
  }

  public String rubyName() {
    return name().toLowerCase(Locale.ROOT);
  }
}
