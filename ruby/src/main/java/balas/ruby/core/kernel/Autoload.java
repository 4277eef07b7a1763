package balas.ruby.core.kernel;

import balas.ruby.core.common.Paths;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.Constant;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** A constant that a file is to define when it is first used. */
final class Autoload implements Constant.Loader {
  final RubyString feature;
  private final RubyModule module;
  private final RubySymbol name;
  private final SourceLocation location;

  Autoload(RubyModule module, RubySymbol name, RubyString feature, SourceLocation location) {
    this.module = module;
    this.name = name;
    this.feature = feature;
    this.location = location;
  }

  @Override
  public boolean isUnderWay(Context ctx) {
    return Features.of(ctx.runtime).locks.isHeldByThisThread(this);
  }

  @Override
  public boolean isPending(Context ctx) {
    return !isUnderWay(ctx)
        && !Features.of(ctx.runtime).isLoadedOrLoading(ctx, Paths.toHost(feature));
  }

  @Override
  public void load(Context ctx) {
    LoadLocks locks = Features.of(ctx.runtime).locks;
    locks.awaitSiblings(ctx, this);
    if (!isPending(ctx) || !locks.acquire(ctx, this)) {
      return;
    }
    try {
      // Another thread may have loaded the file while this one waited.
      if (!Features.of(ctx.runtime).isLoadedOrLoading(ctx, Paths.toHost(feature))) {
        ctx.send(ctx.runtime.mainObject, "require", feature);
      }
      settle(ctx);
    } finally {
      if (entry() != null) {
        module.constants.setLoader(name, this, location);
      }
      locks.release(this);
    }
  }

  /** Publishes what the file defined, or else removes the constant. */
  private void settle(Context ctx) {
    Constant constant = entry();
    if (constant != null && constant.value != null) {
      module.constants.set(name, constant.value, constant.location);
    } else if (constant != null) {
      module.constants.remove(name);
      Warnings.verbose(
          ctx, "Expected " + feature + " to define " + module + "::" + name + " but it didn't");
    }
  }

  /** The constant, unless something has replaced this autoload. */
  private @Nullable Constant entry() {
    Constant constant = module.constants.own(name);
    return constant != null && constant.loader == this ? constant : null;
  }
}
