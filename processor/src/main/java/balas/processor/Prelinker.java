package balas.processor;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CD_int;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassModel;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Label;
import java.lang.classfile.attribute.RuntimeVisibleTypeAnnotationsAttribute;
import java.lang.classfile.instruction.InvokeDynamicInstruction;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDesc;
import java.lang.constant.DirectMethodHandleDesc;
import java.lang.constant.MethodTypeDesc;
import java.lang.invoke.MethodType;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * The build step that turns type switches, and the equals and hashCode of records, into plain
 * methods. The JVM links each of those at its first use, for 3 to 30 ms, and its start-up cache
 * keeps none of them.
 */
public final class Prelinker {
  private static final ClassDesc OBJECTS = ClassDesc.of("java.util.Objects");
  private static final ClassFile CLASS_FILE =
      ClassFile.of(
          ClassFile.ClassHierarchyResolverOption.of(
              ClassHierarchyResolver.ofResourceParsing(ClassLoader.getSystemClassLoader())));

  private final ClassModel model;
  private final List<InvokeDynamicInstruction> sites = new ArrayList<>();

  private Prelinker(ClassModel model) {
    this.model = model;
  }

  /** Takes a folder of classes, which must be on the class path with all that they use. */
  public static void main(String[] arguments) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(arguments[0]))) {
      for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
        byte[] bytes = Files.readAllBytes(file);
        if (new String(bytes, StandardCharsets.ISO_8859_1).contains("java/lang/runtime/")) {
          new Prelinker(CLASS_FILE.parse(bytes)).rewrite(file);
        }
      }
    }
  }

  private void rewrite(Path file) throws IOException {
    byte[] bytes =
        CLASS_FILE.transformClass(
            model,
            ClassTransform.transformingMethodBodies(this::redirect)
                .andThen(
                    ClassTransform.endHandler(
                        type -> {
                          for (InvokeDynamicInstruction site : sites) {
                            type.withMethodBody(
                                nameOf(site),
                                site.typeSymbol(),
                                ClassFile.ACC_PRIVATE
                                    | ClassFile.ACC_STATIC
                                    | ClassFile.ACC_SYNTHETIC,
                                code -> write(code, site));
                          }
                        })));
    if (!sites.isEmpty()) {
      Files.write(file, bytes);
    }
  }

  private void redirect(CodeBuilder code, CodeElement element) {
    if (element instanceof InvokeDynamicInstruction site && isReplaceable(site)) {
      sites.add(site);
      boolean inInterface = (model.flags().flagsMask() & ClassFile.ACC_INTERFACE) != 0;
      code.invokestatic(model.thisClass().asSymbol(), nameOf(site), site.typeSymbol(), inInterface);
    } else if (!(element instanceof RuntimeVisibleTypeAnnotationsAttribute)) {
      // The annotations of locals would keep their old offsets, which the next build cannot read.
      code.with(element);
    }
  }

  private String nameOf(InvokeDynamicInstruction site) {
    return site.name().stringValue() + "$" + sites.indexOf(site);
  }

  private static boolean isReplaceable(InvokeDynamicInstruction site) {
    return switch (site.bootstrapMethod().owner().displayName() + "." + site.name().stringValue()) {
      case "ObjectMethods.equals", "ObjectMethods.hashCode" -> true;
      case "SwitchBootstraps.typeSwitch" ->
          site.bootstrapArgs().stream()
              .allMatch(label -> label instanceof ClassDesc type && !type.isPrimitive());
      default -> false;
    };
  }

  private static void write(CodeBuilder code, InvokeDynamicInstruction site) {
    List<ConstantDesc> arguments = site.bootstrapArgs();
    switch (site.name().stringValue()) {
      case "equals" -> writeEquals(code, (ClassDesc) arguments.getFirst(), gettersIn(arguments));
      case "hashCode" -> writeHashCode(code, gettersIn(arguments));
      default -> writeSwitch(code, arguments);
    }
  }

  private static List<DirectMethodHandleDesc> gettersIn(List<ConstantDesc> arguments) {
    return arguments.stream().skip(2).map(DirectMethodHandleDesc.class::cast).toList();
  }

  private static void writeEquals(
      CodeBuilder code, ClassDesc record, List<DirectMethodHandleDesc> getters) {
    Label differs = code.newLabel();
    code.aload(1).instanceOf(record).ifeq(differs);
    for (DirectMethodHandleDesc getter : getters) {
      readBoxed(code.aload(0), getter);
      readBoxed(code.aload(1).checkcast(record), getter);
      code.invokestatic(OBJECTS, "equals", MethodTypeDesc.of(CD_boolean, CD_Object, CD_Object));
      code.ifeq(differs);
    }
    code.iconst_1().ireturn().labelBinding(differs).iconst_0().ireturn();
  }

  private static void writeHashCode(CodeBuilder code, List<DirectMethodHandleDesc> getters) {
    code.iconst_0();
    for (DirectMethodHandleDesc getter : getters) {
      readBoxed(code.loadConstant(31).imul().aload(0), getter);
      code.invokestatic(OBJECTS, "hashCode", MethodTypeDesc.of(CD_int, CD_Object)).iadd();
    }
    code.ireturn();
  }

  private static void readBoxed(CodeBuilder code, DirectMethodHandleDesc getter) {
    ClassDesc type = getter.invocationType().returnType();
    code.getfield(getter.owner(), getter.methodName(), type);
    if (type.isPrimitive()) {
      Class<?> primitive = Class.forPrimitiveName(type.displayName());
      ClassDesc box = ClassDesc.of(MethodType.methodType(primitive).wrap().returnType().getName());
      code.invokestatic(box, "valueOf", MethodTypeDesc.of(box, type));
    }
  }

  /** The number of the first label that fits, from the one that parameter 1 gives; -1 for null. */
  private static void writeSwitch(CodeBuilder code, List<ConstantDesc> labels) {
    Label present = code.newLabel();
    code.aload(0).ifnonnull(present).iconst_m1().ireturn().labelBinding(present);
    for (int i = 0; i < labels.size(); i++) {
      Label next = code.newLabel();
      code.iload(1).loadConstant(i).if_icmpgt(next);
      code.aload(0).instanceOf((ClassDesc) labels.get(i)).ifeq(next);
      code.loadConstant(i).ireturn().labelBinding(next);
    }
    code.loadConstant(labels.size()).ireturn();
  }
}
