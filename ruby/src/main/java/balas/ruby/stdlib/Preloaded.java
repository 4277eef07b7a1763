package balas.ruby.stdlib;

import balas.ruby.core.kernel.Features;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.Constant;

/**
 * A constant that CRuby has from loading RubyGems at start-up, and that loads here on first use.
 */
record Preloaded(String feature) implements Constant.Loader {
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
