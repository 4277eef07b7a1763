package balas.ruby.stdlib.system;

import balas.ruby.core.common.Errno;
import balas.ruby.core.common.Paths;
import balas.ruby.core.io.command.CommandParser;
import balas.ruby.host.Platform;
import balas.ruby.host.Terminals;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.nio.ByteBuffer;
import java.util.List;

/** The primitives under io/console and pty. One that gives a number may give a negated errno. */
public final class TerminalCalls {
  private TerminalCalls() {}

  private static Terminals terminals(Context ctx) {
    return ctx.runtime.host.posix().terminals();
  }

  /** The fields of {@link Terminals.Settings}. */
  @Primitive("terminal_settings")
  public static Object settings(Context ctx, int terminal, RubyString name) {
    Terminals.Settings all =
        Errno.check(ctx, terminals(ctx).settings(terminal), null, Paths.toHost(name));
    return SystemLibrary.toRuby(
        ctx, List.of(all.input(), all.output(), all.control(), all.local(), all.characters()));
  }

  @Primitive("terminal_configure")
  public static long configure(Context ctx, int terminal, RubyArray fields) {
    Terminals.Settings settings =
        new Terminals.Settings(
            Convert.toLong(ctx, fields.at(0)),
            Convert.toLong(ctx, fields.at(1)),
            Convert.toLong(ctx, fields.at(2)),
            Convert.toLong(ctx, fields.at(3)),
            ByteBuffer.wrap(Convert.toStr(ctx, fields.at(4)).toBytes()));
    return terminals(ctx).configure(terminal, settings);
  }

  @Primitive("terminal_size")
  public static Object size(Context ctx, int terminal, RubyString name) {
    Terminals.Size size = Errno.check(ctx, terminals(ctx).size(terminal), null, Paths.toHost(name));
    return SystemLibrary.toRuby(ctx, List.of(size.rows(), size.columns()));
  }

  @Primitive("terminal_resize")
  public static long resize(
      Context ctx, int terminal, int rows, int columns, int width, int height) {
    return terminals(ctx).resize(terminal, new Terminals.Size(rows, columns, width, height));
  }

  @Primitive("terminal_discard")
  public static long discard(Context ctx, int terminal, boolean input, boolean output) {
    return terminals(ctx).discard(terminal, input, output);
  }

  @Primitive("terminal_unlock")
  public static String unlock(Context ctx, int master) {
    return Errno.check(ctx, terminals(ctx).unlock(master), null, null);
  }

  @Primitive("terminal_spawn")
  public static long spawn(Context ctx, int terminal, RubyString path, RubyArray words) {
    try (CommandParser command = new CommandParser(ctx)) {
      return command.parse(words.toArray(), true).onTerminal(terminal, Paths.toHost(path)).spawn();
    }
  }

  @Primitive("descriptor_path")
  public static String path(int descriptor) {
    return Platform.CURRENT.pathOf(descriptor);
  }
}
