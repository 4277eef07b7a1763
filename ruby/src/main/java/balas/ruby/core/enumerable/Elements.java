package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.core.thread.RubyFiber;
import balas.ruby.literal.Names;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.ArgumentBinder;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.error.Jump;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.object.RubyObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.BlockProc;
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

    /** Whether a lambda takes several values as so many arguments. */
    final boolean spreads;

    View(Shape shape, Object source, boolean spreads) {
      super(shape);
      this.source = source;
      this.spreads = spreads;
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
      View view = (View) self;
      RubyProc packing = new PackingProc(ctx, Objects.requireNonNull(block));
      if (view.spreads
          && block instanceof BlockProc inner
          && inner.outer.block() instanceof BlockProc given
          && given.lambda) {
        packing = spreading(ctx, packing, inner.outer.home(), given);
      }
      return Dispatch.find(ctx, view.source, Names.EACH).call0(ctx, view.source, packing);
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
    return yieldsSingly(ctx, source) ? source : view(ctx, source, false);
  }

  /** As {@link #of}, for a method that yields each element by itself. */
  @Primitive(value = "elements_to_yield", effect = Effect.READS)
  public static Object toYield(Context ctx, Object source) {
    return yieldsSingly(ctx, source) ? source : view(ctx, source, true);
  }

  private static View view(Context ctx, Object source, boolean spreads) {
    return new View(
        ctx.runtime.service(Elements.class, Elements::new).viewClass.bareShape, source, spreads);
  }

  /**
   * Has the lambda that a method of Enumerable was given take packed values as a block would.
   * Changing the method's block for that turn leaves its loop, which arrays share, without a test.
   */
  private static RubyProc spreading(Context ctx, RubyProc packing, Frame method, BlockProc lambda) {
    RubyProc lenient = asBlock(ctx, lambda);
    return NativeProc.of(
        ctx,
        (runner, yielded, block) -> {
          method.registers[Code.BLOCK] = yielded.values.length > 1 ? lenient : lambda;
          return packing.callN(runner, null, yielded.values, false);
        });
  }

  /** A lambda that takes its arguments as a block does. */
  @Primitive("as_block")
  public static RubyProc asBlock(Context ctx, RubyProc proc) {
    return proc instanceof BlockProc lambda
        ? NativeProc.of(
            ctx,
            (runner, given, block) ->
                lambda.body.entry.invoke(
                    runner,
                    lambda,
                    null,
                    ArgumentBinder.bind(runner, lambda.body, given.values, false, false)))
        : proc;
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

  @Primitive("first_elements")
  public static RubyArray first(Context ctx, Object source, long count) {
    if (count > Long.MAX_VALUE / Long.BYTES) {
      throw ctx.errors.argumentError("array size too big");
    }
    return take(ctx, source, count);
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
