package balas.jit.ir;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** A public Java method that compiled code calls. A receiver is the call's first input. */
public record Callee(Method method, Access access) {
  /** What a call does to memory. */
  public enum Access {
    /** Nothing: its result depends on its arguments alone, and it never throws. */
    NONE,
    READS,
    WRITES
  }

  /** {@code name} must pick out one public method. */
  public static Callee of(Class<?> owner, String name, Access access) {
    for (Method method : owner.getMethods()) {
      if (method.getName().equals(name) && !method.isBridge()) {
        return new Callee(method, access);
      }
    }
    throw new IllegalArgumentException(owner + " has no method " + name);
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
