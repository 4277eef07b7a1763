package balas.ruby.interpreter;

import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.object.WeakList;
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

  abstract static class Finding {
    public final Shape shape;

    Finding(Shape shape) {
      this.shape = shape;
    }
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

  ShapeCache(Body body) {
    this.body = body;
  }

  @SuppressWarnings("unchecked")
  final @Nullable T cached(Shape shape) {
    @Nullable Object[] slots = table;
    return (T) slots[slotOf(slots, shape) + 1];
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
    RubyBasicObject only = finding.shape.metaClass.attached;
    if ((only != null && !(only instanceof RubyModule) && ++loners > MAX_LONERS)
        || used * 2 >= MAX_SLOTS) {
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
  }

  private void put(Finding finding) {
    int slot = slotOf(table, finding.shape);
    table[slot + 1] = finding;
    table[slot] = finding.shape;
  }
}
