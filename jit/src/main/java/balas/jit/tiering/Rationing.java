package balas.jit.tiering;

/**
 * How much the compiler may do, so that a wrong answer can be traced to the step that brings it.
 *
 * @param compilations how many are started; the rest of the program is interpreted
 * @param passes how many passes the last of those gets
 */
public record Rationing(int compilations, int passes) {
  public static final Rationing NONE = new Rationing(Integer.MAX_VALUE, Integer.MAX_VALUE);

  /** {@code compilation} counts from 1. */
  public int passesFor(int compilation) {
    return compilation == compilations ? passes : Integer.MAX_VALUE;
  }
}
