package balas.ruby.capi.bridge;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** The process's memory, unchecked as C has it. */
@SuppressWarnings("restricted")
public final class Memory {
  private static final MemorySegment ALL = MemorySegment.NULL.reinterpret(Long.MAX_VALUE);

  private Memory() {}

  public static long word(long address) {
    return ALL.get(ValueLayout.JAVA_LONG_UNALIGNED, address);
  }

  public static void setWord(long address, long word) {
    ALL.set(ValueLayout.JAVA_LONG_UNALIGNED, address, word);
  }

  public static int integer(long address) {
    return ALL.get(ValueLayout.JAVA_INT_UNALIGNED, address);
  }

  public static void setInteger(long address, int number) {
    ALL.set(ValueLayout.JAVA_INT_UNALIGNED, address, number);
  }

  public static byte[] read(long address, int count) {
    byte[] bytes = new byte[count];
    read(address, bytes, 0, count);
    return bytes;
  }

  static void read(long address, byte[] into, int from, int count) {
    MemorySegment.copy(ALL, ValueLayout.JAVA_BYTE, address, into, from, count);
  }

  public static void write(long address, byte[] bytes, int from, int count) {
    MemorySegment.copy(bytes, from, ALL, ValueLayout.JAVA_BYTE, address, count);
  }

  static boolean holds(long address, byte[] bytes, int from, int count) {
    return MemorySegment.mismatch(
            ALL, address, address + count, MemorySegment.ofArray(bytes), from, from + count)
        < 0;
  }

  static void clear(long address, long count) {
    ALL.asSlice(address, count).fill((byte) 0);
  }

  /** Of a C string. */
  static int length(long address) {
    int length = 0;
    while (ALL.get(ValueLayout.JAVA_BYTE, address + length) != 0) {
      length++;
    }
    return length;
  }

  public static @Nullable String text(long address) {
    return address == 0 ? null : new String(read(address, length(address)), StandardCharsets.UTF_8);
  }
}
