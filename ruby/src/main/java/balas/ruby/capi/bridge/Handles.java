package balas.ruby.capi.bridge;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Gives each object one VALUE for as long as C may hold it. A handle holds its object from when it
 * is used until the {@link Sweeper}'s next round.
 */
public final class Handles {
  private static final int SYMBOL_SHIFT = 8;
  private static final int BYTES_WORTH_A_HANDLE = 512;
  private static final long JAVAS_FLAGS = Shared.FROZEN | -1L << Shared.ENCODING_SHIFT;

  /** Those that hold their object, pinned ones aside, in the order in which they began to. */
  final List<Handle> holding = new ArrayList<>();

  /** How much has come to be held since the last round, counted in handles. */
  long debt;

  private final Bridge bridge;
  private final long slots;
  private final long slotCount;
  private Handle[] table = new Handle[1024];
  private int used = 1;
  private @Nullable Handle free;

  private @Nullable Handle[] buckets = new Handle[1024];
  private int indexed;

  /** Hashing an object takes long, so fresh ones, which follow this place in the list, wait. */
  private int unindexed;

  Handles(Bridge bridge, long world) {
    this.bridge = bridge;
    slots = Memory.word(world + Shared.WORLD_SLOTS);
    slotCount = Memory.word(world + Shared.WORLD_SLOT_COUNT);
  }

  /** Null unless the word is the VALUE of a handle in use. */
  @Nullable Handle at(long word) {
    long index =
        (word & 0xff) == Shared.SYMBOL_TAG
            ? word >>> SYMBOL_SHIFT
            : (word - slots) / Shared.SLOT_SIZE;
    if (index <= 0 || index >= used) {
      return null;
    }
    Handle handle = table[(int) index];
    return handle.value == word ? handle : null;
  }

  /** Null if it has died. */
  @Nullable Object objectOf(Handle handle) {
    if (handle.life == Handle.Life.DRAFT) {
      bridge.drafts.realize(handle);
    } else if (handle.object == null && handle.weak != null) {
      Object object = handle.weak.get();
      if (object != null) {
        hold(handle, object);
      }
    }
    return handle.object;
  }

  /** For an object that comes from Ruby. */
  Handle of(Object object) {
    Handle handle = object instanceof RubyData data ? data.handle : find(object);
    if (handle == null) {
      handle = create(object);
      index(handle, object);
    } else if (handle.object == null) {
      hold(handle, object);
    }
    handle.track();
    return handle;
  }

  @Nullable Handle find(Object object) {
    if (object instanceof RubyString || object instanceof RubyArray || object instanceof RubyHash) {
      for (; unindexed < holding.size(); unindexed++) {
        index(holding.get(unindexed));
      }
    }
    int hash = System.identityHashCode(object);
    Handle handle = buckets[hash & (buckets.length - 1)];
    while (handle != null && (handle.hash != hash || !handle.standsFor(object))) {
      handle = handle.next;
    }
    return handle;
  }

  /** For an object that has none, or a number, whose identity does not count. */
  Handle create(Object object) {
    Handle handle = vacant();
    fill(handle, object);
    return handle;
  }

  RubyData createData(Shape shape) {
    RubyData data = new RubyData(shape, vacant());
    fill(data.handle, data);
    data.handle.track();
    return data;
  }

  Handle vacant() {
    Handle handle = free;
    // Under stress a freed VALUE stays invalid, so that its use shows.
    if (handle != null && !(bridge.collector.stressed && used < slotCount / 2)) {
      free = handle.next;
      return handle;
    } else if (used == slotCount) {
      throw new OutOfMemoryError();
    } else if (used == table.length) {
      table = Arrays.copyOf(table, 2 * used);
    }
    table[used] = new Handle(used, slots + (long) used * Shared.SLOT_SIZE);
    return table[used++];
  }

  private void fill(Handle handle, Object object) {
    handle.value =
        object instanceof RubySymbol
            ? (long) handle.index << SYMBOL_SHIFT | Shared.SYMBOL_TAG
            : handle.slot;
    handle.life = Handle.Life.FRESH;
    Memory.setWord(handle.slot, Types.of(object));
    Memory.setWord(handle.slot + Shared.SLOT_STAMP, 0);
    Memory.setWord(handle.slot + Shared.SLOT_FIRST, 0);
    Memory.setWord(handle.slot + Shared.SLOT_SECOND, 0);
    Memory.setWord(handle.slot + Shared.SLOT_THIRD, 0);
    hold(handle, object);
  }

  void hold(Handle handle, Object object) {
    handle.object = object;
    holding.add(handle);
    debt += 1 + (object instanceof RubyString string ? string.length / BYTES_WORTH_A_HANDLE : 0);
  }

  /** Writes what C reads without asking. */
  void describe(Handle handle, Object object) {
    long flags = Memory.word(handle.slot) & ~JAVAS_FLAGS;
    if (object instanceof RubyString string) {
      flags |= (long) bridge.encodings.indexOf(string.encoding()) << Shared.ENCODING_SHIFT;
      Memory.setWord(handle.slot + Shared.SLOT_FIRST, string.length);
      Memory.setWord(handle.slot + Shared.SLOT_SECOND, StringLoans.addressIfCurrent(handle));
    } else if (object instanceof RubyArray array) {
      Memory.setWord(handle.slot + Shared.SLOT_FIRST, array.size);
    }
    Memory.setWord(handle.slot, Values.isFrozen(object) ? flags | Shared.FROZEN : flags);
    Memory.setWord(handle.slot + Shared.SLOT_STAMP, bridge.epoch());
  }

  /** Lets {@link #find} find it, if it is of a kind that is sought. */
  void index(Handle handle) {
    Object object = handle.object;
    if (!handle.indexed
        && object != null
        && !(object instanceof RubyData || object instanceof Number)) {
      index(handle, object);
    }
  }

  private void index(Handle handle, Object object) {
    if (++indexed > buckets.length) {
      @Nullable Handle[] old = buckets;
      buckets = new Handle[2 * old.length];
      for (Handle first : old) {
        while (first != null) {
          Handle moved = first;
          first = first.next;
          link(moved);
        }
      }
    }
    handle.indexed = true;
    handle.hash = System.identityHashCode(object);
    link(handle);
  }

  private void link(Handle handle) {
    int bucket = handle.hash & (buckets.length - 1);
    handle.next = buckets[bucket];
    buckets[bucket] = handle;
  }

  private void unlink(Handle handle) {
    int bucket = handle.hash & (buckets.length - 1);
    Handle before = Objects.requireNonNull(buckets[bucket]);
    if (before == handle) {
      buckets[bucket] = handle.next;
    } else {
      while (before.next != handle) {
        before = Objects.requireNonNull(before.next);
      }
      before.next = handle.next;
    }
    handle.indexed = false;
    indexed--;
  }

  /** After the sweeper has thinned {@link #holding}, and indexed all that are left. */
  void settle() {
    unindexed = holding.size();
    debt = 0;
  }

  void free(Handle handle) {
    if (handle.indexed) {
      unlink(handle);
    }
    if (handle.loan != null && !handle.loan.recycle()) {
      bridge.edge.free(handle.loan.address);
      handle.loan = null;
    }
    if (handle.weak != null && (Memory.word(handle.slot) & Shared.T_MASK) == Shared.T_FILE) {
      bridge.edge.free(Memory.word(handle.slot + Shared.SLOT_FIRST));
    }
    Memory.setWord(handle.slot, Shared.T_NONE);
    handle.value = 0;
    handle.object = null;
    handle.weak = null;
    handle.keeper = null;
    handle.life = Handle.Life.FRESH;
    handle.next = free;
    free = handle;
  }
}
