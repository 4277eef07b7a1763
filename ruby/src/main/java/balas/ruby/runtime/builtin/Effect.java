package balas.ruby.runtime.builtin;

/** What a builtin may do, once its arguments are converted. The compiler relies on it. */
public enum Effect {
  /** May run Ruby code or change anything. */
  ANY,
  /** Runs no Ruby code and changes no existing object. It may allocate, and raise. */
  READS
}
