package balas.ruby.runtime.call;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** An entry of a method table that steers lookup, and has no code of its own. */
public abstract sealed class MethodMark extends RubyMethod
    permits UndefinedMethod, VisibilityChange {
  MethodMark(RubyModule owner, RubySymbol name, Visibility visibility) {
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
