package balas.ruby.compiler.inline;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_Throwable;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import balas.jit.backend.jvm.Descriptors;
import balas.jit.ir.Callee;
import balas.jit.ir.Types;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.foreign.Bridge;
import balas.ruby.runtime.foreign.JavaMember;
import balas.ruby.runtime.foreign.Overload;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;

/**
 * A generated method that does nothing but reach one Java member, and that HotSpot inlines. It lets
 * compiled code use classes of any loader, and types that the IR lacks, without naming them.
 *
 * @param callee takes the instance, the bridge, the context, the receiver and the arguments
 * @param carriers the type that each argument is passed in
 */
record JavaStub(Object instance, Callee callee, List<Class<?>> carriers) {
  private static final AtomicLong SERIAL = new AtomicLong();
  private static final List<Class<?>> LEADING = List.of(Bridge.class, Context.class, Object.class);
  private static final int MAX_PARAMETERS = 32;

  /** Reflection alone reaches the rest, or reports what is wrong with them. */
  static boolean canCall(Overload choice) {
    Member member = choice.member.member();
    Class<?> owner = member.getDeclaringClass();
    return choice.member.parameters().size() <= MAX_PARAMETERS
        && !owner.getPackageName().equals(MethodHandle.class.getPackageName())
        && !(member instanceof Constructor && Modifier.isAbstract(owner.getModifiers()))
        && mentioned(choice.member).allMatch(JavaStub::isNameable);
  }

  private static Stream<Class<?>> mentioned(JavaMember member) {
    return Stream.concat(
            Stream.of(member.member().getDeclaringClass(), member.resultType()),
            member.parameters().stream())
        .map(JavaStub::elementOf);
  }

  private static Class<?> elementOf(Class<?> type) {
    return type.isArray() ? elementOf(type.componentType()) : type;
  }

  private static boolean isNameable(Class<?> type) {
    return Modifier.isPublic(type.getModifiers())
        && !type.isHidden()
        && type.getModule().isExported(type.getPackageName());
  }

  static JavaStub of(Overload choice) {
    if (choice.compilerState instanceof JavaStub known) {
      return known;
    }
    JavaStub stub = generate(choice.member, carriersOf(choice));
    choice.compilerState = stub;
    return stub;
  }

  /** Numbers and truth values go unboxed to primitive parameters. */
  private static List<Class<?>> carriersOf(Overload choice) {
    List<Class<?>> carriers = new ArrayList<>();
    for (Class<?> parameter : choice.member.parameters()) {
      Class<?> unboxed =
          parameter.isPrimitive()
              ? Types.unboxed(Objects.requireNonNull(choice.kinds).get(carriers.size()).type())
              : null;
      carriers.add(unboxed != null ? unboxed : Object.class);
    }
    return carriers;
  }

  private static Class<?> carrierOfResult(Class<?> type) {
    return switch (TypeKind.from(type)) {
      case BYTE, SHORT, INT, LONG -> long.class;
      case FLOAT, DOUBLE -> double.class;
      case BOOLEAN, VOID -> type;
      case CHAR, REFERENCE -> Object.class;
    };
  }

  private static JavaStub generate(JavaMember member, List<Class<?>> carriers) {
    String name =
        "balas.foreign."
            + member.member().getName().replaceAll("\\W+", "_")
            + "$"
            + SERIAL.incrementAndGet();
    MethodTypeDesc type =
        describe(
            carrierOfResult(member.resultType()),
            Stream.concat(LEADING.stream(), carriers.stream()).toList());
    byte[] bytes =
        ClassFile.of()
            .build(
                ClassDesc.of(name),
                builder ->
                    Descriptors.addConstructor(builder, CD_Object)
                        .withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_FINAL)
                        .withMethodBody(
                            "call",
                            type,
                            ClassFile.ACC_PUBLIC,
                            code -> writeCall(code, member, carriers)));
    Object instance = new Loader(member).instantiate(name, bytes);
    return new JavaStub(
        instance, Callee.of(instance.getClass(), "call", Callee.Access.WRITES), carriers);
  }

  private static void writeCall(CodeBuilder code, JavaMember member, List<Class<?>> carriers) {
    ClassDesc bridge = Descriptors.of(Bridge.class);
    code.aload(1)
        .aload(2)
        .invokevirtual(bridge, "enter", describe(void.class, List.of(Context.class)));
    Label start = code.newBoundLabel();
    ClassDesc owner = Descriptors.of(member.member().getDeclaringClass());
    if (member.member() instanceof Constructor) {
      code.new_(owner).dup();
    } else if (member.hasReceiver()) {
      code.aload(3).checkcast(owner);
    }
    for (int i = 0; i < carriers.size(); i++) {
      code.loadLocal(TypeKind.from(carriers.get(i)), code.parameterSlot(LEADING.size() + i));
      convert(code, carriers.get(i), member.parameters().get(i));
    }
    access(code, owner, member);
    Label end = code.newBoundLabel();
    Class<?> result = carrierOfResult(member.resultType());
    convert(code, member.resultType(), result);
    code.aload(1).invokevirtual(bridge, "leave", MTD_void).return_(TypeKind.from(result));

    code.exceptionCatch(start, end, code.newBoundLabel(), CD_Throwable)
        .astore(3)
        .aload(1)
        .aload(2)
        .aload(3)
        .invokevirtual(
            bridge,
            "leaveBy",
            describe(RuntimeException.class, List.of(Context.class, Throwable.class)))
        .athrow();
  }

  private static void access(CodeBuilder code, ClassDesc owner, JavaMember java) {
    Member member = java.member();
    if (member instanceof Field field) {
      Opcode get = java.hasReceiver() ? Opcode.GETFIELD : Opcode.GETSTATIC;
      Opcode put = java.hasReceiver() ? Opcode.PUTFIELD : Opcode.PUTSTATIC;
      code.fieldAccess(
          java.parameters().isEmpty() ? get : put,
          owner,
          field.getName(),
          Descriptors.of(field.getType()));
    } else if (member instanceof Constructor) {
      code.invokespecial(owner, INIT_NAME, describe(void.class, java.parameters()));
    } else {
      boolean onInterface = member.getDeclaringClass().isInterface();
      Opcode virtual = onInterface ? Opcode.INVOKEINTERFACE : Opcode.INVOKEVIRTUAL;
      code.invoke(
          java.hasReceiver() ? virtual : Opcode.INVOKESTATIC,
          owner,
          member.getName(),
          describe(java.resultType(), java.parameters()),
          onInterface);
    }
  }

  /** Converts the value on the stack. One of the types is a carrier. */
  private static void convert(CodeBuilder code, Class<?> from, Class<?> to) {
    if (from == to) {
      return;
    } else if (from.isPrimitive() && to.isPrimitive()) {
      code.conversion(TypeKind.from(from), TypeKind.from(to));
    } else if (from.isPrimitive()) {
      code.invokestatic(
          Descriptors.of(boxOf(from)), "valueOf", describe(boxOf(from), List.of(from)));
    } else if (to.isPrimitive()) {
      ClassDesc box = Descriptors.of(boxOf(to));
      code.checkcast(box).invokevirtual(box, to.getName() + "Value", describe(to, List.of()));
    } else if (to != Object.class) {
      code.checkcast(Descriptors.of(to));
    }
  }

  private static Class<?> boxOf(Class<?> primitive) {
    return MethodType.methodType(primitive).wrap().returnType();
  }

  private static MethodTypeDesc describe(Class<?> result, List<Class<?>> parameters) {
    return Descriptors.method(result, parameters.toArray(Class<?>[]::new));
  }

  /** Sees the member's own classes, whichever loaders they come from. */
  private static final class Loader extends ClassLoader {
    private final Map<String, Class<?>> classes = new HashMap<>();

    Loader(JavaMember member) {
      super(Bridge.class.getClassLoader());
      mentioned(member)
          .filter(type -> !type.isPrimitive())
          .forEach(type -> classes.put(type.getName(), type));
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      Class<?> known = classes.get(name);
      return known != null ? known : super.loadClass(name, resolve);
    }

    Object instantiate(String name, byte[] bytes) {
      try {
        // HotSpot inlines no method whose signature names a class that this loader has not
        // resolved.
        for (Class<?> type : classes.values()) {
          Class.forName(type.getName(), false, this);
        }
        return defineClass(name, bytes, 0, bytes.length).getConstructor().newInstance();
      } catch (ReflectiveOperationException e) {
        throw new IllegalStateException(e);
      }
    }
  }
}
