package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.thread.RubyFiber;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An instance of Enumerator::Lazy, and what its methods in Ruby stand on. */
@CoreModule(LazyEnumerator.PATH)
public final class LazyEnumerator extends RubyEnumerator {
  static final String PATH = "Enumerator::Lazy";

  /** The name that {@code inspect} leaves out. */
  static final RubySymbol LAZY = RubySymbol.of("lazy");

  /** Takes a yielder and the arguments of {@code each}. Null unless a method of Lazy made this. */
  private @Nullable RubyProc stage;

  LazyEnumerator(Shape shape) {
    super(shape);
  }

  static LazyEnumerator create(Context ctx) {
    return new LazyEnumerator(ctx.core(CoreClass.ENUMERATOR_LAZY).bareShape);
  }

  /** Several values pass between stages as they are, but leave the last one as an array. */
  @Primitive("lazy_stage")
  public static Object stage(
      Context ctx,
      Object source,
      RubySymbol method,
      RubyArray arguments,
      Object size,
      @Nullable RubyProc block) {
    RubyProc stage = Objects.requireNonNull(block);
    LazyEnumerator lazy = create(ctx);
    Generator generator =
        Generator.of(
            ctx,
            (runner, given, out) ->
                stage.call(
                    runner,
                    Yielder.of(runner, new PackingProc(runner, out)),
                    RubyArray.of(runner, given.values.clone())));
    lazy.aim(generator, Names.EACH, Arguments.NONE, size);
    lazy.shown = new Call(source, method, Arguments.of(arguments.toArray()));
    lazy.stage = stage;
    return lazy;
  }

  @Primitive("lazy_pull")
  public static Object pull(
      Context ctx, LazyEnumerator source, RubyArray arguments, @Nullable RubyProc block) {
    RubyProc out = Objects.requireNonNull(block);
    return source.stage != null
        ? source.stage.call(ctx, Yielder.of(ctx, out), arguments)
        : ctx.send(source, Names.EACH, Arguments.of(arguments.toArray()), out);
  }

  @Builtin("grep")
  public static Object grep(
      Context ctx,
      LazyEnumerator self,
      Object pattern,
      SpecialVariables specials,
      @Nullable RubyProc block) {
    return self.filter(ctx, true, pattern, specials, block);
  }

  @Builtin("grep_v")
  public static Object grepInverted(
      Context ctx,
      LazyEnumerator self,
      Object pattern,
      SpecialVariables specials,
      @Nullable RubyProc block) {
    return self.filter(ctx, false, pattern, specials, block);
  }

  /** Each match sets the {@code $~} of the code that built the pipeline, for its later blocks. */
  private Object filter(
      Context ctx,
      boolean wanted,
      Object pattern,
      SpecialVariables specials,
      @Nullable RubyProc mapper) {
    RubyProc body =
        NativeProc.of(
            ctx,
            (puller, given, unused) -> {
              Yielder out = (Yielder) given.values[0];
              return pull(
                  puller,
                  this,
                  (RubyArray) given.values[1],
                  NativeProc.of(
                      puller,
                      (runner, values, block) -> {
                        Object element = RubyFiber.pack(runner, values.values);
                        if (EnumerablePrimitives.matches(runner, pattern, element, specials)
                            != wanted) {
                          return NIL;
                        }
                        return mapper == null
                            ? Yielder.yieldValues(runner, out, values)
                            : Yielder.push(runner, out, mapper.call(runner, element));
                      }));
            });
    return stage(
        ctx,
        this,
        RubySymbol.of(wanted ? "grep" : "grep_v"),
        RubyArray.of(ctx, new Object[] {pattern}),
        NIL,
        body);
  }

  @Primitive("lazy_source")
  public static Object showSource(LazyEnumerator lazy, Object source) {
    lazy.shown = new Call(source, Names.EACH, Arguments.NONE);
    return lazy;
  }

  /** Whether {@code flat_map} takes the value for a lazy enumerator. */
  @Primitive("lazy?")
  public static boolean isLazy(Context ctx, Object value) {
    return !(value instanceof RubyArray)
        && Dispatch.respondsTo(ctx, value, RubySymbol.of("force"), false)
        && Dispatch.respondsTo(ctx, value, Names.EACH, false);
  }

  @Primitive("eager_enumerator")
  public static Object eager(Context ctx, LazyEnumerator lazy) {
    return Enumerators.plain(ctx).aim(lazy, Names.EACH, Arguments.NONE, Enumerators.sizeOf(lazy));
  }
}
