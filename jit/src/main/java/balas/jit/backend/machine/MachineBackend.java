package balas.jit.backend.machine;

import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;

import balas.jit.region.Downcall;
import balas.jit.region.NativeBackend;
import balas.jit.region.Region;
import balas.jit.region.RegionCode;
import balas.jit.region.Unsupported;
import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.SymbolLookup;
import java.lang.invoke.MethodHandle;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Puts each region's code in pages of its own, which are first writable and then executable. */
public final class MachineBackend implements NativeBackend {
  private static final int READ = 1;
  private static final int WRITE = 2;
  private static final int EXECUTE = 4;
  private static final int PRIVATE_ANONYMOUS = 0x22;

  /**
   * Six integer arguments all travel in registers, where a function ignores those that it does not
   * take. So one handle, which is slow to make, serves every call.
   */
  private final MethodHandle systemCall =
      Linker.nativeLinker()
          .downcallHandle(
              FunctionDescriptor.of(
                  JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_LONG, JAVA_INT, JAVA_INT, JAVA_LONG));

  private final Processor processor;
  private final MemorySegment map = libc("mmap");
  private final MemorySegment protect = libc("mprotect");
  private final MemorySegment unmap = libc("munmap");

  /** Null where the instruction cache follows writes by itself. */
  private final @Nullable MemorySegment flush;

  private MachineBackend(Processor processor) {
    this.processor = processor;
    this.flush =
        processor == Processor.X86_64
            ? null
            : SymbolLookup.libraryLookup("libgcc_s.so.1", Arena.global())
                .findOrThrow("__clear_cache");
  }

  /** Throws {@link Unsupported} except on Linux, on one of the processors. */
  public static MachineBackend forThisMachine() {
    String platform = System.getProperty("os.name") + " " + System.getProperty("os.arch");
    try {
      return switch (platform) {
        case "Linux amd64" -> new MachineBackend(Processor.X86_64);
        case "Linux aarch64" -> new MachineBackend(Processor.AARCH64);
        default -> throw new Unsupported("it does not run on " + platform);
      };
    } catch (IllegalArgumentException | IllegalCallerException e) {
      throw new Unsupported("native calls are not available: " + e.getMessage());
    }
  }

  @Override
  public RegionCode compile(Region region, @Nullable Consumer<String> dump) {
    byte[] code = processor.assemble(region, dump);
    long size = code.length;
    long address = call(map, 0, size, READ | WRITE);
    if (address == -1) {
      throw new Unsupported("there is no memory for its code");
    }
    Downcall function = new Downcall(address, () -> call(unmap, address, size, 0));
    MemorySegment.ofAddress(address).reinterpret(size).copyFrom(MemorySegment.ofArray(code));
    if ((int) call(protect, address, size, READ | EXECUTE) != 0) {
      function.close();
      throw new Unsupported("the system forbids new executable memory");
    }
    if (flush != null) {
      call(flush, address, address + size, 0);
    }
    return function;
  }

  private long call(MemorySegment function, long a, long b, long c) {
    try {
      return (long) systemCall.invokeExact(function, a, b, c, PRIVATE_ANONYMOUS, -1, 0L);
    } catch (Throwable e) {
      throw new IllegalStateException(e);
    }
  }

  private static MemorySegment libc(String name) {
    return Linker.nativeLinker().defaultLookup().findOrThrow(name);
  }
}
