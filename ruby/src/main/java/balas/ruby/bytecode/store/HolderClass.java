package balas.ruby.bytecode.store;

import static java.lang.constant.ConstantDescs.CD_Object;
import static java.lang.constant.ConstantDescs.CD_String;
import static java.lang.constant.ConstantDescs.CD_boolean;
import static java.lang.constant.ConstantDescs.CLASS_INIT_NAME;
import static java.lang.constant.ConstantDescs.INIT_NAME;
import static java.lang.constant.ConstantDescs.MTD_void;

import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.constant.ClassDesc;
import java.lang.constant.MethodTypeDesc;
import java.util.Map;

/**
 * Generates the subclass of {@link StoredSources.Holder}. The JVM reads a constant at its first
 * use.
 */
public final class HolderClass {
  /** A constant holds under 65,536 bytes, and a character may take two. */
  private static final int PIECE_LENGTH = 32_000;

  private static final ClassDesc SELF = ClassDesc.of(StoredSources.HOLDER);
  private static final ClassDesc PARENT = ClassDesc.of(StoredSources.Holder.class.getName());
  private static final MethodTypeDesc TEXT_TO_TEXT = MethodTypeDesc.of(CD_String, CD_String);

  private HolderClass() {}

  public static byte[] build(Map<String, String> contents) {
    return ClassFile.of()
        .build(
            SELF,
            type ->
                type.withSuperclass(PARENT)
                    .withMethodBody(
                        CLASS_INIT_NAME,
                        MTD_void,
                        ClassFile.ACC_STATIC,
                        code -> code.new_(SELF).invokespecial(SELF, INIT_NAME, MTD_void).return_())
                    .withMethodBody(
                        INIT_NAME,
                        MTD_void,
                        0,
                        code -> code.aload(0).invokespecial(PARENT, INIT_NAME, MTD_void).return_())
                    .withMethodBody("find", TEXT_TO_TEXT, 0, code -> find(code, contents)));
  }

  private static void find(CodeBuilder code, Map<String, String> contents) {
    contents.forEach(
        (name, text) ->
            code.aload(1)
                .ldc(name)
                .invokevirtual(CD_String, "equals", MethodTypeDesc.of(CD_boolean, CD_Object))
                .ifThen(found -> join(found, text)));
    code.aconst_null().areturn();
  }

  private static void join(CodeBuilder code, String text) {
    for (int start = 0; start < text.length(); start += PIECE_LENGTH) {
      code.ldc(text.substring(start, Math.min(text.length(), start + PIECE_LENGTH)));
      if (start > 0) {
        code.invokevirtual(CD_String, "concat", TEXT_TO_TEXT);
      }
    }
    code.areturn();
  }
}
