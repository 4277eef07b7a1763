package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.thread.Blocking;
import balas.ruby.core.thread.FiberScheduling;
import balas.ruby.core.thread.RubyFiber;
import balas.ruby.host.Abi;
import balas.ruby.host.FileStatus;
import balas.ruby.host.Host;
import balas.ruby.host.OsError;
import balas.ruby.host.Posix;
import balas.ruby.host.Streams;
import balas.ruby.host.Waker;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import java.io.IOException;
import java.io.InputStream;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToLongFunction;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * An unbuffered source or sink of bytes. Other threads run during any call that could block, and
 * can interrupt it or close the descriptor.
 */
final class Descriptor {
  static final long FOREVER = Long.MAX_VALUE;

  /** A pipe holds this much, and a call copies all that it is given. */
  static final int PIPE_SIZE = 64 << 10;

  private static final int SOCKET_SIZE = 256 << 10;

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

  /** As the system last told them, or negative. */
  long flags = -1;

  /** Of the threads that wait on it. */
  private final List<Waker> waiters = new ArrayList<>(0);

  /** Those that wait on it through their scheduler. */
  private final List<RubyFiber> scheduled = new ArrayList<>(0);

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
    flags = type = -1;
  }

  @Nullable RubyIO io() {
    return owner == null ? null : owner.get();
  }

  /** As a program closes it: a fiber scheduler has its part in that. */
  long close(Context ctx) {
    for (RubyFiber fiber : List.copyOf(scheduled)) {
      if (fiber != RubyFiber.current(ctx)) {
        FiberScheduling.interrupt(
            ctx, fiber, Stream.error(ctx, "stream closed in another thread").exception);
      }
    }
    if (file == null && !borrowed && number > 2) {
      borrowed = ScheduledIo.close(ctx, number);
    }
    return close(ctx.runtime.host.posix());
  }

  /** Runs a scheduler's hook, which closing the descriptor interrupts. */
  Object whileScheduled(Context ctx, Supplier<Object> hook) {
    RubyFiber fiber = RubyFiber.current(ctx);
    scheduled.add(fiber);
    try {
      return hook.get();
    } finally {
      scheduled.remove(fiber);
    }
  }

  /** As {@link #read}, but it gives EAGAIN where the descriptor is set not to block. */
  int readOnce(Context ctx, byte[] bytes) {
    return isNonblocking(ctx)
        ? ctx.runtime.host.posix().streams().read(number, bytes, 0, bytes.length)
        : read(ctx, bytes, 0, bytes.length);
  }

  int writeOnce(Context ctx, byte[] bytes) {
    return isNonblocking(ctx)
        ? ctx.runtime.host.posix().streams().write(number, bytes, 0, bytes.length)
        : write(ctx, bytes, 0, bytes.length);
  }

  private boolean isNonblocking(Context ctx) {
    return !standard && isNonblocking(ctx.runtime.host.posix().streams());
  }

  long close(Posix posix) {
    int closing = number;
    number = CLOSED;
    // The number will soon mean another file.
    for (Waker waiter : waiters) {
      waiter.stop();
    }
    if (file != null) {
      try {
        file.close();
        return 0;
      } catch (IOException e) {
        return OsError.of(e).result();
      }
    }
    return borrowed || closing <= 2 ? 0 : posix.streams().close(closing);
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
      Integer taken = ScheduledIo.read(ctx, "io_read", this, bytes, start, length);
      if (taken != null && !shouldRetry(taken)) {
        return taken;
      }
      if (taken == null && length > 0 && isOwnSocket(ctx)) {
        int count =
            (int)
                ctx.runtime
                    .host
                    .posix()
                    .sockets()
                    .take(number, ByteBuffer.wrap(bytes, start, length));
        if (!shouldRetry(count)) {
          return count;
        }
        waitOnce(ctx, Abi.POLLIN);
        ctx.poll();
        continue;
      } else if (standard || !isRegular(ctx)) {
        await(ctx, Abi.POLLIN);
      }
      if (taken != null) {
        continue;
      }
      int count = ctx.runtime.host.posix().streams().read(number, bytes, start, length);
      if (!shouldRetry(count)) {
        return count;
      }
      ctx.poll();
    }
  }

  /** Such a one can be read without waiting, and so without a poll first. */
  private boolean isOwnSocket(Context ctx) {
    return !standard
        && !isClosed()
        && !isRegular(ctx)
        && type == FileStatus.SOCKET
        && isNonblocking(ctx);
  }

  /** Waits until some of the bytes are written. A negative result is an error. */
  int write(Context ctx, byte[] bytes, int start, int length) {
    Posix posix = ctx.runtime.host.posix();
    Streams streams = posix.streams();
    while (true) {
      boolean prompt = (standard && !posix.ownsProcess()) || isRegular(ctx);
      int most =
          prompt ? length : Math.min(length, type == FileStatus.PIPE ? PIPE_SIZE : SOCKET_SIZE);
      int count;
      if (ScheduledIo.write(ctx, "io_write", this, bytes, start, length) instanceof Integer taken) {
        count = taken;
      } else if (!prompt && type == FileStatus.SOCKET && isNonblocking(streams)) {
        count = (int) posix.sockets().send(number, ByteBuffer.wrap(bytes, start, most), 0, null);
      } else if (prompt || isNonblocking(streams)) {
        count = streams.write(number, bytes, start, most);
      } else if (timeoutNanos == FOREVER && FiberScheduling.currentScheduler(ctx, NIL) == null) {
        count = (int) waitIn(ctx, open -> streams.write(open, bytes, start, most));
      } else {
        await(ctx, Abi.POLLOUT);
        count = streams.write(number, bytes, start, Math.min(length, PIPE_BUF));
      }
      if (!shouldRetry(count)) {
        return count;
      }
      await(ctx, Abi.POLLOUT);
    }
  }

  /**
   * A process that shares it may change its flags unseen, and a write that then blocked would stall
   * all threads. Sending to a socket never does, so only other kinds that said yes are asked again.
   */
  private boolean isNonblocking(Streams streams) {
    if (flags < 0 || ((flags & Abi.O_NONBLOCK) != 0 && type != FileStatus.SOCKET)) {
      flags = streams.flags(number);
    }
    return (flags & Abi.O_NONBLOCK) != 0;
  }

  /** Makes a call, which is given the number, while other threads run. */
  long waitIn(Context ctx, IntToLongFunction call) {
    return waitOn(ctx, List.of(this), () -> call.applyAsLong(number));
  }

  private static long waitOn(Context ctx, List<Descriptor> descriptors, LongSupplier call) {
    Waker waker = new Waker();
    for (Descriptor descriptor : descriptors) {
      descriptor.waiters.add(waker);
    }
    try {
      long result = Blocking.call(ctx, waker, call);
      checkStillOpen(ctx, descriptors);
      return result;
    } finally {
      for (Descriptor descriptor : descriptors) {
        descriptor.waiters.remove(waker);
      }
    }
  }

  private static void checkStillOpen(Context ctx, List<Descriptor> descriptors) {
    for (Descriptor descriptor : descriptors) {
      if (descriptor.isClosed()) {
        throw Stream.error(ctx, "stream closed in another thread");
      }
    }
  }

  void setNonblocking(Context ctx) {
    Posix posix = ctx.runtime.host.posix();
    flags = Errno.check(ctx, posix.streams().flags(number));
    if ((flags & Abi.O_NONBLOCK) == 0) {
      flags |= Abi.O_NONBLOCK;
      Errno.check(ctx, posix.descriptors().setFlags(number, (int) flags));
    }
  }

  private static boolean shouldRetry(int result) {
    return result < 0 && (result == OsError.EAGAIN.result() || result == OsError.EINTR.result());
  }

  /** How many bytes a regular file has left, or else zero. */
  long remaining(Context ctx) {
    if (file != null) {
      try {
        return file.available();
      } catch (IOException e) {
        return 0;
      }
    }
    FileStatus status = canSeekBack(ctx) ? Stream.system(ctx).status(number).value() : null;
    return status == null
        ? 0
        : Math.max(status.size() - Stream.system(ctx).seek(number, 0, Abi.SEEK_CUR), 0);
  }

  boolean canSeekBack(Context ctx) {
    return file == null && !standard && isRegular(ctx);
  }

  private boolean isRegular(Context ctx) {
    if (type < 0) {
      type = FileStatus.typeOf(Stream.system(ctx).status(number));
    }
    return type == FileStatus.REGULAR;
  }

  private void await(Context ctx, int event) {
    while (poll(ctx, List.of(this), new int[] {event}, 0) == null) {
      waitOnce(ctx, event);
    }
  }

  private void waitOnce(Context ctx, int event) {
    Integer scheduled = askScheduler(ctx, event, timeoutNanos);
    if (scheduled != null
        ? scheduled == 0
        : poll(ctx, List.of(this), new int[] {event}, timeoutNanos) == null) {
      throw ctx.errors.raise("IO::TimeoutError", "Blocking operation timed out!");
    }
  }

  /** The events that the fiber's scheduler saw, or null if there is none to ask. */
  @Nullable Integer askScheduler(Context ctx, int events, long nanos) {
    Object scheduler = FiberScheduling.currentScheduler(ctx, NIL);
    Object io = io();
    if (scheduler == null || io == null) {
      return null;
    }
    Object result =
        whileScheduled(
            ctx,
            () ->
                ctx.send(
                    scheduler,
                    "io_wait",
                    io,
                    (long) events,
                    nanos == FOREVER ? NIL : (Object) (nanos / 1e9)));
    checkStillOpen(ctx, List.of(this));
    return result instanceof Long seen ? seen.intValue() : Values.isTruthy(result) ? events : 0;
  }

  /**
   * The poll events that occurred on each descriptor, or null if time ran out first. One with no
   * wanted events is only watched for being closed.
   */
  static int @Nullable [] poll(
      Context ctx, List<Descriptor> descriptors, int[] wanted, long nanos) {
    Host host = ctx.runtime.host;
    int[] events = new int[wanted.length];
    long ready = pollOnce(host.posix(), descriptors, wanted, events, 0);
    long start = ready != 0 || nanos <= 0 ? 0 : host.monotonicNanos();
    for (long left = nanos;
        ready == 0 && left > 0;
        left = nanos - (host.monotonicNanos() - start)) {
      ready =
          waitOn(
              ctx,
              descriptors,
              () -> {
                long patience = nanos - (host.monotonicNanos() - start);
                return pollOnce(host.posix(), descriptors, wanted, events, patience);
              });
    }
    checkStillOpen(ctx, descriptors);
    return ready == 0 ? null : events;
  }

  /** Fills in the events. Zero if there are none. */
  private static long pollOnce(
      Posix posix, List<Descriptor> descriptors, int[] wanted, int[] events, long nanos) {
    int[] numbers = new int[events.length];
    for (int i = 0; i < numbers.length; i++) {
      events[i] = wanted[i];
      numbers[i] = descriptors.get(i).number;
      if (numbers[i] == CLOSED) {
        return 1;
      }
      numbers[i] = wanted[i] == 0 ? -1 : numbers[i];
    }
    int ready =
        posix
            .streams()
            .poll(
                numbers, events, Math.clamp(Math.ceilDiv(nanos, 1_000_000), 0, Integer.MAX_VALUE));
    return shouldRetry(ready) ? 0 : ready;
  }
}
