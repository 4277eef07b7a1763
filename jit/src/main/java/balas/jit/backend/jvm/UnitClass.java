package balas.jit.backend.jvm;

import balas.jit.ir.Types;
import balas.jit.tiering.Validity;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MutableCallSite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the methods of one generated class share: constants, exits, positions and small helpers. */
final class UnitClass {
  private static final int STATIC = ClassFile.ACC_PRIVATE | ClassFile.ACC_STATIC;
  private static final MethodTypeDesc IS_VALID = Descriptors.method(boolean.class);

  final ClassDesc self;
  final ExitTable exits;

  /** Line 0 stands for no position. */
  final List<@Nullable Object> positions = new ArrayList<>(Collections.singletonList(null));

  private final Validity validity;
  private final List<Object> constants = new ArrayList<>();
  private final Map<Object, Integer> constantIndex = new IdentityHashMap<>();
  private final Set<List<Class<?>>> savers = new LinkedHashSet<>();
  private boolean checksValidity;

  UnitClass(ClassDesc self, Validity validity, ExitTable exits) {
    this.self = self;
    this.validity = validity;
    this.exits = exits;
  }

  Object[] constantValues() {
    return constants.toArray();
  }

  void loadConstant(CodeBuilder code, Object value) {
    Integer index = constantIndex.get(value);
    if (index == null) {
      index = constants.size();
      constants.add(value);
      constantIndex.put(value, index);
    }
    code.getstatic(self, "k" + index, typeOf(value));
  }

  void loadValidity(CodeBuilder code) {
    checksValidity = true;
    code.invokestatic(self, "isValid", IS_VALID);
  }

  /** With an exit buffer and values of these types on the stack, leaves the buffer holding them. */
  void save(CodeBuilder code, List<Class<?>> types) {
    savers.add(types);
    code.invokestatic(self, "save", saverType(types));
  }

  void writeSupport(ClassBuilder builder) {
    if (checksValidity) {
      builder.withMethodBody("isValid", IS_VALID, STATIC, this::writeIsValid);
    }
    for (List<Class<?>> types : savers) {
      builder.withMethodBody("save", saverType(types), STATIC, code -> writeSaver(code, types));
    }
    builder.withMethodBody(
        ConstantDescs.CLASS_INIT_NAME,
        ConstantDescs.MTD_void,
        ClassFile.ACC_STATIC,
        this::writeInitializer);
    for (int i = 0; i < constants.size(); i++) {
      builder.withField("k" + i, typeOf(constants.get(i)), STATIC | ClassFile.ACC_FINAL);
    }
  }

  private void writeIsValid(CodeBuilder code) {
    MutableCallSite site = validity.site();
    loadConstant(code, site);
    code.invokevirtual(
        Descriptors.of(MutableCallSite.class), "getTarget", Descriptors.method(MethodHandle.class));
    loadConstant(code, site.getTarget());
    code.ifThen(java.lang.classfile.Opcode.IF_ACMPEQ, same -> same.iconst_1().ireturn())
        .iconst_0()
        .ireturn();
  }

  private static void writeSaver(CodeBuilder code, List<Class<?>> types) {
    code.aload(0);
    for (int i = 0; i < types.size(); i++) {
      code.loadLocal(Descriptors.kind(types.get(i)), code.parameterSlot(i + 1));
      code.invokevirtual(
          Descriptors.of(ExitBuffer.class),
          "add",
          Descriptors.method(ExitBuffer.class, types.get(i)));
    }
    code.areturn();
  }

  private void writeInitializer(CodeBuilder code) {
    code.ldc(self)
        .invokestatic(
            Descriptors.of(UnitLoader.class),
            "constantsOf",
            Descriptors.method(Object[].class, Class.class));
    for (int i = 0; i < constants.size(); i++) {
      ClassDesc type = typeOf(constants.get(i));
      code.dup().loadConstant(i).aaload().checkcast(type).putstatic(self, "k" + i, type);
    }
    code.return_();
  }

  private static MethodTypeDesc saverType(List<Class<?>> types) {
    return Descriptors.method(ExitBuffer.class, types.toArray(new Class<?>[0]))
        .insertParameterTypes(0, Descriptors.of(ExitBuffer.class));
  }

  private static ClassDesc typeOf(Object value) {
    return Descriptors.of(Types.nameable(value.getClass()));
  }
}
