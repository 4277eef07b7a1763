package balas.ruby.runtime.object;

import balas.ruby.runtime.Context;

/** Makes an uninitialized instance of a class. Subclasses inherit it. */
public interface Allocator {
  Allocator PLAIN = (ctx, type) -> type.newPlainObject(Context.NO_ARGUMENTS);

  Allocator NONE =
      (ctx, type) -> {
        throw ctx.errors.typeError("allocator undefined for " + type.displayName());
      };

  /** Objects other than plain ones start with {@code type.bareShape}. */
  RubyBasicObject allocate(Context ctx, RubyClass type);
}
