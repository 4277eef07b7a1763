package balas.jit.region;

/** Says why a native back end cannot take a region. */
public final class Unsupported extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public Unsupported(String why) {
    super(why, null, false, false);
  }
}
