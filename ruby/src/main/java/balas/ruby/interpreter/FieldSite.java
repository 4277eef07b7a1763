package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.object.Field;
import balas.ruby.runtime.object.Fields;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The inline cache of one read or write of an instance variable. */
public final class FieldSite {
  /**
   * Where objects of {@code shape} have the field, if they do; a write leaves them {@code after}.
   */
  public record Access(Shape shape, @Nullable Field field, Shape after) {}

  private static final int MAX_SHAPES = 8;
  private static final Access[] NONE = {};

  public final RubySymbol name;
  private Access[] accesses = NONE;
  private boolean megamorphic;

  // The latest access that left the shape as it was, a few loads nearer.
  private @Nullable Shape usualShape;
  private @Nullable Field usualField;

  public FieldSite(RubySymbol name) {
    this.name = name;
  }

  public static FieldSite at(Body body, int index) {
    return body.sites[index] instanceof FieldSite site ? site : create(body, index);
  }

  private static FieldSite create(Body body, int index) {
    return (FieldSite)
        RareInstructions.keep(body, index, new FieldSite((RubySymbol) body.code.siteInfo[index]));
  }

  /** The shapes seen that are still in use. */
  public List<Shape> shapes() {
    List<Shape> shapes = new ArrayList<>();
    for (Access access : accesses) {
      if (!access.shape().obsolete) {
        shapes.add(access.shape());
      }
    }
    return shapes;
  }

  public boolean isMegamorphic() {
    return megamorphic;
  }

  public Object read(Object self) {
    if (self instanceof RubyBasicObject object
        && object.shape == usualShape
        && !object.shape.obsolete
        && usualField != null) {
      return usualField.read(object);
    }
    return readAny(self);
  }

  private Object readAny(Object self) {
    if (!(self instanceof RubyBasicObject object)) {
      megamorphic = true;
      return NIL;
    }
    Access access = find(object.shape);
    Field field = access != null ? access.field() : learn(object);
    return field == null ? NIL : field.read(object);
  }

  public void write(Context ctx, Object self, Object value) {
    if (!(self instanceof RubyBasicObject object
        && object.shape == usualShape
        && !object.shape.obsolete
        && usualField != null
        && usualField.tryWrite(object, value))) {
      writeAny(ctx, self, value);
    }
  }

  private void writeAny(Context ctx, Object self, Object value) {
    if (!(self instanceof RubyBasicObject object) || object.isFrozen()) {
      throw ctx.errors.frozenError(self);
    }
    Access access = find(object.shape);
    if (access != null && access.field() != null && access.field().tryWrite(object, value)) {
      object.shape = access.after();
      return;
    }
    Fields.migrate(object);
    Shape before = object.shape;
    object.setField(name, value);
    Shape after = object.shape;
    remember(
        new Access(
            before.obsolete || before.find(name) != null ? after : before,
            after.find(name),
            after));
  }

  private @Nullable Access find(Shape shape) {
    for (Access access : accesses) {
      if (access.shape() == shape && !access.after().obsolete) {
        return access;
      }
    }
    return null;
  }

  private @Nullable Field learn(RubyBasicObject object) {
    Fields.migrate(object);
    Field field = object.shape.find(name);
    if (!megamorphic) {
      remember(new Access(object.shape, field, object.shape));
    }
    return field;
  }

  private void remember(Access latest) {
    if (latest.shape() == latest.after()) {
      usualShape = latest.shape();
      usualField = latest.field();
    }
    if (megamorphic) {
      return;
    }
    List<Access> kept = new ArrayList<>();
    for (Access access : accesses) {
      if (!access.after().obsolete && access.shape() != latest.shape()) {
        kept.add(access);
      }
    }
    megamorphic = kept.size() == MAX_SHAPES;
    kept.add(latest);
    accesses = kept.toArray(NONE);
  }
}
