package balas.jit.backend.jvm;

import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.concurrent.ConcurrentHashMap;

/** Java classes as the class-file API names them. */
public final class Descriptors {
  static final ClassHierarchyResolver HIERARCHY =
      ClassHierarchyResolver.ofClassLoading(Descriptors.class.getClassLoader())
          .cached(ConcurrentHashMap::new);

  private static final ClassValue<ClassDesc> CLASSES =
      new ClassValue<>() {
        @Override
        protected ClassDesc computeValue(Class<?> type) {
          return ClassDesc.ofDescriptor(type.descriptorString());
        }
      };

  private Descriptors() {}

  public static ClassDesc of(Class<?> type) {
    return CLASSES.get(type);
  }

  public static MethodTypeDesc method(Class<?> result, Class<?>... parameters) {
    ClassDesc[] described = new ClassDesc[parameters.length];
    for (int i = 0; i < described.length; i++) {
      described[i] = of(parameters[i]);
    }
    return MethodTypeDesc.of(of(result), described);
  }

  static TypeKind kind(Class<?> type) {
    return TypeKind.from(type).asLoadable();
  }
}
