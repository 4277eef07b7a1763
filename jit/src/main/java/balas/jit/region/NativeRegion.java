package balas.jit.region;

import balas.jit.ir.Exit;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Native code with its state. Set each parameter, run it, then read the exit's values. */
public final class NativeRegion implements AutoCloseable {
  /** What {@link #run} gives, having changed nothing, if the code failed the gate. */
  public static final int REJECTED = -1;

  /** Native code holds up the collector, so it returns after this many iterations or calls. */
  private static final long FUEL = 1 << 18;

  private static final long OVERDRAFT = -(1L << 25);

  private final Region region;
  private final RegionCode code;
  private final Consumer<String> onRejection;
  private final long[] state;
  private final @Nullable Object[] arrays;
  private final int[] arrayOfParameter;
  private boolean examined;
  private boolean rejected;

  public NativeRegion(Region region, RegionCode code, Consumer<String> onRejection) {
    this.region = region;
    this.code = code;
    this.onRejection = onRejection;
    this.state = region.newState();
    this.arrays = new Object[region.arrays.size()];
    this.arrayOfParameter =
        region.root.parameters.stream().mapToInt(region.arrays::indexOf).toArray();
  }

  public void set(int parameter, long bits) {
    state[Region.PARAMETERS + parameter] = bits;
  }

  public void setArray(int parameter, Object array) {
    arrays[arrayOfParameter[parameter]] = array;
    set(parameter, array instanceof long[] all ? all.length : ((double[]) array).length);
  }

  /** Returns the number of the exit taken, or {@link #REJECTED}. */
  @SuppressWarnings("NullAway") // The caller has set every array.
  public int run() {
    if (!examined) {
      String mismatch = Gate.mismatch(region, code, state, arrays);
      examined = true;
      if (mismatch != null) {
        close();
        onRejection.accept(mismatch);
      }
    }
    state[Region.FUEL] = FUEL;
    state[Region.OVERDRAFT] = OVERDRAFT;
    int exit = rejected ? REJECTED : code.run(state, arrays);
    Arrays.fill(arrays, null);
    return exit;
  }

  public Exit exit(int number) {
    return region.exits.get(number);
  }

  /** The bits of one value of the last exit. */
  public long result(int index) {
    return state[region.results + index];
  }

  public Object[] values(int exit) {
    return region.values(exit, state);
  }

  @Override
  public void close() {
    if (!rejected) {
      rejected = true;
      code.close();
    }
  }
}
