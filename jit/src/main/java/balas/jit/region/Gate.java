package balas.jit.region;

import java.util.Arrays;
import java.util.IdentityHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Compares the first steps of some code with the reference, each on its own copy of the state. */
final class Gate {
  private static final long FUEL = 32;
  private static final long OVERDRAFT = -256;

  private record Outcome(int exit, Object[] values, Object[] arrays) {}

  private Gate() {}

  /** What differs, or null. */
  static @Nullable String mismatch(Region region, RegionCode code, long[] state, Object[] arrays) {
    Outcome expected = trial(region, new Evaluator(region), state, arrays);
    Outcome actual = trial(region, code, state, arrays);
    if (expected.exit != actual.exit) {
      return "it took exit " + actual.exit + " instead of " + expected.exit;
    } else if (!Arrays.equals(expected.values, actual.values)) {
      return "it gave %s instead of %s"
          .formatted(Arrays.toString(actual.values), Arrays.toString(expected.values));
    }
    return Arrays.deepEquals(expected.arrays, actual.arrays) ? null : "an array came out wrong";
  }

  private static Outcome trial(Region region, RegionCode code, long[] state, Object[] arrays) {
    // Two parameters may be one array, and then so must their copies.
    Map<Object, Object> copied = new IdentityHashMap<>();
    Object[] copies = new Object[arrays.length];
    for (int i = 0; i < copies.length; i++) {
      copies[i] = copied.computeIfAbsent(arrays[i], Gate::copy);
    }
    long[] own = state.clone();
    own[Region.FUEL] = FUEL;
    own[Region.OVERDRAFT] = OVERDRAFT;
    int exit = code.run(own, copies);
    boolean exists = exit >= 0 && exit < region.exits.size();
    return new Outcome(exit, exists ? region.values(exit, own) : new Object[0], copies);
  }

  private static Object copy(Object array) {
    return array instanceof long[] integers ? integers.clone() : ((double[]) array).clone();
  }
}
