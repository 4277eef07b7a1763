package balas.crowny.bytecode;

import balas.crowny.value.Trit;
import org.jspecify.annotations.Nullable;

/** What is known of a value. */
public enum Kind {
  INTEGER,
  FLOAT,
  TRIT,
  /** An array of unboxed integers that stays in its variable. Only compiled code knows these. */
  INTEGERS,
  FLOATS,
  ANY;

  public static Kind of(Object value) {
    return value instanceof Long
        ? INTEGER
        : value instanceof Double ? FLOAT : value instanceof Trit ? TRIT : ANY;
  }

  /** {@code other} is null where nothing has been seen yet. */
  public Kind merge(@Nullable Kind other) {
    return other == null || other == this ? this : ANY;
  }

  /** As a report names it. */
  public String label() {
    return switch (this) {
      case INTEGER -> "integer";
      case FLOAT -> "float";
      case TRIT -> "trit";
      case INTEGERS -> "integers";
      case FLOATS -> "floats";
      case ANY -> "any";
    };
  }

  public boolean isNumber() {
    return this == INTEGER || this == FLOAT;
  }

  public boolean isScalar() {
    return isNumber() || this == TRIT;
  }

  public boolean isArray() {
    return this == INTEGERS || this == FLOATS;
  }
}
