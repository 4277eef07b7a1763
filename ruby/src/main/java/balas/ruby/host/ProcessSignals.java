package balas.ruby.host;

import java.util.Set;

/** The signals of the JVM's own process. */
final class ProcessSignals implements SignalSource {
  /** HotSpot dumps its threads on the first, and must go on ignoring the second. */
  private static final Set<String> KEPT_BY_JVM = Set.of("QUIT", "PIPE");

  @Override
  public void listen(String name, int number, Runnable listener) {
    sun.misc.SignalHandler handler = signal -> listener.run();
    // The JVM leaves HUP, INT and TERM alone for as long as they are ignored.
    if (!install(name, handler) && SystemPosix.SUPPORTED) {
      Libc.catchSignal(number);
      install(name, handler);
    }
  }

  @Override
  public boolean listenUnlessIgnored(String name, Runnable listener) {
    if (install(name, signal -> listener.run())) {
      return true;
    }
    ignore(name);
    return false;
  }

  @Override
  public void ignore(String name) {
    install(name, sun.misc.SignalHandler.SIG_IGN);
  }

  @Override
  public void restore(String name, int number) {
    if (!install(name, sun.misc.SignalHandler.SIG_DFL) && SystemPosix.SUPPORTED) {
      Libc.call("signal", SystemCall.Result.LONG, number, 0);
    }
  }

  /** False if the signal was being ignored. */
  private static boolean install(String name, sun.misc.SignalHandler handler) {
    try {
      return KEPT_BY_JVM.contains(name)
          || sun.misc.Signal.handle(new sun.misc.Signal(name), handler)
              != sun.misc.SignalHandler.SIG_IGN;
    } catch (IllegalArgumentException refused) {
      // This JVM does not know the signal, or was started with -Xrs.
      return true;
    }
  }
}
