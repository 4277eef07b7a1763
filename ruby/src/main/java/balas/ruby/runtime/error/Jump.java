package balas.ruby.runtime.error;

/**
 * A {@code break}, a non-local {@code return} or a {@code throw}. Java code may use one too, with a
 * target of its own, to stop an iteration.
 */
public final class Jump extends Unwind {
  private static final long serialVersionUID = 1L;

  /** The proc broken out of, the frame returned from, or whatever else its catcher knows. */
  public final transient Object target;

  public final transient Object value;

  public Jump(Object target, Object value) {
    this.target = target;
    this.value = value;
  }
}
