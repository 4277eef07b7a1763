package balas.ruby.core.regexp.syntax;

import java.util.List;

/** Why a pattern does not compile. Whoever catches it knows which Ruby error that makes. */
public final class InvalidPattern extends Exception {
  private static final long serialVersionUID = 1L;

  public final String reason;

  /** Those drawn before the fault. */
  public transient List<Pattern.Warning> warnings = List.of();

  public InvalidPattern(String reason) {
    super(reason, null, false, false);
    this.reason = reason;
  }
}
