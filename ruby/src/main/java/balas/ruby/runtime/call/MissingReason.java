package balas.ruby.runtime.call;

/** Why a call went to {@code method_missing}. */
public enum MissingReason {
  UNDEFINED,
  /** Undefined, and called without a receiver. */
  FUNCTION,
  /** Undefined, and written as a bare word. */
  VARIABLE,
  PRIVATE,
  PROTECTED,
  SUPER
}
