package balas.ruby.runtime.value;

import balas.ruby.bytecode.Parameters;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.DefinitionScope;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.object.SourceLocation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A block, which is also its own Proc object. The fixed-arity calls pass no block and no keywords.
 */
public abstract class RubyProc extends RubyBasicObject {
  protected RubyProc(Shape shape) {
    super(shape);
  }

  public Object call(Context ctx) {
    return callN(ctx, null, Context.NO_ARGUMENTS, false);
  }

  public Object call(Context ctx, Object a) {
    return callN(ctx, null, new Object[] {a}, false);
  }

  public Object call(Context ctx, Object a, Object b) {
    return callN(ctx, null, new Object[] {a, b}, false);
  }

  public abstract Object callN(
      Context ctx, @Nullable RubyProc block, Object[] arguments, boolean keywords);

  public abstract boolean isLambda();

  public abstract int arity();

  /** As a lambda would report them. */
  public abstract List<Parameters.Description> parameters();

  public @Nullable SourceLocation location() {
    return null;
  }

  /** A new object that does the same, for {@code dup} and for subclasses of Proc. */
  public abstract RubyProc copy(Shape newShape);

  /** The same code with another self and definee, for {@code instance_exec} and its kin. */
  public RubyProc rebind(Object newSelf, DefinitionScope scope) {
    return this;
  }
}
