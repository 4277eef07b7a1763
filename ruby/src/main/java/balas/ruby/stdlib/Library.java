package balas.ruby.stdlib;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.object.Allocator;
import balas.ruby.runtime.object.Constant;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import org.jspecify.annotations.Nullable;

/** The Java half of a built-in feature, set up when the feature is first required. */
public interface Library {
  /** Registers the generated {@code PackageBuiltins} of the library's package. */
  void register(BuiltinRegistry registry);

  /** Defines classes and constants, and requires what the library needs. */
  default void define(Context ctx) {}

  /** Opens or defines a module, as {@code module} does, and gives it its builtins. */
  static RubyModule defineModule(Context ctx, String path) {
    return open(ctx, path, existing(ctx, path), null);
  }

  /** Opens or defines a class, and gives it its builtins. A null allocator is inherited. */
  static RubyClass defineClass(
      Context ctx, String path, RubyClass superclass, @Nullable Allocator allocator) {
    RubyClass type = (RubyClass) open(ctx, path, existing(ctx, path), superclass);
    if (allocator != null) {
      type.allocator = allocator;
    }
    return type;
  }

  private static RubyModule open(
      Context ctx, String path, @Nullable Object existing, @Nullable RubyClass superclass) {
    if (existing instanceof RubyModule module
        && module instanceof RubyClass == (superclass != null)) {
      ctx.classes.adopt(path, module);
      return module;
    } else if (existing != null) {
      throw ctx.errors.typeError(path + " is not a " + (superclass == null ? "module" : "class"));
    }
    RubyModule module =
        superclass == null
            ? new RubyModule(ctx.classes.module.bareShape, ctx.runtime)
            : RubyClass.create(superclass);
    module.setName(path, true);
    ownerOf(ctx, path).constants.set(lastName(path), module, null);
    ctx.classes.adopt(path, module);
    return module;
  }

  private static @Nullable Object existing(Context ctx, String path) {
    Constant constant = ownerOf(ctx, path).constants.own(lastName(path));
    return constant == null ? null : constant.value;
  }

  private static RubyModule ownerOf(Context ctx, String path) {
    int split = path.lastIndexOf("::");
    return split < 0 ? ctx.classes.object : (RubyModule) ctx.constant(path.substring(0, split));
  }

  private static RubySymbol lastName(String path) {
    return RubySymbol.of(path.substring(path.lastIndexOf(':') + 1));
  }
}
