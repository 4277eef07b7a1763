package balas.ruby.compiler;

/**
 * Decides whether warm code will repay its compilation.
 *
 * <p>That depends on how long the program has left, which nothing in a run tells. But a command
 * that loads much and soon ends spreads its time thinly, and a program that computes goes over the
 * same code again and again. So the more code has run, the more repetition the compiler waits for.
 */
final class Thrift {
  /** The first compilation is dear, since the compiler itself is cold. Tiny programs do without. */
  private static final int CALLS_BEFORE_WAKING = 30_000;

  private static final int CALLS_PER_BODY = 5000;

  // A program that has lasted so long, and been so busy, is no command.
  private static final long NANOS_OF_LONG_RUN = 8_000_000_000L;
  private static final int CALLS_OF_LONG_RUN = 20_000_000;

  /** Some dozens of a large application's requests. */
  private static final int CALLS_OF_SERVER = 500_000;

  /** By then a body has been interpreted for about as long as starting the compiler takes. */
  private static final int CALLS_OF_HOT_SPOT = 3_000_000;

  /** So few bodies are a small program, which cannot keep the compiler busy for long. */
  private static final int FREE_BODIES = 300;

  /** With more, HotSpot would not get to optimize all that is warm. */
  private static final int BODIES_OF_LARGE_PROGRAM = 1000;

  private long bodies;
  private long calls;
  private long callsWhileServing;

  void countBody() {
    bodies++;
  }

  boolean isLargeProgram() {
    return bodies > BODIES_OF_LARGE_PROGRAM;
  }

  /** For calls that a program makes once it listens on a socket. */
  void countServing(int moreCalls) {
    callsWhileServing += moreCalls;
  }

  /** Counts more calls of a body, and says whether to compile it, now that it has had so many. */
  boolean allows(int moreCalls, long callsOfBody, long nanosRun) {
    calls += moreCalls;
    return calls >= Math.max(CALLS_BEFORE_WAKING, CALLS_PER_BODY * (bodies - FREE_BODIES))
        || (calls >= CALLS_OF_LONG_RUN && nanosRun >= NANOS_OF_LONG_RUN)
        || callsWhileServing >= CALLS_OF_SERVER
        || callsOfBody >= CALLS_OF_HOT_SPOT;
  }
}
