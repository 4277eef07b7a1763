package balas.jit.tiering;

import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * How much the compiler may do, so that a wrong answer can be traced to the step that brings it.
 *
 * @param compilations how many are started; the rest of the program is interpreted
 * @param passes how many passes the last of those gets
 * @param roots which methods and blocks, by their descriptions, a compilation may start from; null
 *     for all
 */
public record Rationing(int compilations, int passes, @Nullable Predicate<String> roots) {
  public static final Rationing NONE = new Rationing(Integer.MAX_VALUE, Integer.MAX_VALUE);

  public Rationing(int compilations, int passes) {
    this(compilations, passes, null);
  }

  public boolean admits(Object root) {
    return roots == null || roots.test(root.toString());
  }

  /** {@code compilation} counts from 1. */
  public int passesFor(int compilation) {
    return compilation == compilations ? passes : Integer.MAX_VALUE;
  }
}
