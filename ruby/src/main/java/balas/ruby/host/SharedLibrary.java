package balas.ruby.host;

import static java.lang.foreign.ValueLayout.ADDRESS;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/**
 * A library of the system whose functions take and give only words. Linking a signature costs
 * milliseconds, so all share one, and ignore the words that they do not need.
 */
@SuppressWarnings("restricted")
public final class SharedLibrary {
  public static final int MOST_WORDS = 10;
  private static final int CALLBACK_WORDS = 6;
  private static final MethodHandle CALL =
      Linker.nativeLinker()
          .downcallHandle(words(MOST_WORDS), Linker.Option.captureCallState("errno"));

  /** Apart, since few programs need it. */
  private static final class Filter {
    static final MethodHandle CALL =
        Linker.nativeLinker()
            .downcallHandle(
                FunctionDescriptor.of(JAVA_INT, JAVA_LONG, ADDRESS, ADDRESS, ADDRESS, JAVA_INT),
                Linker.Option.critical(true));
  }

  /** Apart too. It is quicker for leaving errno alone. */
  private static final class Plain {
    static final MethodHandle CALL = Linker.nativeLinker().downcallHandle(words(4));
  }

  private final SymbolLookup symbols;

  private SharedLibrary(SymbolLookup symbols) {
    this.symbols = symbols;
  }

  /** Null if the system lacks it. It is never unloaded. */
  public static @Nullable SharedLibrary open(String name, int version) {
    try {
      return new SharedLibrary(
          SymbolLookup.libraryLookup(Platform.CURRENT.libraryFile(name, version), Arena.global()));
    } catch (IllegalArgumentException missing) {
      return null;
    }
  }

  private static FunctionDescriptor words(int count) {
    MemoryLayout[] words = new MemoryLayout[count];
    Arrays.fill(words, JAVA_LONG);
    return FunctionDescriptor.of(JAVA_LONG, words);
  }

  /** The address of a function, here or in a library that this one needs; or zero. */
  public long find(String name) {
    return symbols.find(name).orElse(MemorySegment.NULL).address();
  }

  /** Leaves errno in the first four bytes of {@code state}. */
  public static long call(long function, MemorySegment state, long[] words) {
    try {
      return (long)
          CALL.invokeExact(
              MemorySegment.ofAddress(function),
              state,
              words[0],
              words[1],
              words[2],
              words[3],
              words[4],
              words[5],
              words[6],
              words[7],
              words[8],
              words[9]);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  public static long call(long function, long a, long b, long c, long d) {
    try {
      return (long) Plain.CALL.invokeExact(MemorySegment.ofAddress(function), a, b, c, d);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /**
   * For {@code f(state, out, &count, in, length)}, on the heap's own bytes. The collector waits for
   * it.
   */
  public static int filter(
      long function, long state, MemorySegment out, int[] count, MemorySegment in) {
    try {
      return (int)
          Filter.CALL.invokeExact(
              MemorySegment.ofAddress(function),
              state,
              out,
              MemorySegment.ofArray(count),
              in,
              (int) in.byteSize());
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /**
   * The address of a C function that runs {@code target}, which must not throw. It lasts for ever.
   */
  public static long callback(ToLongFunction<long[]> target) {
    try {
      MethodHandle apply =
          MethodHandles.publicLookup()
              .findVirtual(
                  ToLongFunction.class,
                  "applyAsLong",
                  MethodType.methodType(long.class, Object.class))
              .bindTo(target)
              .asType(MethodType.methodType(long.class, long[].class))
              .asCollector(long[].class, CALLBACK_WORDS);
      return Linker.nativeLinker()
          .upcallStub(apply, words(CALLBACK_WORDS), Arena.global())
          .address();
    } catch (ReflectiveOperationException e) {
      throw unchecked(e);
    }
  }

  private static RuntimeException unchecked(Throwable thrown) {
    if (thrown instanceof Error error) {
      throw error;
    }
    return thrown instanceof RuntimeException known ? known : new IllegalStateException(thrown);
  }
}
