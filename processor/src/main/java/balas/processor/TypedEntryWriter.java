package balas.processor;

import java.util.List;
import java.util.Map;

/**
 * Writes {@code TypedEntry}. A method's name spells its parameters and result with the letters L
 * (boxed), J (long) and D (double), as in {@code enterLJ_D}.
 */
final class TypedEntryWriter {
  private static final Map<Character, String> TYPES =
      Map.of('L', "Object", 'J', "long", 'D', "double");
  private static final String LETTERS = "LJD";

  private TypedEntryWriter() {}

  static Map<String, String> sources(Attributes limits) {
    int unboxed = limits.numbers("unboxed").getFirst();
    int direct = limits.numbers("direct").getFirst();
    StringBuilder methods = new StringBuilder();
    List<String> signatures = List.of("");
    for (int count = 0; count <= direct; count++) {
      for (String signature : count <= unboxed ? signatures : List.of("L".repeat(count))) {
        LETTERS.chars().forEach(result -> methods.append(method(signature, (char) result)));
      }
      if (count < unboxed) {
        signatures =
            signatures.stream()
                .flatMap(start -> LETTERS.chars().mapToObj(letter -> start + (char) letter))
                .toList();
      }
    }
    return Map.of(
        "balas.ruby.runtime.call.TypedEntry",
        "import balas.ruby.runtime.Context;\nimport balas.ruby.runtime.value.RubyProc;\n\n"
            + Attributes.GENERATED
            + "public abstract class TypedEntry extends Entry {\n"
            + methods
            + "}\n");
  }

  private static String method(String signature, char result) {
    StringBuilder parameters = new StringBuilder();
    StringBuilder arguments = new StringBuilder();
    for (int i = 0; i < signature.length(); i++) {
      parameters.append(", ").append(TYPES.get(signature.charAt(i))).append(" a").append(i);
      arguments.append(", a").append(i);
    }
    String call =
        signature.length() <= 3
            ? "invoke" + signature.length() + "(ctx, receiver, block" + arguments + ")"
            : "invokeN(ctx, receiver, block, new Object[] {" + arguments.substring(2) + "})";
    return "  public %s enter%s_%s(Context ctx, Object receiver, RubyProc block%s) { return %s; }%n"
        .formatted(
            TYPES.get(result),
            signature,
            result,
            parameters,
            result == 'L' ? call : TYPES.get(result) + "Result(ctx, " + call + ")");
  }
}
