package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Errno;
import balas.ruby.core.thread.FiberScheduling;
import balas.ruby.core.thread.TimeInterval;
import balas.ruby.host.Abi;
import balas.ruby.host.Host;
import balas.ruby.host.OsError;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.value.RubyArray;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The methods of IO that wait for descriptors to become ready. */
@CoreModule("IO")
public final class IoWaiting {
  /** IO::READABLE, PRIORITY and WRITABLE are the poll events. */
  private static final int ALL_EVENTS = Abi.POLLIN | Abi.POLLPRI | Abi.POLLOUT;

  private static final int[] SELECT_EVENTS = {Abi.POLLIN, Abi.POLLOUT, Abi.POLLPRI};

  private IoWaiting() {}

  /** The {@code exception} option of the methods that do not block. */
  static boolean raises(Context ctx, Keywords options) {
    Object given =
        Objects.requireNonNullElse(options.allowOnly(ctx, "exception").get(ctx, "exception"), true);
    if (given instanceof Boolean raising) {
      return raising;
    }
    throw ctx.errors.argumentError(
        "expected true or false as exception: " + Values.inspect(ctx, given));
  }

  static Object wouldBlock(Context ctx, String operation, String state, boolean raising) {
    if (!raising) {
      return RubySymbol.of("wait_" + state.toLowerCase(Locale.ROOT));
    }
    throw ctx.errors
        .raise(
            "IO::EAGAINWait" + state, OsError.EAGAIN.message + " - " + operation + " would block")
        .with("errno", (long) OsError.EAGAIN.number);
  }

  /** Which of the wanted events each stream has, counting what it has read ahead. */
  private static int[] await(Context ctx, List<Stream> streams, int[] wanted, long nanos) {
    int[] ready = new int[wanted.length];
    List<Descriptor> descriptors = new ArrayList<>();
    long patience = nanos;
    for (int i = 0; i < wanted.length; i++) {
      descriptors.add(streams.get(i).descriptor);
      ready[i] = streams.get(i).buffered() > 0 ? wanted[i] & Abi.POLLIN : 0;
      patience = ready[i] != 0 ? 0 : patience;
    }
    Host host = ctx.runtime.host;
    int[] watched = wanted.clone();
    for (long start = host.monotonicNanos(), left = patience; ; ) {
      int[] events = Descriptor.poll(ctx, descriptors, watched, left);
      boolean any = false;
      for (int i = 0; events != null && i < wanted.length; i++) {
        if ((events[i] & Abi.POLLNVAL) != 0) {
          throw Errno.raise(ctx, OsError.EBADF, null);
        }
        int hungUp = (events[i] & (Abi.POLLHUP | Abi.POLLERR)) != 0 ? Abi.POLLIN : 0;
        int failed = (events[i] & Abi.POLLERR) != 0 ? Abi.POLLOUT : 0;
        ready[i] |= (events[i] | hungUp | failed) & wanted[i];
        any |= ready[i] != 0;
        // A hang-up would end every poll at once, even where it is not what is awaited.
        watched[i] = events[i] == 0 ? watched[i] : 0;
      }
      left = patience - (host.monotonicNanos() - start);
      if (any || left <= 0) {
        return ready;
      }
    }
  }

  @Builtin(value = "select", kind = Builtin.Kind.SINGLETON)
  public static @Nullable Object select(
      Context ctx,
      Object self,
      Object readers,
      @Nullable Object writers,
      @Nullable Object failing,
      @Nullable Object timeout) {
    if (FiberScheduling.hasHook(ctx, "io_select")) {
      return FiberScheduling.callHook(
          ctx,
          "io_select",
          Arrays.stream(new @Nullable Object[] {readers, writers, failing, timeout})
              .filter(Objects::nonNull)
              .toArray());
    }
    long nanos =
        timeout instanceof Double seconds && seconds == Double.POSITIVE_INFINITY
            ? Descriptor.FOREVER
            : TimeInterval.toNanos(ctx, timeout);
    List<Object> sets = List.of(readers, Values.orNil(writers), Values.orNil(failing));
    List<Object> members = new ArrayList<>();
    List<Stream> streams = new ArrayList<>();
    List<Integer> kinds = new ArrayList<>();
    for (int kind = 0; kind < sets.size(); kind++) {
      if (sets.get(kind) instanceof RubyArray set) {
        for (Object member : set.toArray()) {
          RubyIO io = RubyIO.from(ctx, member);
          members.add(member);
          streams.add((SELECT_EVENTS[kind] == Abi.POLLOUT ? io.writeHalf() : io).open(ctx));
          kinds.add(kind);
        }
      } else if (sets.get(kind) != NIL) {
        throw ctx.errors.wrongType(sets.get(kind), "Array");
      }
    }
    int[] wanted = new int[kinds.size()];
    Arrays.setAll(wanted, i -> SELECT_EVENTS[kinds.get(i)]);
    int[] ready = await(ctx, streams, wanted, nanos);
    RubyArray found = null;
    for (int i = 0; i < ready.length; i++) {
      if (ready[i] != 0) {
        if (found == null) {
          found =
              RubyArray.of(
                  ctx, RubyArray.create(ctx), RubyArray.create(ctx), RubyArray.create(ctx));
        }
        ((RubyArray) found.get(kinds.get(i))).add(members.get(i));
      }
    }
    return found;
  }

  private static int await(Context ctx, Stream stream, int events, @Nullable Object timeout) {
    long asked = TimeInterval.toNanos(ctx, timeout);
    long nanos = timeout == null || timeout == NIL ? stream.descriptor.timeoutNanos : asked;
    // A scheduler sees to the stream's own timeout itself.
    Integer scheduled =
        stream.buffered() > 0 ? null : stream.descriptor.askScheduler(ctx, events, asked);
    return scheduled != null
        ? scheduled
        : await(ctx, List.of(stream), new int[] {events}, nanos)[0];
  }

  @Builtin("wait_readable")
  public static Object waitReadable(Context ctx, RubyIO self, @Nullable Object timeout) {
    Stream stream = self.forReading(ctx);
    return stream.buffered() > 0 ? true : await(ctx, stream, Abi.POLLIN, timeout) == 0 ? NIL : self;
  }

  @Builtin("wait_writable")
  public static Object waitWritable(Context ctx, RubyIO self, @Nullable Object timeout) {
    return await(ctx, self.forWriting(ctx), Abi.POLLOUT, timeout) == 0 ? NIL : self;
  }

  @Builtin("wait_priority")
  public static Object waitPriority(Context ctx, RubyIO self, @Nullable Object timeout) {
    Stream stream = self.forReading(ctx);
    return stream.buffered() > 0
        ? true
        : await(ctx, stream, Abi.POLLPRI, timeout) == 0 ? NIL : self;
  }

  @Builtin("wait")
  public static Object waitFor(Context ctx, RubyIO self, Object[] arguments) {
    if (arguments.length == 2
        && !(arguments[0] instanceof RubySymbol)
        && !(arguments[1] instanceof RubySymbol)) {
      int events = Convert.toInt(ctx, arguments[0]);
      if (events <= 0) {
        throw ctx.errors.argumentError("Events must be positive integer!");
      }
      long ready = await(ctx, self.open(ctx), events & ALL_EVENTS, arguments[1]);
      return ready == 0 ? NIL : (Object) ready;
    }
    Object timeout = null;
    int events = 0;
    for (Object argument : arguments) {
      if (argument instanceof RubySymbol mode) {
        events |=
            switch (mode.name) {
              case "r", "read", "readable" -> Abi.POLLIN;
              case "w", "write", "writable" -> Abi.POLLOUT;
              case "rw", "read_write", "readable_writable" -> Abi.POLLIN | Abi.POLLOUT;
              default -> throw ctx.errors.argumentError("unsupported mode: " + mode);
            };
      } else if (timeout != null) {
        throw ctx.errors.argumentError("timeout given more than once");
      } else {
        timeout = argument;
      }
    }
    events = events == 0 ? Abi.POLLIN : events;
    Stream stream = self.open(ctx);
    if ((events & Abi.POLLIN) != 0 && stream.buffered() > 0) {
      return true;
    }
    return await(ctx, stream, events, timeout) == 0 ? NIL : self;
  }

  @Builtin("timeout")
  public static Object timeout(Context ctx, RubyIO self) {
    return self.initialized(ctx).timeout;
  }

  @Builtin("timeout=")
  public static RubyIO setTimeout(Context ctx, RubyIO self, Object timeout) {
    Stream stream = self.initialized(ctx);
    stream.descriptor.timeoutNanos = TimeInterval.toNanos(ctx, timeout);
    stream.timeout = timeout;
    return self;
  }
}
