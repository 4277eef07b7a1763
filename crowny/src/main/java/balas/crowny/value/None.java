package balas.crowny.value;

/** The value of what has no value. */
public enum None {
  NONE;

  @Override
  public String toString() {
    return "없음";
  }
}
