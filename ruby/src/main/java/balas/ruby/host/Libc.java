package balas.ruby.host;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemoryLayout;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Calls the C library. Linking a signature costs milliseconds, so there is only one: on 64-bit
 * Linux, numbers and pointers travel in the same registers and spare ones are ignored.
 */
@SuppressWarnings("restricted")
final class Libc {
  private static final int MOST_ARGUMENTS = 7;
  private static final Linker LINKER = Linker.nativeLinker();
  private static final MemoryLayout CALL_STATE = Linker.Option.captureStateLayout();
  private static final long ERRNO =
      CALL_STATE.byteOffset(MemoryLayout.PathElement.groupElement("errno"));
  private static final MethodHandle CALL = link();
  private static final Map<String, Optional<MemorySegment>> SYMBOLS = new ConcurrentHashMap<>();

  private Libc() {}

  private static MethodHandle link() {
    MemoryLayout[] words = new MemoryLayout[MOST_ARGUMENTS];
    Arrays.fill(words, ValueLayout.JAVA_LONG);
    return LINKER.downcallHandle(
        FunctionDescriptor.of(ValueLayout.JAVA_LONG, words),
        Linker.Option.captureCallState("errno"));
  }

  /** Takes numbers, strings, lists of strings, buffers and native memory. */
  static long call(String name, SystemCall.Result kind, Object... arguments) {
    Optional<MemorySegment> function = SYMBOLS.get(name);
    if (function == null) {
      function = LINKER.defaultLookup().find(name);
      SYMBOLS.put(name, function);
    }
    if (function.isEmpty()) {
      return OsError.ENOSYS.result();
    }
    try (Arena arena = Arena.ofConfined()) {
      long[] words = new long[MOST_ARGUMENTS];
      MemorySegment[] copies = new MemorySegment[arguments.length];
      for (int i = 0; i < arguments.length; i++) {
        if (arguments[i] instanceof Number number) {
          words[i] = number.longValue();
        } else {
          copies[i] = toNative(arena, arguments[i]);
          words[i] = copies[i].address();
        }
      }
      MemorySegment state = arena.allocate(CALL_STATE);
      long result = invoke(function.get(), state, words);
      for (int i = 0; i < arguments.length; i++) {
        if (arguments[i] instanceof ByteBuffer buffer && !buffer.isReadOnly()) {
          MemorySegment.ofBuffer(buffer).copyFrom(copies[i]);
        }
      }
      return interpret(
          kind, result, state.asByteBuffer().order(ByteOrder.nativeOrder()).getInt((int) ERRNO));
    }
  }

  /** Lets {@link #call} reach a function of another library. False if the system lacks it. */
  static boolean load(String library, String name) {
    try {
      return SYMBOLS
          .computeIfAbsent(
              name, key -> SymbolLookup.libraryLookup(library, Arena.global()).find(key))
          .isPresent();
    } catch (IllegalArgumentException noSuchLibrary) {
      return false;
    }
  }

  static long call(SystemCall function, Object... arguments) {
    return call(function.symbol(), function.result, arguments);
  }

  /** Has the signal do nothing but end the call that it comes in. */
  static long catchSignal(int number) {
    long harmless = LINKER.defaultLookup().findOrThrow("getpid").address();
    ByteBuffer action = Linux.struct(Linux.SIGACTION_SIZE).putLong(0, harmless);
    return call("sigaction", SystemCall.Result.INT, number, action, 0);
  }

  /** A view of memory that the C library owns. */
  static ByteBuffer struct(long address, int size) {
    return MemorySegment.ofAddress(address)
        .reinterpret(size)
        .asByteBuffer()
        .order(ByteOrder.nativeOrder());
  }

  static String string(long address) {
    byte[] bytes = new byte[(int) call("strlen", SystemCall.Result.LONG, address)];
    struct(address, bytes.length).get(bytes);
    return OsString.decode(bytes, 0, bytes.length);
  }

  private static long invoke(MemorySegment function, MemorySegment state, long[] words) {
    try {
      return (long)
          CALL.invokeExact(
              function, state, words[0], words[1], words[2], words[3], words[4], words[5],
              words[6]);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  private static long interpret(SystemCall.Result kind, long result, int errno) {
    return switch (kind) {
      case INT -> (int) result == -1 ? -errno : (int) result;
      case LONG -> result == -1 ? -errno : result;
      case UNSIGNED -> result & 0xffffffffL;
      case POINTER -> result == 0 ? -errno : result;
      case ERROR_NUMBER -> -(long) (int) result;
      case PRIORITY ->
          (int) result == -1 && (errno == OsError.ESRCH.number || errno == OsError.EINVAL.number)
              ? -errno
              : (long) (int) result + SystemCall.PRIORITY_BIAS;
    };
  }

  private static MemorySegment toNative(Arena arena, Object value) {
    if (value instanceof MemorySegment memory) {
      return memory;
    } else if (value instanceof ByteBuffer buffer) {
      return arena
          .allocate(buffer.remaining(), Long.BYTES)
          .copyFrom(MemorySegment.ofBuffer(buffer));
    } else if (value instanceof List<?> strings) {
      ByteBuffer pointers = Linux.struct((strings.size() + 1) * Long.BYTES);
      for (Object string : strings) {
        pointers.putLong(toNative(arena, string).address());
      }
      return toNative(arena, pointers.rewind());
    }
    byte[] bytes = OsString.encode((String) value);
    return arena.allocate(bytes.length + 1L).copyFrom(MemorySegment.ofArray(bytes));
  }
}
