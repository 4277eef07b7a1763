package balas.ruby.runtime.foreign;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A method, a constructor, or a field: read if there are no parameters, and otherwise written. */
public record JavaMember(Member member, List<Class<?>> parameters) {
  public static JavaMember of(Executable executable) {
    return new JavaMember(executable, List.of(executable.getParameterTypes()));
  }

  public static JavaMember reading(Field field) {
    return new JavaMember(field, List.of());
  }

  public static JavaMember writing(Field field) {
    return new JavaMember(field, List.of(field.getType()));
  }

  public boolean hasReceiver() {
    return !(member instanceof Constructor) && !Modifier.isStatic(member.getModifiers());
  }

  public boolean isVarArgs() {
    return member instanceof Executable executable && executable.isVarArgs();
  }

  /** A parameter's type as it is declared, with its type arguments. */
  public Type declaredType(int index) {
    return member instanceof Executable executable
        ? executable.getParameters()[index].getParameterizedType()
        : ((Field) member).getGenericType();
  }

  public Class<?> resultType() {
    if (member instanceof Field field) {
      return parameters.isEmpty() ? field.getType() : void.class;
    }
    return member instanceof Method method ? method.getReturnType() : member.getDeclaringClass();
  }

  /** By reflection, as the interpreter does it. */
  public @Nullable Object invoke(@Nullable Object receiver, @Nullable Object[] arguments)
      throws ReflectiveOperationException {
    if (member instanceof Method method) {
      return method.invoke(receiver, arguments);
    } else if (member instanceof Constructor<?> constructor) {
      return constructor.newInstance(arguments);
    } else if (parameters.isEmpty()) {
      return ((Field) member).get(receiver);
    }
    ((Field) member).set(receiver, arguments[0]);
    return null;
  }
}
