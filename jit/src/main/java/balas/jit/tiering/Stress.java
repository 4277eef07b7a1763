package balas.jit.tiering;

import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/** The dice of {@code --jit-stress}: they fail guards that hold, and discard code that is valid. */
public final class Stress {
  private static final int GUARDS_PER_SABOTAGE = 3;
  private static final int SABOTAGES_PER_LOST_BET = 8;
  private static final int ROLLS_PER_FAILURE = 40;
  private static final int ROLLS_PER_DISCARD = 500;

  private final SplittableRandom random;

  /** The code compiled last, which is the likeliest to be on the stack. */
  private final @Nullable Validity[] recent = new Validity[16];

  private int watched;

  public Stress(long seed) {
    this.random = new SplittableRandom(seed);
  }

  public synchronized void watch(Validity code) {
    recent[watched++ % recent.length] = code;
  }

  /** Whether the guard being compiled is to get a twin that asks {@link #holds}. */
  public synchronized boolean sabotages() {
    return random.nextInt(GUARDS_PER_SABOTAGE) == 0;
  }

  /** Whether the compiler is to learn from that twin's failure as from a real one. */
  public synchronized boolean misleads() {
    return random.nextInt(SABOTAGES_PER_LOST_BET) == 0;
  }

  /** Called by compiled code. */
  public synchronized boolean holds() {
    Validity victim =
        random.nextInt(ROLLS_PER_DISCARD) == 0 ? recent[random.nextInt(recent.length)] : null;
    if (victim != null) {
      victim.invalidate("stress");
    }
    return random.nextInt(ROLLS_PER_FAILURE) != 0;
  }
}
