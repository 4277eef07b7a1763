package balas.ruby.core.regexp.match;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_int;

import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandles;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Makes a hidden class of a program. Its tables and probes are static finals, which HotSpot folds.
 */
final class Compiler {
  static final ClassDesc SELF = ClassDesc.of(Compiler.class.getPackageName(), "CompiledRegexp");

  /** HotSpot never compiles a longer method. */
  private static final int MOST_BYTES = 8000;

  /** No shorter code comes of a longer program. */
  private static final int MOST_INSTRUCTIONS = 1000;

  private final List<Object> constants = new ArrayList<>();
  private final List<ClassDesc> types = new ArrayList<>();

  private Compiler() {}

  static ClassDesc describe(Class<?> type) {
    return ClassDesc.ofDescriptor(type.descriptorString());
  }

  /** Null if it would be too long. */
  static @Nullable Runner compile(Program program) {
    if (program.code.length > MOST_INSTRUCTIONS) {
      return null;
    }
    Compiler compiler = new Compiler();
    try {
      byte[] bytes = ClassFile.of().build(SELF, type -> compiler.write(type, program));
      CodeAttribute run =
          (CodeAttribute) ClassFile.of().parse(bytes).methods().getFirst().code().orElseThrow();
      if (run.codeLength() >= MOST_BYTES) {
        return null;
      }
      return (Runner)
          MethodHandles.lookup()
              .defineHiddenClassWithClassData(bytes, compiler.constants.toArray(), true)
              .lookupClass()
              .getConstructor()
              .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException(e);
    }
  }

  /** Puts a constant on the operand stack. */
  void load(CodeBuilder code, Object value, Class<?> type) {
    int index = 0;
    while (index < constants.size() && !Objects.deepEquals(constants.get(index), value)) {
      index++;
    }
    if (index == constants.size()) {
      constants.add(value);
      types.add(describe(type));
    }
    code.getstatic(SELF, "constant" + index, types.get(index));
  }

  private void write(ClassBuilder type, Program program) {
    type.withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_FINAL)
        .withInterfaceSymbols(describe(Runner.class))
        .withMethodBody(
            "run",
            MethodTypeDesc.of(
                CD_int, describe(Match.class), describe(byte[].class), CD_int, CD_int),
            ClassFile.ACC_PUBLIC,
            code -> new RunWriter(this, program, code).write())
        .withMethodBody(
            ConstantDescs.INIT_NAME,
            ConstantDescs.MTD_void,
            ClassFile.ACC_PUBLIC,
            code ->
                code.aload(0)
                    .invokespecial(CD_Object, ConstantDescs.INIT_NAME, ConstantDescs.MTD_void)
                    .return_())
        .withMethodBody(
            ConstantDescs.CLASS_INIT_NAME,
            ConstantDescs.MTD_void,
            ClassFile.ACC_STATIC,
            this::writeInitializer);
    for (int i = 0; i < types.size(); i++) {
      type.withField("constant" + i, types.get(i), ClassFile.ACC_STATIC | ClassFile.ACC_FINAL);
    }
  }

  private void writeInitializer(CodeBuilder code) {
    ClassDesc lookup = ConstantDescs.CD_MethodHandles_Lookup;
    code.invokestatic(ConstantDescs.CD_MethodHandles, "lookup", MethodTypeDesc.of(lookup))
        .ldc(ConstantDescs.DEFAULT_NAME)
        .ldc(CD_Object)
        .invokestatic(
            ConstantDescs.CD_MethodHandles,
            "classData",
            MethodTypeDesc.of(CD_Object, lookup, ConstantDescs.CD_String, ConstantDescs.CD_Class))
        .checkcast(CD_Object.arrayType());
    for (int i = 0; i < types.size(); i++) {
      code.dup().loadConstant(i).aaload().checkcast(types.get(i));
      code.putstatic(SELF, "constant" + i, types.get(i));
    }
    code.pop().return_();
  }
}
