package balas.ruby.core.module;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.ActiveRefinements;
import balas.ruby.runtime.object.Refinement;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.runtime.value.SymbolProc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a builtin that finds a method by name, at a call site that has refinements in use.
 * The builtin itself thus never needs its caller's frame for them.
 */
public final class RefinedReflection extends RubyMethod {
  private enum Operation {
    SEND("Kernel#send", "BasicObject#__send__"),
    PUBLIC_SEND("Kernel#public_send"),
    RESPOND_TO("Kernel#respond_to?"),
    METHOD("Kernel#method", "Kernel#public_method"),
    INSTANCE_METHOD("Module#instance_method", "Module#public_instance_method"),
    TO_BLOCK("Primitive#to_block"),
    INTERPOLATE("Primitive#as_string");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    final List<String> builtins;

    Operation(String... builtins) {
      this.builtins = List.of(builtins);
    }
  }

  private final BuiltinMethod builtin;
  private final Operation operation;
  private final ActiveRefinements refinements;

  private RefinedReflection(
      BuiltinMethod builtin, Operation operation, ActiveRefinements refinements) {
    super(builtin.owner, builtin.name, builtin.visibility, builtin.needs);
    this.builtin = builtin;
    this.operation = operation;
    this.refinements = refinements;
  }

  /** Null if refinements mean nothing to the builtin. */
  public static @Nullable RubyMethod standIn(BuiltinMethod builtin, ActiveRefinements refinements) {
    String label = builtin.spec.owner() + "#" + builtin.spec.names().getFirst();
    for (Operation operation : Operation.values()) {
      if (operation.builtins.contains(label)) {
        return new RefinedReflection(builtin, operation, refinements);
      }
    }
    return null;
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
    if (operation == Operation.TO_BLOCK && first instanceof RubySymbol symbol) {
      return symbolBlock(ctx, symbol);
    } else if (operation == Operation.TO_BLOCK || operation == Operation.INTERPOLATE) {
      RubyMethod conversion =
          refined(
              ctx.metaClassOf(first), operation == Operation.TO_BLOCK ? Names.TO_PROC : Names.TO_S);
      return conversion == null
              || (operation == Operation.INTERPOLATE && first instanceof RubyString)
          ? null
          : builtin.call1(ctx, self, null, conversion.call0(ctx, first, null));
    }
    RubyModule type =
        operation == Operation.INSTANCE_METHOD ? (RubyModule) self : ctx.metaClassOf(self);
    RubyMethod method =
        first instanceof RubySymbol || first instanceof RubyString
            ? refined(type, Convert.toSymbol(ctx, first))
            : null;
    if (method == null
        || (method.visibility != Visibility.PUBLIC
            && builtin.spec.names().getFirst().startsWith("public_"))) {
      return null;
    }
    return switch (operation) {
      case RESPOND_TO ->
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
          return method == null || method.visibility != Visibility.PUBLIC
              ? plain.callN(callee, block, values, arguments.keywords)
              : method.call(callee, values[0], block, arguments.dropFirst());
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
