package balas.ruby.stdlib.openssl;

import static java.nio.charset.StandardCharsets.US_ASCII;

import balas.ruby.host.SharedLibrary;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/**
 * The functions that Ruby may call. Each line of the resources is one of these, in the words of
 * {@link Slot.Kind}, where {@code [T]} is a stack:
 *
 * <pre>
 * RESULT name(PARAMETER, ...)
 * RESULT name = function(PARAMETER, ...)
 * RESULT @callback(PARAMETER, ...) RESULT_IF_IT_FAILS
 * type NAME destructor copier      "+" before a copier that counts references, "-" for none
 * raises CLASS                     for the functions that follow
 * </pre>
 */
final class Declarations {
  private static final List<String> RESOURCES =
      List.of("crypto.txt", "x509.txt", "messages.txt", "tls.txt");

  private record Line(String text, String errorClass) {}

  private static final Map<String, Line> LINES = read();
  private static final Map<String, Signature> SIGNATURES = new ConcurrentHashMap<>();
  private static final Map<String, NativeType> TYPES = new ConcurrentHashMap<>();
  private static final Map<String, Long> CALLBACKS = new ConcurrentHashMap<>();

  private Declarations() {}

  private static Map<String, Line> read() {
    Map<String, Line> lines = new HashMap<>();
    String errorClass = "";
    for (String resource : RESOURCES) {
      try (InputStream in =
          Objects.requireNonNull(Declarations.class.getResourceAsStream(resource))) {
        for (String line : new String(in.readAllBytes(), US_ASCII).split("\n", -1)) {
          String[] words = line.replace('(', ' ').split(" ", 3);
          if (words[0].equals("raises")) {
            errorClass = words[1];
          } else if (!line.isEmpty() && !line.startsWith("#")) {
            lines.put(
                words[0].equals("type") ? "type ".concat(words[1]) : words[1],
                new Line(line, errorClass));
          }
        }
      } catch (IOException e) {
        throw new UncheckedIOException(e);
      }
    }
    return lines;
  }

  static List<String> functionNames() {
    return LINES.keySet().stream()
        .filter(name -> !name.startsWith("type ") && !name.startsWith("@"))
        .toList();
  }

  private static Line line(String name) {
    Line line = LINES.get(name);
    if (line == null) {
      throw new IllegalArgumentException(name + " is not declared");
    }
    return line;
  }

  static boolean has(String name) {
    return LINES.containsKey(name) && Character.isLetter(name.charAt(0)) && !name.contains(" ");
  }

  static Signature signature(String name) {
    Signature known = SIGNATURES.get(name);
    if (known == null) {
      known = parse(name, line(name));
      SIGNATURES.put(name, known);
    }
    return known;
  }

  private static Signature parse(String name, Line line) {
    int open = line.text.indexOf('(');
    int close = line.text.indexOf(')');
    String[] head = line.text.substring(0, open).split(" ", -1);
    List<Slot> parameters = new ArrayList<>();
    for (String word : line.text.substring(open + 1, close).split(",", -1)) {
      if (!word.isEmpty()) {
        parameters.add(slot(word.strip()));
      }
    }
    Slot result = slot(head[0]);
    String function = head[head.length - 1];
    return new Signature(
        function,
        name.startsWith("@")
            ? Long.parseLong(line.text.substring(close + 1).strip())
            : Libssl.find(function),
        result,
        List.copyOf(parameters),
        line.errorClass,
        line.text.indexOf('>', open) >= 0 && result.kind() != Slot.Kind.VIEW);
  }

  private static Slot slot(String word) {
    if (word.startsWith("@")) {
      return new Slot(
          Slot.Kind.CONSTANT,
          null,
          CALLBACKS.computeIfAbsent(
              word, name -> SharedLibrary.callback(new Callback(signature(name)))));
    } else if (word.startsWith("$")) {
      return new Slot(Slot.Kind.CONSTANT, null, Libssl.call(word.substring(1)));
    } else if (word.startsWith("-") || Character.isDigit(word.charAt(0))) {
      return new Slot(Slot.Kind.CONSTANT, null, Long.decode(word));
    }
    int start = 0;
    int end = "?!^".indexOf(word.charAt(word.length() - 1)) < 0 ? word.length() : word.length() - 1;
    while (">&~+".indexOf(word.charAt(start)) >= 0) {
      start++;
    }
    boolean typed = !Character.isLowerCase(word.charAt(start));
    String spelling =
        typed ? word.substring(0, start).concat("T").concat(word.substring(end)) : word;
    for (Slot.Kind kind : Slot.Kind.values()) {
      if (kind.spelling.equals(spelling)) {
        return new Slot(kind, typed ? type(word.substring(start, end)) : null, 0);
      }
    }
    throw new IllegalArgumentException(word + " is no kind of parameter");
  }

  static NativeType type(String name) {
    if (name.startsWith("[")) {
      return new StackOf(type(name.substring(1, name.length() - 1)));
    } else if (!LINES.containsKey("type ".concat(name))) {
      return Plain.valueOf(name);
    } else if (!TYPES.containsKey(name)) {
      String[] words = line("type ".concat(name)).text.split(" ", -1);
      boolean counts = words[3].startsWith("+");
      TYPES.putIfAbsent(
          name,
          new Opaque(
              name,
              Libssl.find(words[2]),
              Libssl.find(words[3].substring(counts ? 1 : 0)),
              counts));
    }
    return Objects.requireNonNull(TYPES.get(name));
  }
}
