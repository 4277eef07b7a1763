package balas.ruby.core.module;

import balas.ruby.core.kernel.Features;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.object.Constant;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyString;

/** A constant that a file is to define when it is first used. */
final class Autoload implements Constant.Loader {
  final RubyString feature;
  private final RubyModule module;
  private final RubySymbol name;

  Autoload(RubyModule module, RubySymbol name, RubyString feature) {
    this.module = module;
    this.name = name;
    this.feature = feature;
  }

  @Override
  public boolean isPending(Context ctx) {
    Features features = Features.of(ctx.runtime);
    return !features.locks.isHeldByThisThread(this)
        && !features.isLoadedOrLoading(ctx, feature.toString());
  }

  @Override
  public void load(Context ctx) {
    Features features = Features.of(ctx.runtime);
    if (isPending(ctx) && features.locks.acquire(ctx, this)) {
      try {
        if (!features.isLoadedOrLoading(ctx, feature.toString())) {
          ctx.send(ctx.runtime.mainObject, "require", feature);
        }
        if (withdraw()) {
          Warnings.verbose(
              ctx, "Expected " + feature + " to define " + module + "::" + name + " but it didn't");
        }
      } finally {
        features.locks.release(this);
      }
    }
  }

  /** Someone has required a file that may be this one. */
  void fileLoaded(Context ctx) {
    Features features = Features.of(ctx.runtime);
    if (!features.locks.isHeldByThisThread(this) && !isPending(ctx)) {
      withdraw();
    }
  }

  /** Removes the constant if the file has not defined it, and says whether that was so. */
  private boolean withdraw() {
    Constant constant = module.constants.own(name);
    if (constant == null || constant.loader != this) {
      return false;
    }
    module.constants.remove(name);
    return true;
  }
}
