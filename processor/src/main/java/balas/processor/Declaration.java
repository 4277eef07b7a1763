package balas.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** One annotated Java method: what its signature says, and the source that calls it. */
final class Declaration {
  private static final Map<String, String> CONVERSIONS =
      Map.of(
          "long", "Convert.toLong(ctx, %s)",
          "int", "Convert.toInt(ctx, %s)",
          "double", "Convert.toDouble(ctx, %s)",
          "boolean", "Values.isTruthy(%s)",
          "RubyString", "Convert.toStr(ctx, %s)",
          "RubySymbol", "Convert.toSymbol(ctx, %s)",
          "RubyArray", "Convert.toAry(ctx, %s)",
          "RubyHash", "Convert.toHash(ctx, %s)",
          "RubyModule", "Convert.toModule(ctx, %s)");

  final String holder;
  private final ExecutableElement method;
  private final boolean primitive;
  private final Attributes attributes;
  private final String module;
  private int required;
  private int optional;
  private boolean rest;
  private boolean keywords;
  private boolean block;
  private boolean frame;
  private boolean specials;

  Declaration(ExecutableElement method, boolean primitive) {
    TypeElement type = (TypeElement) Objects.requireNonNull(method.getEnclosingElement());
    this.method = method;
    this.primitive = primitive;
    this.holder = type.getQualifiedName().toString();
    this.attributes = Attributes.of(method, primitive ? "Primitive" : "Builtin");
    this.module = primitive ? "Primitive" : Attributes.of(type, "CoreModule").text("value", "");
    check(!module.isEmpty(), "its class needs @CoreModule");
    check(type.getModifiers().contains(Modifier.PUBLIC), "its class must be public");
    check(
        method.getModifiers().containsAll(Set.of(Modifier.PUBLIC, Modifier.STATIC)),
        "it must be public static");
    check(
        type.getEnclosedElements().stream()
                .filter(
                    other ->
                        other.getSimpleName().equals(method.getSimpleName())
                            && other.getModifiers().contains(Modifier.PUBLIC))
                .count()
            == 1,
        "its Java name must be unique among the public ones");
    for (VariableElement parameter : afterSelf()) {
      switch (role(parameter)) {
        case "Object[]", "Arguments" -> rest = true;
        case "Keywords" -> keywords = true;
        case "Frame" -> frame = true;
        case "SpecialVariables" -> specials = true;
        case "block" -> block = true;
        case "optional" -> optional++;
        default -> {
          check(optional == 0 && !rest, "required arguments come first");
          required++;
        }
      }
    }
  }

  boolean isDirect() {
    return !rest && !keywords && required + optional <= 3;
  }

  String intrinsic() {
    return attributes.text("intrinsic", "NONE");
  }

  /** For each owner that gets the method, its visibility there. */
  Map<String, String> placements() {
    return switch (attributes.text("kind", "PUBLIC")) {
      case "PRIVATE" -> Map.of(module, "PRIVATE");
      case "SINGLETON" -> Map.of(module + ".", "PUBLIC");
      case "PRIVATE_SINGLETON" -> Map.of(module + ".", "PRIVATE");
      case "MODULE_FUNCTION" -> Map.of(module, "PRIVATE", module + ".", "PUBLIC");
      default -> Map.of(module, "PUBLIC");
    };
  }

  String spec(String owner) {
    return "new BuiltinSpec(\"%s\", %s.class, \"%s\", java.util.List.of(\"%s\"), %d, %d, %b, %b, %s | %s, Effect.%s, Intrinsic.%s)"
        .formatted(
            owner,
            holder,
            method.getSimpleName(),
            String.join("\", \"", attributes.texts("value")),
            required,
            rest ? -1 : required + optional,
            isDirect(),
            block,
            frame ? "FRAME" : "0",
            specials ? "SPECIALS" : "0",
            attributes.text("effect", "ANY"),
            intrinsic());
  }

  /** The statements that convert the arguments, call the method and return its result. */
  String invocation() {
    StringBuilder source = new StringBuilder();
    // Taken first: converting an argument may run Ruby code, which leaves others there.
    source.append(frame ? "Frame frame = ctx.takeCallerFrame(); " : "");
    source.append(specials ? "SpecialVariables specials = ctx.takeCallerSpecials(); " : "");
    if (!isDirect()) {
      source
          .append("int count = arguments.length")
          .append(keywords ? " - (keywords ? 1 : 0)" : "")
          .append("; checkCount(ctx, count); ");
    }
    List<String> arguments = new ArrayList<>();
    if (takesContext()) {
      arguments.add("ctx");
    }
    if (!primitive) {
      arguments.add(cast(method.getParameters().get(arguments.size()).asType(), "self"));
    }
    int position = 0;
    for (VariableElement parameter : afterSelf()) {
      String others =
          required + optional == 0 && !keywords
              ? "arguments"
              : "java.util.Arrays.copyOfRange(arguments, Math.min(count, "
                  + (required + optional)
                  + "), count)";
      arguments.add(
          switch (role(parameter)) {
            case "Object[]" ->
                required + optional == 0 && !keywords ? "Arguments.copy(arguments)" : others;
            case "Arguments" ->
                "new Arguments(" + others + ", keywords && count > " + (required + optional) + ")";
            case "Keywords" ->
                "keywords ? new Keywords((RubyHash) arguments[count]) : Keywords.NONE";
            case "Frame" -> "frame";
            case "SpecialVariables" -> "specials";
            case "block" -> "block";
            default -> argument(parameter.asType(), position++);
          });
    }
    String call = holder + "." + method.getSimpleName() + "(" + String.join(", ", arguments) + ")";
    return source + result(call);
  }

  private String argument(TypeMirror type, int position) {
    String value =
        isDirect() ? "abc".substring(position, position + 1) : "arguments[" + position + "]";
    String conversion = CONVERSIONS.get(simpleName(type));
    String converted = conversion == null ? cast(type, value) : conversion.replace("%s", value);
    if (position < required) {
      return converted;
    }
    return (isDirect() ? value + " == null" : "count <= " + position) + " ? null : " + converted;
  }

  private String result(String call) {
    TypeMirror type = method.getReturnType();
    return switch (simpleName(type)) {
      case "void" -> call + "; return Nil.NIL;";
      case "int" -> "return (long) " + call + ";";
      case "String" ->
          "String text = " + call + "; return text == null ? Nil.NIL : RubyString.of(ctx, text);";
      default ->
          "return " + (type.getKind().isPrimitive() ? call : "Values.orNil(" + call + ")") + ";";
    };
  }

  private boolean takesContext() {
    return !method.getParameters().isEmpty()
        && simpleName(method.getParameters().getFirst().asType()).equals("Context");
  }

  private List<? extends VariableElement> afterSelf() {
    int skipped = (takesContext() ? 1 : 0) + (primitive ? 0 : 1);
    check(skipped <= method.getParameters().size(), "it needs a parameter for self");
    return method.getParameters().subList(skipped, method.getParameters().size());
  }

  private static String role(VariableElement parameter) {
    TypeMirror type = parameter.asType();
    String name = simpleName(type);
    if (Set.of("Object[]", "Arguments", "Keywords", "Frame", "SpecialVariables").contains(name)) {
      return name;
    } else if (name.equals("RubyProc") && parameter.getSimpleName().contentEquals("block")) {
      return "block";
    }
    return type.getKind() == TypeKind.DECLARED && type.toString().contains("Nullable")
        ? "optional"
        : "required";
  }

  private static String cast(TypeMirror type, String value) {
    return simpleName(type).equals("Object") ? value : "(" + qualifiedName(type) + ") " + value;
  }

  static String qualifiedName(TypeMirror type) {
    return type.toString().replaceAll("@[\\w.]+ ?", "").replace("...", "[]").replace(" ", "");
  }

  private static String simpleName(TypeMirror type) {
    String name = qualifiedName(type);
    return name.substring(name.lastIndexOf('.') + 1);
  }

  private static void check(boolean condition, String complaint) {
    if (!condition) {
      throw new IllegalArgumentException("bad builtin: " + complaint);
    }
  }
}
