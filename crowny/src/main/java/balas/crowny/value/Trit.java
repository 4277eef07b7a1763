package balas.crowny.value;

/** A truth value. */
public enum Trit {
  NEGATIVE("▼"),
  ZERO("■"),
  POSITIVE("▲");

  private final String symbol;

  Trit(String symbol) {
    this.symbol = symbol;
  }

  public static Trit ofSign(long sign) {
    return sign > 0 ? POSITIVE : sign == 0 ? ZERO : NEGATIVE;
  }

  public static Trit of(boolean holds) {
    return holds ? POSITIVE : NEGATIVE;
  }

  public long sign() {
    return this == POSITIVE ? 1 : this == ZERO ? 0 : -1;
  }

  @Override
  public String toString() {
    return symbol;
  }
}
