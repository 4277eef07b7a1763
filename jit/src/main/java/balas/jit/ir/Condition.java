package balas.jit.ir;

/** A comparison. All but {@code NOT_EQUAL} are false for NaN. */
public enum Condition {
  EQUAL,
  NOT_EQUAL,
  LESS,
  LESS_EQUAL,
  GREATER,
  GREATER_EQUAL;

  public boolean holds(boolean less, boolean equal, boolean greater) {
    return switch (this) {
      case EQUAL -> equal;
      case NOT_EQUAL -> !equal;
      case LESS -> less;
      case LESS_EQUAL -> less || equal;
      case GREATER -> greater;
      case GREATER_EQUAL -> greater || equal;
    };
  }

  /** The one that holds for the operands the other way round. */
  public Condition mirrored() {
    return switch (this) {
      case LESS -> GREATER;
      case LESS_EQUAL -> GREATER_EQUAL;
      case GREATER -> LESS;
      case GREATER_EQUAL -> LESS_EQUAL;
      case EQUAL, NOT_EQUAL -> this;
    };
  }

  public Condition negatedForIntegers() {
    return switch (this) {
      case EQUAL -> NOT_EQUAL;
      case NOT_EQUAL -> EQUAL;
      case LESS -> GREATER_EQUAL;
      case LESS_EQUAL -> GREATER;
      case GREATER -> LESS_EQUAL;
      case GREATER_EQUAL -> LESS;
    };
  }
}
