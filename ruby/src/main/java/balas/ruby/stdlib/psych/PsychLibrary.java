package balas.ruby.stdlib.psych;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyException;
import balas.ruby.stdlib.Library;

/** The feature {@code psych.so}. */
public final class PsychLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(Context ctx) {
    RubyClass object = ctx.classes.object;
    Library.defineModule(ctx, "Psych");
    Library.defineClass(
        ctx, "Psych::Parser", object, (unused, type) -> new YamlParser(type.bareShape));
    RubyClass handler = Library.defineClass(ctx, "Psych::Handler", object, null);
    Library.defineClass(
        ctx, "Psych::Emitter", handler, (unused, type) -> new YamlEmitter(type.bareShape));
  }

  @Primitive("psych_build_exception")
  public static Object buildException(Context ctx, RubyClass type, Object message) {
    RubyBasicObject object = type.allocate(ctx, Context.NO_ARGUMENTS);
    if (object instanceof RubyException exception) {
      exception.message = message;
    }
    return object;
  }
}
