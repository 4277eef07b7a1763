package balas.ruby.runtime.object;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import org.jspecify.annotations.Nullable;

/**
 * Any Ruby value that has identity. Its shape gives its class, its fields and whether it is frozen.
 */
public abstract class RubyBasicObject {
  public Shape shape;

  /** The fields that found no slot in the object itself. */
  public Object @Nullable [] overflow;

  protected RubyBasicObject(Shape shape) {
    this.shape = shape;
  }

  public final RubyClass metaClass() {
    return shape.metaClass;
  }

  public final RubyClass realClass() {
    return shape.metaClass.nonSingleton();
  }

  public final boolean isFrozen() {
    return shape.frozen;
  }

  public void freeze() {
    shape = shape.frozen();
    if (shape.metaClass.attached == this) {
      shape.metaClass.freeze();
    }
  }

  public void checkFrozen(Context ctx) {
    if (shape.frozen) {
      throw ctx.errors.frozenError(this);
    }
  }

  /** An instance variable, or null. A name without "@" is a field that programs cannot see. */
  public final @Nullable Object getField(RubySymbol name) {
    Field field = shape.find(name);
    return field == null ? null : field.read(this);
  }

  /** Stores an instance variable without asking whether the object is frozen. */
  public final void setField(RubySymbol name, Object value) {
    Fields.write(this, name, value);
  }

  // Only the generated family of RubyObject has slots; a shape never names one that is absent.

  public long primitiveSlot(int index) {
    throw new IndexOutOfBoundsException(index);
  }

  public void setPrimitiveSlot(int index, long bits) {
    throw new IndexOutOfBoundsException(index);
  }
}
