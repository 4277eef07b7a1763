package balas.ruby.stdlib.rbconfig;

import balas.ruby.host.Home;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.stdlib.Library;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** The primitives behind {@code RbConfig}. */
public final class RbConfigLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Primitive("home_folder")
  public static String homeFolder(Context ctx) {
    return Home.folder();
  }

  @Primitive("read_cache")
  public static @Nullable RubyString readCache(Context ctx, RubyString name) {
    byte[] bytes = ctx.runtime.host.readCache(name.toString());
    return bytes == null ? null : RubyString.of(ctx, bytes, ASCIIEncoding.INSTANCE);
  }

  @Primitive("write_cache")
  public static void writeCache(Context ctx, RubyString name, RubyString bytes) {
    ctx.runtime.host.writeCache(name.toString(), bytes.toBytes());
  }

  @Primitive("library_folder")
  public static String libraryFolder(Context ctx) {
    return Home.libraryFolder();
  }
}
