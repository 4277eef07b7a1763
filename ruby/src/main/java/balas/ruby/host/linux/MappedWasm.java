package balas.ruby.host.linux;

import balas.ruby.host.Abi;
import balas.ruby.host.Wasm;
import balas.ruby.host.WasmImage;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Runs a {@link WasmImage}. */
final class MappedWasm implements Wasm {
  private static final int READ_WRITE = 3;
  private static final int READ_EXECUTE = 5;
  private static final int PRIVATE_FIXED = 0x12;
  private static final int PRIVATE_ANONYMOUS_UNRESERVED = 0x4022;

  /** The module may use a quarter. The rest is for the C library and for signal handlers. */
  private static final int STACK_SIZE = 1 << 20;

  private final long start;
  private final int size;
  private final ByteBuffer image;
  private final int memory;
  private final MemorySegment entry;
  private final Map<String, Long> exports = new HashMap<>();

  private MappedWasm(long start, int size) {
    this.start = start;
    this.size = size;
    this.image = Libc.struct(start, size);
    this.memory = (int) image.getLong(WasmImage.MEMORY);
    this.entry = MemorySegment.ofAddress(start + image.getLong(WasmImage.ENTRY));
    for (int at = image.getInt(WasmImage.POINTERS); image.getInt(at) >= 0; at += Integer.BYTES) {
      int pointer = image.getInt(at);
      image.putLong(pointer, start + image.getLong(pointer));
    }
    String[] words = Libc.string(start + image.getInt(WasmImage.EXPORTS)).split(" ", -1);
    for (int i = 0; i < words.length; i += 2) {
      exports.put(words[i], start + Integer.parseInt(words[i + 1]));
    }
    image.putLong(WasmImage.STACK_LIMIT, start - STACK_SIZE / 4);
    image.putLong(WasmImage.MEMMOVE, Libc.find("memmove").orElseThrow().address());
    image.putLong(WasmImage.MEMSET, Libc.find("memset").orElseThrow().address());
  }

  /** Null if the file is missing, or the system lacks the room or forbids running it. */
  static @Nullable Wasm load(String path) {
    long file = Libc.call("open", path, Abi.O_RDONLY | Linux.O_CLOEXEC);
    if (file < 0) {
      return null;
    }
    try {
      long length = Libc.call("lseek", Libc.Result.LONG, file, 0, Abi.SEEK_END);
      int size = (int) length + WasmImage.MOST_PAGES * WasmImage.PAGE_SIZE;
      long stack = map(0, STACK_SIZE + size, PRIVATE_ANONYMOUS_UNRESERVED, -1);
      if (stack < 0) {
        return null;
      } else if (map(stack + STACK_SIZE, length, PRIVATE_FIXED, file) < 0) {
        unmap(stack + STACK_SIZE, size);
        return null;
      }
      return new MappedWasm(stack + STACK_SIZE, size).executable();
    } finally {
      Libc.call("close", file);
    }
  }

  private @Nullable Wasm executable() {
    int code = image.getInt(WasmImage.CODE);
    if (Libc.call("mprotect", start + code, memory - code, READ_EXECUTE) < 0) {
      close();
      return null;
    }
    return this;
  }

  private static long map(long address, long length, int flags, long file) {
    return Libc.call("mmap", Libc.Result.LONG, address, length, READ_WRITE, flags, file, 0);
  }

  private static void unmap(long start, int size) {
    Libc.call("munmap", start - STACK_SIZE, STACK_SIZE + size);
  }

  @Override
  public int call(String function, long... arguments) {
    Long callee = exports.get(function);
    if (callee == null) {
      throw new IllegalArgumentException(function);
    }
    image.putLong(WasmImage.CALLEE, callee);
    long[] words = Arrays.copyOf(arguments, 4);
    long result =
        Libc.call(
            entry,
            Libc.Result.UNSIGNED,
            start + memory,
            start,
            words[0],
            words[1],
            words[2],
            words[3]);
    if (image.getLong(WasmImage.INTERRUPT) != 0) {
      throw new Trap("stopped");
    }
    return (int) result;
  }

  @Override
  public void write(int address, byte[] bytes) {
    memory().put(address, bytes);
  }

  @Override
  public byte[] read(int address, int length) {
    byte[] bytes = new byte[length];
    memory().get(address, bytes);
    return bytes;
  }

  private ByteBuffer memory() {
    return image.slice(memory, image.getInt(WasmImage.PAGES) * WasmImage.PAGE_SIZE);
  }

  @Override
  public void close() {
    unmap(start, size);
  }
}
