package balas.crowny.bytecode;

import balas.crowny.value.Values;

/** A fault in the source, or a value thrown by the running program. */
public final class CrownyError extends RuntimeException {
  private static final long serialVersionUID = 1L;

  public final transient Position position;
  public final transient Object value;

  public CrownyError(Position position, Object value) {
    super(null, null, false, false);
    this.position = position;
    this.value = value;
  }

  @Override
  public String getMessage() {
    return position + ": " + Values.print(value);
  }
}
