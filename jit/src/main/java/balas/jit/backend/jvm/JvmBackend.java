package balas.jit.backend.jvm;

import balas.jit.ir.Graph;
import balas.jit.journal.Version;
import balas.jit.tiering.BackendOptions;
import balas.jit.tiering.CodeLog;
import balas.jit.tiering.ExitHandler;
import balas.jit.tiering.Validity;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.attribute.SourceFileAttribute;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Emits and loads one class. Its constants are static finals, which HotSpot folds. */
public final class JvmBackend {
  /** HotSpot never compiles a longer method. */
  public static final int MAX_METHOD_BYTES = 8000;

  /** What the name of every generated class starts with. */
  public static final String PACKAGE = "balas.compiled.";

  private static final AtomicLong SERIAL = new AtomicLong();

  /** An instance method to emit. Its graph's first parameter is {@code this}. */
  public record Function(String methodName, Graph graph) {
    MethodTypeDesc type() {
      return Descriptors.method(
          graph.resultType,
          graph.parameters.stream().skip(1).map(given -> given.type).toArray(Class<?>[]::new));
    }
  }

  /**
   * The loaded class.
   *
   * @param positions the guest position of each call, by the line number that it was given
   * @param size the length of the longest method
   */
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  public record Loaded(
      Object instance, String className, List<@Nullable Object> positions, int size, byte[] bytes) {
    /** For {@link Effort#QUICK} code: waits until HotSpot has compiled it. */
    public void prime() {
      Priming.run((Runnable) instance, ClassFile.of().parse(bytes));
    }

    public String listing() {
      return ClassListing.print(this);
    }

    /** Tells the log what was made, after so long. */
    public void tell(CodeLog log, long nanos) {
      log.compiled(BackendOptions.Choice.JVM, size, nanos);
      if (log.version != null) {
        log.version.loadedAs(className);
        log.version.list(Version.Stage.GENERATED, this::listing);
      }
    }
  }

  /** A method came out too long. */
  public static final class TooLarge extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public TooLarge(int size) {
      super(size + " bytes");
    }
  }

  private JvmBackend() {}

  /** {@code label} goes into the class's name, for profilers. */
  public static Loaded load(
      String label,
      Class<?> superclass,
      List<Function> functions,
      Effort effort,
      Validity validity,
      ExitHandler handler) {
    String className =
        effort.prefix + label.replaceAll("\\W+", "_") + "$" + SERIAL.incrementAndGet();
    ClassDesc parent = Descriptors.of(superclass);
    UnitClass unit = new UnitClass(ClassDesc.of(className), validity, new ExitTable(handler));
    byte[] bytes;
    try {
      bytes =
          ClassFile.of(
                  ClassFile.ClassHierarchyResolverOption.of(
                      ClassHierarchyResolver.of(List.of(), Map.of(unit.self, parent))
                          .orElse(Descriptors.HIERARCHY)))
              .build(
                  unit.self,
                  builder -> {
                    builder
                        .withSuperclass(parent)
                        .withFlags(ClassFile.ACC_PUBLIC | ClassFile.ACC_FINAL)
                        .with(SourceFileAttribute.of("compiled"));
                    Descriptors.addConstructor(builder, parent);
                    for (Function function : functions) {
                      MethodWriter.write(builder, unit, function, effort);
                    }
                    if (effort == Effort.QUICK) {
                      Priming.writeCalls(builder, unit.self, functions);
                    }
                    unit.writeSupport(builder);
                  });
    } catch (IllegalArgumentException e) {
      // The class file API has no other way to say that a method is past what the JVM can hold.
      throw String.valueOf(e.getMessage()).startsWith("Code length")
          ? new TooLarge(1 << Short.SIZE)
          : e;
    }
    int size =
        ClassFile.of().parse(bytes).methods().stream()
            .filter(method -> !method.methodName().equalsString(ConstantDescs.CLASS_INIT_NAME))
            .mapToInt(
                method ->
                    ((java.lang.classfile.attribute.CodeAttribute) method.code().orElseThrow())
                        .codeLength())
            .max()
            .orElse(0);
    if (size >= MAX_METHOD_BYTES) {
      throw new TooLarge(size);
    }
    UnitLoader loader =
        new UnitLoader(
            superclass.getClassLoader(), unit.constantValues(), className, unit.positions);
    return new Loaded(loader.instantiate(bytes), className, unit.positions, size, bytes);
  }
}
