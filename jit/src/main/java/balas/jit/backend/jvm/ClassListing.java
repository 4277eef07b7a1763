package balas.jit.backend.jvm;

import balas.jit.ir.Printer;
import java.lang.classfile.Attributes;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeElement;
import java.lang.classfile.Instruction;
import java.lang.classfile.MethodModel;
import java.lang.classfile.attribute.CodeAttribute;
import java.lang.classfile.constantpool.ClassEntry;
import java.lang.classfile.instruction.BranchInstruction;
import java.lang.classfile.instruction.ConstantInstruction;
import java.lang.classfile.instruction.ExceptionCatch;
import java.lang.classfile.instruction.FieldInstruction;
import java.lang.classfile.instruction.InvokeInstruction;
import java.lang.classfile.instruction.LoadInstruction;
import java.lang.classfile.instruction.NewObjectInstruction;
import java.lang.classfile.instruction.NewReferenceArrayInstruction;
import java.lang.classfile.instruction.StoreInstruction;
import java.lang.classfile.instruction.TypeCheckInstruction;
import java.lang.reflect.AccessFlag;
import java.util.Locale;

/**
 * Prints the compiled functions of a generated class, with its constants in place of their names.
 */
public final class ClassListing {
  private final StringBuilder text = new StringBuilder();
  private final String self;
  private final Object[] constants;

  private ClassListing(JvmBackend.Loaded loaded) {
    self = loaded.className().replace('.', '/');
    constants = UnitLoader.constantsOf(loaded.instance().getClass());
  }

  public static String print(JvmBackend.Loaded loaded) {
    ClassListing listing = new ClassListing(loaded);
    for (MethodModel method : ClassFile.of().parse(loaded.bytes()).methods()) {
      if (!method.flags().has(AccessFlag.STATIC) && !method.methodName().equalsString("<init>")) {
        listing.add(method, method.findAttribute(Attributes.code()).orElseThrow());
      }
    }
    return listing.text.toString();
  }

  private void add(MethodModel method, CodeAttribute code) {
    text.append("== ").append(method.methodName()).append(' ');
    text.append(method.methodTypeSymbol().displayDescriptor()).append('\n');
    int offset = 0;
    for (CodeElement element : code) {
      if (element instanceof Instruction instruction) {
        String name = instruction.opcode().name().toLowerCase(Locale.ROOT);
        text.append(
            "%5d  %s %s".formatted(offset, name, operand(instruction, code)).stripTrailing());
        text.append('\n');
        offset += instruction.sizeInBytes();
      }
    }
    for (ExceptionCatch handler : code.exceptionHandlers()) {
      text.append(
          "       catch %s %d...%d at @%d\n"
              .formatted(
                  handler.catchType().map(ClassListing::nameOf).orElse("any"),
                  code.labelToBci(handler.tryStart()),
                  code.labelToBci(handler.tryEnd()),
                  code.labelToBci(handler.handler())));
    }
  }

  private Object operand(Instruction instruction, CodeAttribute code) {
    if (instruction.sizeInBytes() == 1) {
      return "";
    }
    return switch (instruction) {
      case BranchInstruction branch -> "@" + code.labelToBci(branch.target());
      case ConstantInstruction constant -> constant.constantValue();
      case LoadInstruction load -> load.slot();
      case StoreInstruction store -> store.slot();
      case FieldInstruction field when isOwn(field.owner()) -> {
        int index = Integer.parseInt(field.name().stringValue().substring(1));
        yield "<" + Printer.describe(constants[index]) + ">";
      }
      case FieldInstruction field -> nameOf(field.owner()) + "." + field.name();
      case InvokeInstruction call ->
          (isOwn(call.owner()) ? "" : nameOf(call.owner()) + ".") + call.name();
      case TypeCheckInstruction check -> nameOf(check.type());
      case NewObjectInstruction allocation -> nameOf(allocation.className());
      case NewReferenceArrayInstruction allocation -> nameOf(allocation.componentType());
      default -> "";
    };
  }

  private boolean isOwn(ClassEntry owner) {
    return owner.asInternalName().equals(self);
  }

  private static String nameOf(ClassEntry type) {
    return type.asSymbol().displayName();
  }
}
