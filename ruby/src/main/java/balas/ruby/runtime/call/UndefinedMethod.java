package balas.ruby.runtime.call;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** The mark that {@code undef} leaves. Lookup stops at it and finds nothing. */
public final class UndefinedMethod extends RubyMethod {
  public UndefinedMethod(RubyModule owner, RubySymbol name) {
    super(owner, name, Visibility.PUBLIC, 0);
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
