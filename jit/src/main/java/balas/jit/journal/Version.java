package balas.jit.journal;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** One compilation of a method or loop, and what became of its code. Times are the journal's. */
public final class Version {
  /** The forms that code goes through. */
  public enum Stage {
    BYTECODE,
    BUILT,
    OPTIMIZED,
    GENERATED
  }

  /**
   * Why the code was thrown away, and the line that did it, if one did.
   *
   * @param byChange whether something other than an exit was the cause
   */
  public record Discard(long time, boolean byChange, String cause, @Nullable Place culprit) {}

  /** All the exits for one reason at one place. The time is that of the first. */
  public record Exit(long time, long count, String reason, Place place, Explanation explanation) {}

  /**
   * An exit in plain words.
   *
   * @param expected whether it is part of warming up, and no sign of anything to improve
   * @param before the types that had been seen there, if that is what changed
   * @param since those seen by the end of the run, if known
   */
  public record Explanation(
      String what,
      String advice,
      boolean expected,
      @Nullable String before,
      @Nullable String since) {}

  /**
   * Everything that is known.
   *
   * @param loop where it takes over a running loop, if it does
   * @param nanos the compiler's own work, without the wait in its queue
   */
  public record Story(
      Place routine,
      @Nullable Place loop,
      long start,
      long end,
      long nanos,
      List<String> backends,
      int size,
      List<String> notes,
      List<Mark> marks,
      List<Exit> exits,
      @Nullable Discard discard,
      Map<Stage, Listing> listings) {}

  /** Code as text. Printing is slow, and what cannot change is printed when the run is over. */
  public interface Listing {
    String print();
  }

  private record ExitSite(String reason, Place place) {}

  private static final class Tally {
    final long first;
    final Supplier<Explanation> explanation;
    long count;

    Tally(long first, Supplier<Explanation> explanation) {
      this.first = first;
      this.explanation = explanation;
    }
  }

  private final Journal journal;
  private final Place routine;
  private final @Nullable Place loop;
  private final long start;
  private final Set<String> backends = new LinkedHashSet<>();
  private final List<String> notes = new ArrayList<>();
  private final Set<Mark> marks = new LinkedHashSet<>();
  private final Map<ExitSite, Tally> exits = new LinkedHashMap<>();
  private final Map<Stage, List<Listing>> listings = new EnumMap<>(Stage.class);
  private long end;
  private long nanos;
  private int size;
  private @Nullable Discard discard;

  Version(Journal journal, Place routine, @Nullable Place loop) {
    this.journal = journal;
    this.routine = routine;
    this.loop = loop;
    this.start = journal.now();
    this.end = start;
  }

  /** Says that frames of this JVM class are this code's. */
  public void loadedAs(String className) {
    journal.classes.put(className, routine);
  }

  public void list(Stage stage, String text) {
    list(stage, () -> text);
  }

  public synchronized void list(Stage stage, Listing listing) {
    listings.computeIfAbsent(stage, _ -> new ArrayList<>()).add(listing);
  }

  public synchronized void mark(Mark mark) {
    marks.add(mark);
  }

  public synchronized void note(String text) {
    notes.add(text);
    end = journal.now();
  }

  public synchronized void compiled(String backend, int bytes, long work) {
    backends.add(backend);
    size += bytes;
    nanos += work;
    end = journal.now();
  }

  public synchronized void discarded(boolean byChange, String cause, @Nullable Place culprit) {
    discard = new Discard(journal.now(), byChange, cause, culprit);
  }

  /** Only the first explanation for a reason and place is kept, and is asked for at the end. */
  public synchronized void exited(String reason, Place place, Supplier<Explanation> explanation) {
    exits.computeIfAbsent(new ExitSite(reason, place), _ -> new Tally(journal.now(), explanation))
        .count++;
  }

  synchronized Story story() {
    List<Exit> taken = new ArrayList<>();
    exits.forEach(
        (site, tally) ->
            taken.add(
                new Exit(
                    tally.first, tally.count, site.reason, site.place, tally.explanation.get())));
    Map<Stage, Listing> whole = new EnumMap<>(Stage.class);
    listings.forEach((stage, parts) -> whole.put(stage, joined(List.copyOf(parts))));
    return new Story(
        routine,
        loop,
        start,
        end,
        nanos,
        List.copyOf(backends),
        size,
        List.copyOf(notes),
        List.copyOf(marks),
        taken,
        discard,
        whole);
  }

  private static Listing joined(List<Listing> parts) {
    return () -> parts.stream().map(Listing::print).collect(Collectors.joining());
  }
}
