package balas.ruby.compiler.graph;

/** Thrown when the path being built has ended, in an exit, a throw or a jump. */
final class DeadEnd extends RuntimeException {
  private static final long serialVersionUID = 1L;

  DeadEnd() {
    super(null, null, false, false);
  }
}
