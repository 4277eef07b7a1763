package balas.processor;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.RoundEnvironment;
import javax.annotation.processing.SupportedAnnotationTypes;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
import javax.tools.StandardLocation;

/** Writes the source that is derived from the runtime's annotations. */
@SupportedAnnotationTypes({"balas.ruby.*", "balas.jit.ir.LinksTo"})
public final class BuiltinProcessor extends AbstractProcessor {
  /** What goes before each source: its package, and a blank line. */
  static final int HEADER_LINES = 2;

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    Map<String, List<Declaration>> byHolder = new TreeMap<>();
    ApiWriter api = new ApiWriter();
    for (TypeElement annotation : annotations) {
      String name = annotation.getSimpleName().toString();
      for (Element element : round.getElementsAnnotatedWith(annotation)) {
        try {
          switch (name) {
            case "SlotFamily" ->
                SlotFamilyWriter.sources(Attributes.of(element, name)).forEach(this::write);
            case "UnboxedSignatures" ->
                TypedEntryWriter.sources(Attributes.of(element, name)).forEach(this::write);
            case "LinksTo" ->
                write(
                    element.getEnclosingElement() + ".Links",
                    LinkWriter.source(Attributes.of(element, name)));
            case "Ordinals" -> write("balas.ruby.bytecode.Op", ordinals(element));
            case "Api" -> api.addMethod((ExecutableElement) element);
            case "Forwards" -> api.addForwards(element);
            case "SharedWithC" -> writeHeader("numbers.h", ApiWriter.numbers(element));
            case "Builtin", "Primitive" -> {
              Declaration declaration =
                  new Declaration((ExecutableElement) element, name.equals("Primitive"));
              byHolder
                  .computeIfAbsent(declaration.holder, holder -> new ArrayList<>())
                  .add(declaration);
            }
            default -> {}
          }
        } catch (IllegalArgumentException e) {
          processingEnv.getMessager().printMessage(Diagnostic.Kind.ERROR, e.getMessage(), element);
        }
      }
    }
    if (!byHolder.isEmpty()) {
      requireIntrinsicsNamed(byHolder.values().stream().flatMap(List::stream).toList());
    }
    if (!api.isEmpty()) {
      write(ApiWriter.SERVER, api.server());
      writeHeader("functions.h", api.header());
    }
    InvokerWriter.sources(byHolder).forEach(this::write);
    return true;
  }

  private void requireIntrinsicsNamed(List<Declaration> declarations) {
    TypeElement all =
        processingEnv.getElementUtils().getTypeElement("balas.ruby.runtime.builtin.Intrinsic");
    List<String> named = declarations.stream().map(Declaration::intrinsic).distinct().toList();
    for (Element member : Objects.requireNonNull(all).getEnclosedElements()) {
      if (member.getKind() == ElementKind.ENUM_CONSTANT && !named.contains(member.toString())) {
        processingEnv.getMessager().printError("no builtin names this intrinsic", member);
      }
    }
  }

  private static String ordinals(Element enumeration) {
    StringBuilder constants = new StringBuilder();
    int ordinal = 0;
    for (Element member : enumeration.getEnclosedElements()) {
      if (member.getKind() == ElementKind.ENUM_CONSTANT) {
        constants.append(
            "  public static final int %s = %d;%n".formatted(member.getSimpleName(), ordinal++));
      }
    }
    return Attributes.GENERATED + "public final class Op {\n" + constants + "}\n";
  }

  private void writeHeader(String name, String text) {
    try (Writer writer =
        processingEnv
            .getFiler()
            .createResource(StandardLocation.CLASS_OUTPUT, "", "include/balas/" + name)
            .openWriter()) {
      writer.write(text);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void write(String className, String source) {
    try (Writer writer = processingEnv.getFiler().createSourceFile(className).openWriter()) {
      writer.write(
          "package " + className.substring(0, className.lastIndexOf('.')) + ";\n\n" + source);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
