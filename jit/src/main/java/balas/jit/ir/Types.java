package balas.jit.ir;

import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** The Java classes that serve as types. */
public final class Types {
  private Types() {}

  /** The primitive that a box holds, or null for any other class. */
  public static @Nullable Class<?> unboxed(Class<?> type) {
    return type == Long.class
        ? long.class
        : type == Double.class
            ? double.class
            : type == Boolean.class ? boolean.class : type == Integer.class ? int.class : null;
  }

  /** The class of the value once it is a reference. */
  public static Class<?> boxed(Class<?> type) {
    return type == long.class
        ? Long.class
        : type == double.class
            ? Double.class
            : type == boolean.class ? Boolean.class : type == int.class ? Integer.class : type;
  }

  /** The nearest class, going up, that generated code may name. */
  public static Class<?> nameable(Class<?> type) {
    return Modifier.isPublic(type.getModifiers()) && !type.isHidden()
        ? type
        : nameable(type.getSuperclass());
  }

  /** Whether no object can be an instance of both. */
  public static boolean disjoint(Class<?> a, Class<?> b) {
    return !a.isAssignableFrom(b) && !b.isAssignableFrom(a) && !a.isInterface() && !b.isInterface();
  }
}
