package balas.ruby.runtime.call;

/** Who may call a method. {@code MODULE_FUNCTION} is only ever a default for later definitions. */
public enum Visibility {
  PUBLIC,
  PROTECTED,
  PRIVATE,
  MODULE_FUNCTION
}
