package balas.jit.region;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;

import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.util.Collections;

/**
 * A native function that takes the state and the arrays. The call is critical: it gets the Java
 * arrays themselves, and the collector waits until it returns.
 */
public final class Downcall implements RegionCode {
  private static final Cleaner CLEANER = Cleaner.create();
  private static final MethodHandle CALL =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  JAVA_INT,
                  Collections.nCopies(1 + Region.MAX_ARRAYS, ADDRESS).toArray(MemoryLayout[]::new)),
              Linker.Option.critical(true));

  private final MemorySegment function;
  private final Cleaner.Cleanable release;

  /** {@code release} frees the function's memory. */
  public Downcall(long address, Runnable release) {
    this.function = MemorySegment.ofAddress(address);
    this.release = CLEANER.register(this, release);
  }

  @Override
  public int run(long[] state, Object[] arrays) {
    try {
      return (int)
          CALL.invokeExact(
              function,
              MemorySegment.ofArray(state),
              segment(arrays, 0),
              segment(arrays, 1),
              segment(arrays, 2),
              segment(arrays, 3),
              segment(arrays, 4),
              segment(arrays, 5),
              segment(arrays, 6));
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    } finally {
      Reference.reachabilityFence(this);
    }
  }

  private static MemorySegment segment(Object[] arrays, int index) {
    if (index >= arrays.length) {
      return MemorySegment.NULL;
    }
    return arrays[index] instanceof long[] integers
        ? MemorySegment.ofArray(integers)
        : MemorySegment.ofArray((double[]) arrays[index]);
  }

  @Override
  public void close() {
    release.clean();
  }
}
