package balas.ruby.core.kernel;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Paths;
import balas.ruby.core.module.Identifiers;
import balas.ruby.core.module.Reflection;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.object.Constant;
import balas.ruby.runtime.object.ConstantLookup;
import balas.ruby.runtime.object.Definitions;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** Registers autoloads in a module. */
@CoreModule("Module")
public final class Autoloads {
  private Autoloads() {}

  @Builtin("autoload")
  public static void register(
      Context ctx, RubyModule self, RubySymbol name, Object file, Frame caller) {
    String feature = Paths.toHostPath(ctx, file);
    if (!Identifiers.isConstant(name)) {
      throw ctx.errors.nameError("autoload must be constant name: " + name, self, name);
    } else if (feature.isEmpty()) {
      throw ctx.errors.argumentError("empty file name");
    }
    Constant old = self.constants.own(name);
    if (old == null || (old.value == null && old.loader instanceof Autoload)) {
      self.checkFrozen(ctx);
      RubyString path = RubyString.of(ctx, feature);
      path.freeze();
      Autoload autoload = new Autoload(self, name, path, caller.location());
      self.constants.setLoader(name, autoload, caller.location());

      Definitions.runConstantHook(ctx, self, name);
    }
  }

  @Builtin("autoload?")
  public static Object pendingFile(
      Context ctx, RubyModule self, RubySymbol name, @Nullable Object inherit) {
    Constant constant =
        Reflection.trueByDefault(inherit)
            ? ConstantLookup.peekInherited(ctx, self, name, self instanceof RubyClass)
            : ConstantLookup.peekOwn(ctx, self, name);
    return constant != null
            && constant.loader instanceof Autoload autoload
            && autoload.isPending(ctx)
        ? autoload.feature
        : NIL;
  }
}
