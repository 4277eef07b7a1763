package balas.ruby.core.array;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.value.RubyArray;
import java.util.Arrays;

/**
 * Distinct elements under {@code hash} and {@code eql?}, numbered in order. It is lighter than a
 * Hash, since it starts at the right size and no program can see or change it.
 */
final class ElementSet {
  /** A long array may well have few distinct elements. */
  private static final int MOST_ROOM_AT_FIRST = 1 << 12;

  private final Context ctx;
  private Object[] members;

  /** A member's hash in the upper half and its number plus one in the lower, or zero. */
  private long[] slots;

  private int size;

  ElementSet(Context ctx, long expected) {
    this.ctx = ctx;
    members =
        new Object[Integer.highestOneBit(Math.clamp(expected - 1, 1, MOST_ROOM_AT_FIRST)) * 2];
    slots = new long[2 * members.length];
  }

  static ElementSet of(Context ctx, RubyArray elements) {
    ElementSet set = new ElementSet(ctx, elements.size);
    for (int i = 0; i < elements.size; i++) {
      set.add(elements.get(i));
    }
    return set;
  }

  int size() {
    return size;
  }

  /** The element's number, or -1. */
  int find(Object element) {
    return size == 0 ? -1 : (int) slots[slotOf(element, hashOf(element))] - 1;
  }

  /** Says whether the element is new. */
  boolean add(Object element) {
    if (size == members.length) {
      grow();
    }
    int hash = hashOf(element);
    int slot = slotOf(element, hash);
    if (slots[slot] != 0) {
      return false;
    }
    members[size++] = element;
    slots[slot] = (long) hash << Integer.SIZE | size;
    return true;
  }

  private int hashOf(Object element) {
    int hash = Values.hash(ctx, element) * 0x9E3779B9;
    return hash ^ hash >>> Short.SIZE;
  }

  /** Where the element is, or else would go. */
  private int slotOf(Object element, int hash) {
    int mask = slots.length - 1;
    for (int slot = hash & mask; ; slot = (slot + 1) & mask) {
      long entry = slots[slot];
      if (entry == 0
          || (entry >> Integer.SIZE == hash
              && Values.isEql(ctx, element, members[(int) entry - 1]))) {
        return slot;
      }
    }
  }

  private void grow() {
    if (slots.length > RubyArray.MAX_SIZE / 2) {
      throw new OutOfMemoryError("too many distinct elements");
    }
    long[] larger = new long[2 * slots.length];
    int mask = larger.length - 1;
    for (long entry : slots) {
      if (entry != 0) {
        int slot = (int) (entry >> Integer.SIZE) & mask;
        while (larger[slot] != 0) {
          slot = (slot + 1) & mask;
        }
        larger[slot] = entry;
      }
    }
    members = Arrays.copyOf(members, slots.length);
    slots = larger;
  }
}
