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
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The inline cache of one read or write of an instance variable. */
public final class FieldSite extends ShapeCache<FieldSite.Access> {
  /** Where objects of a shape have the field, if they do; a write leaves them {@code after}. */
  static final class Access extends ShapeCache.Finding {
    final @Nullable Field field;
    final Shape after;

    /** The field's, a load nearer. */
    final int slot;

    final boolean adds;

    Access(Shape shape, @Nullable Field field, Shape after) {
      super(shape);
      this.field = field;
      this.after = after;
      this.slot = Field.referenceSlotOf(field);
      this.adds = after != shape;
    }

    @Override
    boolean servesFor(Finding other) {
      return other instanceof Access that
          && adds == that.adds
          && Field.isSamePlace(field, that.field);
    }
  }

  private static final int MAX_SHAPES = 8;

  public final RubySymbol name;

  /** The profile: the first shapes seen. */
  private final List<Access> seen = new ArrayList<>(1);

  private boolean megamorphic;

  public FieldSite(Body body, RubySymbol name) {
    super(body);
    this.name = name;
  }

  public static FieldSite at(Body body, int index) {
    return body.sites[index] instanceof FieldSite site ? site : create(body, index);
  }

  private static FieldSite create(Body body, int index) {
    return (FieldSite)
        body.keep(index, new FieldSite(body, (RubySymbol) body.code.siteInfo[index]));
  }

  /** The shapes seen that are still in use. */
  public List<Shape> shapes() {
    List<Shape> shapes = new ArrayList<>();
    for (Access access : seen) {
      if (!access.shape.obsolete) {
        shapes.add(access.shape);
      }
    }
    return shapes;
  }

  public boolean isMegamorphic() {
    return megamorphic;
  }

  public Object read(Object self) {
    if (!(self instanceof RubyBasicObject object)) {
      megamorphic = true;
      return NIL;
    }
    Access access = shared(object.shape);
    if (access == null) {
      access = accessToRead(object);
    }
    if (access.slot >= 0) {
      return Field.readSlot(object, access.slot);
    }
    return access.field == null ? NIL : access.field.read(object);
  }

  private Access accessToRead(RubyBasicObject object) {
    Access access = cached(object.shape);
    if (access == null || access.shape.obsolete) {
      Fields.migrate(object);
      access = new Access(object.shape, object.shape.find(name), object.shape);
      remember(access);
    } else if (megamorphic) {
      share(access);
    }
    return access;
  }

  public void write(Context ctx, Object self, Object value) {
    if (!(self instanceof RubyBasicObject object) || object.isFrozen()) {
      throw ctx.errors.frozenError(self);
    }
    Access access = shared(object.shape);
    if (access == null || access.field == null || !access.field.tryWrite(object, value)) {
      writeUnshared(object, value);
    } else if (access.adds) {
      object.shape = Objects.requireNonNull(object.shape.successor);
    }
  }

  private void writeUnshared(RubyBasicObject object, Object value) {
    Access access = cached(object.shape);
    if (access != null
        && !access.after.obsolete
        && access.field != null
        && access.field.tryWrite(object, value)) {
      object.shape = access.after;
      if (megamorphic && (!access.adds || access.after == access.shape.successor)) {
        share(access);
      }
    } else {
      learnToWrite(object, value);
    }
  }

  private void learnToWrite(RubyBasicObject object, Object value) {
    Fields.migrate(object);
    Shape before = object.shape;
    object.setField(name, value);
    Shape after = object.shape;
    boolean added = !before.obsolete && before.find(name) == null;
    remember(new Access(added ? before : after, after.find(name), after));
  }

  @Override
  void dropNamelessFromProfile() {
    seen.removeIf(access -> isNameless(access.shape));
  }

  private void remember(Access latest) {
    cache(latest);
    if (!megamorphic) {
      for (int i = seen.size() - 1; i >= 0; i--) {
        if (seen.get(i).after.obsolete || seen.get(i).shape == latest.shape) {
          seen.remove(i);
        }
      }
      megamorphic = seen.size() == MAX_SHAPES;
      seen.add(latest);
    }
  }
}
