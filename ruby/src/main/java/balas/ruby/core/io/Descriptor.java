package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.thread.Blocking;
import balas.ruby.core.thread.FiberScheduling;
import balas.ruby.host.FileStatus;
import balas.ruby.host.Host;
import balas.ruby.host.Linux;
import balas.ruby.host.OsError;
import balas.ruby.host.Posix;
import balas.ruby.host.SystemCall;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An unbuffered source or sink of bytes. It polls before any call that could block, so that other
 * threads run during the wait and can interrupt it.
 */
final class Descriptor {
  static final long FOREVER = Long.MAX_VALUE;

  /** Native waits last this long at most, and then look for interrupts. */
  private static final int SPELL_MILLISECONDS = 20;

  /** A pipe that polls as writable takes this much without blocking. */
  private static final int PIPE_BUF = 4096;

  private static final int CLOSED = -1;
  private static final int NONE = Integer.MAX_VALUE;

  volatile int number;

  /** Whether it stays open when its stream closes or is collected. */
  boolean borrowed;

  /** One of the host's standard streams, not redirected since. */
  boolean standard;

  long timeoutNanos = FOREVER;

  /** The IO to name to a fiber scheduler. Weak, since descriptors outlive abandoned streams. */
  @Nullable WeakReference<RubyIO> owner;

  /** A file that is read through the JDK, for a stream that no program gets to see. */
  private final @Nullable InputStream file;

  private int type = -1;

  Descriptor(int number) {
    this.number = number;
    this.file = null;
  }

  Descriptor(InputStream file) {
    this.number = NONE;
    this.file = file;
  }

  boolean isClosed() {
    return number == CLOSED;
  }

  /** Call when the number has come to mean another file. */
  void redirected() {
    standard = false;
    type = -1;
  }

  long close(Posix posix) {
    int closing = number;
    number = CLOSED;
    if (file != null) {
      try {
        file.close();
        return 0;
      } catch (IOException e) {
        return OsError.of(e).result();
      }
    }
    return borrowed || closing <= 2 ? 0 : posix.call(SystemCall.CLOSE, closing);
  }

  /** Waits for some bytes. Zero is the end, and a negative result an error. */
  int read(Context ctx, byte[] bytes, int start, int length) {
    if (file != null) {
      try {
        return Math.max(file.read(bytes, start, length), 0);
      } catch (IOException e) {
        return OsError.of(e).result();
      }
    }
    while (true) {
      if (standard || !isRegular(ctx)) {
        await(ctx, Linux.POLLIN);
      }
      int count = ctx.runtime.host.posix().read(number, bytes, start, length);
      if (!shouldRetry(count)) {
        return count;
      }
      ctx.poll();
    }
  }

  /** Waits until some of the bytes are written. A negative result is an error. */
  int write(Context ctx, byte[] bytes, int start, int length) {
    Posix posix = ctx.runtime.host.posix();
    for (boolean wait = !standard && !isRegular(ctx); ; wait = true) {
      int most = length;
      if (wait) {
        await(ctx, Linux.POLLOUT);
        most = length <= PIPE_BUF || isNonblocking(posix) ? length : PIPE_BUF;
      }
      int count = posix.write(number, bytes, start, most);
      if (!shouldRetry(count)) {
        return count;
      }
    }
  }

  void setNonblocking(Context ctx) {
    Posix posix = ctx.runtime.host.posix();
    long flags = Errno.check(ctx, posix.call(SystemCall.FCNTL, number, Linux.F_GETFL));
    if ((flags & Linux.O_NONBLOCK) == 0) {
      Errno.check(
          ctx, posix.call(SystemCall.FCNTL, number, Linux.F_SETFL, flags | Linux.O_NONBLOCK));
    }
  }

  private boolean isNonblocking(Posix posix) {
    return (posix.call(SystemCall.FCNTL, number, Linux.F_GETFL) & Linux.O_NONBLOCK) != 0;
  }

  private static boolean shouldRetry(int result) {
    return result < 0 && (result == OsError.EAGAIN.result() || result == OsError.EINTR.result());
  }

  boolean canSeekBack(Context ctx) {
    return file == null && !standard && isRegular(ctx);
  }

  private boolean isRegular(Context ctx) {
    if (type < 0) {
      FileStatus status = new FileStatus();
      status.load(ctx.runtime.host.posix(), number);
      type = status.type();
    }
    return type == FileStatus.REGULAR;
  }

  private void await(Context ctx, int event) {
    List<Descriptor> only = List.of(this);
    int[] wanted = {event};
    while (poll(ctx, only, wanted, 0) == null) {
      Integer scheduled = askScheduler(ctx, event, timeoutNanos);
      if (scheduled != null ? scheduled == 0 : poll(ctx, only, wanted, timeoutNanos) == null) {
        throw ctx.errors.raise("IO::TimeoutError", "Blocking operation timed out!");
      }
    }
  }

  /** The events that the fiber's scheduler saw, or null if there is none to ask. */
  @Nullable Integer askScheduler(Context ctx, int events, long nanos) {
    Object scheduler = FiberScheduling.currentScheduler(ctx, NIL);
    Object io = owner == null ? null : owner.get();
    if (scheduler == null || io == null) {
      return null;
    }
    Object result =
        ctx.send(
            scheduler,
            "io_wait",
            io,
            (long) events,
            nanos == FOREVER ? NIL : (Object) (nanos / 1e9));
    return result instanceof Long seen ? seen.intValue() : Values.isTruthy(result) ? events : 0;
  }

  /** The poll events that occurred on each descriptor, or null if time ran out first. */
  static int @Nullable [] poll(
      Context ctx, List<Descriptor> descriptors, int[] wanted, long nanos) {
    Host host = ctx.runtime.host;
    int[] events = pollOnce(host.posix(), descriptors, wanted, 0);
    if (events == null && nanos > 0) {
      long start = host.monotonicNanos();
      events =
          Blocking.run(ctx, () -> pollUntil(host, descriptors, wanted, start, nanos)).orElse(null);
    }
    for (Descriptor descriptor : descriptors) {
      if (descriptor.isClosed()) {
        throw Stream.error(ctx, "stream closed in another thread");
      }
    }
    return events;
  }

  private static Optional<int[]> pollUntil(
      Host host, List<Descriptor> descriptors, int[] wanted, long start, long nanos)
      throws InterruptedException {
    while (!Thread.interrupted()) {
      long left = nanos - (host.monotonicNanos() - start);
      int spell = Math.clamp(Math.ceilDiv(left, 1_000_000), 0, SPELL_MILLISECONDS);
      int[] events = pollOnce(host.posix(), descriptors, wanted, spell);
      if (events != null || left <= 0) {
        return Optional.ofNullable(events);
      }
    }
    throw new InterruptedException();
  }

  private static int @Nullable [] pollOnce(
      Posix posix, List<Descriptor> descriptors, int[] wanted, int milliseconds) {
    int[] events = wanted.clone();
    int[] numbers = new int[events.length];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = descriptors.get(i).number;
      if (numbers[i] == CLOSED) {
        return events;
      }
    }
    int ready = posix.poll(numbers, events, milliseconds);
    return ready == 0 || shouldRetry(ready) ? null : events;
  }
}
