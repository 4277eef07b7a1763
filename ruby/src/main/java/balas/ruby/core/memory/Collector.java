package balas.ruby.core.memory;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyArray;
import java.lang.management.GarbageCollectorMXBean;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the GC module can do with the JVM's collector, and learn from it. */
public final class Collector {
  /** Stands in for the JVM's full collection, where objects are also held from outside the heap. */
  public @Nullable Consumer<Context> fullCollection;

  // The JVM heeds neither of these.
  public boolean disabled;
  public boolean stressed;

  /** Slow to find, and Rails asks for their figures several times in each request. */
  private static final class Beans {
    static final List<GarbageCollectorMXBean> COLLECTORS =
        List.copyOf(ManagementFactory.getGarbageCollectorMXBeans());
    static final List<GarbageCollectorMXBean> MAJOR =
        COLLECTORS.stream()
            .filter(collector -> collector.getName().matches(".*(MarkSweep|Old|Major).*"))
            .toList();
    static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
  }

  private Collector() {}

  public static Collector of(Context ctx) {
    return ctx.runtime.service(Collector.class, runtime -> new Collector());
  }

  /** Returns whether it was disabled. */
  @Primitive("gc_disable")
  public static boolean disable(Context ctx, boolean disabled) {
    boolean before = of(ctx).disabled;
    of(ctx).disabled = disabled;
    return before;
  }

  @Primitive("gc_stress")
  public static void stress(Context ctx, boolean stressed) {
    of(ctx).stressed = stressed;
  }

  @Primitive("gc_collect")
  public static void collect(Context ctx) {
    ctx.runtime.evaluator.releaseNamelessClasses();
    Consumer<Context> full = of(ctx).fullCollection;
    if (full != null) {
      full.accept(ctx);
    } else {
      System.gc();
    }
    Finalizers.of(ctx).runCollected(ctx);
  }

  /** Minor and major collections, their milliseconds, and bytes in use, free and ever allocated. */
  @Primitive("gc_figures")
  public static Object figures(Context ctx) {
    long minor = 0;
    long major = 0;
    long milliseconds = 0;
    for (GarbageCollectorMXBean collector : Beans.COLLECTORS) {
      long count = Math.max(0, collector.getCollectionCount());
      if (Beans.MAJOR.contains(collector)) {
        major += count;
      } else {
        minor += count;
      }
      milliseconds += Math.max(0, collector.getCollectionTime());
    }
    long free = Runtime.getRuntime().freeMemory();
    long used = Runtime.getRuntime().totalMemory() - free;
    long allocated =
        Beans.THREADS instanceof com.sun.management.ThreadMXBean threads
            ? threads.getTotalThreadAllocatedBytes()
            : used;
    return RubyArray.ofLongs(ctx, new long[] {minor, major, milliseconds, used, free, allocated});
  }
}
