package balas.ruby.core.language;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** How a class makes its instances. */
@CoreModule("Class")
public final class ClassCalls {
  private ClassCalls() {}

  @Builtin(value = "new", intrinsic = Intrinsic.NEW)
  public static Object instantiate(
      Context ctx, RubyClass self, Arguments arguments, @Nullable RubyProc block) {
    RubyBasicObject object = self.allocate(ctx, arguments.values);
    ctx.send(object, Names.INITIALIZE, arguments, block);
    return object;
  }

  @Builtin("allocate")
  public static Object allocate(Context ctx, RubyClass self) {
    return self.allocate(ctx, Context.NO_ARGUMENTS);
  }
}
