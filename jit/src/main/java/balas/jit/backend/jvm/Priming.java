package balas.jit.backend.jvm;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassModel;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.constantpool.PoolEntry;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.List;

/**
 * Has HotSpot compile a class that has never run, by calls that do nothing: a function returns at
 * once if its first argument is null. Under the launcher's flags each such call waits for a tier.
 */
final class Priming {
  /** One more than the tiers that a method can pass through. */
  private static final int ROUNDS = 5;

  private Priming() {}

  static void writeWayOut(CodeBuilder code, Class<?> result) {
    code.aload(1)
        .ifThen(
            Opcode.IFNULL,
            idle -> loadZero(idle, Descriptors.kind(result)).return_(Descriptors.kind(result)));
  }

  /**
   * The last function goes first. If it calls the others, compiling it gives them the profile
   * without which they would have to be compiled twice.
   */
  static void writeCalls(ClassBuilder builder, ClassDesc self, List<JvmBackend.Function> called) {
    builder.withInterfaceSymbols(Descriptors.of(Runnable.class));
    builder.withMethodBody(
        "run",
        ConstantDescs.MTD_void,
        ClassFile.ACC_PUBLIC,
        code -> {
          for (JvmBackend.Function function : called.reversed()) {
            MethodTypeDesc type = function.type();
            code.aload(0);
            for (ClassDesc parameter : type.parameterList()) {
              loadZero(code, TypeKind.from(parameter).asLoadable());
            }
            code.invokevirtual(self, function.methodName(), type);
          }
          code.return_();
        });
  }

  static void run(Runnable instance, ClassModel model) {
    // HotSpot compiles the use of a class that this loader has yet to name into a slow stub.
    for (PoolEntry entry : model.constantPool()) {
      if (entry instanceof ClassEntry named) {
        try {
          String name = named.asInternalName().replace('/', '.');
          Class.forName(name, false, instance.getClass().getClassLoader());
        } catch (ClassNotFoundException e) {
          throw new IllegalStateException(e);
        }
      }
    }
    for (int round = 0; round < ROUNDS; round++) {
      instance.run();
    }
  }

  private static CodeBuilder loadZero(CodeBuilder code, TypeKind kind) {
    return switch (kind) {
      case LONG -> code.lconst_0();
      case DOUBLE -> code.dconst_0();
      case INT -> code.iconst_0();
      default -> code.aconst_null();
    };
  }
}
