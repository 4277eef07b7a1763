package balas.ruby.embed;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** A method that Java classes and objects have in Ruby, besides their own members. */
final class JavaMethod extends RubyMethod {
  /** The method's code. */
  interface Action {
    Object run(Context ctx, Object self, Object[] arguments, @Nullable RubyProc block);
  }

  private final int arity;
  private final Action action;

  private JavaMethod(RubyModule owner, String name, int arity, Action action) {
    super(owner, RubySymbol.of(name), Visibility.PUBLIC, 0);
    this.arity = arity;
    this.action = action;
  }

  /** For a module that no call has reached yet. */
  static void define(RubyModule owner, String name, int arity, Action action) {
    owner.methods.putInitial(new JavaMethod(owner, name, arity, action));
  }

  @Override
  public Object callN(
      Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    if (arguments.length != arity) {
      throw ctx.errors.wrongArgumentCount(arguments.length, arity, arity);
    }
    return action.run(ctx, self, arguments, block);
  }

  @Override
  public int arity() {
    return arity;
  }

  @Override
  public Object definition() {
    return action;
  }
}
