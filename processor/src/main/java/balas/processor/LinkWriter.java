package balas.processor;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import javax.lang.model.element.AnnotationValue;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.util.ElementFilter;

/** Writes {@code Links}: a method for each public field and method of the classes listed. */
final class LinkWriter {
  private LinkWriter() {}

  static String source(Attributes listed) {
    StringBuilder text = new StringBuilder("import balas.jit.ir.*;\n" + Attributes.GENERATED);
    text.append("public final class Links {\n");
    for (Object item : (List<?>) Objects.requireNonNull(listed.values().get("value"))) {
      Element type = ((DeclaredType) ((AnnotationValue) item).getValue()).asElement();
      List<? extends Element> members =
          type.getEnclosedElements().stream()
              .filter(member -> member.getModifiers().contains(Modifier.PUBLIC))
              .toList();
      text.append("  public static final class %s {%n".formatted(type.getSimpleName()));
      for (Element field : ElementFilter.fieldsIn(members)) {
        text.append(
            "    public static Member %s() { return Member.of(%s.class, \"%1$s\"); }%n"
                .formatted(field, type));
      }
      List<ExecutableElement> methods = ElementFilter.methodsIn(members);
      Map<String, String> links = new TreeMap<>();
      methods.forEach(method -> link(type, method, methods, links));
      links.values().forEach(text::append);
      text.append("  }\n");
    }
    return text + "}\n";
  }

  /**
   * An overloaded method gets the initials of its parameters' types, as in {@code abs_D}, if they
   * tell.
   */
  private static void link(
      Element type,
      ExecutableElement method,
      List<ExecutableElement> all,
      Map<String, String> links) {
    String name = method.getSimpleName().toString();
    boolean overloaded =
        all.stream().filter(m -> m.getSimpleName().contentEquals(name)).count() > 1;
    StringBuilder initials = new StringBuilder();
    StringBuilder classes = new StringBuilder();
    for (Element parameter : overloaded ? method.getParameters() : List.<Element>of()) {
      String raw = Declaration.qualifiedName(parameter.asType()).replaceAll("<.*>", "");
      initials.append(Character.toUpperCase(raw.charAt(raw.lastIndexOf('.') + 1)));
      initials.append(raw.endsWith("[]") ? "s" : "");
      classes.append(", ").append(raw).append(".class");
    }
    String link = overloaded ? name + "_" + initials : name;
    links.merge(
        link,
        "    public static Callee %s(Callee.Access access) { return Callee.of(%s.class, \"%s\", access%s); }%n"
            .formatted(link, type, name, classes),
        (_, _) -> "");
  }
}
