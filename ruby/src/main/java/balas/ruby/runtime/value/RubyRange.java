package balas.ruby.runtime.value;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;

/**
 * An instance of Range. Only {@code initialize} changes the fields, and then freezes a plain one.
 */
public final class RubyRange extends RubyBasicObject {
  public Object begin;
  public Object end;
  public boolean exclusive;

  public RubyRange(Shape shape, Object begin, Object end, boolean exclusive) {
    super(shape);
    this.begin = begin;
    this.end = end;
    this.exclusive = exclusive;
  }

  /** As a literal makes it. */
  public static RubyRange of(Context ctx, Object begin, Object end, boolean exclusive) {
    checkEnds(ctx, begin, end);
    return new RubyRange(ctx.classes.range.bareShape.frozen(), begin, end, exclusive);
  }

  public static void checkEnds(Context ctx, Object begin, Object end) {
    if (!(begin instanceof Long && end instanceof Long)
        && begin != NIL
        && end != NIL
        && ctx.send(begin, Names.COMPARE, end) == NIL) {
      throw ctx.errors.argumentError("bad value for range");
    }
  }
}
