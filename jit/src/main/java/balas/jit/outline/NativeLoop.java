package balas.jit.outline;

import balas.jit.region.NativeRegion;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What JVM code calls to run a {@link LoopCopy}: it sets each parameter, runs, and reads the loop's
 * variables back. No guest code runs in between, so the guest's lock makes one instance enough.
 */
public final class NativeLoop {
  private static final int ENTRY_LENGTH = 3;
  static final int LOG_LENGTH = 1024 * ENTRY_LENGTH;

  private final NativeRegion region;
  private final int variables;
  private final List<Integer> storedArrays;
  private final long[] log = new long[LOG_LENGTH];
  private final @Nullable Object[] arrays;

  /** A reference is known to the region by its first place here. */
  private final @Nullable Object[] references;

  private long runsLeft;

  NativeLoop(NativeRegion region, LoopCopy copy, int variables, long runs) {
    this.runsLeft = runs;
    this.region = region;
    this.variables = variables;
    this.storedArrays = copy.storedArrays;
    this.arrays = new Object[copy.graph.parameters.size()];
    this.references = new Object[arrays.length];
  }

  /** Asked before each run. */
  public boolean isWanted() {
    if (runsLeft == 0) {
      return false;
    }
    runsLeft--;
    return true;
  }

  public void set(int parameter, long bits) {
    region.set(parameter, bits);
  }

  public void setArray(int parameter, Object array) {
    arrays[parameter] = array;
    region.setArray(parameter, array);
  }

  /** Must be called in the order of the parameters. */
  public void setReference(int parameter, @Nullable Object reference) {
    references[parameter] = reference;
    int first = 0;
    while (references[first] != reference) {
      first++;
    }
    region.set(parameter, first);
  }

  /** Returns false if the gate has rejected the code, and nothing was run. */
  public boolean run() {
    region.setArray(0, log);
    if (region.run() == NativeRegion.REJECTED) {
      runsLeft = 0;
      return false;
    }
    for (int store = storedArrays.size() - 1; store >= 0; store--) {
      undo(
          arrays[storedArrays.get(store)],
          (int) result(variables + 1 + 2 * store),
          result(variables + 2 + 2 * store));
    }
    for (int at = 0; at < result(variables); at += ENTRY_LENGTH) {
      Object[] array = (Object[]) Objects.requireNonNull(references[(int) log[at]]);
      array[(int) log[at + 1]] = references[(int) log[at + 2]];
    }
    return true;
  }

  private static void undo(@Nullable Object array, int index, long bits) {
    if (index >= 0 && array instanceof long[] integers) {
      integers[index] = bits;
    } else if (index >= 0 && array instanceof double[] floats) {
      floats[index] = Double.longBitsToDouble(bits);
    }
  }

  public long result(int variable) {
    return region.result(variable);
  }

  public @Nullable Object referenceResult(int variable) {
    return references[(int) result(variable)];
  }

  /** Lets go of the guest's objects. */
  public void clear() {
    Arrays.fill(arrays, null);
    Arrays.fill(references, null);
  }
}
