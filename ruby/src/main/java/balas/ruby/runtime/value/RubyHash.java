package balas.ruby.runtime.value;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An instance of Hash: entries in insertion order, with an open-addressed index once there are more
 * than a few. Iterate with {@code for (int e = first(); e >= 0; e = next(e))}; deleting does not
 * disturb that, but adding a key may. Nothing here checks for frozenness or iteration.
 */
public final class RubyHash extends RubyBasicObject {
  private static final int UNINDEXED_LIMIT = 8;
  private static final int LEAST_CAPACITY = 4;
  private static final int[] NO_HASHES = {};

  public Object defaultValue = NIL;
  public @Nullable RubyProc defaultProc;
  public boolean ruby2Keywords;

  /** How many iterations are under way. */
  public int iterators;

  private boolean byIdentity;

  /** Key and value of each entry; a deleted one has a null key. */
  private @Nullable Object[] entries = RubyArray.NO_ELEMENTS;

  private int[] hashes = NO_HASHES;

  /** Entry numbers plus one. A deleted entry keeps its place until another takes it. */
  private int @Nullable [] index;

  private int head;
  private int used;
  private int size;

  public RubyHash(Shape shape) {
    super(shape);
  }

  public static RubyHash create(Context ctx) {
    return new RubyHash(ctx.classes.hash.bareShape);
  }

  public int size() {
    return size;
  }

  public boolean isByIdentity() {
    return byIdentity;
  }

  /** Null if absent: defaults are the caller's business. */
  public @Nullable Object get(Context ctx, Object key) {
    int entry = find(ctx, key);
    return entry < 0 ? null : entries[2 * entry + 1];
  }

  /** The key's entry, or -1. */
  public int find(Context ctx, Object key) {
    return size == 0 ? -1 : find(ctx, key, hashOf(ctx, key));
  }

  /** As {@link #find}, given the key's {@link Values#hash}. */
  public int findHashed(Context ctx, Object key, int code) {
    return byIdentity ? find(ctx, key) : find(ctx, key, mix(code));
  }

  /** Stores a frozen copy of a new String key. Raises if a key is added during iteration. */
  public void put(Context ctx, Object key, Object value) {
    int hash = hashOf(ctx, key);
    int entry = find(ctx, key, hash);
    if (entry >= 0) {
      entries[2 * entry + 1] = value;
    } else if (iterators > 0) {
      throw ctx.errors.runtimeError("can't add a new key into hash during iteration");
    } else if (key instanceof RubyString string
        && !byIdentity
        && !string.isFrozen()
        && string.realClass() == ctx.classes.string) {
      append(string.copy(ctx.classes.string.bareShape.frozen()), value, hash);
    } else {
      append(key, value, hash);
    }
  }

  /** Adds the very key, never a copy, unless it is there. Says whether it was new. */
  public boolean putKeepingKey(Context ctx, Object key, Object value) {
    int hash = hashOf(ctx, key);
    boolean absent = find(ctx, key, hash) < 0;
    if (absent) {
      append(key, value, hash);
    }
    return absent;
  }

  /** Gives back the room of deleted entries if they are most. No iteration may be under way. */
  public void trim() {
    if (used > UNINDEXED_LIMIT && size < used / 4) {
      rebuild();
    }
  }

  /** The value removed, or null. */
  public @Nullable Object remove(Context ctx, Object key) {
    int entry = find(ctx, key);
    if (entry < 0) {
      return null;
    }
    Object value = valueAt(entry);
    removeAt(entry);
    return value;
  }

  public void removeAt(int entry) {
    if (entry < used && entries[2 * entry] != null) {
      entries[2 * entry] = null;
      entries[2 * entry + 1] = null;
      size--;
    }
  }

  public int first() {
    while (head < used && entries[2 * head] == null) {
      head++;
    }
    return head < used ? head : -1;
  }

  public int next(int entry) {
    for (int i = entry + 1; i < used; i++) {
      if (entries[2 * i] != null) {
        return i;
      }
    }
    return -1;
  }

  public Object keyAt(int entry) {
    return Objects.requireNonNull(entries[2 * entry]);
  }

  public Object valueAt(int entry) {
    return Objects.requireNonNull(entries[2 * entry + 1]);
  }

  /** Does nothing if the entry has been deleted meanwhile. */
  public void setValueAt(int entry, Object value) {
    if (entry < used && entries[2 * entry] != null) {
      entries[2 * entry + 1] = value;
    }
  }

  public void clear() {
    entries = RubyArray.NO_ELEMENTS;
    hashes = NO_HASHES;
    index = null;
    head = 0;
    used = 0;
    size = 0;
  }

  /** Takes the entries and the way of comparing from {@code other}, but not its defaults. */
  public void copyEntriesFrom(RubyHash other) {
    entries = other.entries.clone();
    hashes = other.hashes.clone();
    index = other.index == null ? null : other.index.clone();
    head = other.head;
    used = other.used;
    size = other.size;
    byIdentity = other.byIdentity;
  }

  /** A plain Hash with the same entries. */
  public RubyHash copy(Context ctx) {
    RubyHash copy = create(ctx);
    copy.copyEntriesFrom(this);
    return copy;
  }

  /** An empty plain Hash that compares keys as this one does. */
  public RubyHash emptyLike(Context ctx) {
    RubyHash empty = create(ctx);
    empty.byIdentity = byIdentity;
    return empty;
  }

  /** As {@link #emptyLike}, with the class and the default too. */
  public RubyHash emptyTwin() {
    RubyHash empty = new RubyHash(realClass().bareShape);
    empty.byIdentity = byIdentity;
    empty.defaultValue = defaultValue;
    empty.defaultProc = defaultProc;
    return empty;
  }

  /** Hashes the keys again, from now on by identity or not. */
  public void rehash(Context ctx, boolean identity) {
    RubyHash fresh = create(ctx);
    fresh.byIdentity = identity;
    for (int entry = first(); entry >= 0; entry = next(entry)) {
      fresh.put(ctx, keyAt(entry), valueAt(entry));
    }
    copyEntriesFrom(fresh);
  }

  private int hashOf(Context ctx, Object key) {
    return mix(byIdentity ? Values.identityHash(key) : Values.hash(ctx, key));
  }

  private static int mix(int code) {
    int hash = code * 0x9E3779B9;
    return hash ^ (hash >>> 16);
  }

  private int find(Context ctx, Object key, int hash) {
    int[] table = index;
    if (table == null) {
      for (int entry = head; entry < used; entry++) {
        if (hashes[entry] == hash && matches(ctx, entry, key, hash)) {
          return entry;
        }
      }
      return -1;
    }
    int mask = table.length - 1;
    for (int slot = hash & mask; table[slot] != 0; slot = (slot + 1) & mask) {
      if (matches(ctx, table[slot] - 1, key, hash)) {
        return table[slot] - 1;
      }
    }
    return -1;
  }

  /** A key's {@code eql?} may change this hash, so nothing read before it is trusted after. */
  private boolean matches(Context ctx, int entry, Object key, int hash) {
    Object stored = entry < used && hashes[entry] == hash ? entries[2 * entry] : null;
    if (stored == null || stored == key) {
      return stored != null;
    }
    boolean same = byIdentity ? Values.isIdentical(key, stored) : Values.isEql(ctx, key, stored);
    return same && entry < used && entries[2 * entry] == stored;
  }

  private void append(Object key, Object value, int hash) {
    if (used == hashes.length) {
      rebuild();
    }
    entries[2 * used] = key;
    entries[2 * used + 1] = value;
    hashes[used] = hash;
    if (index != null) {
      link(index, entries, hash, used);
    }
    used++;
    size++;
  }

  /** Makes room for so many entries, in a hash that has had none. */
  public void reserve(int count) {
    if (used == 0 && count > LEAST_CAPACITY) {
      rebuild(Integer.highestOneBit(count - 1) * 2);
    }
  }

  private void rebuild() {
    rebuild(Math.max(LEAST_CAPACITY, Integer.highestOneBit(size + size / 2 + 1) * 2));
  }

  private void rebuild(int capacity) {
    @Nullable Object[] newEntries = new Object[2 * capacity];
    int[] newHashes = new int[capacity];
    int[] table = capacity > UNINDEXED_LIMIT ? new int[2 * capacity] : null;
    int count = 0;
    for (int entry = first(); entry >= 0; entry = next(entry)) {
      newEntries[2 * count] = entries[2 * entry];
      newEntries[2 * count + 1] = entries[2 * entry + 1];
      newHashes[count] = hashes[entry];
      if (table != null) {
        link(table, newEntries, hashes[entry], count);
      }
      count++;
    }
    entries = newEntries;
    hashes = newHashes;
    index = table;
    head = 0;
    used = count;
  }

  /** Reuses a deleted entry's slot, or adding and deleting one key would lengthen its probes. */
  private static void link(int[] table, @Nullable Object[] entries, int hash, int entry) {
    int mask = table.length - 1;
    int slot = hash & mask;
    while (table[slot] != 0 && entries[2 * (table[slot] - 1)] != null) {
      slot = (slot + 1) & mask;
    }
    table[slot] = entry + 1;
  }
}
