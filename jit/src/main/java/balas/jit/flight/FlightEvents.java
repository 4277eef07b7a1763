package balas.jit.flight;

import balas.jit.journal.Place;
import jdk.jfr.Category;
import jdk.jfr.DataAmount;
import jdk.jfr.Description;
import jdk.jfr.Event;
import jdk.jfr.Label;
import jdk.jfr.Name;
import jdk.jfr.StackTrace;
import jdk.jfr.Timespan;
import org.jspecify.annotations.Nullable;

/** Commits the JIT's events. */
public final class FlightEvents {
  private FlightEvents() {}

  /** Something that befell the code of one method or function. */
  @Category("Balas")
  @StackTrace(false)
  abstract static class CodeEvent extends Event {
    @Label("Method")
    @Nullable String method;

    @Label("File")
    @Nullable String file;

    @Label("Line")
    int line;

    void commit(Place routine, @Nullable Place place) {
      method = routine.name();
      if (place != null) {
        file = place.path();
        line = place.line();
      }
      commit();
    }
  }

  @Name("balas.Compilation")
  @Label("Compilation")
  @Description("A method or loop was compiled")
  static final class Compilation extends CodeEvent {
    @Label("At a Loop")
    boolean loop;

    @Label("Back End")
    @Nullable String backend;

    @Label("JVM Code Size")
    @DataAmount
    int size;

    @Label("Compile Time")
    @Timespan
    long compileTime;
  }

  @Name("balas.Exit")
  @Label("Exit")
  @Description("Compiled code went back to the interpreter, at this line")
  static final class Exit extends CodeEvent {
    @Label("Reason")
    @Nullable String reason;
  }

  @Name("balas.Invalidation")
  @Label("Invalidation")
  @Description("Compiled code was thrown away, because of this line if one is given")
  static final class Invalidation extends CodeEvent {
    @Label("Cause")
    @Nullable String cause;
  }

  public static void compiled(
      Place routine, @Nullable Place loop, String backend, int size, long nanos) {
    Compilation event = new Compilation();
    event.loop = loop != null;
    event.backend = backend;
    event.size = size;
    event.compileTime = nanos;
    event.commit(routine, loop != null ? loop : routine);
  }

  public static void exited(Place routine, String reason, Place place) {
    Exit event = new Exit();
    event.reason = reason;
    event.commit(routine, place);
  }

  public static void invalidated(Place routine, String cause, @Nullable Place culprit) {
    Invalidation event = new Invalidation();
    event.cause = cause;
    event.commit(routine, culprit);
  }
}
