package balas.ruby.runtime.object;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Changes to an object's set of instance variables: the slow paths behind the caches. */
public final class Fields {
  private Fields() {}

  static void write(RubyBasicObject object, RubySymbol name, Object value) {
    migrate(object);
    Field field = object.shape.find(name);
    if (field == null && !object.shape.frozen) {
      append(object, name, value);
    } else if (field == null || !field.tryWrite(object, value)) {
      Map<RubySymbol, Object> values = all(object);
      values.put(name, value);
      rebuild(object, values);
    }
  }

  /** Moves an object off an obsolete shape. */
  public static void migrate(RubyBasicObject object) {
    if (object.shape.obsolete) {
      rebuild(object, all(object));
    }
  }

  /** Returns the value removed, or null if there was none. */
  public static @Nullable Object remove(RubyBasicObject object, RubySymbol name) {
    Map<RubySymbol, Object> values = all(object);
    Object removed = values.remove(name);
    if (removed != null) {
      rebuild(object, values);
    }
    return removed;
  }

  /** A copy of all fields in order, hidden ones too. */
  public static Map<RubySymbol, Object> all(RubyBasicObject object) {
    Map<RubySymbol, Object> values = new LinkedHashMap<>();
    for (Field field : object.shape.fields()) {
      values.put(field.name(), field.read(object));
    }
    return values;
  }

  /** The names that {@code instance_variables} lists. */
  public static List<RubySymbol> visibleNames(RubyBasicObject object) {
    List<RubySymbol> names = new ArrayList<>();
    for (Field field : object.shape.fields()) {
      if (field.name().name.startsWith("@")) {
        names.add(field.name());
      }
    }
    return names;
  }

  public static void copy(RubyBasicObject from, RubyBasicObject to) {
    Shape shape = from.shape;
    if (shape.fieldCount == 0) {
      return;
    } else if (!shape.obsolete && shape.root() == to.shape) {
      shape.copyFields(from, to);
      return;
    }
    for (Field field : shape.fields()) {
      write(to, field.name(), field.read(from));
    }
  }

  /** For an object without slots, as {@code IO#reopen} needs. Its singleton class is lost. */
  public static void changeClass(RubyBasicObject object, RubyClass type) {
    Map<RubySymbol, Object> values = all(object);
    object.metaClass().keepsInstances().invalidate();
    object.shape = type.bareShape;
    rebuild(object, values);
  }

  private static void append(RubyBasicObject object, RubySymbol name, Object value) {
    Shape next = object.shape.adding(name, value);
    Objects.requireNonNull(next.find(name)).tryWrite(object, value);
    object.shape = next;
  }

  private static void rebuild(RubyBasicObject object, Map<RubySymbol, Object> values) {
    Shape shape = object.shape.root();
    for (Map.Entry<RubySymbol, Object> entry : values.entrySet()) {
      shape = shape.adding(entry.getKey(), entry.getValue());
    }
    for (int i = 0; i < shape.layout.references(); i++) {
      SlotClasses.setReference(object, i, NIL);
    }
    object.overflow = null;
    for (Field field : shape.fields()) {
      field.tryWrite(object, Objects.requireNonNull(values.get(field.name())));
    }
    object.shape = object.shape.frozen ? shape.frozen() : shape;
  }
}
