package balas.processor;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes the family of plain object classes, one for each pair of sizes, and their factory. */
final class SlotFamilyWriter {
  private static final String PACKAGE = "balas.ruby.runtime.object.";

  private SlotFamilyWriter() {}

  static Map<String, String> sources(Attributes family) {
    Map<String, String> sources = new TreeMap<>();
    StringBuilder cases = new StringBuilder();
    for (int references : family.numbers("references")) {
      String base = "References" + references;
      sources.put(
          PACKAGE + base,
          slotClass("abstract", base, "RubyObject", slots("Object", "r", "Reference", references)));
      for (int primitives : family.numbers("primitives")) {
        String name = "Slots" + references + "x" + primitives;
        String factory =
            "  static RubyObject create(Shape shape) { return new " + name + "(shape); }\n";
        sources.put(
            PACKAGE + name,
            slotClass("final", name, base, factory + slots("long", "p", "Primitive", primitives)));
        cases.append(
            "      case %d -> %s.create(shape);%n".formatted(references << 8 | primitives, name));
      }
    }
    sources.put(
        PACKAGE + "SlotClasses",
        Attributes.GENERATED
            + """
            final class SlotClasses {
              static int roundReferences(int n) { return %s; }

              static int roundPrimitives(int n) { return %s; }

              static RubyObject create(int references, int primitives, Shape shape) {
                return switch (references << 8 | primitives) {
            %s      default -> throw new IllegalArgumentException();
                };
              }
            }
            """
                .formatted(
                    rounding(family.numbers("references")),
                    rounding(family.numbers("primitives")),
                    cases));
    return sources;
  }

  private static String rounding(List<Integer> sizes) {
    return sizes.stream()
            .map(size -> "n <= " + size + " ? " + size + " : ")
            .collect(Collectors.joining())
        + sizes.getLast();
  }

  private static String slotClass(String modifier, String name, String superclass, String members) {
    return Attributes.GENERATED
        + "public %s class %s extends %s {%n  public %2$s(Shape shape) { super(shape); }%n%4$s}%n"
            .formatted(modifier, name, superclass, members);
  }

  private static String slots(String type, String prefix, String accessor, int count) {
    if (count == 0) {
      return "";
    }
    StringBuilder fields = new StringBuilder();
    StringBuilder reads = new StringBuilder();
    StringBuilder writes = new StringBuilder();
    for (int i = 0; i < count; i++) {
      String label = i == count - 1 ? "default" : "case " + i;
      fields.append("  public %s %s%d;%n".formatted(type, prefix, i));
      reads.append("%s -> %s%d; ".formatted(label, prefix, i));
      writes.append("%s -> %s%d = value; ".formatted(label, prefix, i));
    }
    return fields
        + "  @Override public final %s %sSlot(int index) { return switch (index) { %s}; }%n"
            .formatted(type, accessor.toLowerCase(Locale.ROOT), reads)
        + "  @Override public final void set%sSlot(int index, %s value) { switch (index) { %s} }%n"
            .formatted(accessor, type, writes);
  }
}
