package balas.ruby.runtime.error;

import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Walks the JVM's stack. A class whose initializer overflows the stack is broken for good, so this
 * one and {@link Backtrace} have none.
 */
final class Walking implements Runnable {
  private static final int USUAL_DEPTH = 24;

  private Walking() {}

  static <T> T walk(Function<Stream<StackWalker.StackFrame>, T> reader) {
    return StackWalker.getInstance(Set.of(), USUAL_DEPTH).walk(reader);
  }

  /** Has the JDK initialize its walker on a fresh stack, since this one is nearly full. */
  static void prepareElsewhere() {
    Thread helper = new Thread(new Walking(), "balas-walker");
    helper.start();
    try {
      helper.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  @Override
  public void run() {
    String _ = walk(frames -> frames.iterator().next().toStackTraceElement().getClassName());
  }
}
