package balas.ruby.host;

import java.util.Set;

/** The signals of the JVM's own process. */
final class ProcessSignals implements SignalSource {
  /** HotSpot dumps its threads on the first, and must go on ignoring the second. */
  private static final Set<String> KEPT_BY_JVM = Set.of("QUIT", "PIPE");

  @Override
  public void listen(String name, Runnable listener) {
    install(name, signal -> listener.run());
  }

  @Override
  public void ignore(String name) {
    install(name, sun.misc.SignalHandler.SIG_IGN);
  }

  @Override
  public void restore(String name) {
    install(name, sun.misc.SignalHandler.SIG_DFL);
  }

  private static void install(String name, sun.misc.SignalHandler handler) {
    if (KEPT_BY_JVM.contains(name)) {
      return;
    }
    try {
      sun.misc.Signal.handle(new sun.misc.Signal(name), handler);
    } catch (IllegalArgumentException refused) {
      // This JVM does not know the signal, or was started with -Xrs.
    }
  }
}
