package balas.ruby.runtime.value;

import balas.ruby.bytecode.Parameters;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.object.Shape;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A proc written in Java, such as the block that a builtin passes to {@code each}. */
public final class NativeProc extends RubyProc {
  /** The proc's code. It must use the context that it is given: a fiber may call it. */
  public interface Action {
    Object run(Context ctx, Arguments arguments, @Nullable RubyProc block);
  }

  public final Action action;
  private final int arity;
  private final boolean lambda;

  public NativeProc(Shape shape, int arity, boolean lambda, Action action) {
    super(shape);
    this.arity = arity;
    this.lambda = lambda;
    this.action = action;
  }

  public static NativeProc of(Context ctx, Action action) {
    return new NativeProc(ctx.classes.proc.bareShape, -1, false, action);
  }

  @Override
  public Object callN(Context ctx, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    return action.run(ctx, new Arguments(arguments, keywords), block);
  }

  @Override
  public boolean isLambda() {
    return lambda;
  }

  @Override
  public int arity() {
    return arity;
  }

  @Override
  public List<Parameters.Description> parameters() {
    return List.of(new Parameters.Description("rest", null));
  }

  @Override
  public RubyProc copy(Shape newShape) {
    return new NativeProc(newShape, arity, lambda, action);
  }
}
