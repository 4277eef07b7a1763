package balas.ruby.runtime.call;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.LazyCode;
import balas.ruby.bytecode.Parameters;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.RubyProc;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A method written with {@code def}. Its body may be running as compiled code. */
public final class InterpretedMethod extends RubyMethod {
  /** The file of core whose methods have a location, as they do on CRuby. */
  private static final String RUBY_IN_CRUBY_TOO = "<internal:core/kernel>";

  public final LazyCode source;

  /** Changes only in a copy that is being made, as {@link #definee} does. */
  public LexicalScope scope;

  /** Where a {@code def} inside the method puts its method. */
  private RubyModule definee;

  /** Shared with aliases. */
  private final AtomicBoolean ruby2Keywords = new AtomicBoolean();

  /** How many more callers are to get a copy. Negative until its profile has proved mixed. */
  public int copiesLeft = -1;

  private @Nullable Body body;
  private @Nullable Body splitFor;

  public InterpretedMethod(
      RubyModule owner, LazyCode source, LexicalScope scope, RubyModule definee) {
    super(owner, source.name, Visibility.PUBLIC, 0);
    this.source = source;
    this.scope = scope;
    this.definee = definee;
  }

  public Body body() {
    Body known = body;
    if (known == null) {
      known = new Body(owner.runtime, source.get(), scope, definee, this, null);
      body = known;
    }
    return known;
  }

  /** A copy with a profile of its own, for one call site. */
  public InterpretedMethod split(Body caller) {
    InterpretedMethod copy = (InterpretedMethod) aliasedIn(owner, name, visibility);
    copy.splitFor = caller;
    copy.copiesLeft = 0;
    return copy;
  }

  /** Makes a fresh copy see {@code copy} wherever it was written inside {@code original}. */
  public void moveScope(RubyModule original, RubyModule copy) {
    scope = scope.replacing(original, copy);
    definee = definee == original ? copy : definee;
  }

  /** The body that this copy was split off for, if it was. */
  public @Nullable Body splitFor() {
    return splitFor;
  }

  public void markRuby2Keywords() {
    ruby2Keywords.set(true);
  }

  boolean isRuby2Keywords() {
    return ruby2Keywords.get();
  }

  @Override
  protected void copied() {
    body = null;
  }

  @Override
  public Object call0(Context ctx, Object self, @Nullable RubyProc block) {
    Body target = body();
    return (target.inPlaceCounts & 1) != 0
        ? target.enter(ctx, self, block, null, null, null)
        : super.call0(ctx, self, block);
  }

  @Override
  public Object call1(Context ctx, Object self, @Nullable RubyProc block, Object a) {
    Body target = body();
    return (target.inPlaceCounts & 2) != 0
        ? target.enter(ctx, self, block, a, null, null)
        : super.call1(ctx, self, block, a);
  }

  @Override
  public Object call2(Context ctx, Object self, @Nullable RubyProc block, Object a, Object b) {
    Body target = body();
    return (target.inPlaceCounts & 4) != 0
        ? target.enter(ctx, self, block, a, b, null)
        : super.call2(ctx, self, block, a, b);
  }

  @Override
  public Object call3(
      Context ctx, Object self, @Nullable RubyProc block, Object a, Object b, Object c) {
    Body target = body();
    return (target.inPlaceCounts & 8) != 0
        ? target.enter(ctx, self, block, a, b, c)
        : super.call3(ctx, self, block, a, b, c);
  }

  @Override
  public Object callN(
      Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    Body target = body();
    return target.entry.invoke(
        ctx, self, block, ArgumentBinder.bind(ctx, target, arguments, keywords, true));
  }

  @Override
  public int arity() {
    Code code = source.get();
    int arity = code.parameters.arity(true);
    return code.core ? Math.max(arity, -1) : arity;
  }

  @Override
  public List<Parameters.Description> parameters() {
    return source.core ? super.parameters() : source.get().parameters.descriptions;
  }

  @Override
  public @Nullable SourceLocation location() {
    return source.core && !source.path.equals(RUBY_IN_CRUBY_TOO)
        ? null
        : new SourceLocation(source.path, source.line);
  }

  @Override
  public Object definition() {
    return ruby2Keywords;
  }
}
