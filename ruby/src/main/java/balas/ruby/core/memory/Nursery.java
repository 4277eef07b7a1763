package balas.ruby.core.memory;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;

/**
 * Enlarges the young generation of a program that spends much of its time collecting, as one does
 * whose objects outlive a small one. Others are spared the memory.
 *
 * <p>The serial collector has no setting for that at run time. But after a full collection it makes
 * the young generation a share of the old one's capacity, which can be raised and costs no memory
 * until it is filled.
 */
final class Nursery {
  // As the launcher's flags have them.
  private static final long FIRST_BYTES = 32L << 20;
  private static final int OLD_TO_YOUNG = 8;

  private static final long MOST_BYTES = 128L << 20;
  private static final int JVMS_LEAST_FREE = 40;
  private static final int JVMS_MOST_FREE = 70;

  /** A short program would not repay the full collections, nor even asking the JVM. */
  private static final long PATIENCE_NANOS = 5_000_000_000L;

  private static final int COLLECTIONS_PER_LOOK = 40;

  private static final double BURDENSOME_SHARE = 0.13;
  private static final double SLIGHT_SHARE = 0.005;

  private long bytes = FIRST_BYTES;
  private int collections;
  private final long started = System.nanoTime();
  private long lookedAt;
  private long collectingMillis = -1;

  /** Call after each collection. */
  void review() {
    if (++collections % COLLECTIONS_PER_LOOK != 0 || System.nanoTime() - started < PATIENCE_NANOS) {
      return;
    }
    long before = collectingMillis;
    long since = lookedAt;
    look();
    double share = (collectingMillis - before) * 1e6 / (lookedAt - since);
    if (before >= 0 && share > BURDENSOME_SHARE && bytes < MOST_BYTES) {
      bytes *= 2;
      enlarge();
      look();
    } else if (share < SLIGHT_SHARE && bytes > FIRST_BYTES) {
      bytes = FIRST_BYTES;
      keepFree(JVMS_LEAST_FREE, JVMS_MOST_FREE);
    }
  }

  /** About how much the young generation has been enlarged by. */
  long extraBytes() {
    return bytes - FIRST_BYTES;
  }

  private void look() {
    collectingMillis = 0;
    for (GarbageCollectorMXBean collector : ManagementFactory.getGarbageCollectorMXBeans()) {
      collectingMillis += collector.getCollectionTime();
    }
    lookedAt = System.nanoTime();
  }

  private void enlarge() {
    System.gc();
    long percentUsed = Math.ceilDiv(100 * HeapKeeper.used(), bytes * OLD_TO_YOUNG);
    if (percentUsed < 100 - JVMS_LEAST_FREE) {
      keepFree(100 - (int) percentUsed, 100);
      System.gc();
      keepFree(JVMS_LEAST_FREE, 100);
    }
  }

  /** The bounds, in percent, of the old generation's free part after a full collection. */
  private static void keepFree(int least, int most) {
    HotSpotDiagnosticMXBean jvm =
        ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class);
    jvm.setVMOption("MaxHeapFreeRatio", "100");
    jvm.setVMOption("MinHeapFreeRatio", Integer.toString(least));
    jvm.setVMOption("MaxHeapFreeRatio", Integer.toString(most));
  }
}
