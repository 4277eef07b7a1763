package balas.ruby.stdlib.stringio;

import balas.ruby.host.Abi;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.Library;

/** Defines StringIO. */
public final class StringIoLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(Context ctx) {
    RubyClass type =
        Library.defineClass(
            ctx,
            "StringIO",
            ctx.classes.object,
            (unused, actual) -> new RubyStringIO(actual.bareShape));
    type.include(ctx.classes.enumerable);
    type.constants.set("VERSION", RubyString.of(ctx, "3.2.0"));
    type.constants.set("MAX_LENGTH", Long.MAX_VALUE);
    type.constants.set("SEEK_SET", (long) Abi.SEEK_SET);
    type.constants.set("SEEK_CUR", (long) Abi.SEEK_CUR);
    type.constants.set("SEEK_END", (long) Abi.SEEK_END);
  }
}
