package balas.ruby.stdlib.zlib;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.stdlib.Library;

/** The feature {@code zlib}. */
public final class ZlibLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(Context ctx) {
    Library.defineModule(ctx, "Zlib");
    RubyClass stream =
        Library.defineClass(ctx, "Zlib::ZStream", ctx.classes.object, Allocator.NONE);
    Allocator allocator = (caller, type) -> new ZStream(caller, type.bareShape);
    Library.defineClass(ctx, "Zlib::Deflate", stream, allocator);
    Library.defineClass(ctx, "Zlib::Inflate", stream, allocator);
  }
}
