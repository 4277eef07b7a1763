package balas.ruby.core.struct;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.AttributeMethod;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.Field;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyString;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The members of a class made by {@code Struct.new} or {@code Data.define}. */
public final class Members {
  private static final RubySymbol HOLDER = RubySymbol.of("members");

  public final List<RubySymbol> names;

  /** Nil, true or false. */
  public final Object keywordInit;

  private final RubySymbol[] fields;
  private final Map<RubySymbol, Integer> positions = new HashMap<>();

  // Where the latest initialization started and ended, which the next is likely to repeat.
  private @Nullable Shape blankShape;
  private @Nullable Shape filledShape;
  private Field[] places = {};

  Members(Context ctx, List<RubySymbol> names, Object keywordInit) {
    this.names = names;
    this.keywordInit = keywordInit;
    this.fields = new RubySymbol[names.size()];
    for (int i = 0; i < fields.length; i++) {
      if (positions.put(names.get(i), i) != null) {
        throw ctx.errors.argumentError("duplicate member: " + names.get(i));
      }
      fields[i] = RubySymbol.of("member " + i);
    }
  }

  /** Null unless the class or a superclass has members. */
  public static @Nullable Members find(RubyClass type) {
    for (RubyClass holder = type; holder != null; holder = holder.superclass()) {
      if (holder.getField(HOLDER) instanceof Members members) {
        return members;
      }
    }
    return null;
  }

  static Members of(Context ctx, RubyClass type) {
    Members members = find(type);
    if (members == null) {
      throw ctx.errors.typeError("uninitialized struct");
    }
    return members;
  }

  static Members ofInstance(Context ctx, RubyBasicObject object) {
    return of(ctx, object.realClass());
  }

  /** Gives a new class these members, their accessors, and the class methods kept under a path. */
  void installIn(Context ctx, RubyClass type, String classMethods, boolean writable) {
    type.allocator = Allocator.PLAIN;
    type.setField(HOLDER, this);
    ctx.runtime.builtins.attach(classMethods, type);
    for (int i = 0; i < fields.length; i++) {
      RubySymbol name = names.get(i);
      type.methods.put(new AttributeMethod(type, name, fields[i], false, null));
      if (writable) {
        RubyString writer = RubyString.of(ctx, name);
        writer.append(ctx, RubyString.ofAscii(ctx, "="));
        type.methods.put(new AttributeMethod(type, writer.toSymbol(), fields[i], true, null));
      }
    }
  }

  /** The hidden instance variables that hold the members. */
  public List<RubySymbol> fields() {
    return List.of(fields);
  }

  public int size() {
    return fields.length;
  }

  /** The position of a member given as a Symbol or a String, or -1. */
  int indexOf(Object name) {
    return positions.getOrDefault(name instanceof RubyString text ? text.toSymbol() : name, -1);
  }

  public Object get(RubyBasicObject object, int index) {
    return Values.orNil(object.getField(fields[index]));
  }

  public void set(RubyBasicObject object, int index, Object value) {
    object.setField(fields[index], value);
  }

  /** A blank instance. The values of the first decide how many slots of each kind all get. */
  RubyBasicObject allocate(Context ctx, RubyClass type, Object[] values) {
    if (type.instanceShape() == null) {
      int numbers = 0;
      for (int i = 0; i < values.length && i < fields.length; i++) {
        numbers += values[i] instanceof Long || values[i] instanceof Double ? 1 : 0;
      }
      type.reserveSlots(fields.length - numbers, numbers);
    }
    return type.allocate(ctx, values);
  }

  /** Stores every member, with nil for those past the end of {@code values}. */
  void setAll(RubyBasicObject object, Object[] values) {
    Shape blank = object.shape;
    Shape filled = filledShape;
    if (blank == blankShape && filled != null && !filled.obsolete && tryPlaces(object, values)) {
      object.shape = filled;
      return;
    }
    for (int i = 0; i < fields.length; i++) {
      set(object, i, i < values.length ? values[i] : NIL);
    }
    if (blank.fieldCount == 0) {
      places = object.shape.fields().toArray(new Field[0]);
      blankShape = blank;
      filledShape = object.shape;
    }
  }

  private boolean tryPlaces(RubyBasicObject object, Object[] values) {
    for (int i = 0; i < places.length; i++) {
      if (!places[i].tryWrite(object, i < values.length ? values[i] : NIL)) {
        return false;
      }
    }
    return true;
  }

  Object[] values(RubyBasicObject object) {
    Object[] values = new Object[fields.length];
    for (int i = 0; i < values.length; i++) {
      values[i] = get(object, i);
    }
    return values;
  }
}
