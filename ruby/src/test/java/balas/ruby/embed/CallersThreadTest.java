package balas.ruby.embed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A call belongs to the thread that makes it. */
@Timeout(240)
class CallersThreadTest {
  /** Prints, for each way of reaching Java, whether that had the caller's state. */
  static final class Callbacks {
    private static final ThreadLocal<String> TRANSACTION = new ThreadLocal<>();

    private Callbacks() {}

    static void main(String[] arguments) throws InterruptedException {
      ReentrantLock lock = new ReentrantLock();
      try (Ruby ruby = Ruby.open()) {
        ruby.define(
            "mine?",
            BooleanSupplier.class,
            () -> lock.isHeldByCurrentThread() && Objects.equals(TRANSACTION.get(), "open"));
        ruby.define("around", Function.class, block -> ((RubyValue) block).call("call"));
        ruby.eval(
            """
            def often = 100_000.times.all? { mine? }
            def few = 100.times.all? { mine? }
            $lasting = Enumerator.produce { few }
            """);
        Runnable caller =
            () -> {
              TRANSACTION.set("open");
              lock.lock();
              try {
                System.out.println(
                    ruby.eval(
                        """
                        [often, 3000.times.all? { few }, $lasting.next, around { mine? },
                         Fiber.new { around { mine? } }.resume, !Thread.new { mine? }.value]
                        """));
              } finally {
                lock.unlock();
              }
            };
        caller.run();
        Thread.ofPlatform().start(caller).join();
        Thread.ofVirtual().start(caller).join();
      }
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"-Xshare:auto", "--add-exports=java.base/jdk.internal.vm=ALL-UNNAMED"})
  void javaCodeHasTheCallersLocksAndThreadLocals(String flag, @TempDir Path folder)
      throws Exception {
    assertEquals(
        "[true, true, true, true, true, true]\n".repeat(3),
        OwnJvm.run(folder, flag, Callbacks.class.getName()));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "loop {}",
        "sleep",
        "Fiber.new { sleep }.resume",
        "Thread.new { loop {} }.join",
        "IO.select([], [], [], 1000)",
        "reader, $writer = IO.pipe; reader.read",
        "begin; wait_in_java; rescue; loop {}; end"
      })
  void anInterruptStopsTheCallAndStaysSet(String code) throws Exception {
    try (Ruby ruby = Ruby.builder().grant(Grant.FILES).open()) {
      CountDownLatch started = new CountDownLatch(1);
      ruby.define("started", Runnable.class, started::countDown);
      ruby.define(
          "wait_in_java", Callable.class, () -> new CountDownLatch(1).await(1, TimeUnit.HOURS));
      FutureTask<List<Boolean>> call =
          new FutureTask<>(
              () ->
                  List.of(
                      Failures.of(() -> ruby.eval("started; " + code)).wasStopped(),
                      Thread.interrupted()));
      Thread caller = Thread.ofPlatform().daemon().start(call);
      started.await();
      Thread.sleep(50);
      caller.interrupt();
      assertEquals(List.of(true, true), call.get());
      assertEquals(2L, ruby.eval("1 + 1"));
    }
  }

  @Test
  void rubysOwnWakingNeverReachesTheCaller() {
    try (Ruby ruby = Ruby.builder().grant(Grant.FILES).open()) {
      assertEquals(
          List.of("Timeout::Error", "IOError"),
          ruby.eval(
              """
              require "timeout"
              20.times.flat_map do
                reader, writer = IO.pipe
                late = (Timeout.timeout(0.002) { reader.read } rescue $!)
                Thread.new { Thread.pass until Thread.main.stop?; reader.close }
                closed = (reader.read rescue $!)
                writer.close
                [late.class.name, closed.class.name]
              end.uniq
              """));
      assertFalse(Thread.interrupted());
    }
  }

  @Test
  void theTimeLimitLeavesOutTheWaitForOtherCalls() throws Exception {
    Duration limit = Duration.ofSeconds(2);
    try (Ruby ruby = Ruby.builder().timeLimit(limit).open()) {
      Semaphore entered = new Semaphore(0);
      Semaphore released = new Semaphore(0);
      ruby.define(
          "hold",
          Runnable.class,
          () -> {
            entered.release();
            released.acquireUninterruptibly();
          });
      FutureTask<RubyError> first = new FutureTask<>(() -> Failures.of(() -> ruby.call("hold")));
      Thread.ofPlatform().daemon().start(first);
      entered.acquire();
      FutureTask<Object> second = new FutureTask<>(() -> ruby.call("sleep", 0.05));
      Thread.ofPlatform().daemon().start(second);
      Thread.sleep(limit.plusMillis(500));
      released.release();
      assertEquals("time limit exceeded", first.get().rubyMessage());
      assertInstanceOf(Long.class, second.get());
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "def again = Thread.new { begin; sleep; ensure; again; end }; again",
        "def twice = Thread.new { begin; loop {}; ensure; twice; twice; end }; twice",
        "Thread.new { begin; sleep; ensure; Thread.new { loop { Thread.main.raise 'late' } }; end }"
      })
  void aStopEndsWithItsCall(String code) {
    try (Ruby ruby = Ruby.open()) {
      ruby.define("stop", Runnable.class, ruby::interrupt);
      String stopped =
          code + "; Thread.pass; begin; stop; sleep; ensure; Thread.new { sleep }; end";
      assertTrue(Failures.of(() -> ruby.eval(stopped)).wasStopped());
      assertEquals(1L, ruby.eval("sleep 0.2; Thread.list.size"));
    }
  }

  @Test
  void closingStopsTheCallAndThoseThatWait() throws Exception {
    Ruby ruby = Ruby.open();
    CountDownLatch started = new CountDownLatch(1);
    ruby.define("started", Runnable.class, started::countDown);
    List<FutureTask<RubyError>> calls = new ArrayList<>();
    for (int i = 0; i < 2; i++) {
      calls.add(new FutureTask<>(() -> Failures.of(() -> ruby.eval("started; sleep"))));
      Thread caller = Thread.ofPlatform().daemon().start(calls.getLast());
      started.await();
      while (caller.getState() != Thread.State.WAITING) {
        Thread.sleep(1);
      }
    }
    ruby.close();
    for (FutureTask<RubyError> call : calls) {
      assertEquals("closed", call.get().rubyMessage());
    }
  }
}
