package balas.jit.region;

/** A region in a form that runs. */
public interface RegionCode extends AutoCloseable {
  /** Returns the number of the exit taken. {@code arrays} are in the order of the parameters. */
  int run(long[] state, Object[] arrays);

  /** Frees the code now, which otherwise happens once it is unreachable. */
  @Override
  default void close() {}
}
