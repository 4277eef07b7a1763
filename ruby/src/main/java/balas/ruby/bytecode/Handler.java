package balas.ruby.bytecode;

/**
 * A range of instructions that catches what is thrown inside it. The first handler that applies
 * wins, so inner ones come first.
 *
 * @param register receives the throwable, or for a break its value
 * @param blockRegister for a break, the block whose break this is
 */
public record Handler(Kind kind, int start, int end, int target, int register, int blockRegister) {
  /** What a handler catches. */
  public enum Kind {
    /** Ruby exceptions. */
    RESCUE,
    /** Exceptions and jumps alike. */
    ENSURE,
    /** The {@code break} of the block given to the call in range. */
    BREAK
  }

  public boolean covers(int pc) {
    return start <= pc && pc < end;
  }
}
