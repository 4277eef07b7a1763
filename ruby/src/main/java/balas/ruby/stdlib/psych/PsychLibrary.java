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
