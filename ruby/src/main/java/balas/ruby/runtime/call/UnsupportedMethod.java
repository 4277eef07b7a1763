package balas.ruby.runtime.call;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/**
 * A method that this platform cannot offer, such as {@code fork}. It raises NotImplementedError,
 * and {@code respond_to?} denies it, which is how programs look before they leap.
 */
public final class UnsupportedMethod extends RubyMethod {
  private UnsupportedMethod(RubyModule owner, RubySymbol name, Visibility visibility) {
    super(owner, name, visibility, 0);
  }

  public static void define(RubyModule owner, String name, Visibility visibility) {
    owner.methods.putInitial(new UnsupportedMethod(owner, RubySymbol.of(name), visibility));
  }

  @Override
  public Object callN(
      Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    throw ctx.errors.notImplemented(originalName.name);
  }

  @Override
  public int arity() {
    return -1;
  }

  @Override
  public Object definition() {
    return originalName;
  }
}
