package balas.ruby.stdlib.strscan;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.stdlib.Library;

/** The feature {@code strscan}. */
public final class ScannerLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(Context ctx) {
    Library.defineClass(
        ctx, "StringScanner", ctx.classes.object, (unused, type) -> new Scanner(type.bareShape));
  }
}
