package balas.ruby.runtime.value;

import balas.ruby.bytecode.Parameters;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.ArgumentBinder;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.DefinitionScope;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.object.SourceLocation;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A proc written in Ruby: a body, and the frame that it was written in. */
public final class BlockProc extends RubyProc {
  /** What sets a derived proc apart from the one that the literal made. */
  private record Derivation(
      BlockProc origin, @Nullable DefinitionScope scope, @Nullable RubyMethod method) {}

  public final Body body;
  public final Frame outer;
  public final Object self;
  public final boolean lambda;

  /** Whether the call that was given this block has ended, so that it cannot {@code break}. */
  public boolean orphan;

  /** Whether a program has passed it with {@code &}, so that it no longer counts as a literal. */
  public boolean passedOn;

  private @Nullable Derivation derivation;

  public BlockProc(Shape shape, Body body, Frame outer, Object self, boolean lambda) {
    super(shape);
    this.body = body;
    this.outer = outer;
    this.self = self;
    this.lambda = lambda;
  }

  @Override
  public Object call(Context ctx) {
    return body.plainCount == 0 ? body.entry.invoke0(ctx, this, null) : super.call(ctx);
  }

  @Override
  public Object call(Context ctx, Object a) {
    if (body.plainCount == 1) {
      return body.entry.invoke1(ctx, this, null, a);
    }
    return body.plainCount == 0 && !lambda
        ? body.entry.invoke0(ctx, this, null)
        : super.call(ctx, a);
  }

  @Override
  public Object call(Context ctx, Object a, Object b) {
    return body.plainCount == 2 ? body.entry.invoke2(ctx, this, null, a, b) : super.call(ctx, a, b);
  }

  @Override
  public Object callN(Context ctx, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    return body.entry.invoke(
        ctx, this, block, ArgumentBinder.bind(ctx, body, arguments, keywords, lambda));
  }

  /** The proc that the literal made, which is what a {@code break} aims at. */
  public BlockProc origin() {
    return derivation == null ? this : derivation.origin();
  }

  public @Nullable DefinitionScope definitionScope() {
    return derivation == null ? null : derivation.scope();
  }

  /** The method that this proc is running as, after {@code define_method}. */
  public @Nullable RubyMethod method() {
    return derivation == null ? null : derivation.method();
  }

  public BlockProc asLambda() {
    return derive(realClass().bareShape, self, true, definitionScope(), method());
  }

  public BlockProc asMethod(Object receiver, RubyMethod method) {
    return derive(shape, receiver, true, definitionScope(), method);
  }

  @Override
  public BlockProc rebind(Object newSelf, DefinitionScope scope) {
    return derive(shape, newSelf, lambda, scope, method());
  }

  @Override
  public BlockProc copy(Shape newShape) {
    return derive(newShape, self, lambda, definitionScope(), method());
  }

  private BlockProc derive(
      Shape newShape,
      Object newSelf,
      boolean asLambda,
      @Nullable DefinitionScope scope,
      @Nullable RubyMethod method) {
    BlockProc derived = new BlockProc(newShape, body, outer, newSelf, asLambda);
    derived.derivation = new Derivation(origin(), scope, method);
    return derived;
  }

  @Override
  public boolean isLambda() {
    return lambda;
  }

  @Override
  public int arity() {
    return body.code.parameters.arity(lambda);
  }

  @Override
  public List<Parameters.Description> parameters() {
    return body.code.parameters.descriptions;
  }

  @Override
  public @Nullable SourceLocation location() {
    return body.code.core
        ? null
        : new SourceLocation(body.code.origin.path(), body.code.origin.line());
  }
}
