package balas.ruby.capi.bridge;

import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Decides which handles live. The JVM cannot see what C holds, and C's collector hooks expect to be
 * asked, so this asks them, in rounds.
 *
 * <p>A round reads the native stacks and the registered addresses, and what they name stays held.
 * It runs every mark function, and hangs what a structure names on that structure's own object, so
 * that the JVM sees cycles through C. Of the handles that nothing names, a fresh one is freed. Any
 * other lets go of its object and waits for the JVM to collect it.
 *
 * <p>C may change its structures until the next round. But it reaches them through what it has been
 * given, which is held until then, with all that hung on it.
 *
 * <p>A round comes when new handles have paid for it, or sooner if that takes a small share of the
 * time. A full one also frees the stacks of abandoned fibers.
 */
public final class Sweeper {
  static final int LEAST_BUDGET = 4096;

  private static final int DEEPEST_KEEPER = 32;
  private static final long LEAST_BYTES = 32 << 20;
  private static final int LEAST_DATA = 20_000;

  /** What nothing has paid for waits so many times as long as it last took. */
  private static final int REST = 20;

  private static final long BYTES_WHILE_RESTING = 96 << 20;

  /** Under stress, one round in so many is full. */
  private static final int STRESS_PERIOD = 256;

  private final Bridge bridge;
  private final Handles handles;
  private final Set<Long> addresses = new HashSet<>();
  private final List<Handle> data = new ArrayList<>();

  // Those that have a weak reference, data aside. The old have outlived a collection.
  private final List<Handle> young = new ArrayList<>();
  private final List<Handle> old = new ArrayList<>();
  private int oldLimit = LEAST_BUDGET;

  /** The JVM clears it at its next collection. */
  private WeakReference<Object> canary = new WeakReference<>(new Object());

  private int round;
  private long budget = LEAST_BUDGET;

  /** The debt at which to see whether there is time for a round. */
  private long nextLook = LEAST_BUDGET / 2;

  private long work;
  private boolean busy;

  private long bytesLimit = LEAST_BYTES;
  private int dataLimit = LEAST_DATA;
  private long restUntil = System.nanoTime();
  private long nextCheapRound = restUntil;

  Sweeper(Bridge bridge) {
    this.bridge = bridge;
    handles = bridge.handles;
  }

  public void register(long address) {
    addresses.add(address);
  }

  public void unregister(long address) {
    addresses.remove(address);
  }

  void adopt(Handle handle) {
    data.add(handle);
    if (allocated() > bytesLimit && isFullCollectionDue()) {
      handles.debt += budget;
    }
  }

  private long allocated() {
    return Memory.word(bridge.world + Shared.WORLD_ALLOCATED);
  }

  boolean isDue() {
    return handles.debt >= Math.min(budget, nextLook)
        || canary.refersTo(null)
        || bridge.collector.stressed;
  }

  void sweep(Caller c) {
    if (busy) {
      return;
    }
    boolean collected = canary.refersTo(null);
    if (collected) {
      canary = new WeakReference<>(new Object());
    }
    boolean stressed = bridge.collector.stressed;
    if (bridge.collector.disabled) {
      handles.debt = 0;
      return;
    }
    busy = true;
    try {
      if (collected) {
        // At once, since C may have a table of VALUEs from which a free function removes its own.
        freeDeadData(c);
        freeDeadOthers(false);
      }
      boolean full = isFullCollectionDue() || (stressed && round % STRESS_PERIOD == 0);
      // One handle may hold any amount, such as a request and all that serving it has made.
      boolean overdue = handles.debt > 0 && System.nanoTime() - nextCheapRound > 0;
      if (full || stressed || overdue || handles.debt >= budget / 2) {
        round(c, full);
      }
      nextLook = handles.debt + LEAST_BUDGET / 2;
    } finally {
      busy = false;
    }
  }

  private boolean isFullCollectionDue() {
    return allocated() > bytesLimit + BYTES_WHILE_RESTING
        || ((allocated() > bytesLimit || data.size() > dataLimit)
            && System.nanoTime() - restUntil > 0);
  }

  void collectAll(Caller c) {
    if (!busy) {
      busy = true;
      try {
        freeDeadData(c);
        round(c, true);
      } finally {
        busy = false;
      }
    }
  }

  /** At exit. */
  void freeAll(Caller c) {
    busy = true;
    while (!data.isEmpty()) {
      c.call(bridge.edge.entry(Shared.EDGE_FREE_DATA), data.removeLast().value);
    }
  }

  private void round(Caller c, boolean full) {
    long start = System.nanoTime();
    round++;
    work = 0;
    List<Handle> hung = full ? new ArrayList<>() : null;
    markData(c);
    markStacks(hung);
    for (long address : addresses) {
      if (name(Memory.word(address)) instanceof Handle root) {
        root.rooted = round;
      }
    }
    nextCheapRound = start + REST * (System.nanoTime() - start);
    bridge.drafts.discard();
    thin();
    if (hung != null) {
      System.gc();
      hung.forEach(handles::objectOf);
      unhang();
    }
    budget = LEAST_BUDGET + 4 * work;
    handles.settle();

    if (full) {
      freeDeadData(c);
      freeDeadOthers(true);
      long heap = Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory();
      bytesLimit = allocated() + Math.max(LEAST_BYTES, Math.max(allocated(), heap));
      dataLimit = LEAST_DATA + 2 * data.size();
      restUntil = System.nanoTime() + REST * (System.nanoTime() - start);
    }
  }

  /** Null unless the word is the VALUE of a living object. */
  private @Nullable Handle name(long word) {
    work++;
    Handle handle = handles.at(word);
    if (handle == null || handles.objectOf(handle) == null) {
      return null;
    }
    handle.named = round;
    return handle;
  }

  private void nameOnStack(long word, @Nullable List<Handle> hung, List<Object> objects) {
    if (!(name(word) instanceof Handle handle)) {
      return;
    }
    if (hung == null) {
      handle.rooted = round;
    } else {
      hung.add(handle);
      objects.add(Objects.requireNonNull(handle.object));
    }
  }

  private void markData(Caller c) {
    // What has moved from one structure to another must outlast the marking of both.
    List<Object> earlier = new ArrayList<>();
    long world = bridge.world;
    long function = bridge.edge.entry(Shared.EDGE_MARK_DATA);
    Memory.setWord(world + Shared.WORLD_MARKING, 1);
    try {
      for (int i = 0; i < data.size(); i++) {
        Handle owner = data.get(i);
        Memory.setWord(world + Shared.WORLD_MARK_COUNT, 0);
        c.call(function, owner.value);
        long marks = Memory.word(world + Shared.WORLD_MARKS);
        long count = Memory.word(world + Shared.WORLD_MARK_COUNT);
        List<Object> objects = count == 0 ? null : new ArrayList<>();
        for (long mark = 0; objects != null && mark < count; mark++) {
          if (name(Memory.word(marks + Long.BYTES * mark)) instanceof Handle named) {
            objects.add(Objects.requireNonNull(named.object));
          }
        }
        if (owner.peek() instanceof RubyData object) {
          if (object.marked != null) {
            earlier.add(object.marked);
          }
          object.marked = objects;
        }
      }
    } finally {
      Memory.setWord(world + Shared.WORLD_MARKING, 0);
    }
    Reference.reachabilityFence(earlier);
    work += data.size();
  }

  private void markStacks(@Nullable List<Handle> hung) {
    for (Iterator<Bridge.StackLease> leases = bridge.stacks.iterator(); leases.hasNext(); ) {
      Bridge.StackLease lease = leases.next();
      Caller caller = lease.get();
      if (caller == null) {
        bridge.edge.call(Shared.EDGE_FREE_STACK, lease.address, 0);
        leases.remove();
      } else {
        List<Object> objects = new ArrayList<>();
        caller.stack.scan(word -> nameOnStack(word, hung, objects));
        caller.marked = objects;
      }
    }
  }

  private void unhang() {

    for (Bridge.StackLease lease : bridge.stacks) {
      if (lease.get() instanceof Caller caller) {
        caller.marked = null;
      }
    }
  }

  boolean isOnAStack(LongPredicate sought) {
    boolean[] found = {false};
    for (Bridge.StackLease lease : bridge.stacks) {
      if (lease.get() instanceof Caller caller) {
        caller.stack.scan(word -> found[0] |= sought.test(word));
      }
    }
    return found[0];
  }

  /** Leaves only those holding that must. */
  private void thin() {
    List<Handle> holding = handles.holding;
    for (int i = 0; i < holding.size(); i++) {
      Handle handle = holding.get(i);
      if (handle.life == Handle.Life.FRESH && isKept(handle)) {
        handle.track();
      }
    }
    int kept = 0;
    for (int i = 0; i < holding.size(); i++) {
      Handle handle = holding.get(i);
      if (handle.life == Handle.Life.FRESH) {
        handles.free(handle);
        continue;
      }
      handle.keeper = null;
      handles.index(handle);
      if (handle.life == Handle.Life.PINNED) {
        continue;
      } else if (handle.rooted == round) {
        holding.set(kept++, handle);
      } else {
        letGo(handle);
      }
    }
    holding.subList(kept, holding.size()).clear();
  }

  private boolean isKept(Handle fresh) {
    Handle handle = fresh;
    for (int depth = 0; handle != null; depth++, handle = handle.keeper) {
      if (handle.life != Handle.Life.FRESH || handle.named == round || depth == DEEPEST_KEEPER) {
        return true;
      }
    }
    return false;
  }

  private void letGo(Handle handle) {
    if (handle.weak == null) {
      handle.weak = new WeakReference<>(handle.object);
      if (!(handle.object instanceof RubyData)) {
        young.add(handle);
      }
    }
    handle.object = null;
  }

  private void freeDeadOthers(boolean all) {
    for (Handle handle : young) {
      if (!freeIfDead(handle)) {
        old.add(handle);
      }
    }
    young.clear();
    if (all || old.size() > oldLimit) {
      old.removeIf(this::freeIfDead);
      oldLimit = LEAST_BUDGET + old.size() + old.size() / 2;
    }
  }

  private boolean freeIfDead(Handle handle) {
    boolean dead = handle.isDead();
    if (dead) {
      handles.free(handle);
    }
    return dead;
  }

  private void freeDeadData(Caller c) {
    List<Handle> dead = new ArrayList<>();
    int alive = 0;
    for (int i = 0; i < data.size(); i++) {
      Handle handle = data.get(i);
      if (handle.isDead()) {
        dead.add(handle);
      } else {
        data.set(alive++, handle);
      }
    }
    data.subList(alive, data.size()).clear();
    long function = bridge.edge.entry(Shared.EDGE_FREE_DATA);
    for (Handle handle : dead) {
      c.call(function, handle.value);
    }
    dead.forEach(handles::free);
  }
}
