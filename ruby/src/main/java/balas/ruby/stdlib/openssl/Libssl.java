package balas.ruby.stdlib.openssl;

import static java.lang.foreign.ValueLayout.JAVA_BYTE;
import static java.lang.foreign.ValueLayout.JAVA_INT_UNALIGNED;
import static java.lang.foreign.ValueLayout.JAVA_LONG_UNALIGNED;

import balas.ruby.host.SharedLibrary;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyString;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The loaded library and its memory, with no checks. */
@SuppressWarnings("restricted")
final class Libssl {
  private static final @Nullable SharedLibrary LIBRARY = SharedLibrary.open("ssl", 3);
  private static final MemorySegment MEMORY = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);
  private static final MemorySegment UNREAD_ERRNO = Arena.global().allocate(Long.BYTES, Long.BYTES);
  private static final Map<String, Long> FUNCTIONS = new ConcurrentHashMap<>();

  private Libssl() {}

  static boolean isPresent() {
    return LIBRARY != null;
  }

  /** Zero if this version lacks it. */
  static long find(String name) {
    Long known = FUNCTIONS.get(name);
    if (known == null) {
      known = Objects.requireNonNull(LIBRARY).find(name);
      FUNCTIONS.put(name, known);
    }
    return known;
  }

  static long call(String name, long... words) {
    return call(find(name), words);
  }

  static long call(long function, long... words) {
    return SharedLibrary.call(
        function, UNREAD_ERRNO, Arrays.copyOf(words, SharedLibrary.MOST_WORDS));
  }

  static MemorySegment memory(long address, long length) {
    return MEMORY.asSlice(address, length);
  }

  static long longAt(long address) {
    return MEMORY.get(JAVA_LONG_UNALIGNED, address);
  }

  static int intAt(long address) {
    return MEMORY.get(JAVA_INT_UNALIGNED, address);
  }

  static void putLong(long address, long value) {
    MEMORY.set(JAVA_LONG_UNALIGNED, address, value);
  }

  static void put(long address, byte[] bytes, int start, int length) {
    MemorySegment.copy(bytes, start, MEMORY, JAVA_BYTE, address, length);
  }

  static byte[] bytes(long address, long length) {
    byte[] bytes = new byte[Math.toIntExact(length)];
    MemorySegment.copy(MEMORY, JAVA_BYTE, address, bytes, 0, bytes.length);
    return bytes;
  }

  static RubyString string(Context ctx, long address, long length) {
    return OpenSslLibrary.binary(ctx, bytes(address, length));
  }

  /** Up to its zero byte. */
  static byte[] text(long address) {
    return bytes(address, address == 0 ? 0 : call("OPENSSL_strnlen", address, Integer.MAX_VALUE));
  }
}
