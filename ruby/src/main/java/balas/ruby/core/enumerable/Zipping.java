package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;

/** The partners of {@code zip}: arrays if all of them are, else enumerators. */
public final class Zipping {
  private static final RubySymbol NEXT = RubySymbol.of("next");

  /** The state of one pass. It is a Ruby object only so that a local variable can hold it. */
  public static final class Partners extends RubyBasicObject {
    /** Each is an array, an enumerator, or nil once that has ended. */
    private final Object[] sources;

    private long index;

    private Partners(Shape shape, Object[] sources) {
      super(shape);
      this.sources = sources;
    }
  }

  private Zipping() {}

  @Primitive("zip_sources")
  public static RubyArray sources(Context ctx, RubyArray others) {
    RubyArray arrays = RubyArray.create(ctx);
    for (Object other : others.toArray()) {
      RubyArray array = Convert.tryAry(ctx, other);
      if (array == null) {
        return checkEnumerable(ctx, others);
      }
      arrays.add(array);
    }
    return arrays;
  }

  private static RubyArray checkEnumerable(Context ctx, RubyArray others) {
    for (Object other : others.toArray()) {
      if (!Dispatch.respondsTo(ctx, other, Names.EACH, false)) {
        throw ctx.errors.typeError(
            "wrong argument type " + ctx.classOf(other) + " (must respond to :each)");
      }
    }
    return others;
  }

  @Primitive("zip_partners")
  public static Object partners(Context ctx, RubyArray others) {
    Object[] sources = sources(ctx, others).toArray();
    for (int i = 0; i < sources.length; i++) {
      if (!(sources[i] instanceof RubyArray)) {
        sources[i] = ctx.send(sources[i], "to_enum", Names.EACH);
      }
    }
    return new Partners(ctx.classes.object.bareShape, sources);
  }

  @Primitive("zip_row")
  public static Object row(Context ctx, Partners partners, Object element) {
    Object[] row = new Object[partners.sources.length + 1];
    row[0] = element;
    for (int i = 0; i < partners.sources.length; i++) {
      row[i + 1] =
          partners.sources[i] instanceof RubyArray array
              ? array.at(partners.index)
              : next(ctx, partners.sources, i);
    }
    partners.index++;
    return RubyArray.of(ctx, row);
  }

  private static Object next(Context ctx, Object[] sources, int index) {
    try {
      return sources[index] == NIL ? NIL : ctx.send(sources[index], NEXT);
    } catch (RaiseException e) {
      if (!e.isA(ctx, ErrorClass.STOP_ITERATION)) {
        throw e;
      }
      sources[index] = NIL;
      return NIL;
    }
  }
}
