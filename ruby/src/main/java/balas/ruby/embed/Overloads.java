package balas.ruby.embed;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.foreign.ForeignMethod;
import balas.ruby.runtime.foreign.JavaMember;
import balas.ruby.runtime.foreign.OperandKind;
import balas.ruby.runtime.foreign.Overload;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.lang.reflect.Field;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The Java members of one name, and the choice among them. */
final class Overloads implements ForeignMethod.Chooser {
  /** More than any call costs that gathers no arguments. */
  private static final int GATHERING = 1 << 14;

  /** The boxes of the types that hold only some Integers, each twice as wide as the one before. */
  private static final List<Class<?>> NARROW = List.of(Byte.class, Short.class, Integer.class);

  private final String label;
  private final List<JavaMember> candidates;
  private final Map<List<OperandKind>, Overload> chosen = new HashMap<>();

  Overloads(Class<?> owner, String name, List<JavaMember> candidates) {
    this.label = owner.getName() + "." + name;
    this.candidates = candidates;
  }

  @Override
  public Overload choose(Context ctx, Object[] operands) {
    List<OperandKind> kinds = kindsOf(operands);
    Overload choice = chosen.get(kinds);
    if (choice == null) {
      choice = cheapest(ctx, operands, kinds);
      if (kinds != null) {
        chosen.put(kinds, choice);
      }
    }
    return choice;
  }

  private @Nullable List<OperandKind> kindsOf(Object[] operands) {
    List<OperandKind> kinds = new ArrayList<>();
    for (int i = 0; i < operands.length; i++) {
      OperandKind kind = kindOf(operands[i], typesFor(i, operands.length));
      if (kind == null) {
        return null;
      }
      kinds.add(kind);
    }
    return kinds;
  }

  /** What one of so many operands might be converted to, boxed. */
  private Set<Class<?>> typesFor(int position, int count) {
    Set<Class<?>> types = new HashSet<>();
    for (JavaMember candidate : candidates) {
      List<Class<?>> parameters = candidate.parameters();
      if (parameters.size() == count) {
        types.add(Fit.boxed(parameters.get(position)));
      }
      if (canGather(candidate, count)) {
        types.add(
            Fit.boxed(
                position < parameters.size() - 1
                    ? parameters.get(position)
                    : parameters.getLast().componentType()));
      }
    }
    return types;
  }

  /** Values that have the same {@link Fit#cost} in each type. Null if contents matter. */
  private static @Nullable OperandKind kindOf(Object value, Set<Class<?>> types) {
    if (types.equals(Set.of(Object.class))) {
      return OperandKind.of(Object.class);
    }
    return switch (value) {
      case Long number -> integersLike(number, types);
      case RubyString string when types.contains(Character.class) -> OperandKind.byLength(string);
      case RubyString _ -> OperandKind.of(RubyString.class);
      case RubyArray _ ->
          types.stream().anyMatch(Class::isArray) ? null : OperandKind.of(RubyArray.class);
      case RubyHash _ -> OperandKind.of(RubyHash.class);
      case RubyProc _ -> OperandKind.of(RubyProc.class);
      case JavaObject held -> OperandKind.shaped(held.shape);
      case Double _, Boolean _, BigInteger _, RubySymbol _ -> OperandKind.of(value.getClass());
      default -> value == NIL ? OperandKind.of(NIL.getClass()) : null;
    };
  }

  private static OperandKind integersLike(long number, Set<Class<?>> types) {
    int tooNarrow = 0;
    for (int i = 0; i < NARROW.size(); i++) {
      int bits = Byte.SIZE << i;
      if (types.contains(NARROW.get(i))) {
        if (OperandKind.fits(number, bits)) {
          return OperandKind.integers(tooNarrow, bits);
        }
        tooNarrow = bits;
      }
    }
    return OperandKind.integers(tooNarrow, Long.SIZE);
  }

  private static boolean canGather(JavaMember candidate, int count) {
    return candidate.isVarArgs() && count >= candidate.parameters().size() - 1;
  }

  private Overload cheapest(Context ctx, Object[] operands, @Nullable List<OperandKind> kinds) {
    JavaMember best = null;
    int lowest = Fit.NONE;
    for (JavaMember candidate : candidates) {
      int cost = cost(ctx, candidate, operands);
      if (cost >= Fit.NONE && canGather(candidate, operands.length)) {
        int fixed = candidate.parameters().size() - 1;
        cost = cost(ctx, candidate, Overload.gather(ctx, operands, fixed)) + GATHERING;
      }
      if (cost < lowest || (cost == lowest && best != null && isPreferred(candidate, best))) {
        best = candidate;
        lowest = cost;
      }
    }
    if (best != null) {
      return new Overload(best, kinds, lowest >= GATHERING);
    } else if (!candidates.isEmpty() && candidates.getFirst().member() instanceof Field field) {
      throw Fit.misfit(ctx, operands[0], field.getType());
    }
    List<String> types = Arrays.stream(operands).map(each -> Values.typeName(ctx, each)).toList();
    throw ctx.errors.argumentError(
        "no public " + label + " takes (" + String.join(", ", types) + ")");
  }

  private static int cost(Context ctx, JavaMember candidate, Object[] operands) {
    List<Class<?>> types = candidate.parameters();
    if (types.size() != operands.length) {
      return Fit.NONE;
    }
    int total = 0;
    for (int i = 0; i < operands.length; i++) {
      total += Fit.cost(ctx, operands[i], types.get(i));
    }
    return total;
  }

  /**
   * The more specific wins, and else the first by spelling, since reflection has no fixed order.
   */
  private static boolean isPreferred(JavaMember candidate, JavaMember best) {
    return isWithin(candidate, best)
        || (!isWithin(best, candidate)
            && candidate.member().toString().compareTo(best.member().toString()) < 0);
  }

  private static boolean isWithin(JavaMember narrow, JavaMember wide) {
    List<Class<?>> inner = narrow.parameters();
    List<Class<?>> outer = wide.parameters();
    return inner.size() == outer.size()
        && IntStream.range(0, inner.size())
            .allMatch(i -> outer.get(i).isAssignableFrom(inner.get(i)));
  }
}
