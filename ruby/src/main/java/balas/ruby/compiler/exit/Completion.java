package balas.ruby.compiler.exit;

/** What a call instruction makes of the result of the method that it finally reaches. */
public enum Completion {
  PLAIN,
  /** The callee is {@code initialize}, and the result is the new object. */
  INSTANCE,
  /** The callee is {@code ==}, called for {@code !=}. */
  NEGATE
}
