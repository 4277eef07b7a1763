package balas.jit.tiering;

import java.util.Locale;

/** Why compiled code went back to the interpreter. */
public enum ExitReason {
  /** It came to code that had never run. */
  UNREACHED,
  /** An operand was not of the type seen so far. */
  TYPE,
  /** A receiver or object had another class or shape. */
  SHAPE,
  /** A block, a method or a name was not the one expected. */
  TARGET,
  /** An integer result did not fit, or a divisor was zero. */
  OVERFLOW,
  BOUNDS,
  /** An array's elements were kept another way, or it was frozen. */
  STORAGE,
  /** A variable changed its type around a loop. */
  LOOP_TYPE,
  /** An argument or a result did not fit an unboxed entry. */
  SIGNATURE,
  /** A callee wanted a frame that the code does not keep. */
  FRAME,
  /** Something was thrown to a handler that had never run. */
  HANDLER,
  /**
   * It had to let the interpreter do something rare, such as taking an interrupt. Nothing is
   * learned.
   */
  INTERRUPT,
  /** The loop that it had taken over came to an end, for the first time. Nothing is learned. */
  LOOP_END,
  /** An assumption had broken. */
  INVALIDATED;

  /** Whether the code should be compiled again, differently. */
  public boolean losesBet() {
    return this != INTERRUPT && this != LOOP_END && this != INVALIDATED;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
