package balas.jit.ir;

import java.lang.reflect.Modifier;

/** A public instance field of a Java class. */
public record Member(Class<?> owner, String name, Class<?> type, boolean immutable) {
  public static Member of(Class<?> owner, String name) {
    try {
      java.lang.reflect.Field field = owner.getField(name);
      return new Member(
          field.getDeclaringClass(), name, field.getType(), Modifier.isFinal(field.getModifiers()));
    } catch (NoSuchFieldException e) {
      throw new IllegalArgumentException(owner + " has no field " + name, e);
    }
  }

  @Override
  public String toString() {
    return name;
  }
}
