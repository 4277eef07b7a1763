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
}
