package balas.ruby.parse;

/** Source that does not parse. The message is the one that the Ruby exception should carry. */
public final class SyntaxFailure extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** Which of SyntaxError, ArgumentError and LoadError to raise. */
  public enum Kind {
    SYNTAX,
    ARGUMENT,
    LOAD
  }

  private final Kind kind;
  private final String path;

  public SyntaxFailure(Kind kind, String path, String message) {
    super(message, null, false, false);
    this.kind = kind;
    this.path = path;
  }

  public Kind kind() {
    return kind;
  }

  public String path() {
    return path;
  }

  @Override
  public String getMessage() {
    return String.valueOf(super.getMessage());
  }
}
