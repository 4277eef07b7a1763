package balas.ruby.core.thread;

/** A stack of its own, which runs until it suspends itself or ends. */
interface Coroutine {
  /** Whether the JVM was started with its continuations exported to us. */
  boolean CONTINUATIONS =
      Object.class.getModule().isExported("jdk.internal.vm", Coroutine.class.getModule());

  /** {@code seat} is that of the thread which is to run it. */
  static Coroutine create(Runnable body, RuntimeLock.Seat seat) {
    return CONTINUATIONS
        ? ContinuationCoroutine.create(body)
        : new VirtualThreadCoroutine(body, seat);
  }

  /** Starts or continues it, from outside. */
  void proceed();

  /** From inside. Returns false at once if the stack cannot be left here. */
  boolean suspend();

  /** The JVM frames at which it is suspended. */
  StackTraceElement[] frames();
}
