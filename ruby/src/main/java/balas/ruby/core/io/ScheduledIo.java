package balas.ruby.core.io;

import balas.ruby.core.thread.FiberScheduling;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** Hands reading, writing and closing to a fiber scheduler that has hooks for them. */
public final class ScheduledIo {
  private ScheduledIo() {}

  /**
   * How many bytes {@code hook} has read, or a negated errno; null if the scheduler leaves it to
   * us.
   */
  static @Nullable Integer read(
      Context ctx,
      String hook,
      Descriptor from,
      byte[] bytes,
      int start,
      int length,
      Object... position) {
    if (!takes(ctx, hook, from)) {
      return null;
    }
    RubyString memory = RubyString.of(ctx, new byte[length], ASCIIEncoding.INSTANCE);
    int count = exchange(ctx, hook, from, memory, position.length == 0 ? 0 : length, position);
    System.arraycopy(memory.bytes(), memory.start, bytes, start, Math.max(count, 0));
    return count;
  }

  /** As {@link #read}. */
  static @Nullable Integer write(
      Context ctx,
      String hook,
      Descriptor to,
      byte[] bytes,
      int start,
      int length,
      Object... position) {
    if (!takes(ctx, hook, to)) {
      return null;
    }
    RubyString memory =
        RubyString.of(
            ctx, Arrays.copyOfRange(bytes, start, start + length), ASCIIEncoding.INSTANCE);
    memory.freeze();
    return exchange(ctx, hook, to, memory, position.length == 0 ? 0 : length, position);
  }

  private static boolean takes(Context ctx, String hook, Descriptor descriptor) {
    return FiberScheduling.hasHook(ctx, hook) && descriptor.io() != null;
  }

  private static int exchange(
      Context ctx,
      String hook,
      Descriptor descriptor,
      RubyString memory,
      long least,
      Object[] position) {
    int room = memory.length;
    RubyProc call =
        NativeProc.of(
            ctx,
            (runner, lent, block) -> {
              List<Object> arguments =
                  new ArrayList<>(List.of(Values.orNil(descriptor.io()), lent.values[0]));
              Collections.addAll(arguments, position);
              Collections.addAll(arguments, least, 0L);
              return descriptor.whileScheduled(
                  runner,
                  () -> Values.orNil(FiberScheduling.callHook(runner, hook, arguments.toArray())));
            });
    int count =
        Convert.toInt(
            ctx,
            ctx.send(ctx.constant("IO::Buffer"), RubySymbol.of("for"), Arguments.of(memory), call));
    if (count > room) {
      throw Stream.error(
          ctx, "the scheduler's " + hook + " moved more bytes than its buffer holds");
    }
    return count;
  }

  /** Whether the scheduler has closed the number. */
  static boolean close(Context ctx, int number) {
    return Values.isTruthy(Values.orNil(FiberScheduling.callHook(ctx, "io_close", (long) number)));
  }

  /** One read for IO::Buffer, past the stream's buffer: the bytes, or a negated errno. */
  @Primitive("io_read_once")
  public static Object readOnce(Context ctx, RubyIO io, int most) {
    byte[] bytes = new byte[most];
    int count = io.open(ctx).descriptor.readOnce(ctx, bytes);
    return count < 0
        ? (Object) (long) count
        : RubyString.of(ctx, Arrays.copyOf(bytes, count), ASCIIEncoding.INSTANCE);
  }

  /** As {@link #readOnce}: how many bytes, or a negated errno. */
  @Primitive("io_write_once")
  public static long writeOnce(Context ctx, RubyIO io, RubyString bytes) {
    return io.writeHalf().open(ctx).descriptor.writeOnce(ctx, bytes.toBytes());
  }
}
