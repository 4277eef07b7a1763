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
  private static final int ALARMS_BEFORE_WAKING = 30;

  private static final int ALARMS_PER_BODY = 5;

  /** By then a body has been interpreted for about as long as starting the compiler takes. */
  private static final int ALARMS_OF_HOT_SPOT = 3000;

  /** So few bodies are a small program, which cannot keep the compiler busy for long. */
  private static final int FREE_BODIES = 300;

  private long bodies;
  private long alarms;

  void countBody() {
    bodies++;
  }

  /** Counts an alarm, and says whether to compile the body, which has now raised so many. */
  boolean allows(long alarmsOfBody) {
    alarms++;
    return alarms >= Math.max(ALARMS_BEFORE_WAKING, ALARMS_PER_BODY * (bodies - FREE_BODIES))
        || alarmsOfBody >= ALARMS_OF_HOT_SPOT;
  }
}
