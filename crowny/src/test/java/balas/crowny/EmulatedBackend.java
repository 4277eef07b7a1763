package balas.crowny;

import balas.jit.backend.machine.Processor;
import balas.jit.region.NativeBackend;
import balas.jit.region.Region;
import balas.jit.region.RegionCode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Runs AArch64 code under qemu-user, sending it the state and the arrays for each call. */
record EmulatedBackend(Path folder) implements NativeBackend {
  /** Reads a message, calls the region on it, and sends it back with the exit in its first word. */
  private static final String SERVER =
      """
      .macro transfer call, descriptor, size
        mov x22, 0
      1:mov x0, \\descriptor
        add x1, x21, x22
        sub x2, \\size, x22
        mov x8, \\call
        svc 0
        cmp x0, 0
        b.le quit
        add x22, x22, x0
        cmp x22, \\size
        b.lt 1b
      .endm
      .global _start
      _start:
        ldr x21, =message
        mov x23, 8
        transfer 63, 0, x23
        ldr x23, [x21]
        transfer 63, 0, x23
      .irp n, 0, 1, 2, 3, 4, 5, 6, 7
        ldr x\\n, [x21, 8 * \\n]
        add x\\n, x21, x\\n, lsl 3
      .endr
        bl region
        str x0, [x21]
        transfer 64, 1, x23
        b _start
      quit:
        mov x8, 93
        svc 0
      .ltorg
      region: .incbin "region.bin"
      .bss
      .balign 8
      message: .skip 1 << 20
      """;

  @Override
  public RegionCode compile(Region region, @Nullable Consumer<String> dump) {
    try {
      Path own = Files.createTempDirectory(folder, "region");
      Files.write(own.resolve("region.bin"), Processor.AARCH64.assemble(region, dump));
      Files.writeString(own.resolve("server.s"), SERVER);
      Tools.run(own, "aarch64-linux-gnu-as", "server.s", "-o", "server.o");
      Tools.run(own, "aarch64-linux-gnu-ld", "server.o", "-o", "server");
      return new Server(new ProcessBuilder("qemu-aarch64", own + "/server").start());
    } catch (IOException | InterruptedException e) {
      throw new AssertionError(e);
    }
  }

  /** It ends when its input does, at the latest with the JVM. */
  private record Server(Process process) implements RegionCode {
    @Override
    public int run(long[] state, Object[] arrays) {
      List<Object> parts = new ArrayList<>(List.of(arrays));
      parts.addFirst(state);
      int[] starts = new int[parts.size() + 1];
      starts[0] = 1 + Region.MAX_ARRAYS;
      for (int i = 0; i < parts.size(); i++) {
        starts[i + 1] = starts[i] + java.lang.reflect.Array.getLength(parts.get(i));
      }
      ByteBuffer message = buffer(starts[parts.size()]);
      for (int i = 0; i < parts.size(); i++) {
        message.putLong(i * Long.BYTES, starts[i]);
        if (parts.get(i) instanceof long[] integers) {
          message.asLongBuffer().put(starts[i], integers);
        } else {
          message.asDoubleBuffer().put(starts[i], (double[]) parts.get(i));
        }
      }
      exchange(message.array());
      for (int i = 0; i < parts.size(); i++) {
        if (parts.get(i) instanceof long[] integers) {
          message.asLongBuffer().get(starts[i], integers);
        } else {
          message.asDoubleBuffer().get(starts[i], (double[]) parts.get(i));
        }
      }
      return message.getInt(0);
    }

    private void exchange(byte[] message) {
      try {
        process.getOutputStream().write(buffer(1).putLong(message.length).array());
        process.getOutputStream().write(message);
        process.getOutputStream().flush();
        new java.io.DataInputStream(process.getInputStream()).readFully(message);
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }

    private static ByteBuffer buffer(int words) {
      return ByteBuffer.allocate(words * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
    }

    @Override
    public void close() {
      process.destroy();
    }
  }
}
