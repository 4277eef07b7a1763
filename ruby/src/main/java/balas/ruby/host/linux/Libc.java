package balas.ruby.host.linux;

import balas.ruby.host.Answer;
import balas.ruby.host.OsError;
import balas.ruby.host.OsString;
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
import org.jspecify.annotations.Nullable;

/**
 * Calls the C library. Linking a signature costs milliseconds, so there is only one: on 64-bit
 * Linux, numbers and pointers travel in the same registers and spare ones are ignored.
 */
@SuppressWarnings("restricted")
final class Libc {
  /** What a function returns, and how it shows failure. */
  enum Result {
    INT,
    LONG,
    UNSIGNED,
    POINTER,
    ERROR_NUMBER
  }

  /** Room for a function to fill, which returns how many bytes it has put there. */
  record Filled(ByteBuffer room) {}

  private static final int MOST_ARGUMENTS = 7;

  /** Apart, so that structures can be made before the linker has started. */
  private static final class Link {
    static final Linker LINKER = Linker.nativeLinker();
    static final MemoryLayout STATE = Linker.Option.captureStateLayout();
    static final int ERRNO = (int) STATE.byteOffset(MemoryLayout.PathElement.groupElement("errno"));
    static final MethodHandle CALL = link();

    private static MethodHandle link() {
      MemoryLayout[] words = new MemoryLayout[MOST_ARGUMENTS];
      Arrays.fill(words, ValueLayout.JAVA_LONG);
      return LINKER.downcallHandle(
          FunctionDescriptor.of(ValueLayout.JAVA_LONG, words),
          Linker.Option.captureCallState("errno"));
    }
  }

  private static final Map<String, Optional<MemorySegment>> SYMBOLS = new ConcurrentHashMap<>();

  private Libc() {}

  static long call(String name, @Nullable Object... arguments) {
    return call(name, Result.INT, arguments);
  }

  /**
   * Takes numbers, null, strings, lists of strings, byte arrays, native memory, {@link Filled}, and
   * buffers, whose remaining bytes are copied in and, unless they are read-only, out.
   */
  static long call(String name, Result kind, @Nullable Object... arguments) {
    Optional<MemorySegment> function = find(name);
    return function.isEmpty() ? OsError.ENOSYS.result() : call(function.get(), kind, arguments);
  }

  static long call(MemorySegment function, Result kind, @Nullable Object... arguments) {
    try (Workspace space = Workspace.take()) {
      MemorySegment state = space.allocate(Link.STATE);
      long[] words = new long[MOST_ARGUMENTS];
      MemorySegment[] copies = new MemorySegment[arguments.length];
      for (int i = 0; i < arguments.length; i++) {
        Object argument = arguments[i];
        if (argument instanceof Number number) {
          words[i] = number.longValue();
        } else if (argument != null) {
          copies[i] = toNative(space, argument);
          words[i] = copies[i].address();
        }
      }
      long result = interpret(kind, invoke(function, state, words), state);
      for (int i = 0; i < arguments.length; i++) {
        if (arguments[i] instanceof ByteBuffer buffer && !buffer.isReadOnly()) {
          MemorySegment.ofBuffer(buffer).copyFrom(copies[i]);
        } else if (arguments[i] instanceof Filled(ByteBuffer room) && result > 0) {
          MemorySegment.copy(
              copies[i], 0, MemorySegment.ofBuffer(room), 0, Math.min(result, room.remaining()));
        }
      }
      return result;
    }
  }

  /** Memory that is neither cleared nor ever freed. Empty if there is none to be had. */
  static MemorySegment allocate(long size) {
    try (Arena arena = Arena.ofConfined()) {
      long[] words = Arrays.copyOf(new long[] {size}, MOST_ARGUMENTS);
      long address = invoke(find("malloc").orElseThrow(), arena.allocate(Link.STATE), words);
      return MemorySegment.ofAddress(address).reinterpret(address == 0 ? 0 : size);
    }
  }

  /** For a function whose -1 is a failure only if it has set errno. */
  static Answer<Long> ask(String name, Result kind, int first, int second) {
    struct(call("__errno_location", Result.POINTER), Integer.BYTES).putInt(0, 0);
    try (Arena arena = Arena.ofConfined()) {
      MemorySegment state = arena.allocate(Link.STATE);
      long[] words = Arrays.copyOf(new long[] {first, second}, MOST_ARGUMENTS);
      long result = invoke(find(name).orElseThrow(), state, words);
      long value = kind == Result.INT ? (int) result : result;
      // The JVM may leave an errno of its own, but not one of these.
      long error = value == -1 ? -errno(state) : 0;
      return error == OsError.EINVAL.result()
              || error == OsError.EBADF.result()
              || error == OsError.ESRCH.result()
          ? Answer.failed(error)
          : new Answer<>(0, value);
    }
  }

  static Optional<MemorySegment> find(String name) {
    Optional<MemorySegment> function = SYMBOLS.get(name);
    if (function == null) {
      function = Link.LINKER.defaultLookup().find(name);
      SYMBOLS.put(name, function);
    }
    return function;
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

  /** A C structure for a call to fill or read. */
  static ByteBuffer struct(int size) {
    return ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
  }

  /** A view of memory that the C library owns. */
  static ByteBuffer struct(long address, int size) {
    return MemorySegment.ofAddress(address)
        .reinterpret(size)
        .asByteBuffer()
        .order(ByteOrder.nativeOrder());
  }

  static long pointerAt(long address) {
    return struct(address, Long.BYTES).getLong(0);
  }

  static byte[] bytes(long address, int length) {
    byte[] bytes = new byte[length];
    struct(address, length).get(bytes);
    return bytes;
  }

  /** Empty for a null pointer. */
  static String string(long address) {
    if (address == 0) {
      return "";
    }
    byte[] bytes = bytes(address, (int) call("strlen", Result.LONG, address));
    return OsString.decode(bytes, 0, bytes.length);
  }

  /** The text in a structure, up to its zero byte. */
  static String string(ByteBuffer struct, int start) {
    int end = start;
    while (struct.get(end) != 0) {
      end++;
    }
    return OsString.decode(struct.array(), start, end - start);
  }

  private static long invoke(MemorySegment function, MemorySegment state, long[] words) {
    try {
      return (long)
          Link.CALL.invokeExact(
              function, state, words[0], words[1], words[2], words[3], words[4], words[5],
              words[6]);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  private static int errno(MemorySegment state) {
    return state.asByteBuffer().order(ByteOrder.nativeOrder()).getInt(Link.ERRNO);
  }

  private static long interpret(Result kind, long result, MemorySegment state) {
    return switch (kind) {
      case INT -> (int) result == -1 ? -errno(state) : (int) result;
      case LONG -> result == -1 ? -errno(state) : result;
      case UNSIGNED -> result & 0xffffffffL;
      case POINTER -> result == 0 ? -errno(state) : result;
      case ERROR_NUMBER -> -(long) (int) result;
    };
  }

  private static MemorySegment toNative(Workspace space, Object value) {
    if (value instanceof MemorySegment memory) {
      return memory;
    } else if (value instanceof Filled(ByteBuffer room)) {
      return space.allocate(room.remaining(), Long.BYTES);
    } else if (value instanceof ByteBuffer buffer) {
      return space
          .allocate(buffer.remaining(), Long.BYTES)
          .copyFrom(MemorySegment.ofBuffer(buffer));
    } else if (value instanceof List<?> strings) {
      ByteBuffer pointers = struct((strings.size() + 1) * Long.BYTES);
      for (Object string : strings) {
        pointers.putLong(toNative(space, string).address());
      }
      return toNative(space, pointers.rewind());
    }
    byte[] bytes = value instanceof String text ? OsString.encode(text) : (byte[]) value;
    byte[] ended = Arrays.copyOf(bytes, bytes.length + 1);
    return space.allocate(ended.length, Long.BYTES).copyFrom(MemorySegment.ofArray(ended));
  }
}
