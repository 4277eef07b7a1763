package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.Family;
import balas.ruby.core.common.Errno;
import balas.ruby.host.Abi;
import balas.ruby.host.OsError;
import balas.ruby.host.Table;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyString;
import java.util.List;

/** Sets up IO and File, and leaves the rest of the family until it is named. */
public final class IoFamily implements Family {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
    balas.ruby.core.io.command.PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    RubyClass object = runtime.classes.object;
    RubyClass io = runtime.defineClass("IO", object, (ctx, type) -> new RubyIO(type.bareShape));
    RubyClass file = runtime.defineClass("File", io, null);
    io.include(runtime.classes.enumerable);
    io.include(defineFileConstants(runtime, file));
    defineIoConstants(runtime, io);
    runtime
        .defineClass("File::Stat", object, (ctx, type) -> new RubyStat(type.bareShape))
        .include(runtime.classes.comparable);
    FileTests.shareWith(runtime.defineModule("FileTest"), file);
    IoGlobals.define(runtime, io);
    runtime.defineLazily(object, "Errno", Errno::of);
    runtime.defineLazily(object, "Dir", RubyDir::define);
    runtime.defineLazily(object, "ENV", "core/env");
    runtime.defineLazily(object, "Pathname", "core/pathname");
  }

  private static void defineIoConstants(RubyRuntime runtime, RubyClass io) {
    io.constants.setAll(Table.SEEK.numbers());
    set(io, "READABLE", Abi.POLLIN);
    set(io, "PRIORITY", Abi.POLLPRI);
    set(io, "WRITABLE", Abi.POLLOUT);
    runtime.defineClass("IO::TimeoutError", runtime.classes.error(ErrorClass.IO_ERROR), null);
    runtime.defineLazily(io, "Buffer", "core/io_buffer");
    for (String marker : List.of("WaitReadable", "WaitWritable")) {
      RubyModule module = runtime.defineModule("IO::".concat(marker));
      for (String error : List.of("EAGAIN", "EINPROGRESS")) {
        runtime.defineLazily(
            io,
            error.concat(marker),
            ctx ->
                runtime
                    .defineClass(
                        "IO::" + error + marker, Errno.of(ctx).classOf(OsError.named(error)), null)
                    .include(module));
      }
      runtime.defineLazily(
          io,
          "EWOULDBLOCK".concat(marker),
          ctx -> io.constants.set("EWOULDBLOCK" + marker, ctx.constant("IO::EAGAIN" + marker)));
    }
  }

  private static RubyModule defineFileConstants(RubyRuntime runtime, RubyClass file) {
    RubyString separator = frozen(runtime, "/");
    file.constants.set("SEPARATOR", separator);
    file.constants.set("Separator", separator);
    file.constants.set("ALT_SEPARATOR", NIL);
    file.constants.set("PATH_SEPARATOR", frozen(runtime, ":"));
    RubyModule constants = runtime.defineModule("File::Constants");
    constants.constants.set("NULL", frozen(runtime, "/dev/null"));
    constants.constants.setAll(Table.OPEN.numbers());
    set(constants, "FNM_NOESCAPE", Wildcards.NOESCAPE);
    set(constants, "FNM_PATHNAME", Wildcards.PATHNAME);
    set(constants, "FNM_DOTMATCH", Wildcards.DOTMATCH);
    set(constants, "FNM_CASEFOLD", Wildcards.CASEFOLD);
    set(constants, "FNM_EXTGLOB", Wildcards.EXTGLOB);
    for (String onlyOnWindows : List.of("BINARY", "SHARE_DELETE", "FNM_SYSCASE", "FNM_SHORTNAME")) {
      set(constants, onlyOnWindows, 0);
    }
    return constants;
  }

  private static void set(RubyModule owner, String name, long value) {
    owner.constants.set(name, value);
  }

  private static RubyString frozen(RubyRuntime runtime, String text) {
    RubyString string = RubyString.ofAscii(runtime.mainContext, text);
    string.freeze();
    return string;
  }
}
