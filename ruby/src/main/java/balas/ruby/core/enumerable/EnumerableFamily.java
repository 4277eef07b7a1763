package balas.ruby.core.enumerable;

import balas.ruby.core.Family;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.CoreClass;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.RubyClass;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;

/** Sets up Enumerable and Enumerator. */
public final class EnumerableFamily implements Family {
  /** Defines one of the classes inside Enumerator when it is first named. */
  private record Definer(String name) implements Consumer<Context> {
    @Override
    public void accept(Context ctx) {
      RubyRuntime runtime = ctx.runtime;
      RubyClass object = ctx.classes.object;
      RubyClass enumerator = ctx.core(CoreClass.ENUMERATOR);
      String path = "Enumerator::" + name;
      switch (path) {
        case Generator.PATH ->
            runtime
                .defineClass(path, object, (unused, type) -> new Generator(type.bareShape))
                .include(ctx.classes.enumerable);
        case Yielder.PATH ->
            runtime.defineClass(path, object, (unused, type) -> new Yielder(type.bareShape));
        case Producer.PATH -> runtime.defineClass(path, object, Allocator.NONE);
        case LazyEnumerator.PATH -> {
          runtime.defineClass(
              path, enumerator, (unused, type) -> new LazyEnumerator(type.bareShape));
          runtime.evaluator.runCoreFile(ctx, "core/enumerator/lazy");
        }
        case ArithmeticSequence.PATH -> {
          runtime.defineClass(path, enumerator, Allocator.NONE);
          runtime.evaluator.runCoreFile(ctx, "core/enumerator/arithmetic_sequence");
        }
        default ->
            runtime.evaluator.runCoreFile(ctx, "core/enumerator/" + name.toLowerCase(Locale.ROOT));
      }
    }
  }

  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(RubyRuntime runtime) {
    RubyClass enumerator =
        runtime.defineClass(
            "Enumerator",
            runtime.classes.object,
            (ctx, type) -> new RubyEnumerator(type.bareShape));
    enumerator.include(runtime.classes.enumerable);
    for (String name :
        List.of(
            "Generator", "Yielder", "Producer", "Lazy", "ArithmeticSequence", "Chain", "Product")) {
      runtime.defineLazily(enumerator, name, new Definer(name));
    }
  }

  @Override
  public List<String> files() {
    return List.of("core/enumerable");
  }
}
