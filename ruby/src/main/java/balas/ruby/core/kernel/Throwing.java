package balas.ruby.core.kernel;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.Jump;
import balas.ruby.runtime.object.RubyObject;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** {@code catch} and {@code throw}. */
@CoreModule("Kernel")
public final class Throwing {
  /** The target of a throw. The tag itself could be a proc, which a {@code break} aims at. */
  private record Catcher(Object tag) {}

  private Throwing() {}

  @Builtin(value = "catch", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object catchTag(
      Context ctx, Object self, @Nullable Object tag, @Nullable RubyProc block) {
    if (block == null) {
      throw ctx.errors.localJumpError("no block given", "noreason", NIL);
    }
    Catcher catcher = new Catcher(tag != null ? tag : new RubyObject(ctx.classes.object.bareShape));
    Object pendingException = ctx.currentException;
    ctx.catchTags.add(catcher);
    try {
      return block.call(ctx, catcher.tag());
    } catch (Jump jump) {
      if (jump.target != catcher) {
        throw jump;
      }
      ctx.currentException = pendingException;
      return jump.value;
    } finally {
      ctx.catchTags.removeLast();
    }
  }

  @Builtin(value = "throw", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object throwTag(Context ctx, Object self, Object tag, @Nullable Object value) {
    for (Object active : ctx.catchTags.reversed()) {
      if (active instanceof Catcher catcher && Values.isIdentical(catcher.tag(), tag)) {
        throw new Jump(catcher, Values.orNil(value));
      }
    }
    throw ctx.errors
        .raise(ErrorClass.UNCAUGHT_THROW_ERROR, "uncaught throw " + Values.inspect(ctx, tag))
        .with("tag", tag)
        .with("value", Values.orNil(value));
  }
}
