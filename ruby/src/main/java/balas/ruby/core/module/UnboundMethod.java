package balas.ruby.core.module;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyModule;

/** An instance of UnboundMethod. */
public final class UnboundMethod extends RubyBasicObject {
  public final RubyMethod method;

  /** The module that it was looked up in, whose ancestors {@code super_method} follows. */
  final RubyModule origin;

  UnboundMethod(Context ctx, RubyModule origin, RubyMethod method) {
    super(ctx.core(CoreClass.UNBOUND_METHOD).bareShape);
    this.origin = origin;
    this.method = method;
  }
}
