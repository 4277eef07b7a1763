package balas.processor;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A C function's declaration, with types and no parameter names. */
record Prototype(String result, String name, List<String> parameters) {
  static final String NEVER = "noreturn";

  private static final Pattern FORM = Pattern.compile("(.+?) ?(\\w+)\\((.*)\\)");

  static Prototype parse(String text) {
    Matcher parts = FORM.matcher(text);
    if (!parts.matches()) {
      throw new IllegalArgumentException("not a C prototype: " + text);
    }
    String list = parts.group(3);
    return new Prototype(
        parts.group(1),
        parts.group(2),
        list.equals("void") ? List.of() : Arrays.asList(list.split(", ", -1)));
  }

  /**
   * The number of the request. It is built into extensions, so it must depend on the name alone.
   */
  int request() {
    return name.hashCode();
  }

  boolean returns() {
    return !result.equals("void") && !result.equals(NEVER);
  }

  /** The inline function that sends the request. */
  String definition(boolean usesFrame) {
    String declared =
        IntStream.range(0, parameters.size())
            .mapToObj(i -> parameters.get(i) + " a" + i)
            .collect(Collectors.joining(", "));
    String words =
        IntStream.range(0, parameters.size())
            .mapToObj(
                i ->
                    parameters.get(i).equals("double")
                        ? "balas_bits_of(a" + i + ")"
                        : "(VALUE)a" + i)
            .map(word -> ", " + word)
            .collect(Collectors.joining());
    String ending =
        switch (result) {
          case "void" -> "balas_cross(words);";
          case NEVER -> "balas_cross(words); __builtin_unreachable();";
          case "double" -> "return balas_double_of(balas_cross(words));";
          default -> "return (" + result + ")balas_cross(words);";
        };
    return "BALAS_API %s %s(%s) { %sVALUE words[] = {%#xu%s}; %s }\n"
        .formatted(
            result.equals(NEVER) ? "__attribute__((noreturn)) void" : result,
            name,
            declared.isEmpty() ? "void" : declared,
            usesFrame ? "BALAS_USES_FRAME; " : "",
            request(),
            words,
            ending);
  }
}
