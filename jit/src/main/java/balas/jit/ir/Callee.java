package balas.jit.ir;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A public Java method that compiled code calls. A receiver is the call's first input. */
public record Callee(Method method, Access access) {
  /** What a call does to memory. */
  public enum Access {
    /** Nothing: its result depends on its arguments alone, and it never throws. */
    NONE,
    READS,
    WRITES
  }

  private static final ClassValue<Map<String, Method>> METHODS =
      new ClassValue<>() {
        @Override
        protected Map<String, Method> computeValue(Class<?> owner) {
          Map<String, Method> byName = new HashMap<>();
          for (Method method : owner.getMethods()) {
            if (!method.isBridge()) {
              byName.putIfAbsent(method.getName(), method);
            }
          }
          return byName;
        }
      };

  /** {@code name} must pick out one public method. */
  public static Callee of(Class<?> owner, String name, Access access) {
    Method method = METHODS.get(owner).get(name);
    if (method == null) {
      throw new IllegalArgumentException(owner + " has no method " + name);
    }
    return new Callee(method, access);
  }

  public static Callee of(Class<?> owner, String name, Access access, Class<?>... parameters) {
    try {
      return new Callee(owner.getMethod(name, parameters), access);
    } catch (NoSuchMethodException e) {
      throw new IllegalArgumentException(owner + " has no method " + name, e);
    }
  }

  public boolean isStatic() {
    return Modifier.isStatic(method.getModifiers());
  }

  /** Calls a static method now. */
  public @Nullable Object evaluate(@Nullable Object[] arguments) {
    try {
      return method.invoke(null, arguments);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** The types of the inputs, the receiver's first. */
  public List<Class<?>> inputTypes() {
    List<Class<?>> types = new ArrayList<>(Arrays.asList(method.getParameterTypes()));
    if (!isStatic()) {
      types.addFirst(method.getDeclaringClass());
    }
    return types;
  }

  @Override
  public String toString() {
    return method.getDeclaringClass().getSimpleName() + "." + method.getName();
  }
}
