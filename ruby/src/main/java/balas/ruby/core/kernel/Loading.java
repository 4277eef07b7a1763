package balas.ruby.core.kernel;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.TranslatedSource;
import balas.ruby.core.common.Copying;
import balas.ruby.core.common.Paths;
import balas.ruby.core.common.SourceFolders;
import balas.ruby.core.module.Evaluation;
import balas.ruby.literal.RubySymbol;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.Source;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.object.LexicalScope;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.RubyModule;
import balas.ruby.runtime.value.RubyString;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** The methods of Kernel that load files. */
@CoreModule("Kernel")
public final class Loading {
  private Loading() {}

  @Builtin(value = "require", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean require(Context ctx, Object self, Object feature) {
    return Features.require(ctx, Paths.toHostPath(ctx, feature));
  }

  @Builtin(value = "require_relative", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean requireRelative(Context ctx, Object self, Object feature, Frame caller) {
    String folder = folderOf(ctx, caller);
    if (folder == null) {
      throw ctx.errors.raise(ErrorClass.LOAD_ERROR, "cannot infer basepath");
    }
    String name = Paths.toHostPath(ctx, feature);
    return Features.require(
        ctx,
        Features.of(ctx.runtime)
            .loadPath
            .expand(name.startsWith("/") ? name : folder + "/" + name));
  }

  @Builtin(value = "load", kind = Builtin.Kind.MODULE_FUNCTION)
  public static boolean load(Context ctx, Object self, Object file, @Nullable Object wrap) {
    String name = Paths.toHostPath(ctx, file);
    String path = Features.of(ctx.runtime).loadPath.find(ctx, name);
    if (path == null && !ctx.runtime.host.isFile(name)) {
      throw cannotLoad(ctx, name);
    }
    RubyModule wrapper = null;
    if (wrap instanceof RubyModule module && !(wrap instanceof RubyClass)) {
      wrapper = module;
    } else if (wrap != null && Values.isTruthy(wrap)) {
      wrapper = new RubyModule(ctx.classes.module.bareShape, ctx.runtime);
    }
    String found = path == null ? name : path;
    run(ctx, found, Paths.realPath(ctx.runtime.host, found), wrapper);
    return true;
  }

  @Builtin(value = "__dir__", kind = Builtin.Kind.MODULE_FUNCTION)
  public static @Nullable String currentFolder(Context ctx, Object self, Frame caller) {
    return folderOf(ctx, caller);
  }

  @Builtin(value = "autoload", kind = Builtin.Kind.MODULE_FUNCTION)
  public static void autoload(
      Context ctx, Object self, RubySymbol name, Object file, Frame caller) {
    Autoloads.register(ctx, enclosingModule(ctx, caller), name, file, caller);
  }

  @Builtin(value = "autoload?", kind = Builtin.Kind.MODULE_FUNCTION)
  public static Object pendingFile(
      Context ctx, Object self, RubySymbol name, @Nullable Object inherit, Frame caller) {
    return Autoloads.pendingFile(ctx, enclosingModule(ctx, caller), name, inherit);
  }

  private static RubyModule enclosingModule(Context ctx, Frame caller) {
    RubyModule module = caller.definitionScope().module(ctx);
    return module instanceof RubyClass type ? type.nonSingleton() : module;
  }

  /** Runs a file, inside {@code wrapper} if there is one. */
  static void run(Context ctx, String path, String realPath, @Nullable RubyModule wrapper) {
    RubyRuntime runtime = ctx.runtime;
    byte[] text;
    try {
      text = runtime.host.readFile(path);
    } catch (IOException e) {
      throw cannotLoad(ctx, path);
    }
    if (Features.of(runtime).builtIn instanceof BuiltInFeatures library) {
      text = library.adapt(path, text);
    }
    TranslatedSource script =
        runtime.evaluator.load(ctx, new Source(path, text, 1), ParseOptions.file());
    SourceFolders.of(runtime).loading(path, realPath);
    if (wrapper == null) {
      runtime.evaluator.runFile(ctx, script, runtime.mainObject, runtime.topScope);
    } else {
      Object self = Copying.cloneObject(ctx, runtime.mainObject, Keywords.NONE);
      RubyClass.singletonOf(ctx, self).include(wrapper);
      runtime.evaluator.runFile(ctx, script, self, new LexicalScope(wrapper, runtime.topScope));
    }
  }

  static RaiseException cannotLoad(Context ctx, String name) {
    return ctx.errors
        .raise(ErrorClass.LOAD_ERROR, "cannot load such file -- " + name)
        .with("path", RubyString.of(ctx, name));
  }

  /** Null for an eval that was given no file name. */
  private static @Nullable String folderOf(Context ctx, Frame caller) {
    String path = caller.body.code.origin.path();
    if (path.startsWith(Evaluation.UNNAMED_PREFIX)) {
      return null;
    }
    for (Body body = caller.body; body != null; body = body.outer) {
      if (body.code.kind == Code.Kind.EVAL) {
        return SourceFolders.parentOf(path);
      }
    }
    return SourceFolders.of(ctx.runtime).folderOf(path);
  }
}
