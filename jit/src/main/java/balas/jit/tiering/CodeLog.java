package balas.jit.tiering;

import balas.jit.flight.FlightEvents;
import balas.jit.ir.Graph;
import balas.jit.ir.Printer;
import balas.jit.journal.Place;
import balas.jit.journal.Version;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * What befalls one piece of compiled code. Each fact is told here once, and goes on to the counts
 * of {@code --jit-stats}, to the journal of {@code --jit-report} and to the Flight Recorder.
 */
public final class CodeLog {
  /** Null unless a report is wanted, for which the front end may add listings and marks. */
  public final @Nullable Version version;

  private final JitStatistics statistics;
  private final Place routine;
  private final @Nullable Place loop;

  /** {@code loop} is the head of the loop at which the code is entered, if it is. */
  public CodeLog(JitStatistics statistics, Place routine, @Nullable Place loop) {
    this.statistics = statistics;
    this.routine = routine;
    this.loop = loop;
    this.version = statistics.journal == null ? null : statistics.journal.begin(routine, loop);
  }

  /** The recorder sets this property when it first records. Asking it directly would load it. */
  private static boolean isRecording() {
    return System.getProperty("jdk.jfr.repository") != null;
  }

  /** Whether it is worth the time to find the line that had the code discarded. */
  public boolean isRead() {
    return version != null || isRecording();
  }

  public void built(Graph graph) {
    if (version != null) {
      version.list(Version.Stage.BUILT, Printer.print(graph));
    }
  }

  public void optimized(Graph graph) {
    if (version != null) {
      version.list(Version.Stage.OPTIMIZED, Printer.print(graph));
    }
  }

  /** {@code size} is in bytes of JVM code. */
  public void compiled(BackendOptions.Choice backend, int size, long nanos) {
    statistics.compiled(loop != null, size, nanos);
    if (version != null) {
      version.compiled(backend.toString(), size, nanos);
    }
    if (isRecording()) {
      FlightEvents.compiled(routine, loop, backend.toString(), size, nanos);
    }
  }

  /** Notes which back end took a region. */
  public void assigned(String region, BackendOptions.Choice backend) {
    statistics.assigned(region, backend.toString());
  }

  public void declined(String region, BackendOptions.Choice backend, String why) {
    statistics.assigned(region, "not " + backend + ", since " + why);
    note("The " + backend + " back end did not take `" + region + "`, since " + why + ".");
  }

  /** The code stays in the interpreter for good. */
  public void refused(String why) {
    statistics.refused(String.valueOf(loop != null ? loop : routine), why);
    note("It stays in the interpreter: " + why + ".");
  }

  /** The compiler itself went wrong. */
  public void faulted(Throwable fault) {
    refused(statistics.faulted(fault));
  }

  /** For the report alone. */
  public void note(String sentence) {
    if (version != null) {
      version.note(sentence);
    }
  }

  public void discarded(String cause, @Nullable Place culprit) {
    statistics.invalidated(cause);
    if (version != null) {
      version.discarded(!cause.equals(ExitReason.LOST_BET), cause, culprit);
    }
    if (isRecording()) {
      FlightEvents.invalidated(routine, cause, culprit);
    }
  }

  /** {@code explanation} may be null where {@link #version} is. */
  public void exited(
      ExitReason reason, Place place, @Nullable Supplier<Version.Explanation> explanation) {
    statistics.exited(reason, place.toString());
    if (version != null && explanation != null) {
      version.exited(reason.toString(), place, explanation);
    }
    if (isRecording()) {
      FlightEvents.exited(routine, reason.toString(), place);
    }
  }
}
