package balas.cli;

/** A command that cannot be carried out. CRuby words these as exceptions, and so do we. */
final class UsageError extends RuntimeException {
  private static final long serialVersionUID = 1;

  UsageError(String message) {
    this(message, "RuntimeError");
  }

  UsageError(String message, String rubyClass) {
    super(message + " (" + rubyClass + ")", null, false, false);
  }
}
