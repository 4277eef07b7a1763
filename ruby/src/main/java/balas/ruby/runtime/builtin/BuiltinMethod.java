package balas.ruby.runtime.builtin;

import balas.ruby.bytecode.Parameters;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyProc;
import java.lang.reflect.Method;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A method written in Java. The build generates a subclass for each class that holds builtins. */
public abstract class BuiltinMethod extends RubyMethod {
  public final BuiltinSpec spec;

  /** Which of the holder's methods this is. */
  protected final int id;

  /** Bit n is set if n arguments can go straight to {@link #invoke}. */
  private final int directCounts;

  protected BuiltinMethod(RubyModule owner, int id, BuiltinSpec spec) {
    super(owner, RubySymbol.permanent(spec.names().getFirst()), Visibility.PUBLIC, spec.needs());
    this.id = id;
    this.spec = spec;
    this.directCounts = spec.direct() ? (2 << spec.maximum()) - (1 << spec.minimum()) : 0;
  }

  /** Stores the method under each of its names. */
  protected final void install(Visibility initialVisibility) {
    for (int i = 0; i < spec.names().size(); i++) {
      RubySymbol alias = i == 0 ? name : RubySymbol.permanent(spec.names().get(i));
      owner.methods.putInitial(definedIn(owner, alias, initialVisibility));
    }
  }

  /** Whether so many arguments can go straight to {@link #invoke}. */
  public final boolean takesDirectly(int count) {
    return (directCounts >> count & 1) != 0;
  }

  /** Arguments that are not given are null. */
  public abstract Object invoke(
      Context ctx,
      Object self,
      @Nullable RubyProc block,
      @Nullable Object a,
      @Nullable Object b,
      @Nullable Object c);

  protected abstract Object invokeN(
      Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords);

  @Override
  public final Object call0(Context ctx, Object self, @Nullable RubyProc block) {
    return (directCounts & 1) != 0
        ? invoke(ctx, self, block, null, null, null)
        : super.call0(ctx, self, block);
  }

  @Override
  public final Object call1(Context ctx, Object self, @Nullable RubyProc block, Object a) {
    return (directCounts & 2) != 0
        ? invoke(ctx, self, block, a, null, null)
        : super.call1(ctx, self, block, a);
  }

  @Override
  public final Object call2(
      Context ctx, Object self, @Nullable RubyProc block, Object a, Object b) {
    return (directCounts & 4) != 0
        ? invoke(ctx, self, block, a, b, null)
        : super.call2(ctx, self, block, a, b);
  }

  @Override
  public final Object call3(
      Context ctx, Object self, @Nullable RubyProc block, Object a, Object b, Object c) {
    return (directCounts & 8) != 0
        ? invoke(ctx, self, block, a, b, c)
        : super.call3(ctx, self, block, a, b, c);
  }

  @Override
  public final Object callN(
      Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    if (!spec.direct()) {
      return invokeN(ctx, self, block, arguments, keywords);
    }
    int count = arguments.length;
    if (count > spec.maximum() || count < spec.minimum()) {
      RaiseException error = wrongCount(ctx, count);
      error.exception.backtrace = Backtrace.captureEntering(ctx, this);
      throw error;
    }
    return invoke(
        ctx,
        self,
        block,
        count > 0 ? arguments[0] : null,
        count > 1 ? arguments[1] : null,
        count > 2 ? arguments[2] : null);
  }

  protected final void checkCount(Context ctx, int count) {
    if (count < spec.minimum() || (spec.maximum() >= 0 && count > spec.maximum())) {
      throw wrongCount(ctx, count);
    }
  }

  private RaiseException wrongCount(Context ctx, int count) {
    ctx.callerFrame = null;
    ctx.callerSpecials = null;
    return ctx.errors.wrongArgumentCount(count, spec.minimum(), spec.maximum());
  }

  /** Whether core itself gave the method this name, rather than an {@code alias}. */
  public final boolean isDeclaredAs(RubySymbol declared) {
    return spec.names().contains(declared.name);
  }

  @Override
  public final int arity() {
    return spec.minimum() == spec.maximum() && (spec.direct() || spec.minimum() > 3)
        ? spec.minimum()
        : -1;
  }

  @Override
  public final List<Parameters.Description> parameters() {
    for (Method java : spec.holder().getMethods()) {
      if (java.getName().equals(spec.javaName())
          && java.getAnnotation(Introspected.class) instanceof Introspected declared) {
        return Stream.of(declared.value())
            .map(parameter -> parameter.split(" ", 2))
            .map(words -> new Parameters.Description(words[0], RubySymbol.of(words[1])))
            .toList();
      }
    }
    return super.parameters();
  }

  @Override
  public final Object definition() {
    return List.of(spec.holder(), id);
  }
}
