package balas.ruby.core.io;

import balas.ruby.core.io.command.CommandParser;
import balas.ruby.host.Abi;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** {@code IO.popen}: a stream whose other end is a child process. */
@CoreModule("IO")
public final class Pipelines {
  private Pipelines() {}

  @Builtin(value = "popen", kind = Builtin.Kind.SINGLETON)
  public static Object open(
      Context ctx, RubyClass self, Object[] arguments, @Nullable RubyProc block) {
    List<Object> rest = new ArrayList<>(Arrays.asList(arguments));
    RubyHash options =
        rest.size() > 1 && rest.getLast() instanceof RubyHash ? (RubyHash) rest.removeLast() : null;
    RubyHash environment =
        rest.size() > 1 && rest.getFirst() instanceof RubyHash
            ? (RubyHash) rest.removeFirst()
            : null;
    if (rest.isEmpty() || rest.size() > 2) {
      throw ctx.errors.wrongArgumentCount(rest.size(), 1, 2);
    }
    RubyIO io;
    try (CommandParser command = new CommandParser(ctx)) {
      RubyArray words = Convert.tryAry(ctx, rest.getFirst());
      Object[] parts =
          words != null ? words.toArray() : new Object[] {Convert.toStr(ctx, rest.getFirst())};
      if (words == null && parts[0].toString().equals("-")) {
        throw ctx.errors.notImplemented("fork");
      }
      command.parse(parts, words == null);
      if (environment != null) {
        command.addEnvironment(environment);
      }
      if (options != null) {
        command.addOptions(Mode.withoutOwnOptions(ctx, options));
      }
      io =
          start(
              ctx,
              self,
              command,
              Mode.parse(
                  ctx,
                  rest.size() > 1 ? rest.getLast() : null,
                  null,
                  new Keywords(options),
                  Abi.O_RDONLY));
    }
    if (block == null) {
      return io;
    }
    try {
      return block.call(ctx, io);
    } finally {
      IoOpening.close(ctx, io);
    }
  }

  private static RubyIO start(Context ctx, RubyClass type, CommandParser command, Mode mode) {
    RubyIO io = new RubyIO(type.bareShape);
    mode.sync = true;
    mode.duplex = mode.readable && mode.writable;
    try {
      if (mode.readable) {
        connect(ctx, io, command, mode, true);
      }
      if (mode.writable) {
        RubyIO writer = mode.readable ? new RubyIO(type.bareShape) : io;
        connect(ctx, writer, command, mode, false);
        io.open(ctx).writer = mode.readable ? writer : null;
      }
      io.open(ctx).child = command.spawn();
      return io;
    } catch (RaiseException failure) {
      if (io.stream != null) {
        IoOpening.close(ctx, io);
      }
      throw failure;
    }
  }

  private static void connect(
      Context ctx, RubyIO io, CommandParser command, Mode mode, boolean reading) {
    int[] ends = IoOpening.newPipe(ctx, 0);
    Mode half = mode.copy();
    half.setFlags(reading ? Abi.O_RDONLY : Abi.O_WRONLY);
    io.attach(ctx, new Stream(new Descriptor(ends[reading ? 0 : 1]), half));
    command.handOver(reading ? 1 : 0, ends[reading ? 1 : 0]);
  }
}
