package balas.ruby.stdlib;

import balas.ruby.core.kernel.Features;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;

/** Stands in for the method of RubyGems, which replaces it. */
@CoreModule("Kernel")
public final class KernelGem {
  static final RubySymbol GEM = RubySymbol.of("gem");

  private KernelGem() {}

  @Builtin(value = "gem", kind = Builtin.Kind.PRIVATE)
  public static Object gem(Context ctx, Object self, Arguments arguments) {
    Features.require(ctx, InstalledGems.RUBYGEMS);
    return ctx.send(ctx.runtime.mainObject, GEM, arguments, null);
  }
}
