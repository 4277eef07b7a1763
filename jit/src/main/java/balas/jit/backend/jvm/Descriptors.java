package balas.jit.backend.jvm;

import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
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

  /** Gives a class a public constructor that only calls its parent's. */
  public static ClassBuilder addConstructor(ClassBuilder type, ClassDesc parent) {
    return type.withMethodBody(
        INIT_NAME,
        MTD_void,
        ClassFile.ACC_PUBLIC,
        code -> code.aload(0).invokespecial(parent, INIT_NAME, MTD_void).return_());
  }

  static TypeKind kind(Class<?> type) {
    return TypeKind.from(type).asLoadable();
  }
}
