package balas.ruby.runtime.call;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.trace.TracedBuiltin;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** Stands in for a method that cannot be called, and goes to {@code method_missing}. */
public final class MissingMethod extends RubyMethod {
  public final MissingReason reason;

  public MissingMethod(RubyModule owner, RubySymbol name, MissingReason reason) {
    super(owner, name, Visibility.PUBLIC, 0);
    this.reason = reason;
  }

  /**
   * Whether there is a method, but not for this caller. If not, the owner is the receiver's class.
   */
  public boolean isHidden() {
    return reason == MissingReason.PRIVATE || reason == MissingReason.PROTECTED;
  }

  @Override
  public Object callN(
      Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    RubyMethod handler = ctx.metaClassOf(self).findMethod(Names.METHOD_MISSING);
    if (handler == null && name == Names.METHOD_MISSING && arguments.length == 0) {
      throw ctx.errors.argumentError("no method name given");
    } else if (handler == null
        || (handler instanceof BuiltinMethod
            && handler.owner == ctx.classes.basicObject
            && !ctx.tracing.active)) {
      throw ctx.errors.noMethodError(self, name, reason, arguments);
    }
    ctx.missingReason = reason;
    return TracedBuiltin.around(ctx, handler)
        .call(ctx, self, block, new Arguments(arguments, keywords).prepend(name));
  }

  @Override
  public int arity() {
    return -1;
  }

  @Override
  public Object definition() {
    return name;
  }
}
