package balas.ruby.bytecode;

/**
 * A place that tracing reports on reaching, just before the instruction at {@code pc}. A backward
 * jump does not count as reaching it.
 */
public record Mark(Kind kind, int pc, int line) {
  /** What starts there. */
  public enum Kind {
    /** The body proper, after the code for its parameters. */
    BODY,
    STATEMENT,
    /** A rescue clause that has matched. */
    RESCUE
  }
}
