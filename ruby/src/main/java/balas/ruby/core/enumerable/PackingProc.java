package balas.ruby.core.enumerable;

import balas.ruby.bytecode.Parameters;
import balas.ruby.core.thread.RubyFiber;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyProc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A block that passes on whatever it is given as one value: several as an array, none as nil. */
final class PackingProc extends RubyProc {
  final RubyProc target;

  PackingProc(Context ctx, RubyProc target) {
    this(ctx.classes.proc.bareShape, target);
  }

  private PackingProc(Shape shape, RubyProc target) {
    super(shape);
    this.target = target;
  }

  @Override
  public Object call(Context ctx, Object a) {
    return target.call(ctx, a);
  }

  @Override
  public Object callN(Context ctx, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    return target.call(ctx, RubyFiber.pack(ctx, arguments));
  }

  @Override
  public boolean isLambda() {
    return false;
  }

  @Override
  public int arity() {
    return -1;
  }

  @Override
  public List<Parameters.Description> parameters() {
    return List.of(new Parameters.Description("rest", null));
  }

  @Override
  public RubyProc copy(Shape newShape) {
    return new PackingProc(newShape, target);
  }
}
