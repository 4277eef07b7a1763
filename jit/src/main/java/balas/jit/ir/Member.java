package balas.jit.ir;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A public instance field of a Java class. There is one for each field, so identity compares. */
public final class Member {
  private static final ClassValue<Map<String, Member>> KNOWN =
      new ClassValue<>() {
        @Override
        protected Map<String, Member> computeValue(Class<?> owner) {
          return new ConcurrentHashMap<>();
        }
      };

  private final Field field;

  private Member(Field field) {
    this.field = field;
  }

  public static Member of(Class<?> owner, String name) {
    Member known = KNOWN.get(owner).get(name);
    if (known != null) {
      return known;
    }
    try {
      Field field = owner.getField(name);
      Member member =
          field.getDeclaringClass() == owner
              ? new Member(field)
              : of(field.getDeclaringClass(), name);
      return Objects.requireNonNullElse(KNOWN.get(owner).putIfAbsent(name, member), member);
    } catch (NoSuchFieldException e) {
      throw new IllegalArgumentException(owner + " has no field " + name, e);
    }
  }

  public Class<?> owner() {
    return field.getDeclaringClass();
  }

  public String name() {
    return field.getName();
  }

  public Class<?> type() {
    return field.getType();
  }

  public boolean immutable() {
    return Modifier.isFinal(field.getModifiers());
  }

  /** Its present value in {@code object}; null if that is null, which has no type. */
  @Nullable Node constantIn(Graph graph, Object object) {
    try {
      Object value = field.get(object);
      return value == null
          ? null
          : type().isPrimitive() ? graph.constant(value) : graph.reference(value);
    } catch (IllegalAccessException e) {
      throw new IllegalStateException(e);
    }
  }

  void set(Object object, @Nullable Object value) throws IllegalAccessException {
    field.set(object, value);
  }

  @Override
  public String toString() {
    return name();
  }
}
