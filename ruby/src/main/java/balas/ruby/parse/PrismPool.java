package balas.ruby.parse;

import java.lang.ref.SoftReference;
import java.util.concurrent.BlockingDeque;
import java.util.concurrent.LinkedBlockingDeque;

/**
 * The instances of Prism that all runtimes share, since making one costs more than making a
 * runtime. An instance keeps nothing from one parse to the next but its grown memory.
 */
final class PrismPool {
  private static final BlockingDeque<SoftReference<PrismInstance>> IDLE =
      new LinkedBlockingDeque<>(Runtime.getRuntime().availableProcessors());

  private PrismPool() {}

  /** Only an instance that returns normally is used again. */
  static <T> T run(PrismInstance.Job<T> job) {
    SoftReference<PrismInstance> idle = IDLE.pollFirst();
    PrismInstance prism = idle == null ? null : idle.get();
    if (idle == null || prism == null) {
      prism = new PrismInstance(new JvmPrism());
      idle = new SoftReference<>(prism);
    }
    T result = job.runOn(prism);
    IDLE.offerFirst(idle);
    return result;
  }
}
