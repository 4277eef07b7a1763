package balas.ruby.runtime.object;

import balas.jit.tiering.Assumption;
import balas.ruby.literal.RubySymbol;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * An object's class, fields and frozenness, in one pointer that caches and guards can compare.
 *
 * <p>Shapes form a tree with one edge for each field name. When a primitive field meets a value of
 * another type, the edge is replaced and the old subtree becomes obsolete: still a true description
 * of its objects, which move to the new subtree when a cache next misses on them.
 */
public final class Shape {
  private static final int LINEAR_SEARCH_LIMIT = 4;

  public final RubyClass metaClass;
  public final Layout layout;
  public final boolean frozen;
  public final int fieldCount;
  public boolean obsolete;

  /** For tables that are keyed by shapes. */
  public final int hash;

  /**
   * A small number for the sites that meet very many shapes. Zero if it has none, or is obsolete.
   */
  public char serial;

  /** The first lasting shape that adding a field has led to. */
  public @Nullable Shape successor;

  private final @Nullable Shape parent;
  private final @Nullable Field last;
  private final int referencesUsed;
  private final int primitivesUsed;
  private final int overflowUsed;
  private @Nullable Transitions transitions;
  private @Nullable Shape frozenTwin;
  private @Nullable Assumption current;

  /** Shared along one line of descent; entries past {@link #fieldCount} are a descendant's. */
  private @Nullable NameTable<Field> index;

  Shape(RubyClass metaClass, Layout layout) {
    this.metaClass = metaClass;
    this.hash = metaClass.runtime.nextShapeHash();
    this.layout = layout;
    this.frozen = false;
    this.parent = null;
    this.last = null;
    this.fieldCount = 0;
    this.referencesUsed = 0;
    this.primitivesUsed = 0;
    this.overflowUsed = 0;
  }

  /** Adds {@code field} to {@code parent}, or freezes it if there is no field. */
  private Shape(Shape parent, @Nullable Field field) {
    Field.Storage storage = field == null ? null : field.storage();
    this.metaClass = parent.metaClass;
    this.hash = metaClass.runtime.nextShapeHash();
    this.layout = parent.layout;
    this.frozen = field == null;
    this.obsolete = parent.obsolete;
    this.parent = parent;
    this.last = field;
    this.fieldCount = parent.fieldCount + (field == null ? 0 : 1);
    this.referencesUsed = parent.referencesUsed + (storage == Field.Storage.REFERENCE ? 1 : 0);
    this.overflowUsed = parent.overflowUsed + (storage == Field.Storage.OVERFLOW ? 1 : 0);
    this.primitivesUsed = fieldCount - referencesUsed - overflowUsed;
    if (field != null && parent.index != null && parent.index.size() == parent.fieldCount) {
      index = parent.index;
      index.put(field.name(), field);
    }
  }

  public @Nullable Field find(RubySymbol name) {
    if (fieldCount <= LINEAR_SEARCH_LIMIT) {
      for (Shape shape = this; shape != null; shape = shape.parent) {
        if (shape.last != null && shape.last.name() == name) {
          return shape.last;
        }
      }
      return null;
    }
    Field field = (index != null ? index : makeIndex()).get(name);
    return field != null && field.position() < fieldCount ? field : null;
  }

  private NameTable<Field> makeIndex() {
    NameTable<Field> made = new NameTable<>();
    for (Field field : fields()) {
      made.put(field.name(), field);
    }
    index = made;
    return made;
  }

  /** Gives {@code to}, which has no fields and the same root, all those of {@code from}. */
  void copyFields(RubyBasicObject from, RubyBasicObject to) {
    for (Shape shape = this; shape != null; shape = shape.parent) {
      if (shape.last != null) {
        shape.last.tryWrite(to, shape.last.read(from));
      }
    }
    to.shape = frozen ? Objects.requireNonNull(parent) : this;
  }

  /** In the order they were added. */
  public List<Field> fields() {
    List<Field> fields = new ArrayList<>(fieldCount);
    for (Shape shape = this; shape != null; shape = shape.parent) {
      if (shape.last != null) {
        fields.add(shape.last);
      }
    }
    return fields.reversed();
  }

  /** The shape that adding {@code name} has led to so far, if any object has done that. */
  public @Nullable Shape knownTransition(RubySymbol name) {
    return transitions == null ? null : transitions.get(name);
  }

  /** Holds until the shape is obsolete. */
  public Assumption current() {
    if (current == null) {
      current =
          new Assumption("an instance variable of `%s` got a value of another type", metaClass);
      if (obsolete) {
        current.invalidate();
      }
    }
    return current;
  }

  /** Gives it a {@link #serial}, if it can have one. */
  public boolean takeSerial() {
    if (serial == 0 && !obsolete) {
      serial = metaClass.runtime.nextShapeSerial();
    }
    return serial != 0;
  }

  public Shape frozen() {
    if (frozen) {
      return this;
    }
    if (frozenTwin == null) {
      frozenTwin = new Shape(this, null);
    }
    return frozenTwin;
  }

  Shape root() {
    Shape root = this;
    while (root.parent != null) {
      root = root.parent;
    }
    return root;
  }

  /** The shape with one more field, which can hold {@code value}. */
  Shape adding(RubySymbol name, Object value) {
    if (transitions == null) {
      transitions = new Transitions();
    }
    Shape next = transitions.get(name);
    if (next != null) {
      if (Objects.requireNonNull(next.last).accepts(value)) {
        return next;
      }
      metaClass.widenedFields().add(name);
      next.makeObsolete();
      if (next == successor) {
        successor = null;
        serial = 0;
      }
    }
    next = new Shape(this, place(name, value));
    boolean lasting = metaClass.takesLastingShape();
    transitions.put(name, next, lasting);
    if (lasting && successor == null) {
      successor = next;
    }
    return next;
  }

  /** The same fields in the same places, under another class. */
  Shape withMetaClass(RubyClass other) {
    Shape shape = new Shape(other, layout);
    for (Field field : fields()) {
      Shape next = new Shape(shape, field);
      shape.transitions = new Transitions();
      shape.transitions.put(field.name(), next, true);
      shape = next;
    }
    return frozen ? shape.frozen() : shape;
  }

  private Field place(RubySymbol name, Object value) {
    boolean number =
        (value instanceof Long || value instanceof Double)
            && !metaClass.widenedFields().contains(name);
    if (number && primitivesUsed < layout.primitives()) {
      return new Field(
          name,
          value instanceof Long ? Field.Storage.LONG : Field.Storage.DOUBLE,
          primitivesUsed,
          fieldCount);
    } else if (referencesUsed < layout.references()) {
      return new Field(name, Field.Storage.REFERENCE, referencesUsed, fieldCount);
    }
    metaClass.outgrew(layout, referencesUsed + overflowUsed + 1, primitivesUsed + (number ? 1 : 0));
    return new Field(name, Field.Storage.OVERFLOW, overflowUsed, fieldCount);
  }

  private void makeObsolete() {
    Deque<Shape> work = new ArrayDeque<>(List.of(this));
    while (!work.isEmpty()) {
      Shape shape = work.pop();
      shape.obsolete = true;
      shape.serial = 0;
      if (shape.current != null) {
        shape.current.invalidate();
      }
      if (shape.frozenTwin != null) {
        work.push(shape.frozenTwin);
      }
      if (shape.transitions != null) {
        shape.transitions.addTo(work);
      }
    }
  }

  @Override
  public String toString() {
    return metaClass + "/" + fieldCount + (frozen ? " frozen" : "");
  }
}
