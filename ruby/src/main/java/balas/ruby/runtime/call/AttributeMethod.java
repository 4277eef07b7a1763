package balas.ruby.runtime.call;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Parameters;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.Field;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.object.SourceLocation;
import balas.ruby.runtime.value.RubyProc;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A reader or writer of one field, as from {@code attr_accessor}. The field may be a hidden one.
 */
public final class AttributeMethod extends RubyMethod {
  public final RubySymbol field;
  public final boolean writer;
  private final @Nullable SourceLocation location;
  private @Nullable Shape cachedShape;
  private @Nullable Field cachedField;

  public AttributeMethod(
      RubyModule owner,
      RubySymbol name,
      RubySymbol field,
      boolean writer,
      @Nullable SourceLocation location) {
    super(owner, name, Visibility.PUBLIC, 0);
    this.field = field;
    this.writer = writer;
    this.location = location;
  }

  @Override
  public Object call0(Context ctx, Object self, @Nullable RubyProc block) {
    if (writer) {
      throw ctx.errors.wrongArgumentCount(0, 1, 1);
    }
    if (self instanceof RubyBasicObject object) {
      Field place = find(object);
      if (place != null) {
        return place.read(object);
      }
    }
    return NIL;
  }

  @Override
  public Object call1(Context ctx, Object self, @Nullable RubyProc block, Object value) {
    if (!writer) {
      throw ctx.errors.wrongArgumentCount(1, 0, 0);
    } else if (!(self instanceof RubyBasicObject object) || object.isFrozen()) {
      throw ctx.errors.frozenError(self);
    } else {
      Field place = find(object);
      if (place == null || !place.tryWrite(object, value)) {
        object.setField(field, value);
      }
      return value;
    }
  }

  /** The latest shape that it has been used on, if any. */
  public List<Shape> shapesSeen() {
    return cachedShape == null ? List.of() : List.of(cachedShape);
  }

  private @Nullable Field find(RubyBasicObject object) {
    if (object.shape != cachedShape) {
      cachedField = object.shape.find(field);
      cachedShape = object.shape;
    }
    return cachedField;
  }

  @Override
  public Object callN(
      Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
    if (arguments.length != arity()) {
      throw ctx.errors.wrongArgumentCount(arguments.length, arity(), arity());
    }
    return writer ? call1(ctx, self, block, arguments[0]) : call0(ctx, self, block);
  }

  @Override
  public int arity() {
    return writer ? 1 : 0;
  }

  /** The writer of a Struct's member, which is no instance variable, names its parameter. */
  @Override
  public List<Parameters.Description> parameters() {
    return writer && !field.name.startsWith("@")
        ? List.of(new Parameters.Description("req", RubySymbol.of("_")))
        : super.parameters();
  }

  @Override
  public @Nullable SourceLocation location() {
    return location;
  }

  @Override
  public Object definition() {
    return List.of(field, writer);
  }
}
