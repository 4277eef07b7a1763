package balas.ruby.host;

/** The signals that reach the process, by name without "SIG". */
public interface SignalSource {
  /** The listener runs in a thread of the host's. A signal that the JVM needs is never heard. */
  void listen(String name, int number, Runnable listener);

  /** As {@link #listen}, but false, with nothing done, if the process was started ignoring it. */
  boolean listenUnlessIgnored(String name, Runnable listener);

  void ignore(String name);

  /** Gives the signal the effect that it has on any process. */
  void restore(String name, int number);
}
