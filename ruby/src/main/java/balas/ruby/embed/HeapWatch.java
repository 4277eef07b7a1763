package balas.ruby.embed;

import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryPoolMXBean;
import java.lang.management.MemoryType;
import java.lang.management.MemoryUsage;
import java.lang.ref.WeakReference;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Tells when what is alive has come to fill two thirds of the JVM's heap, which leaves the rest to
 * the embedder. Only a full collection can tell that, so it forces one when cheaper signs say that
 * it may be so. Its users take turns.
 */
final class HeapWatch {
  static final long MOST = Runtime.getRuntime().maxMemory();
  private static final long CEILING = MOST - MOST / 3;

  /** Growth that is worth another look. Half of it is worth blaming on a call. */
  private static final long STEP = MOST / 32;

  /** So full that no more growth could be told. */
  private static final long BRIM = MOST - 2 * STEP;

  /** The heap rises fast while it takes less than this for a step. */
  private static final long RECENT_NANOS = 200_000_000;

  private @Nullable Call watched;
  private long collections;
  private long lastUsed;
  private long usedBeforeCall;

  /** How much the heap's use has risen during that call, and since the last collection. */
  private long taken;

  private long fresh;

  /** What the last collection left, with any old garbage. */
  private long survived;

  /** Whether that was clearly more than after the one before. */
  private boolean growing;

  /** How much use has risen since it last rose by a step, and when that was. */
  private long burst;

  private long burstAt = System.nanoTime();
  private volatile boolean rising;

  /** What was alive at the last forced collection, if that was above the ceiling. */
  private long lastAlive;

  /** The use after that collection, until the heap has been emptier. */
  private long lastForced;

  /** How far use may rise above that. It doubles while forced collections find only garbage. */
  private long patience = STEP;

  /** Takes a look, and says whether {@link #hasGrown} is worth its cost. */
  boolean isSuspicious(@Nullable Call call) {
    long used = sample(call);
    if (used < CEILING) {
      lastAlive = 0;
    }
    lastForced = Math.min(lastForced, used);
    long suspicious = above(lastForced + patience);
    if (used <= suspicious) {
      return false;
    }
    // What is fresh is garbage as a rule, unless the last collection found otherwise.
    return Collectors.CONCURRENT
        || survived > suspicious
        || survived + fresh > (growing ? suspicious : BRIM);
  }

  private long above(long bytes) {
    return Math.clamp(bytes, CEILING, suspectsCall() ? BRIM : MOST);
  }

  private long sample(@Nullable Call call) {
    long used = used();
    long now = System.nanoTime();
    long risen = Math.max(used - lastUsed, 0);
    boolean same = call != null && call.equals(watched);
    usedBeforeCall = same ? usedBeforeCall : used;
    taken = same ? taken + risen : 0;
    fresh = same || growing ? fresh + risen : 0;
    burst += risen;
    long count = Collectors.count();
    if (count != collections) {
      collections = count;
      long before = survived;
      survived = Collectors.survived();
      // Collections that come in quick succession have had no time to show growth.
      boolean telling = fresh > STEP || survived < before - STEP;
      growing = survived > MOST / 4 && (survived > before + STEP / 2 || (growing && !telling));
      if (survived > lastForced + STEP) {
        patience = STEP;
      }
      fresh = 0;
      burst = STEP;
    }
    if (burst >= STEP) {
      burst = 0;
      burstAt = now;
    }
    rising = growing && now - burstAt < RECENT_NANOS;
    watched = call;
    lastUsed = used;
    return used;
  }

  /** Whether what is alive is growing, and so fast that the heap may soon be full. */
  boolean isRising() {
    return rising;
  }

  /** Whether the call that was last watched has allocated enough to be at fault. */
  boolean suspectsCall() {
    return taken > STEP / 2;
  }

  boolean isPartlyFull() {
    return lastUsed > MOST / 8 && lastUsed < MOST / 2;
  }

  boolean hasRoom() {
    return lastAlive == 0;
  }

  /** Whether the heap is above the ceiling, and fuller than before. It forces a collection. */
  boolean hasGrown() {
    long before = lastAlive > 0 || !suspectsCall() ? lastAlive : usedBeforeCall;
    WeakReference<Object> proof = new WeakReference<>(new Object());
    System.gc();
    // The JVM may have been told to ignore that.
    long alive = proof.refersTo(null) ? used() : survived;
    patience = Math.abs(alive - lastForced) > STEP / 8 ? STEP : Math.min(2 * patience, MOST);
    lastForced = alive;
    collections = Collectors.count();
    growing = patience == STEP;
    survived = alive;
    fresh = 0;
    boolean grown = alive > above(before + STEP / 2);
    lastAlive = alive <= CEILING ? 0 : grown || lastAlive == 0 ? alive : Math.min(alive, lastAlive);
    return grown;
  }

  private static long used() {
    return Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
  }

  /** Loaded by the watchdog's first round, which spares the thread that opens a runtime. */
  private static final class Collectors {
    private static final List<GarbageCollectorMXBean> ALL =
        ManagementFactory.getGarbageCollectorMXBeans();

    private static final List<MemoryPoolMXBean> POOLS = ManagementFactory.getMemoryPoolMXBeans();

    /** The figures of ZGC and Shenandoah say little, and their collections hardly pause. */
    static final boolean CONCURRENT =
        ALL.stream().anyMatch(each -> each.getName().endsWith("Cycles"));

    static long count() {
      long count = 0;
      for (GarbageCollectorMXBean collector : ALL) {
        count += collector.getCollectionCount();
      }
      return count;
    }

    /** The old objects, and those young ones that the last collection left. */
    static long survived() {
      long bytes = 0;
      for (MemoryPoolMXBean pool : POOLS) {
        if (pool.getType() == MemoryType.HEAP) {
          MemoryUsage usage =
              pool.isUsageThresholdSupported() ? pool.getUsage() : pool.getCollectionUsage();
          bytes += usage == null ? 0 : usage.getUsed();
        }
      }
      return bytes;
    }
  }
}
