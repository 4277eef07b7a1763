package balas.ruby.runtime.value;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import java.util.Arrays;
import java.util.Collection;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An instance of Array. Its elements are {@code size} slots from {@code start} in a {@code long[]},
 * a {@code double[]} or exactly an {@code Object[]}, which other arrays may share until one of them
 * writes. Nothing here checks for frozenness.
 */
public final class RubyArray extends RubyBasicObject {
  /** How elements are kept. */
  public enum Storage {
    LONGS,
    DOUBLES,
    OBJECTS;

    public static Storage of(Object element) {
      return element instanceof Long ? LONGS : element instanceof Double ? DOUBLES : OBJECTS;
    }

    public Object allocate(int capacity) {
      return this == LONGS
          ? new long[capacity]
          : this == DOUBLES ? new double[capacity] : new Object[capacity];
    }
  }

  public static final int MAX_SIZE = Integer.MAX_VALUE - 16;
  public static final Object[] NO_ELEMENTS = {};

  /** In place of a site, marks an array whose storage another may be reading. It learns nothing. */
  public static final ArraySite SHARED = new ArraySite();

  private static final int MIN_SHARED = 64;

  public Object store;
  public int start;
  public int size;
  public @Nullable ArraySite site;

  public RubyArray(Shape shape) {
    this(shape, NO_ELEMENTS, 0, null);
  }

  public RubyArray(Shape shape, Object store, int size, @Nullable ArraySite site) {
    super(shape);
    this.store = store;
    this.size = size;
    this.site = site;
  }

  public static RubyArray create(Context ctx) {
    return new RubyArray(ctx.classes.array.bareShape);
  }

  /** May keep {@code elements}. */
  public static RubyArray of(Context ctx, Object... elements) {
    return of(ctx.classes.array.bareShape, elements, null);
  }

  /** Keeps {@code elements} as they are, numbers too. */
  public static RubyArray ofObjects(Context ctx, Object[] elements) {
    Object[] store =
        elements.getClass() == Object[].class
            ? elements
            : Arrays.copyOf(elements, elements.length, Object[].class);
    return new RubyArray(ctx.classes.array.bareShape, store, store.length, null);
  }

  public static RubyArray copyOf(Context ctx, Collection<?> elements) {
    return of(ctx, elements.toArray(new Object[0]));
  }

  public static RubyArray ofLongs(Context ctx, long[] elements) {
    return new RubyArray(ctx.classes.array.bareShape, elements, elements.length, null);
  }

  public static RubyArray of(Shape shape, Object[] elements, @Nullable ArraySite site) {
    int count = elements.length;
    if (count == 0) {
      return new RubyArray(shape, NO_ELEMENTS, 0, site);
    }
    Storage storage = Storage.of(elements[0]);
    for (int i = 1; i < count && storage != Storage.OBJECTS; i++) {
      storage = Storage.of(elements[i]) == storage ? storage : Storage.OBJECTS;
    }
    storage = agreeWith(site, storage);
    if (storage == Storage.OBJECTS && elements.getClass() == Object[].class) {
      return new RubyArray(shape, elements, count, site);
    }
    RubyArray array = new RubyArray(shape, storage.allocate(count), count, site);
    for (int i = 0; i < count; i++) {
      array.set(i, elements[i]);
    }
    return array;
  }

  private static Storage agreeWith(@Nullable ArraySite site, Storage storage) {
    if (site == null || site == SHARED) {
      return storage;
    }
    site.observe(storage);
    return Objects.requireNonNull(site.storage);
  }

  public Storage storage() {
    return store instanceof long[]
        ? Storage.LONGS
        : store instanceof double[] ? Storage.DOUBLES : Storage.OBJECTS;
  }

  /** {@code index} must be within the array. */
  public Object get(int index) {
    if (store instanceof Object[] objects) {
      return objects[start + index];
    } else if (store instanceof long[] longs) {
      return longs[start + index];
    }
    return ((double[]) store)[start + index];
  }

  /** Ruby's {@code at}: counts from the end if negative, and gives nil outside. */
  public Object at(long index) {
    long position = index < 0 ? index + size : index;
    return position >= 0 && position < size ? get((int) position) : NIL;
  }

  /** {@code index} must be within the array. */
  public void set(int index, Object value) {
    own();
    if (store instanceof Object[] objects) {
      objects[start + index] = value;
    } else if (store instanceof long[] longs && value instanceof Long integer) {
      longs[start + index] = integer;
    } else if (store instanceof double[] doubles && value instanceof Double number) {
      doubles[start + index] = number;
    } else {
      objects()[start + index] = value;
    }
  }

  /** Stores at any index that is not negative, padding with nil. */
  public void put(int index, Object value) {
    if (index < size) {
      set(index, value);
    } else {
      resize(index);
      add(value);
    }
  }

  public void add(Object value) {
    own();
    if (size == 0) {
      adopt(Storage.of(value), 4);
    } else if (start + size == capacity()) {
      reserve(size + 1);
    }
    set(size, value);
    size++;
  }

  public void addAll(RubyArray other) {
    splice(size, 0, other);
  }

  public void addFirst(Object value) {
    own();
    if (size == 0) {
      add(value);
      return;
    }
    if (start == 0) {
      int room = size / 2 + 2;
      move(room + size + Math.min(capacity() - size, size), room);
    }
    start--;
    size++;
    set(0, value);
  }

  /** The array must not be empty. */
  public Object removeFirst() {
    Object first = get(0);
    release(0, 1);
    start++;
    size--;
    return first;
  }

  /** The array must not be empty. */
  public Object removeLast() {
    Object last = get(size - 1);
    release(size - 1, size);
    size--;
    return last;
  }

  /** Cuts the array short, or pads it with nil. */
  public void resize(int newSize) {
    if (newSize > size) {
      objects();
      reserve(newSize);
      Arrays.fill((Object[]) store, start + size, start + newSize, NIL);
    } else {
      release(newSize, size);
    }
    size = newSize;
  }

  /** Replaces the contents with {@code count} times {@code value}. */
  public void fill(int count, Object value) {
    if (count == 0) {
      resize(0);
      return;
    }
    store = agreeWith(site, Storage.of(value)).allocate(count);
    start = 0;
    size = count;
    fillWithin(0, count, value);
  }

  /** Stores {@code value} from {@code from} until {@code to}, growing and padding with nil. */
  public void fill(int from, int to, Object value) {
    own();
    if (from == 0 && to >= size && Storage.of(value) != storage() && site == null) {
      fill(to, value);
      return;
    }
    if (from > size) {
      resize(from);
    }
    if (size == 0) {
      adopt(Storage.of(value), to);
    }
    reserve(to);
    fillWithin(from, to, value);
    size = Math.max(size, to);
  }

  private void fillWithin(int from, int to, Object value) {
    if (store instanceof long[] longs && value instanceof Long integer) {
      Arrays.fill(longs, start + from, start + to, integer);
    } else if (store instanceof double[] doubles && value instanceof Double number) {
      Arrays.fill(doubles, start + from, start + to, number);
    } else {
      Arrays.fill(objects(), start + from, start + to, value);
    }
  }

  /** {@code index} must be within the array or at its end. */
  public void insert(int index, Object value) {
    if (index == size) {
      add(value);
    } else if (index == 0) {
      addFirst(value);
    } else {
      reserve(size + 1);
      System.arraycopy(store, start + index, store, start + index + 1, size - index);
      size++;
      set(index, value);
    }
  }

  /** Takes the elements of {@code other} in place of its own. */
  public void replaceWith(RubyArray other) {
    if (other != this) {
      resize(0);
      if (!tryToShare(other, 0, other.size)) {
        addAll(other);
      }
    }
  }

  /** As {@link #slice}, but a large part shares this array's storage until either is written to. */
  public RubyArray part(Context ctx, int from, int count) {
    if (!isWorthSharing(count)) {
      return slice(ctx, from, count);
    }
    RubyArray part = create(ctx);
    part.tryToShare(this, from, count);
    return part;
  }

  /** Whoever writes to {@link #store} calls this first. */
  public void own() {
    if (site == SHARED) {
      move(size, 0);
      site = null;
    }
  }

  /**
   * At least half, so that the copy which a later write makes is in proportion to the one saved.
   */
  private boolean isWorthSharing(int count) {
    return count >= MIN_SHARED && count >= size / 2;
  }

  private boolean tryToShare(RubyArray source, int from, int count) {
    if (!source.isWorthSharing(count)) {
      return false;
    }
    store = source.store;
    start = source.start + from;
    size = count;
    site = SHARED;
    source.site = SHARED;
    return true;
  }

  /** Reverses the elements from {@code from} until {@code to}, all within the array. */
  public void reverse(int from, int to) {
    own();
    int low = start + from;
    int high = start + to - 1;
    if (store instanceof long[] longs) {
      for (; low < high; low++, high--) {
        long held = longs[low];
        longs[low] = longs[high];
        longs[high] = held;
      }
    } else if (store instanceof double[] doubles) {
      for (; low < high; low++, high--) {
        double held = doubles[low];
        doubles[low] = doubles[high];
        doubles[high] = held;
      }
    } else {
      Object[] objects = (Object[]) store;
      for (; low < high; low++, high--) {
        Object held = objects[low];
        objects[low] = objects[high];
        objects[high] = held;
      }
    }
  }

  /** Moves the first {@code count} elements, fewer than all, to the end. */
  public void rotate(int count) {
    own();
    if (size <= capacity() - start - count) {
      System.arraycopy(store, start, store, start + size, count);
      release(0, count);
      start += count;
    } else if (size - count <= start) {
      int tail = size - count;
      System.arraycopy(store, start + count, store, start - tail, tail);
      release(count, size);
      start -= tail;
    } else if (count == 1) {
      Object first = get(0);
      System.arraycopy(store, start + 1, store, start, size - 1);
      set(size - 1, first);
    } else {
      reverse(0, count);
      reverse(count, size);
      reverse(0, size);
    }
  }

  /** Removes {@code count} elements from {@code from}, all within the array. */
  public void remove(int from, int count) {
    if (from == 0) {
      release(0, count);
      start += count;
    } else {
      own();
      System.arraycopy(store, start + from + count, store, start + from, size - from - count);
      release(size - count, size);
    }
    size -= count;
  }

  /**
   * Puts {@code other}'s elements in place of {@code count} from {@code from}, all within the
   * array.
   */
  public void splice(int from, int count, RubyArray other) {
    own();
    RubyArray source = other == this ? slice(shape, 0, size) : other;
    int added = source.size;
    if (added == 0) {
      remove(from, count);
      return;
    }
    if (size == 0) {
      adopt(source.storage(), added);
    }
    boolean alike = store.getClass() == source.store.getClass();
    if (!alike && !source.fits(storage())) {
      objects();
    }
    int newSize = Math.addExact(size - count, added);
    if (added != count) {
      reserve(newSize);
      System.arraycopy(
          store, start + from + count, store, start + from + added, size - from - count);
      release(Math.min(newSize, size), size);
    }
    if (alike) {
      System.arraycopy(source.store, source.start, store, start + from, added);
    } else {
      for (int i = 0; i < added; i++) {
        set(from + i, source.get(i));
      }
    }
    size = newSize;
  }

  /** A new array of {@code count} elements from {@code from}, all within this one. */
  public RubyArray slice(Shape newShape, int from, int count) {
    Object copy = storage().allocate(count);
    System.arraycopy(store, start + from, copy, 0, count);
    return new RubyArray(newShape, copy, count, null);
  }

  /** A plain Array of {@code count} elements from {@code from}, all within this one. */
  public RubyArray slice(Context ctx, int from, int count) {
    return slice(ctx.classes.array.bareShape, from, count);
  }

  /** An empty plain Array with this one's kind of storage. */
  public RubyArray emptyLike(Context ctx, int capacity) {
    return new RubyArray(ctx.classes.array.bareShape, storage().allocate(capacity), 0, null);
  }

  public RubyArray copy(Context ctx) {
    return slice(ctx.classes.array.bareShape, 0, size);
  }

  /** A fresh Java array of the elements. */
  public Object[] toArray() {
    Object[] elements = new Object[size];
    for (int i = 0; i < size; i++) {
      elements[i] = get(i);
    }
    return elements;
  }

  /** Switches to general storage, and returns it. */
  public Object[] objects() {
    if (store instanceof Object[] objects) {
      return objects;
    }
    Object[] objects = new Object[capacity()];
    for (int i = 0; i < size; i++) {
      objects[start + i] = get(i);
    }
    agreeWith(site, Storage.OBJECTS);
    store = objects;
    return objects;
  }

  /** Makes room for {@code needed} elements from {@link #start}. */
  public void reserve(int needed) {
    own();
    if (needed > capacity() - start) {
      move((int) Math.max(needed, Math.min(MAX_SIZE, 2L * size + 4)), 0);
    }
  }

  public int capacity() {
    return store instanceof Object[] objects
        ? objects.length
        : store instanceof long[] longs ? longs.length : ((double[]) store).length;
  }

  private boolean fits(Storage storage) {
    for (int i = 0; i < size && storage != Storage.OBJECTS; i++) {
      if (Storage.of(get(i)) != storage) {
        return false;
      }
    }
    return true;
  }

  /** Gives an empty array the storage that its first elements suggest, keeping its capacity. */
  private void adopt(Storage suggested, int needed) {
    Storage storage = agreeWith(site, suggested);
    if (storage != storage() || capacity() < needed) {
      store = storage.allocate(Math.max(needed, capacity()));
    }
    start = 0;
  }

  private void move(int capacity, int newStart) {
    Object moved = storage().allocate(capacity);
    System.arraycopy(store, start, moved, newStart, size);
    store = moved;
    start = newStart;
  }

  private void release(int from, int to) {
    if (site != SHARED && store instanceof Object[] objects) {
      Arrays.fill(objects, start + from, start + to, null);
    }
  }
}
