package balas.ruby.host.linux;

import java.io.File;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Takes QUIT from HotSpot, which would dump its threads and lets no Java code handle it. A handler
 * of three instructions raises STKFLT in its place, which Linux never sends and Java may hear.
 */
final class QuitRelay implements Runnable {
  static final int QUIT = 3;

  private static final int STKFLT = 16;
  private static final int PAGE = 4096;
  private static final int READ_WRITE = 3;
  private static final int READ_EXECUTE = 5;
  private static final int PRIVATE_ANONYMOUS = 0x22;

  /** An action that stands for the address of the relay. */
  private static final long RELAYED = -1;

  private volatile long action;
  private long relay;
  private volatile long hotSpotsHandler;

  /** With no listener, the signal is ignored. */
  void listen(@Nullable Runnable listener, boolean atOnce) {
    if (Linux.PRESENT) {
      if (listener != null) {
        LinuxSignals.install("STKFLT", signal -> hear(listener));
      }
      setAction(listener == null ? LinuxSignals.IGNORED : RELAYED, atOnce);
    }
  }

  /** A start need not wait for the C library. */
  void setAction(long wanted, boolean atOnce) {
    action = wanted;
    if (atOnce) {
      run();
    } else {
      Thread installer = new Thread(this, "balas-quit");
      installer.setDaemon(true);
      installer.start();
    }
  }

  @Override
  public synchronized void run() {
    if (relay == 0) {
      relay = assemble();
    }
    long wanted = action;
    long before = LinuxSignals.setHandler(QUIT, wanted == RELAYED ? relay : wanted);
    if (hotSpotsHandler == 0) {
      hotSpotsHandler = before;
    }
  }

  private static long assemble() {
    long page = Libc.call("mmap", Libc.Result.LONG, null, PAGE, READ_WRITE, PRIVATE_ANONYMOUS, -1);
    if (page < 0) {
      return LinuxSignals.SYSTEM_DEFAULT;
    }
    long raise = Libc.find("raise").orElseThrow().address();
    ByteBuffer code = Libc.struct(page, PAGE);
    if (Numbers.ARM) {
      // mov w0, #STKFLT; ldr x16, raise; br x16; nop
      code.putInt(0x52800000 | STKFLT << 5).putInt(0x58000070).putInt(0xd61f0200);
      code.putInt(0xd503201f).putLong(raise);
    } else {
      // mov edi, STKFLT; mov rax, raise; jmp rax
      code.put((byte) 0xbf).putInt(STKFLT).putShort((short) 0xb848).putLong(raise);
      code.putShort((short) 0xe0ff);
    }
    return Libc.call("mprotect", page, PAGE, READ_EXECUTE) < 0 ? LinuxSignals.SYSTEM_DEFAULT : page;
  }

  /** {@code jcmd} attaches by leaving a file and sending QUIT. */
  private void hear(Runnable listener) {
    String request = ".attach_pid" + ProcessHandle.current().pid();
    if (hotSpotsHandler > LinuxSignals.IGNORED
        && (new File(request).exists() || new File("/tmp", request).exists())) {
      Libc.call(MemorySegment.ofAddress(hotSpotsHandler), Libc.Result.UNSIGNED, QUIT);
    } else {
      listener.run();
    }
  }
}
