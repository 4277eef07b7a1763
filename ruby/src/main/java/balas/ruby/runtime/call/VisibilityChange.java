package balas.ruby.runtime.call;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/**
 * The mark that {@code private} and its kin leave for an inherited method. Lookup goes on past it,
 * and gives what it finds this visibility.
 */
public final class VisibilityChange extends RubyMethod {
  public VisibilityChange(RubyModule owner, RubySymbol name, Visibility visibility) {
    super(owner, name, visibility, 0);
  }

  @Override
  public Object callN(
      Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    throw ctx.errors.noMethodError(self, name, MissingReason.UNDEFINED, arguments);
  }

  @Override
  public int arity() {
    return -1;
  }

  @Override
  public Object definition() {
    return this;
  }
}
