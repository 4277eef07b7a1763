package balas.ruby.interpreter;

import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.object.WeakList;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * What one site has found for each shape, however many come. Its profile, which is of the first
 * few, is kept apart. Sites extend this rather than have one, to be a load nearer.
 */
abstract class ShapeCache<T extends ShapeCache.Finding> {
  /** A full table starts afresh, so a site keeps few dead classes alive. */
  private static final int MAX_SLOTS = 4096;

  /** Objects with classes of their own come and go, and a table would keep them alive. */
  private static final int MAX_LONERS = 8;

  private static final @Nullable Object[] EMPTY = new Object[2];

  private static final int FEWEST_TO_SHARE = 16;
  private static final int MAX_SHARED = 255;

  /** About what a finding takes, so that sharing at most doubles a site's memory. */
  private static final int BYTES_PER_FINDING = 96;

  private static final byte[] NO_PLACES = {};

  abstract static class Finding {
    public final Shape shape;

    Finding(Shape shape) {
      this.shape = shape;
    }

    /** Whether it would do in place of another finding of the same site. */
    abstract boolean servesFor(Finding other);
  }

  /** The sites that have met a class without a name since they last let go of those. */
  private static final class Holders {
    WeakList<ShapeCache<?>> sites = new WeakList<>();

    static Holders of(RubyRuntime runtime) {
      return runtime.service(Holders.class, _ -> new Holders());
    }
  }

  final Body body;
  private boolean holdsNameless;

  /** Each shape, then its finding, so that a search reads no finding but the one that it gives. */
  private @Nullable Object[] table = EMPTY;

  private int used;
  private int loners;

  /**
   * For each {@link Shape#serial}, a place in {@link #shared}. Hundreds of classes mostly come to a
   * few findings, and a byte for each stays in the processor's cache where the table would not.
   */
  private byte[] places = NO_PLACES;

  /** The first place stays empty. */
  private @Nullable Object[] shared = EMPTY;

  private int sharedCount;

  ShapeCache(Body body) {
    this.body = body;
  }

  @SuppressWarnings("unchecked")
  final @Nullable T cached(Shape shape) {
    @Nullable Object[] slots = table;
    return (T) slots[slotOf(slots, shape) + 1];
  }

  /** A finding that serves for the shape, though it may be another shape's. */
  @SuppressWarnings("unchecked")
  final @Nullable T shared(Shape shape) {
    byte[] known = places;
    return shape.serial < known.length ? (T) shared[known[shape.serial] & 0xff] : null;
  }

  final void share(T finding) {
    Shape shape = finding.shape;
    if (used < FEWEST_TO_SHARE
        || sharedCount == MAX_SHARED
        || isLoner(shape)
        || isNameless(shape)
        || !shape.takeSerial()
        || shape.serial > used * BYTES_PER_FINDING) {
      return;
    }
    int place = 1;
    while (place <= sharedCount
        && !(shared[place] instanceof Finding other && other.servesFor(finding))) {
      place++;
    }
    if (place > sharedCount) {
      shared = Arrays.copyOf(shared, ++sharedCount + 1);
      shared[place] = finding;
    }
    if (shape.serial >= places.length) {
      places = Arrays.copyOf(places, shape.serial + shape.serial / 4 + 1);
    }
    places[shape.serial] = (byte) place;
  }

  final void clearShared() {
    places = NO_PLACES;
    shared = EMPTY;
    sharedCount = 0;
  }

  private static boolean isLoner(Shape shape) {
    return shape.metaClass.attached != null && !(shape.metaClass.attached instanceof RubyModule);
  }

  private static int slotOf(@Nullable Object[] slots, Shape shape) {
    int mask = slots.length - 2;
    int slot = shape.hash & mask;
    while (slots[slot] != shape && slots[slot] != null) {
      slot = (slot + 2) & mask;
    }
    return slot;
  }

  final void cache(T finding) {
    if ((isLoner(finding.shape) && ++loners > MAX_LONERS) || used * 2 >= MAX_SLOTS) {
      clearCache();
    }
    if (cached(finding.shape) == null && ++used * 4 > table.length) {
      @Nullable Object[] old = table;
      used = 1;
      table = new Object[2 * old.length];
      for (Object entry : old) {
        if (entry instanceof Finding kept && !kept.shape.obsolete) {
          used++;
          put(kept);
        }
      }
    }
    put(finding);
    if (!holdsNameless && isNameless(finding.shape)) {
      holdsNameless = true;
      Holders.of(body.runtime).sites.add(this);
    }
  }

  static boolean isNameless(Shape shape) {
    RubyClass type = shape.metaClass;
    return (type.attached instanceof RubyModule module ? module : type.nonSingleton()).name()
        == null;
  }

  static void releaseNameless(RubyRuntime runtime) {
    Holders holders = Holders.of(runtime);
    for (ShapeCache<?> site : holders.sites.toList()) {
      site.holdsNameless = false;
      site.clearCache();
      site.dropNamelessFromProfile();
      // A step keeps a copy of what its site usually finds.
      site.body.firstStep = null;
      site.body.steps = null;
    }
    holders.sites = new WeakList<>();
  }

  abstract void dropNamelessFromProfile();

  final void clearCache() {
    table = EMPTY;
    used = 0;
    loners = 0;
    clearShared();
  }

  private void put(Finding finding) {
    int slot = slotOf(table, finding.shape);
    table[slot + 1] = finding;
    table[slot] = finding.shape;
  }
}
