package balas.ruby.embed;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The Java methods or constructors of one name, and the choice among them. */
final class Overloads implements JavaMethod.Action {
  /** More than any call costs that spreads no arguments. */
  private static final int SPREADING = 1 << 14;

  private final JavaCalls calls;
  private final String label;
  private final List<Executable> candidates;

  /** What was last chosen for arguments of these kinds. */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Choice(Object[] kinds, Executable member) {}

  private @Nullable Choice latest;

  Overloads(JavaCalls calls, Class<?> owner, String name, List<Executable> candidates) {
    this.calls = calls;
    this.label = owner.getName() + "." + name;
    this.candidates = candidates;
  }

  @Override
  public Object run(Context ctx, Object self, Object[] given, @Nullable RubyProc block) {
    Object[] arguments = given;
    if (block != null) {
      arguments = Arrays.copyOf(given, given.length + 1);
      arguments[given.length] = block;
    }
    Choice known = latest;
    if (known != null && haveKinds(arguments, known.kinds)) {
      return invoke(ctx, known.member, self, arguments);
    }
    return chooseAndInvoke(ctx, self, arguments);
  }

  private static boolean haveKinds(Object[] arguments, Object[] kinds) {
    for (int i = 0; i < arguments.length; i++) {
      if (i == kinds.length || Conversion.kindOf(arguments[i]) != kinds[i]) {
        return false;
      }
    }
    return arguments.length == kinds.length;
  }

  private Object chooseAndInvoke(Context ctx, Object self, Object[] arguments) {
    Executable best = null;
    Object[] bestArguments = arguments;
    int lowest = Conversion.NO_FIT;
    for (Executable candidate : candidates) {
      Object[] actual = arguments;
      int cost = cost(ctx, candidate, actual);
      if (cost >= Conversion.NO_FIT
          && candidate.isVarArgs()
          && actual.length >= candidate.getParameterCount() - 1) {
        actual = gather(ctx, actual, candidate.getParameterCount() - 1);
        cost = cost(ctx, candidate, actual) + SPREADING;
      }
      if (cost < lowest || (cost == lowest && best != null && isPreferred(candidate, best))) {
        best = candidate;
        bestArguments = actual;
        lowest = cost;
      }
    }
    if (best == null) {
      List<String> types =
          Arrays.stream(arguments).map(each -> Values.typeName(ctx, each)).toList();
      throw ctx.errors.argumentError(
          "no public " + label + " takes (" + String.join(", ", types) + ")");
    }
    Object[] kinds = Arrays.stream(arguments).map(Conversion::kindOf).toArray();
    if (lowest < SPREADING && !Arrays.asList(kinds).contains(null)) {
      latest = new Choice(kinds, best);
    }
    return invoke(ctx, best, self, bestArguments);
  }

  private Object invoke(Context ctx, Executable chosen, Object self, Object[] arguments) {
    Class<?>[] types = chosen.getParameterTypes();
    @Nullable Object[] converted = new Object[types.length];
    for (int i = 0; i < types.length; i++) {
      converted[i] = calls.conversion.toFitting(ctx, arguments[i], types[i]);
    }
    if (chosen instanceof Method method) {
      Object receiver =
          Modifier.isStatic(method.getModifiers()) ? null : JavaCalls.target(ctx, self);
      return calls.call(ctx, () -> method.invoke(receiver, converted));
    }
    return calls.call(ctx, () -> ((Constructor<?>) chosen).newInstance(converted));
  }

  private static int cost(Context ctx, Executable candidate, Object[] arguments) {
    if (candidate.getParameterCount() != arguments.length) {
      return Conversion.NO_FIT;
    }
    Class<?>[] types = candidate.getParameterTypes();
    int total = 0;
    for (int i = 0; i < types.length; i++) {
      total += Conversion.cost(ctx, arguments[i], types[i]);
    }
    return total;
  }

  private static Object[] gather(Context ctx, Object[] arguments, int fixed) {
    Object[] gathered = Arrays.copyOf(arguments, fixed + 1);
    gathered[fixed] = RubyArray.of(ctx, Arrays.copyOfRange(arguments, fixed, arguments.length));
    return gathered;
  }

  /**
   * The more specific wins, and else the first by spelling, since reflection has no fixed order.
   */
  private static boolean isPreferred(Executable candidate, Executable best) {
    return isWithin(candidate, best)
        || (!isWithin(best, candidate) && candidate.toString().compareTo(best.toString()) < 0);
  }

  private static boolean isWithin(Executable narrow, Executable wide) {
    Class<?>[] inner = narrow.getParameterTypes();
    Class<?>[] outer = wide.getParameterTypes();
    return inner.length == outer.length
        && IntStream.range(0, inner.length).allMatch(i -> outer[i].isAssignableFrom(inner[i]));
  }
}
