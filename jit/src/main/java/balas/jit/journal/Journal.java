package balas.jit.journal;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gathers the story of one run. Any thread may add to it. Times are nanoseconds from its start. */
public final class Journal {
  /** A front end, as the journal sees it. */
  public interface Witness {
    /** What the program is doing. Called on the sampler's thread, while the program runs on. */
    Profile.Sample sample();

    /** The types that the interpreter has seen in the code that mattered. */
    List<Mark> typesSeen();

    /** The lines of a source by their numbers; none if it is not the user's to read. */
    Map<Integer, String> linesOf(String path);
  }

  /** A finished journal. */
  public record Story(
      long duration,
      List<Profile.Time> times,
      List<Version.Story> versions,
      List<Mark> types,
      List<Source> sources) {}

  /** A file that the story mentions. */
  public record Source(String path, Map<Integer, String> lines) {}

  final Map<String, Place> classes = new ConcurrentHashMap<>();

  private final long origin = System.nanoTime();
  private final List<Version> versions = new ArrayList<>();
  private final Consumer<Story> reader;
  private final Object ending = new Object();
  private @Nullable Witness witness;
  private @Nullable Profile profile;
  private boolean finished;

  /** {@code reader} is given the story, once, at {@link #finish}. */
  public Journal(Consumer<Story> reader) {
    this.reader = reader;
  }

  long now() {
    return System.nanoTime() - origin;
  }

  /** Starts to sample the program. */
  public void watch(Witness frontEnd) {
    synchronized (ending) {
      witness = frontEnd;
      profile = Profile.start(frontEnd, now());
    }
  }

  public synchronized Version begin(Place routine, @Nullable Place loop) {
    Version version = new Version(this, routine, loop);
    versions.add(version);
    return version;
  }

  /** The method or function that a JVM frame is compiled code for, if it is. */
  public @Nullable Place routineOf(StackTraceElement frame) {
    return classes.get(frame.getClassName());
  }

  /** Hands the story over, unless that has been done. */
  public void finish() {
    synchronized (ending) {
      if (!finished) {
        finished = true;
        reader.accept(
            witness == null || profile == null
                ? new Story(now(), List.of(), List.of(), List.of(), List.of())
                : tell(witness, profile.stop()));
      }
    }
  }

  private Story tell(Witness frontEnd, List<Profile.Time> times) {
    long duration = now();
    List<Version.Story> stories = begun().stream().map(Version::story).toList();
    List<@Nullable Place> mentioned = new ArrayList<>();
    times.forEach(time -> mentioned.add(time.routine()));
    for (Version.Story version : stories) {
      mentioned.add(version.routine());
      version.marks().forEach(mark -> mentioned.add(mark.place()));
      version.exits().forEach(exit -> mentioned.add(exit.place()));
      mentioned.add(version.discard() == null ? null : version.discard().culprit());
    }
    Map<String, Source> sources = new LinkedHashMap<>();
    for (Place place : mentioned) {
      if (place != null) {
        sources.computeIfAbsent(place.path(), path -> new Source(path, frontEnd.linesOf(path)));
      }
    }
    sources.values().removeIf(source -> source.lines().isEmpty());
    return new Story(duration, times, stories, frontEnd.typesSeen(), List.copyOf(sources.values()));
  }

  private synchronized List<Version> begun() {
    return List.copyOf(versions);
  }
}
