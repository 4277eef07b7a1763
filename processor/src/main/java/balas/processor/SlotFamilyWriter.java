package balas.processor;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Writes the family of plain object classes, one for each pair of sizes, and their factory. */
final class SlotFamilyWriter {
  private static final String PACKAGE = "balas.ruby.runtime.object.";

  private static final int NEAR_SLOTS = 4;

  private SlotFamilyWriter() {}

  static Map<String, String> sources(Attributes family) {
    Map<String, String> sources = new TreeMap<>();
    StringBuilder cases = new StringBuilder();
    StringBuilder reads = new StringBuilder();
    StringBuilder writes = new StringBuilder();
    StringBuilder nearReads = new StringBuilder();
    String smaller = "RubyObject";
    int slot = 0;
    for (int references : family.numbers("references")) {
      // Each size extends the one before, so that a reference is reached without a virtual call.
      String base = "References" + references;
      StringBuilder fields = new StringBuilder();
      for (; slot < references; slot++) {
        fields.append("  public Object r%d;%n".formatted(slot));
        String place = "      case %d -> ((%s) object).r%1$d".formatted(slot, base);
        if (slot < NEAR_SLOTS) {
          nearReads.append("index == %d ? ((%s) object).r%1$d : ".formatted(slot, base));
        }
        reads.append(place).append(";\n");
        writes.append(place).append(" = value;\n");
      }
      sources.put(PACKAGE + base, slotClass("abstract", base, smaller, fields.toString()));
      smaller = base;
      for (int primitives : family.numbers("primitives")) {
        String name = "Slots" + references + "x" + primitives;
        String factory =
            "  static RubyObject create(Shape shape) { return new " + name + "(shape); }\n";
        sources.put(
            PACKAGE + name, slotClass("final", name, base, factory + primitiveSlots(primitives)));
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

              // The first few are read by a method small enough to inline.
              static Object reference(RubyBasicObject object, int index) {
                return %sfarReference(object, index);
              }

              private static Object farReference(RubyBasicObject object, int index) {
                return switch (index) {
            %s      default -> throw new IndexOutOfBoundsException(index);
                };
              }

              static void setReference(RubyBasicObject object, int index, Object value) {
                switch (index) {
            %s      default -> throw new IndexOutOfBoundsException(index);
                }
              }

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
                    nearReads,
                    reads,
                    writes,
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

  private static String primitiveSlots(int count) {
    if (count == 0) {
      return "";
    }
    StringBuilder fields = new StringBuilder();
    StringBuilder reads = new StringBuilder();
    StringBuilder writes = new StringBuilder();
    for (int i = 0; i < count; i++) {
      String label = i == count - 1 ? "default" : "case " + i;
      fields.append("  public long p%d;%n".formatted(i));
      reads.append("%s -> p%d; ".formatted(label, i));
      writes.append("%s -> p%d = value; ".formatted(label, i));
    }
    return fields
        + "  @Override public final long primitiveSlot(int index) { return switch (index) { %s}; }%n"
            .formatted(reads)
        + "  @Override public final void setPrimitiveSlot(int index, long value) { switch (index) { %s} }%n"
            .formatted(writes);
  }
}
