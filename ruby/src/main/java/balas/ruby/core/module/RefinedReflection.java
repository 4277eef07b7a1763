package balas.ruby.core.module;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.builtin.Intrinsic;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.ActiveRefinements;
import balas.ruby.runtime.object.Refinement;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.runtime.value.SymbolProc;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a builtin that finds a method by name, at a call site that has refinements in use.
 * The builtin itself thus never needs its caller's frame for them.
 */
public final class RefinedReflection extends RubyMethod {
  private final BuiltinMethod builtin;
  private final ActiveRefinements refinements;

  private RefinedReflection(BuiltinMethod builtin, ActiveRefinements refinements) {
    super(builtin.owner, builtin.name, builtin.visibility, builtin.needs);
    this.builtin = builtin;
    this.refinements = refinements;
  }

  /** Null if refinements mean nothing to the builtin. */
  public static @Nullable RubyMethod standIn(BuiltinMethod builtin, ActiveRefinements refinements) {
    return switch (builtin.spec.intrinsic()) {
      case SEND,
          PUBLIC_SEND,
          RESPONDS_TO,
          METHOD,
          INSTANCE_METHOD,
          HAS_METHOD,
          TO_BLOCK,
          AS_STRING ->
          new RefinedReflection(builtin, refinements);
      default -> null;
    };
  }

  @Override
  public Object callN(
      Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    Object result =
        arguments.length == 0
            ? null
            : refinedResult(ctx, self, block, new Arguments(arguments, keywords));
    return result != null ? result : builtin.callN(ctx, self, block, arguments, keywords);
  }

  /** Null if no refined method is involved. */
  private @Nullable Object refinedResult(
      Context ctx, Object self, @Nullable RubyProc block, Arguments arguments) {
    Object first = arguments.values[0];
    if (builtin.spec.intrinsic() == Intrinsic.HAS_METHOD) {
      RubyMethod method = refined(ctx.metaClassOf(first), (RubySymbol) arguments.values[1]);
      return method == null
          ? null
          : (Object)
              (Values.isTruthy(arguments.values[2])
                  || Dispatch.isVisible(ctx, method, arguments.values[3]));
    } else if (builtin.spec.intrinsic() == Intrinsic.TO_BLOCK
        && first instanceof RubySymbol symbol) {
      return symbolBlock(ctx, symbol);
    } else if (builtin.spec.intrinsic() == Intrinsic.TO_BLOCK
        || builtin.spec.intrinsic() == Intrinsic.AS_STRING) {
      RubyMethod conversion =
          refined(
              ctx.metaClassOf(first),
              builtin.spec.intrinsic() == Intrinsic.TO_BLOCK ? Names.TO_PROC : Names.TO_S);
      return conversion == null
              || (builtin.spec.intrinsic() == Intrinsic.AS_STRING && first instanceof RubyString)
          ? null
          : builtin.call1(ctx, self, null, conversion.call0(ctx, first, null));
    }
    RubyModule type =
        builtin.spec.intrinsic() == Intrinsic.INSTANCE_METHOD
            ? (RubyModule) self
            : ctx.metaClassOf(self);
    RubyMethod method =
        first instanceof RubySymbol || first instanceof RubyString
            ? refined(type, Convert.toSymbol(ctx, first))
            : null;
    if (method == null) {
      return null;
    } else if (method.visibility != Visibility.PUBLIC
        && builtin.spec.intrinsic() == Intrinsic.PUBLIC_SEND) {
      return Dispatch.refused(method, method.name).call(ctx, self, block, arguments.dropFirst());
    } else if (method.visibility != Visibility.PUBLIC
        && builtin.spec.names().getFirst().startsWith("public_")) {
      throw MethodQueries.refusal(ctx, type, method.name, method);
    }
    return switch (builtin.spec.intrinsic()) {
      case RESPONDS_TO ->
          method.visibility == Visibility.PUBLIC
              || (arguments.values.length > 1 && Values.isTruthy(arguments.values[1]));
      case METHOD -> BoundMethods.create(ctx, self, method);
      case INSTANCE_METHOD -> new UnboundMethod(ctx, type, method);
      default -> {
        method.prepare(ctx, ctx.takeCallerFrame());
        yield method.call(ctx, self, block, arguments.dropFirst());
      }
    };
  }

  private @Nullable RubyProc symbolBlock(Context ctx, RubySymbol symbol) {
    if (refinements.all().stream().allMatch(refinement -> refinement.methods.own(symbol) == null)) {
      return null;
    }
    SymbolProc plain = SymbolProc.of(ctx, symbol);
    return new NativeProc(
        plain.realClass().bareShape,
        plain.arity(),
        true,
        (callee, arguments, block) -> {
          Object[] values = arguments.values;
          RubyMethod method =
              values.length == 0 ? null : refined(callee.metaClassOf(values[0]), symbol);
          return method == null
              ? plain.callN(callee, block, values, arguments.keywords)
              : (method.visibility == Visibility.PUBLIC ? method : Dispatch.refused(method, symbol))
                  .call(callee, values[0], block, arguments.dropFirst());
        });
  }

  private @Nullable RubyMethod refined(RubyModule type, RubySymbol wanted) {
    RubyMethod method = refinements.lookup(type, wanted).method();
    return method != null && method.owner instanceof Refinement ? method : null;
  }

  @Override
  public int arity() {
    return builtin.arity();
  }

  @Override
  public Object definition() {
    return builtin.definition();
  }
}
