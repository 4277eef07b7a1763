package balas.jit.backend.jvm;

import java.util.List;

/** The loader of one generated class, which takes its constants from here. */
public final class UnitLoader extends ClassLoader {
  private final Object[] constants;

  // Held so that weak tables keyed on them last just as long as the class.
  private final String className;

  @SuppressWarnings("UnusedVariable")
  private final List<?> positions;

  UnitLoader(ClassLoader parent, Object[] constants, String className, List<?> positions) {
    super(parent);
    this.constants = constants;
    this.className = className;
    this.positions = positions;
  }

  public static Object[] constantsOf(Class<?> generated) {
    return ((UnitLoader) generated.getClassLoader()).constants;
  }

  /**
   * A constant may be of a class that was generated too, in a loader that the parent cannot see.
   */
  @Override
  protected Class<?> findClass(String name) throws ClassNotFoundException {
    for (Object constant : constants) {
      if (constant.getClass().getName().equals(name)) {
        return constant.getClass();
      }
    }
    throw new ClassNotFoundException(name);
  }

  Object instantiate(byte[] bytes) {
    Class<?> generated = defineClass(className, bytes, 0, bytes.length);
    try {
      // HotSpot inlines no method whose signature names a class that this loader has not resolved.
      var _ = generated.getDeclaredMethods();
      return generated.getConstructor().newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }
}
