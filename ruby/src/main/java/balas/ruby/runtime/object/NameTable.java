package balas.ruby.runtime.object;

import balas.ruby.literal.RubySymbol;
import org.jspecify.annotations.Nullable;

/** A map from symbols that is quick to read: open addressing, by identity, with no virtual call. */
public final class NameTable<V> {
  private static final Object[] EMPTY = new Object[2];

  /** Each name, then its value. A name stays when its value is removed. */
  private @Nullable Object[] slots = EMPTY;

  private int names;

  @SuppressWarnings("unchecked")
  public @Nullable V get(RubySymbol name) {
    return (V) slots[slotOf(name) + 1];
  }

  public void put(RubySymbol name, V value) {
    if (slots[slotOf(name)] == null && ++names * 4 > slots.length) {
      grow();
    }
    int slot = slotOf(name);
    slots[slot] = name;
    slots[slot + 1] = value;
  }

  public @Nullable V remove(RubySymbol name) {
    V value = get(name);
    if (value != null) {
      slots[slotOf(name) + 1] = null;
    }
    return value;
  }

  /** How many names it has, if none has been removed. */
  int size() {
    return names;
  }

  /** Whether nothing has ever been put. */
  public boolean isUnused() {
    return slots == EMPTY;
  }

  private int slotOf(RubySymbol name) {
    @Nullable Object[] table = slots;
    int mask = table.length - 2;
    int slot = Integer.rotateLeft(name.hashCode(), 16) & mask;
    while (table[slot] != name && table[slot] != null) {
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  private void grow() {
    @Nullable Object[] old = slots;
    names = 1;
    for (int i = 1; i < old.length; i += 2) {
      names += old[i] == null ? 0 : 1;
    }
    slots = new Object[8 * Integer.highestOneBit(names + names / 2)];
    for (int i = 0; i < old.length; i += 2) {
      if (old[i] instanceof RubySymbol name && old[i + 1] != null) {
        int slot = slotOf(name);
        slots[slot] = name;
        slots[slot + 1] = old[i + 1];
      }
    }
  }
}
