package balas.ruby.core.enumerable;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.NativeProc;
import balas.ruby.runtime.value.RubyProc;
import org.jspecify.annotations.Nullable;

/**
 * An instance of Enumerator::Generator: the receiver of an enumerator that was made from a block.
 */
@CoreModule(Generator.PATH)
public final class Generator extends RubyBasicObject {
  static final String PATH = "Enumerator::Generator";

  /** Yields the elements to {@code out}. */
  interface Source {
    Object run(Context ctx, Arguments arguments, RubyProc out);
  }

  private @Nullable Source source;

  Generator(Shape shape) {
    super(shape);
  }

  static Generator of(Context ctx, Source source) {
    Generator generator = new Generator(ctx.core(CoreClass.ENUMERATOR_GENERATOR).bareShape);
    generator.source = source;
    return generator;
  }

  /** The source for a block that takes a yielder. */
  static Source yieldingTo(RubyProc block) {
    return (ctx, arguments, out) ->
        block.callN(ctx, null, arguments.prepend(Yielder.of(ctx, out)).values, arguments.keywords);
  }

  @Builtin(value = "initialize", kind = Builtin.Kind.PRIVATE)
  public static Object initialize(
      Context ctx, Generator self, @Nullable Object given, @Nullable RubyProc block) {
    if (given != null && !(given instanceof RubyProc)) {
      throw ctx.errors.wrongType(given, "Proc");
    }
    RubyProc body = given instanceof RubyProc proc ? proc : block;
    if (body == null) {
      throw ctx.errors.localJumpError("no block given", "noreason", NIL);
    }
    self.checkFrozen(ctx);
    self.source = yieldingTo(body);
    return self;
  }

  @Builtin(value = "initialize_copy", kind = Builtin.Kind.PRIVATE)
  public static Object initializeCopy(Context ctx, Generator self, Object other) {
    self.checkFrozen(ctx);
    if (!(other instanceof Generator original)) {
      throw ctx.errors.typeError("initialize_copy should take same class object");
    }
    self.source = original.source;
    return self;
  }

  @Builtin("each")
  public static Object each(
      Context ctx, Generator self, Arguments arguments, @Nullable RubyProc block) {
    if (self.source == null) {
      throw ctx.errors.argumentError("uninitialized generator");
    }
    RubyProc out =
        block != null
            ? block
            : NativeProc.of(
                ctx,
                (runner, values, unused) -> {
                  throw runner.errors.noBlockGiven();
                });
    return self.source.run(ctx, arguments, out);
  }
}
