package balas.ruby.core.regexp.quick;

/** The pattern has something that is left to joni. */
final class Declined extends Exception {
  private static final long serialVersionUID = 1L;

  Declined() {
    super(null, null, false, false);
  }
}
