package balas.jit.backend.jvm;

/** How hard HotSpot is to work on a generated class. The JVM's flags tell by its package. */
public enum Effort {
  /** As on any Java code: it is interpreted, then profiled, and at last optimized. */
  FULL(JvmBackend.PACKAGE),

  /**
   * One plain compilation, which {@link JvmBackend.Loaded#prime} brings about before the code is
   * used. Most of a large program never runs often enough to repay more, and would spend its life
   * in HotSpot's profiling code, at half the speed.
   */
  QUICK(JvmBackend.PACKAGE + "quick."),

  /** What replaces quick code. It is known to be hot, so HotSpot profiles it only briefly. */
  PROMOTED(JvmBackend.PACKAGE + "hot.");

  final String prefix;

  Effort(String prefix) {
    this.prefix = prefix;
  }
}
