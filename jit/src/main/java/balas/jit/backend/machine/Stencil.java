package balas.jit.backend.machine;

/**
 * Finished code for a fixed sequence, to be copied and have its holes patched.
 *
 * @param holes where each 64-bit constant goes, in the order of the values given
 * @param listing its text, with {@link #HOLE} for each constant and {@link #SITE} in each label
 */
record Stencil(byte[] code, int[] holes, String listing) {
  static final String HOLE = "?";
  static final String SITE = "@";

  /** The fixed sequences. They take the two scratch registers, and answer in the first. */
  enum Sequence {
    /** From C's convention to ours: sets up the state, the arrays' addresses and the fuel. */
    ENTRY,
    EXIT,
    NEAREST_QUOTIENT,
    /** These two need a divisor that is not zero. */
    FLOOR_DIVIDE,
    FLOOR_MODULO,
    /** What a wrapping subtracts. Its holes are the reciprocal, the shift and the modulus. */
    NEAREST_MULTIPLE,
    /** Its holes are the modulus's reciprocal, as a double, and the modulus. */
    CONGRUENT_PRODUCT,
    MULTIPLY_HIGH,
    /** From a double's bits to a long, as a Java cast does. */
    TRUNCATE
  }
}
