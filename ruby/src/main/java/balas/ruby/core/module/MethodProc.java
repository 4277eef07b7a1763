package balas.ruby.core.module;

import balas.ruby.bytecode.Parameters;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.BoundMethod;
import balas.ruby.runtime.value.RubyProc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** What {@code Method#to_proc} makes. */
public final class MethodProc extends RubyProc {
  public final BoundMethod bound;

  MethodProc(Shape shape, BoundMethod bound) {
    super(shape);
    this.bound = bound;
  }

  @Override
  public Object call(Context ctx, Object argument) {
    return bound.method.call1(ctx, bound.receiver, null, argument);
  }

  @Override
  public Object callN(Context ctx, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    return bound.method.callN(ctx, bound.receiver, block, arguments, keywords);
  }

  @Override
  public boolean isLambda() {
    return true;
  }

  @Override
  public int arity() {
    return bound.method.arity();
  }

  @Override
  public List<Parameters.Description> parameters() {
    return bound.method.parameters();
  }

  @Override
  public @Nullable SourceLocation location() {
    return bound.method.location();
  }

  @Override
  public RubyProc copy(Shape newShape) {
    return new MethodProc(newShape, bound);
  }
}
