package balas.ruby.stdlib.bigdecimal;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.stdlib.Library;

/** The feature {@code bigdecimal.so}. */
public final class DecimalLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(Context ctx) {
    RubyClass type = Library.defineClass(ctx, "BigDecimal", ctx.classes.numeric, Allocator.NONE);
    type.constants.set("NAN", RubyDecimal.special(ctx, Double.NaN));
    type.constants.set("INFINITY", RubyDecimal.special(ctx, Double.POSITIVE_INFINITY));
  }
}
