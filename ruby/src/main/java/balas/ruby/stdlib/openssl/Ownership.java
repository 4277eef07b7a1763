package balas.ruby.stdlib.openssl;

import java.lang.ref.PhantomReference;
import java.lang.ref.ReferenceQueue;
import java.util.ArrayList;
import java.util.List;

/**
 * Frees a handle's object after the handle is collected. Whoever makes the next object does that,
 * and so cannot outrun it. The collector does not see the library's memory, and may leave dead
 * handles in its old generation for long: it is asked to look once very many are outstanding.
 */
final class Ownership extends PhantomReference<Handle> {
  private static final int TOLERATED = 100_000;
  private static final Ledger LEDGER = new Ledger();

  private final NativeType type;
  private final long address;
  private int index;

  private static final class Ledger {
    final ReferenceQueue<Handle> collected = new ReferenceQueue<>();
    final List<Ownership> outstanding = new ArrayList<>();

    /** The fewest since the collector was last asked. */
    int lowest;

    synchronized void add(Handle handle) {
      for (Ownership dead; (dead = (Ownership) collected.poll()) != null; ) {
        Ownership last = outstanding.removeLast();
        if (last != dead) {
          outstanding.set(dead.index, last);
          last.index = dead.index;
        }
        dead.type.free(dead.address);
      }
      lowest = Math.min(lowest, outstanding.size());
      if (outstanding.size() > 2 * lowest + TOLERATED) {
        lowest = outstanding.size();
        System.gc();
      }
      outstanding.add(new Ownership(handle, collected, outstanding.size()));
    }
  }

  private Ownership(Handle handle, ReferenceQueue<Handle> queue, int index) {
    super(handle, queue);
    this.type = handle.type;
    this.address = handle.address;
    this.index = index;
  }

  static void grant(Handle handle) {
    LEDGER.add(handle);
  }
}
