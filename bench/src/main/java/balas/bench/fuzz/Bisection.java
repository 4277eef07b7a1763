package balas.bench.fuzz;

import balas.jit.opt.Pipeline;
import balas.jit.tiering.Rationing;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.function.Predicate;

/** Finds the first compilation, and in it the first pass, that makes a program go wrong. */
final class Bisection {
  private Bisection() {}

  /** {@code run} must give the same outcome each time for the same limits. */
  static String blame(Outcome expected, Function<Rationing, Outcome> run) {
    Outcome whole = run.apply(Rationing.NONE);
    String complaint = whole.complaint(expected).orElse(null);
    if (complaint == null) {
      return "no difference from the interpreter";
    }
    Predicate<Rationing> fails = rationing -> run.apply(rationing).complaint(expected).isPresent();
    List<String> attempts = whole.statistics().attempts();
    int count =
        first(attempts.size(), limit -> fails.test(new Rationing(limit, Integer.MAX_VALUE)));
    if (count == 0) {
      return complaint + "\nit differs even when nothing is compiled";
    }
    Pipeline[] passes = Pipeline.values();
    int passCount = first(passes.length, limit -> fails.test(new Rationing(count, limit)));
    return "%s\ncompilation %d of %d: %s\n%s"
        .formatted(
            complaint,
            count,
            attempts.size(),
            attempts.get(count - 1),
            passCount == 0
                ? "wrong without any pass: the graph builder or the back end"
                : "pass: " + passes[passCount - 1]);
  }

  /** The least number for which {@code fails} holds, given that it does for {@code most}. */
  private static int first(int most, IntPredicate fails) {
    int low = 0;
    int high = most;
    while (low < high) {
      int middle = (low + high) >>> 1;
      if (fails.test(middle)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
    return low;
  }
}
