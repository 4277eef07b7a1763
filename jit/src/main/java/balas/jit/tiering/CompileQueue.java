package balas.jit.tiering;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The compiler's threads. A graph is built while the program waits, so that it reads a profile that
 * holds still. It is optimized and emitted in the background.
 */
public final class CompileQueue {
  private static final long STACK_BYTES = 64L << 20;
  private static final long IDLE_SECONDS = 5;
  private static final int MAX_BACKLOG = 2;

  /** At the least that a frame takes, several times what building a graph does. */
  private static final int FRAMES_OF_ROOM = 20_000;

  private final AtomicInteger backlog = new AtomicInteger();

  private final ExecutorService foreground = worker("balas-graph-builder");
  private final ExecutorService background = worker("balas-compiler");

  /**
   * Runs the task here, or on another thread if this one's stack is nearly full. That is dear:
   * while the cores are busy, each of the two hand-overs takes longer than the task. It must not
   * throw.
   */
  public void runAndWait(Runnable task) {
    if (hasRoom()) {
      task.run();
    } else {
      CompletableFuture.runAsync(task, foreground).join();
    }
  }

  private static boolean hasRoom() {
    try {
      return descend(FRAMES_OF_ROOM) == FRAMES_OF_ROOM;
    } catch (StackOverflowError full) {
      return false;
    }
  }

  private static int descend(int frames) {
    return frames == 0 ? 0 : 1 + descend(frames - 1);
  }

  public void runLater(Runnable task) {
    backlog.incrementAndGet();
    background.execute(
        () -> {
          try {
            task.run();
          } catch (OutOfMemoryError e) {
            // The heap was too full even to note the failure. The program will hear of it itself.
          } finally {
            backlog.decrementAndGet();
          }
        });
  }

  /** Whether another graph would only wait, while the profile behind it grew stale. */
  public boolean isBusy() {
    return backlog.get() >= MAX_BACKLOG;
  }

  /** Drops the tasks that wait, and lets the threads end. */
  public void close() {
    foreground.shutdownNow();
    background.shutdownNow();
  }

  private static ExecutorService worker(String name) {
    return new ThreadPoolExecutor(
        0,
        1,
        IDLE_SECONDS,
        TimeUnit.SECONDS,
        new LinkedBlockingQueue<>(),
        Thread.ofPlatform().name(name).daemon().stackSize(STACK_BYTES).factory());
  }
}
