package balas.processor;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;

/** Writes both ends of each function of the C API: C's request, and the Java that serves it. */
final class ApiWriter {
  static final String SERVER = "balas.ruby.capi.api.Requests";

  private static final String NOTICE = "/* Generated from Balas's Java sources. */\n";

  /** The switch is split, so that HotSpot will compile it. */
  private static final int PARTS = 16;

  private final Map<Integer, String> namesByRequest = new TreeMap<>();
  private final StringBuilder header = new StringBuilder(NOTICE);
  private final StringBuilder members = new StringBuilder();

  boolean isEmpty() {
    return namesByRequest.isEmpty();
  }

  /** The constants of a class, for C. */
  static String numbers(Element holder) {
    StringBuilder lines = new StringBuilder(NOTICE);
    for (VariableElement field : ElementFilter.fieldsIn(holder.getEnclosedElements())) {
      Object value = field.getConstantValue();
      lines.append(
          "#define BALAS_%s %s%s\n".formatted(field, value, value instanceof Long ? "L" : ""));
    }
    return lines.toString();
  }

  void addMethod(ExecutableElement method) {
    Attributes written = Attributes.of(method, "Api");
    for (String text : written.texts("value")) {
      Prototype prototype = Prototype.parse(text);
      Reader reader = new Reader(prototype);
      List<String> arguments = new ArrayList<>();
      for (VariableElement parameter : method.getParameters()) {
        arguments.add(reader.next(nameOf(parameter.asType()), parameter.asType().toString()));
      }
      if (reader.position < prototype.parameters().size()) {
        throw new IllegalArgumentException("too few parameters for " + text);
      }
      String call =
          "%s.%s(%s)"
              .formatted(
                  method.getEnclosingElement(),
                  method.getSimpleName(),
                  String.join(", ", arguments));
      add(prototype, call, nameOf(method.getReturnType()), written.text("effect", "ANY"));
    }
  }

  /** Each line is a prototype, "=", and the method that it calls: see {@code Forwards}. */
  void addForwards(Element holder) {
    for (String line : Attributes.of(holder, "Forwards").text("value", "").lines().toList()) {
      String[] sides = line.split(" = ", -1);
      Prototype prototype = Prototype.parse(sides[0]);
      String target = sides[1].replaceFirst("^send ", "");
      int dot = target.indexOf('.');
      Reader reader = new Reader(prototype);
      String receiver =
          dot < 0 ? reader.nextObject() : "c.coreModule(\"" + target.substring(0, dot) + "\")";
      List<String> arguments = new ArrayList<>();
      while (reader.position < prototype.parameters().size()) {
        arguments.add(reader.nextObject());
      }
      String symbol = prototype.name() + "_target";
      members.append(
          "  private static final RubySymbol %s = RubySymbol.of(\"%s\");\n"
              .formatted(symbol, target.substring(dot + 1)));
      arguments.addAll(0, List.of(receiver, symbol));
      String call =
          (target.equals(sides[1]) ? "c.callCore(" : "c.send(")
              + String.join(", ", arguments)
              + ")";
      add(prototype, call, "Object", "ANY");
    }
  }

  private void add(Prototype prototype, String call, String type, String effect) {
    String earlier = namesByRequest.put(prototype.request(), prototype.name());
    if (earlier != null) {
      throw new IllegalArgumentException(prototype.name() + " has the number of " + earlier);
    }
    header.append(prototype.definition(effect.equals("FRAME")));
    boolean quiet = effect.equals("QUIET") || effect.equals("FRESH");
    members.append(
        "  private static long %s(Caller c, long words) {\n    %s%s;\n%s    return %s;\n  }\n"
            .formatted(
                prototype.name(),
                prototype.returns() ? "var result = " : "",
                call,
                quiet ? "" : "    c.bridge.forgetDescriptions();\n",
                prototype.returns() ? word(prototype.result(), type, effect) : "0"));
  }

  private static String word(String cType, String type, String effect) {
    return switch (type) {
      case "long", "int" -> "result";
      case "double" -> "Double.doubleToRawLongBits(result)";
      case "boolean" -> cType.equals("VALUE") ? "c.value(result)" : "result ? 1 : 0";
      default ->
          switch (cType) {
            case "VALUE" -> effect.equals("FRESH") ? "c.fresh(result)" : "c.value(result)";
            case "ID" -> "c.id(result)";
            case "const char *" -> "c.lastingText(result)";
            case "rb_encoding *" -> "c.bridge.encodings.addressOf(result)";
            default -> "c.scalar(result)";
          };
    };
  }

  private static String nameOf(TypeMirror type) {
    return type instanceof DeclaredType declared
        ? declared.asElement().getSimpleName().toString()
        : type.toString().replaceAll("^.*\\.|@\\S* ?| ", "");
  }

  String header() {
    return header.toString();
  }

  String server() {
    StringBuilder source =
        new StringBuilder(
            """
            import balas.ruby.capi.bridge.*;
            import balas.ruby.literal.RubySymbol;

            %spublic final class Requests implements Server {
              @Override
              public long serve(Caller c, int request, long words) {
                return switch (request & %d) {
            """
                .formatted(Attributes.GENERATED, PARTS - 1));
    for (int part = 0; part < PARTS; part++) {
      source.append("      case %1$d -> part%1$d(c, request, words);\n".formatted(part));
    }
    source.append("      default -> throw new AssertionError();\n    };\n  }\n");
    for (int part = 0; part < PARTS; part++) {
      source.append(
          "  private static long part%d(Caller c, int request, long words) {\n    return switch (request) {\n"
              .formatted(part));
      for (Map.Entry<Integer, String> function : namesByRequest.entrySet()) {
        if ((function.getKey() & (PARTS - 1)) == part) {
          source.append(
              "      case %d -> %s(c, words);\n".formatted(function.getKey(), function.getValue()));
        }
      }
      source.append("      default -> throw c.unknownRequest();\n    };\n  }\n");
    }
    return source.append(members).append("}\n").toString();
  }

  /** Makes Java's arguments from C's, in order. */
  private static final class Reader {
    private final List<String> types;
    private int position;

    Reader(Prototype prototype) {
      types = prototype.parameters();
    }

    private String peek(int ahead) {
      return position + ahead < types.size() ? types.get(position + ahead) : "";
    }

    private String word() {
      return "Memory.word(words + " + Long.BYTES * ++position + ")";
    }

    private boolean atList() {
      return peek(1).equals("const VALUE *");
    }

    String nextObject() {
      String type = peek(0);
      if (atList()) {
        return next("Object[]", "");
      }
      return switch (type) {
        case "VALUE", "rb_trace_arg_t *" -> next("Object", "");
        case "ID" -> next("RubySymbol", "");
        case "const char *" -> "c.stringAt(" + word() + ")";
        case "int", "pid_t" -> "(long) (int) " + word();
        default -> word();
      };
    }

    /** A parameter that this prototype lacks gets what a zero would give. */
    String next(String type, String qualified) {
      if (type.equals("Caller") || type.equals("Context")) {
        return type.equals("Caller") ? "c" : "c.ctx";
      }
      String cType = peek(0);
      String word = cType.isEmpty() ? "0" : word();
      return switch (type) {
        case "long" -> word;
        case "int" -> "(int) " + word;
        case "double" -> "Double.longBitsToDouble(" + word + ")";
        case "boolean" -> "(int) " + word + " != 0";
        case "String" -> "Memory.text(" + word + ")";
        case "byte[]" -> "c.bytes(" + word + (peek(0).equals("long") ? ", " + word() : "") + ")";
        case "Object[]" -> "c.objects(" + word + ", " + word() + ")";
        case "Object" -> cType.isEmpty() ? "null" : "c.object(" + word + ")";
        case "Encoding" -> "c.bridge.encodings.at(" + word + ")";
        case "RubySymbol" ->
            cType.equals("ID") ? "c.symbol(" + word + ")" : "c.symbolAt(" + word + ")";
        default -> "c.as(" + word + ", " + qualified.replaceAll("@\\S* ", "") + ".class)";
      };
    }
  }
}
