package balas.ruby.core.kernel;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.common.Paths;
import balas.ruby.host.Home;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;

/** The singleton methods of {@code $LOAD_PATH}. */
@CoreModule(LoadPathMethods.PATH)
public final class LoadPathMethods {
  static final String PATH = "$LOAD_PATH";

  private LoadPathMethods() {}

  @Builtin("resolve_feature_path")
  public static Object resolveFeaturePath(Context ctx, Object self, Object name) {
    Features features = Features.of(ctx.runtime);
    String feature = Paths.toHostPath(ctx, name);
    String source = features.resolve(ctx, feature);
    String path = source != null ? source : features.resolveExtension(ctx, feature);
    String builtIn = path == null ? features.resolveBuiltIn(feature) : null;
    if (builtIn != null) {
      path = Home.libraryFolder() + "/" + builtIn + ".so";
    }
    return path == null
        ? NIL
        : RubyArray.of(ctx, RubySymbol.of(source != null ? "rb" : "so"), RubyString.of(ctx, path));
  }
}
