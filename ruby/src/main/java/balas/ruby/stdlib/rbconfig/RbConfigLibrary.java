package balas.ruby.stdlib.rbconfig;

import balas.ruby.host.Home;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.stdlib.Library;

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

  @Primitive("library_folder")
  public static String libraryFolder(Context ctx) {
    return Home.libraryFolder();
  }
}
