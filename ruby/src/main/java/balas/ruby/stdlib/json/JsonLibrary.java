package balas.ruby.stdlib.json;

import balas.ruby.core.kernel.Features;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.BuiltinRegistry;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.stdlib.Library;

/** The feature {@code json/ext/parser}, which brings the generator too. */
public final class JsonLibrary implements Library {
  @Override
  public void register(BuiltinRegistry registry) {
    PackageBuiltins.register(registry);
  }

  @Override
  public void define(Context ctx) {
    Features.require(ctx, "json/common");
    RubyClass object = ctx.classes.object;
    Library.defineModule(ctx, "JSON::Ext");
    Library.defineClass(ctx, "JSON::Ext::Parser", object, null);
    Library.defineClass(
        ctx, "JSON::Ext::ParserConfig", object, (unused, type) -> new ParserConfig(type.bareShape));
    Library.defineModule(ctx, "JSON::Ext::Generator");
    Library.defineClass(
        ctx, GeneratorState.PATH, object, (unused, type) -> new GeneratorState(type.bareShape));
  }
}
