package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/** An instance of Enumerator::Yielder, which hands values to the block of {@code each}. */
@CoreModule(Yielder.PATH)
public final class Yielder extends RubyBasicObject {
  static final String PATH = "Enumerator::Yielder";

  private @Nullable RubyProc out;

  Yielder(Shape shape) {
    super(shape);
  }

  static Yielder of(Context ctx, RubyProc out) {
    Yielder yielder = new Yielder(ctx.core(CoreClass.ENUMERATOR_YIELDER).bareShape);
    yielder.out = out;
    return yielder;
  }

  private RubyProc out(Context ctx) {
    if (out == null) {
      throw ctx.errors.argumentError("uninitialized yielder");
    }
    return out;
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static Object initialize(Context ctx, Yielder self, @Nullable RubyProc block) {
    if (block == null) {
      throw ctx.errors.localJumpError("no block given", "noreason", NIL);
    }
    self.out = block;
    return self;
  }

  @Builtin("<<")
  public static Object push(Context ctx, Yielder self, Object value) {
    self.out(ctx).call(ctx, value);
    return self;
  }

  @Builtin("yield")
  public static Object yieldValues(Context ctx, Yielder self, Arguments values) {
    return self.out(ctx).callN(ctx, null, values.values, values.keywords);
  }

  @Builtin("to_proc")
  public static Object toProc(Context ctx, Yielder self) {
    return NativeProc.of(ctx, (runner, values, block) -> yieldValues(runner, self, values));
  }
}
