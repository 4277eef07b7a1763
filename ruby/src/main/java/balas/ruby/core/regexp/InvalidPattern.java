package balas.ruby.core.regexp;

/** Why a pattern does not compile. Whoever catches it knows which Ruby error that makes. */
final class InvalidPattern extends Exception {
  private static final long serialVersionUID = 1L;

  final String reason;

  InvalidPattern(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }
}
