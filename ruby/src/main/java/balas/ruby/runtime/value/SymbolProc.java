package balas.ruby.runtime.value;

import balas.ruby.bytecode.Parameters;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.object.Shape;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What {@code &:name} passes: it calls that method on its first argument. */
public final class SymbolProc extends RubyProc {
  private static final class Cache {
    final Map<RubySymbol, SymbolProc> procs = new HashMap<>();
  }

  private static final int CACHE_LIMIT = 4096;

  public final RubySymbol name;

  private SymbolProc(Shape shape, RubySymbol name) {
    super(shape);
    this.name = name;
  }

  public static SymbolProc of(Context ctx, RubySymbol name) {
    Map<RubySymbol, SymbolProc> procs =
        ctx.runtime.service(Cache.class, runtime -> new Cache()).procs;
    if (procs.size() > CACHE_LIMIT) {
      procs.clear();
    }
    return procs.computeIfAbsent(name, key -> new SymbolProc(ctx.classes.proc.bareShape, key));
  }

  @Override
  public Object call(Context ctx, Object receiver) {
    return Dispatch.findPublic(ctx, receiver, name).call0(ctx, receiver, null);
  }

  @Override
  public Object call(Context ctx, Object receiver, Object argument) {
    return Dispatch.findPublic(ctx, receiver, name).call1(ctx, receiver, null, argument);
  }

  @Override
  public Object callN(Context ctx, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    if (arguments.length == 0) {
      throw ctx.errors.argumentError("no receiver given");
    }
    return Dispatch.findPublic(ctx, arguments[0], name)
        .call(ctx, arguments[0], block, new Arguments(arguments, keywords).dropFirst());
  }

  @Override
  public boolean isLambda() {
    return true;
  }

  @Override
  public int arity() {
    return -2;
  }

  @Override
  public List<Parameters.Description> parameters() {
    return List.of(
        new Parameters.Description("req", null), new Parameters.Description("rest", null));
  }

  @Override
  public RubyProc copy(Shape newShape) {
    return new SymbolProc(newShape, name);
  }
}
