package balas.jit.journal;

import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Where the time goes, found by looking at the program from another thread, so that the code under
 * study is the same as ever. A sample stands for all the time since the one before.
 */
public final class Profile {
  private static final long INTERVAL_NANOS = 2_000_000;

  /** What a program can be busy with. */
  public enum Activity {
    COMPILED,
    INTERPRETED,
    /** It waits for the compiler. */
    COMPILING,
    /** The runtime starts or ends, or a file is parsed. */
    LOADING,
    /** It sleeps, or waits for the system. */
    WAITING
  }

  /** One look at the program. */
  public record Sample(Activity activity, @Nullable Place routine) {}

  /** The sum of equal samples. */
  public record Time(Activity activity, @Nullable Place routine, long nanos) {}

  private final Map<Sample, Long> totals = new HashMap<>();
  private boolean stopped;

  private Profile() {}

  static Profile start(Journal.Witness witness, long loadingNanos) {
    Profile profile = new Profile();
    profile.add(new Sample(Activity.LOADING, null), loadingNanos);
    Thread.ofPlatform().name("balas-sampler").daemon().start(() -> profile.run(witness));
    return profile;
  }

  private void run(Journal.Witness witness) {
    for (long last = System.nanoTime(); ; ) {
      LockSupport.parkNanos(INTERVAL_NANOS);
      Sample sample = witness.sample();
      long now = System.nanoTime();
      if (!add(sample, now - last)) {
        return;
      }
      last = now;
    }
  }

  private synchronized boolean add(Sample sample, long nanos) {
    totals.merge(sample, nanos, Long::sum);
    return !stopped;
  }

  /** The longest first. */
  synchronized List<Time> stop() {
    stopped = true;
    return totals.entrySet().stream()
        .map(total -> new Time(total.getKey().activity, total.getKey().routine, total.getValue()))
        .sorted(Comparator.comparingLong(Time::nanos).reversed())
        .toList();
  }
}
