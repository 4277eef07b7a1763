package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.thread.RubyFiber;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.error.Jump;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.RubyObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyRange;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Iterates over any enumerable with one value for each yield. */
public final class Elements {
  /** Stands for its source, with an {@code each} that packs the values. Programs never see one. */
  private static final class View extends RubyBasicObject {
    final Object source;

    View(Shape shape, Object source) {
      super(shape);
      this.source = source;
    }
  }

  /** Not a builtin, so that backtraces leave it out. */
  private static final class ViewEach extends RubyMethod {
    ViewEach(RubyModule owner) {
      super(owner, Names.EACH, Visibility.PUBLIC, 0);
    }

    @Override
    public Object callN(
        Context ctx, Object self, @Nullable RubyProc block, Object[] arguments, boolean keywords) {
      Object source = ((View) self).source;
      return Dispatch.find(ctx, source, Names.EACH)
          .call0(ctx, source, new PackingProc(ctx, Objects.requireNonNull(block)));
    }

    @Override
    public int arity() {
      return 0;
    }

    @Override
    public Object definition() {
      return this;
    }
  }

  /** Takes one element, and answers whether to go on. */
  interface Visitor {
    boolean visit(Context ctx, Object element);
  }

  /** A singleton class, since those appear among no class's subclasses. */
  private final RubyClass viewClass;

  private Elements(RubyRuntime runtime) {
    viewClass = RubyClass.singletonOf(new RubyObject(runtime.classes.basicObject.bareShape));
    viewClass.methods.putInitial(new ViewEach(viewClass));
  }

  @Primitive(value = "elements", effect = Effect.READS)
  public static Object of(Context ctx, Object source) {
    return yieldsSingly(ctx, source)
        ? source
        : new View(ctx.runtime.service(Elements.class, Elements::new).viewClass.bareShape, source);
  }

  /** Whether {@code each} is core's own for an Array, a Range or a Hash. */
  @Primitive(value = "yields_singly?", effect = Effect.READS)
  public static boolean yieldsSingly(Context ctx, Object source) {
    if (!(source instanceof RubyArray
        || source instanceof RubyRange
        || source instanceof RubyHash)) {
      return false;
    }
    RubyMethod each = ctx.metaClassOf(source).findMethod(Names.EACH);
    return each != null
        && (each.owner == ctx.classes.array
            || each.owner == ctx.classes.range
            || each.owner == ctx.classes.hash)
        && each.visibility == Visibility.PUBLIC
        && each.location() == null;
  }

  @Primitive(value = "pack_values", effect = Effect.READS)
  public static Object pack(RubyArray values) {
    return values.size > 1 ? values : values.at(0);
  }

  static void forEach(Context ctx, Object source, Visitor visitor) {
    Object stop = new Object();
    try {
      ctx.send(
          source,
          Names.EACH,
          Arguments.NONE,
          NativeProc.of(
              ctx,
              (runner, yielded, block) -> {
                if (!visitor.visit(runner, RubyFiber.pack(runner, yielded.values))) {
                  throw new Jump(stop, NIL);
                }
                return NIL;
              }));
    } catch (Jump jump) {
      if (jump.target != stop) {
        throw jump;
      }
    }
  }

  @Primitive("take_elements")
  public static RubyArray take(Context ctx, Object source, long count) {
    if (count < 0) {
      throw ctx.errors.argumentError("attempt to take negative size");
    }
    RubyArray taken = RubyArray.create(ctx);
    if (count > 0) {
      forEach(
          ctx,
          source,
          (runner, element) -> {
            taken.add(element);
            return taken.size < count;
          });
    }
    return taken;
  }

  @Primitive("take_all")
  public static RubyArray takeAll(Context ctx, Object source) {
    return source instanceof RubyArray array && yieldsSingly(ctx, source)
        ? array.copy(ctx)
        : take(ctx, source, Long.MAX_VALUE);
  }
}
