package balas.ruby.host.linux;

import balas.ruby.host.SignalSource;
import java.nio.ByteBuffer;
import sun.misc.Signal;
import sun.misc.SignalHandler;

/** The signals of the JVM's own process. */
final class LinuxSignals implements SignalSource {
  /** HotSpot suspends threads with USR2, unless the launcher has named another signal thus. */
  static final String SUSPENDING = "_JAVA_SR_SIGNUM=60";

  static final int SIGNAL_SET_SIZE = 128;
  static final long SYSTEM_DEFAULT = 0;
  static final long IGNORED = 1;

  private static final int SIG_SETMASK = 2;
  private static final int ACTION_SIZE = 152;

  private final QuitRelay quit = new QuitRelay();
  private boolean startedIgnoringInterrupt;

  @Override
  public void listen(String name, int number, Runnable listener) {
    if (name.equals("QUIT")) {
      quit.listen(listener, true);
    } else if (!install(name, signal -> listener.run()) && Linux.PRESENT) {
      // The JVM leaves HUP, INT and TERM alone for as long as they are ignored.
      catchQuietly(number);
      install(name, signal -> listener.run());
    }
  }

  @Override
  public boolean listenUnlessIgnored(String name, Runnable listener) {
    if (name.equals("QUIT")) {
      // The JVM has already replaced what QUIT was. A shell's background job ignores both.
      quit.listen(startedIgnoringInterrupt ? null : listener, false);
      return !startedIgnoringInterrupt;
    } else if (name.equals("USR2") && System.getenv("_JAVA_SR_SIGNUM") == null) {
      return true;
    } else if (install(name, signal -> listener.run())) {
      return true;
    }
    startedIgnoringInterrupt |= name.equals("INT");
    ignore(name);
    return false;
  }

  @Override
  public void ignore(String name) {
    if (name.equals("QUIT")) {
      quit.listen(null, true);
    } else {
      install(name, SignalHandler.SIG_IGN);
    }
  }

  @Override
  public void restore(String name, int number) {
    if ((name.equals("QUIT") || !install(name, SignalHandler.SIG_DFL)) && Linux.PRESENT) {
      leaveToSystem(number);
    }
  }

  void leaveToSystem(int number) {
    if (number == QuitRelay.QUIT) {
      quit.setAction(SYSTEM_DEFAULT, true);
    } else {
      setHandler(number, SYSTEM_DEFAULT);
    }
  }

  /** False if the signal was being ignored. */
  static boolean install(String name, SignalHandler handler) {
    try {
      return Signal.handle(new Signal(name), handler) != SignalHandler.SIG_IGN;
    } catch (IllegalArgumentException refused) {
      // This JVM does not know the signal, or was started with -Xrs.
      return true;
    }
  }

  /** Has the signal do nothing but end the call that it comes in. */
  static long catchQuietly(int number) {
    return setHandler(number, Libc.find("getpid").orElseThrow().address());
  }

  /** Returns the address of the handler that it replaces, or an error. */
  static long setHandler(int number, long address) {
    ByteBuffer before = Libc.struct(ACTION_SIZE);
    long result =
        Libc.call("sigaction", number, Libc.struct(ACTION_SIZE).putLong(0, address), before);
    return result < 0 ? result : before.getLong(0);
  }

  static void unblockAll() {
    Libc.call("sigprocmask", SIG_SETMASK, Libc.struct(SIGNAL_SET_SIZE), null);
  }
}
