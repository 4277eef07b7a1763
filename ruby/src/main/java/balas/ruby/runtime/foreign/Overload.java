package balas.ruby.runtime.foreign;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyArray;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The member that is chosen for operands of certain kinds. A block is the last operand. */
public final class Overload {
  public final JavaMember member;

  /** Null if the choice rested on what is inside an operand, and so holds for one call only. */
  public final @Nullable List<OperandKind> kinds;

  /** Whether the last parameter takes the rest of the operands, as an array. */
  public final boolean gathers;

  /** Of the parameters, with their type arguments. */
  public final List<Type> declaredTypes;

  /** What the compiler keeps about this choice. */
  public @Nullable Object compilerState;

  public Overload(JavaMember member, @Nullable List<OperandKind> kinds, boolean gathers) {
    this.member = member;
    this.kinds = kinds;
    this.gathers = gathers;
    this.declaredTypes =
        IntStream.range(0, member.parameters().size()).mapToObj(member::declaredType).toList();
  }

  /** The operands for a member that takes so many, and then the rest as an array. */
  public static Object[] gather(Context ctx, Object[] operands, int fixed) {
    Object[] gathered = Arrays.copyOf(operands, fixed + 1);
    gathered[fixed] = RubyArray.of(ctx, Arrays.copyOfRange(operands, fixed, operands.length));
    return gathered;
  }

  public boolean isGeneric(int parameter) {
    return declaredTypes.get(parameter) instanceof ParameterizedType;
  }

  boolean serves(Object[] operands) {
    if (kinds == null || kinds.size() != operands.length) {
      return false;
    }
    for (int i = 0; i < operands.length; i++) {
      if (!kinds.get(i).has(operands[i])) {
        return false;
      }
    }
    return true;
  }

  Object call(Context ctx, Bridge bridge, Object self, Object[] given) {
    List<Class<?>> types = member.parameters();
    Object[] operands = gathers ? gather(ctx, given, types.size() - 1) : given;
    @Nullable Object[] arguments = new Object[operands.length];
    for (int i = 0; i < operands.length; i++) {
      arguments[i] =
          isGeneric(i)
              ? bridge.toGeneric(ctx, operands[i], this, i)
              : bridge.toJava(ctx, operands[i], types.get(i));
    }
    Object receiver = member.hasReceiver() ? bridge.target(ctx, self) : null;
    Object result = bridge.call(ctx, () -> member.invoke(receiver, arguments));
    return bridge.toRuby(ctx, result);
  }
}
