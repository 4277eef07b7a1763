package balas.ruby.stdlib;

import balas.ruby.core.exception.ErrorHint;
import balas.ruby.core.kernel.Features;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.Constant;

/**
 * A constant that CRuby has from loading RubyGems at start-up, and that loads here on first use.
 */
record Preloaded(RubySymbol name, String feature) implements Constant.Loader {
  Preloaded(String name, String feature) {
    this(RubySymbol.of(name), feature);
  }

  Preloaded(ErrorHint hint) {
    this(hint.module, hint.feature);
  }

  @Override
  public void load(Context ctx) {
    if (isPending(ctx)) {
      Features.require(ctx, feature);
    }
  }

  @Override
  public boolean isPending(Context ctx) {
    return !Features.of(ctx.runtime).isLoadedOrLoading(ctx, feature);
  }
}
