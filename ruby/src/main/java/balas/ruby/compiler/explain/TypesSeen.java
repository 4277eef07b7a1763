package balas.ruby.compiler.explain;

import balas.jit.journal.Mark;
import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Opcode;
import balas.ruby.interpreter.CallSite;
import balas.ruby.interpreter.Feedback;
import balas.ruby.interpreter.FieldSite;
import balas.ruby.interpreter.Target;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.object.Field;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.Shape;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Writes a profile as the expression that it is of, with types for values: "Integer + Float". */
public final class TypesSeen {
  private static final String OTHER = "other";
  private static final Map<Integer, String> KINDS =
      new TreeMap<>(
          Map.of(
              Feedback.LONG, "Integer",
              Feedback.DOUBLE, "Float",
              Feedback.LONG_ARRAY, "Array<Integer>",
              Feedback.DOUBLE_ARRAY, "Array<Float>",
              Feedback.OBJECT_ARRAY, "Array",
              Feedback.EMPTY_ARRAY, "[]",
              Feedback.SYMBOL, "Symbol",
              Feedback.OTHER, OTHER));
  private static final int ARRAYS =
      Feedback.LONG_ARRAY | Feedback.DOUBLE_ARRAY | Feedback.OBJECT_ARRAY | Feedback.EMPTY_ARRAY;

  private TypesSeen() {}

  public static String listing(Body body) {
    StringBuilder text = new StringBuilder();
    for (Mark mark : in(body)) {
      text.append("; line %d saw %s\n".formatted(mark.place().line(), mark.text()));
    }
    return text.toString();
  }

  static List<Mark> in(Body body) {
    List<Mark> marks = new ArrayList<>();
    String signature = signature(body);
    if (signature != null) {
      marks.add(new Mark(Places.of(body), Mark.Kind.TYPES, signature));
    }
    int[] instructions = body.code.instructions;
    for (int pc = 0; pc < instructions.length; pc = Opcode.next(instructions, pc)) {
      String seen = at(body, pc);
      if (seen != null) {
        marks.add(new Mark(Places.at(body, pc), Mark.Kind.TYPES, seen));
      }
    }
    return marks;
  }

  /** Null where there is nothing to tell. */
  static @Nullable String at(Body body, int pc) {
    int index = Opcode.site(body.code.instructions, pc);
    Object site = index < 0 ? null : body.sites[index];
    if (site instanceof CallSite call && !call.isPrimitive()) {
      String seen = call(call, Opcode.at(body.code.instructions, pc), body.feedback[index]);
      return seen == null
          ? null
          : seen + differences(call.targetsSeen().stream().map(target -> target.shape).toList());
    }
    return site instanceof FieldSite field ? field(field) : null;
  }

  /** Names the instance variables that only some objects of one class have. */
  private static String differences(List<Shape> shapes) {
    Set<String> uneven = new TreeSet<>();
    for (Shape shape : shapes) {
      for (Shape other : shapes) {
        for (Field field : other.metaClass == shape.metaClass ? shape.fields() : List.<Field>of()) {
          if (other.find(field.name()) == null) {
            uneven.add(field.name().name);
          }
        }
      }
    }
    return uneven.isEmpty() ? "" : " with and without " + String.join(", ", uneven);
  }

  /** The interpreter tells only numbers from the rest here. */
  private static @Nullable String signature(Body body) {
    int feedback = body.signatureFeedback;
    Code code = body.code;
    StringJoiner text = new StringJoiner(", ");
    for (int i = 0; i <= Feedback.RESULT; i++) {
      int kinds = Feedback.kindsAt(feedback, i);
      if ((kinds & ~Feedback.OTHER) != 0) {
        String name = i == Feedback.RESULT ? "result" : code.localNames.get(i).name;
        text.add(name + ": " + String.join(" | ", names(kinds)));
      }
    }
    return text.length() == 0 ? null : text.toString();
  }

  private static @Nullable String call(CallSite site, Opcode opcode, int feedback) {
    Set<String> classes = new TreeSet<>();
    boolean onModules = true;
    for (Target target : site.targetsSeen()) {
      classes.add(nameOf(target.shape));
      onModules &= target.shape.metaClass.attached instanceof RubyModule;
    }
    int arrays = Feedback.kindsAt(feedback, 0) & ARRAYS;
    if (arrays != 0 && classes.remove("Array")) {
      classes.addAll(names(arrays));
    }
    List<String> receivers = new ArrayList<>(classes);
    if (site.isMegamorphic()) {
      receivers.add("…");
    }
    boolean evident = onModules || site.info.style() != CallInfo.Style.EXPLICIT;
    if (receivers.isEmpty() || (evident && receivers.size() == 1)) {
      return null;
    }
    String receiver = either(receivers);
    String first = either(names(Feedback.kindsAt(feedback, 1)));
    String second = either(names(Feedback.kindsAt(feedback, 2)));
    return switch (opcode) {
      case INDEX -> receiver + "[" + first + "]";
      case SET_INDEX -> receiver + "[" + first + "] = " + second;
      default ->
          opcode.operator != null
              ? receiver + " " + opcode.operator + " " + first
              : receiver + (onModules ? "." : "#") + site.info.name();
    };
  }

  private static @Nullable String field(FieldSite site) {
    Set<String> types = new TreeSet<>();
    for (Shape shape : site.shapes()) {
      Field field = shape.find(site.name);
      if (field != null) {
        types.add(
            switch (field.storage()) {
              case LONG -> "Integer";
              case DOUBLE -> "Float";
              default -> OTHER;
            });
      }
    }
    int shapes = site.shapes().size();
    if (shapes <= 1 && (types.isEmpty() || types.contains(OTHER))) {
      return null;
    }
    return site.name
        + (types.isEmpty() ? "" : ": " + String.join(" | ", types))
        + (site.isMegamorphic() ? " in many shapes" : shapes > 1 ? " in " + shapes + " shapes" : "")
        + differences(site.shapes());
  }

  static String nameOf(Shape shape) {
    RubyClass type = shape.metaClass;
    return type.attached instanceof RubyModule module
        ? module.toString()
        : type.nonSingleton().toString();
  }

  private static List<String> names(int kinds) {
    return KINDS.entrySet().stream()
        .filter(kind -> (kinds & kind.getKey()) != 0)
        .map(Map.Entry::getValue)
        .toList();
  }

  private static String either(Collection<String> types) {
    String joined = String.join(" | ", types);
    return types.isEmpty() ? "_" : types.size() == 1 ? joined : "(" + joined + ")";
  }
}
