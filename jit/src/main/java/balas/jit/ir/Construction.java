package balas.jit.ir;

import java.lang.reflect.Constructor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * How a {@link Operation#NEW} makes its object: the first inputs go to a constructor that only
 * fills the object in, and the rest into {@code assigned}.
 *
 * @param filled the field that each parameter goes to, if the constructor does no more than that;
 *     otherwise null, and the passes cannot look inside the object
 */
public record Construction(
    Constructor<?> constructor, @Nullable List<Member> filled, List<Member> assigned) {
  /** By the one public constructor that takes so many arguments. */
  public static Construction opaque(Class<?> type, int parameters) {
    for (Constructor<?> constructor : type.getConstructors()) {
      if (constructor.getParameterCount() == parameters) {
        return new Construction(constructor, null, List.of());
      }
    }
    throw new IllegalArgumentException(type + " has no such constructor");
  }

  /** By the constructor that copies its arguments to these fields, and leaves all others zero. */
  public static Construction filling(Class<?> type, Member... fields) {
    return new Construction(opaque(type, fields.length).constructor, List.of(fields), List.of());
  }

  public Class<?> type() {
    return constructor.getDeclaringClass();
  }

  public List<Class<?>> inputTypes() {
    List<Class<?>> types = new ArrayList<>(Arrays.asList(constructor.getParameterTypes()));
    for (Member field : assigned) {
      types.add(field.type());
    }
    return types;
  }

  /** The field that each input ends up in, or none if that is unknown. */
  public List<Member> fields() {
    List<Member> fields = new ArrayList<>(filled == null ? List.of() : filled);
    fields.addAll(assigned);
    return fields;
  }

  public Object carryOut(@Nullable Object[] inputs) {
    int parameters = constructor.getParameterCount();
    try {
      Object object = constructor.newInstance(Arrays.copyOf(inputs, parameters));
      for (int i = 0; i < assigned.size(); i++) {
        assigned.get(i).set(object, inputs[parameters + i]);
      }
      return object;
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
