package balas.ruby.capi;

import balas.ruby.capi.api.Requests;
import balas.ruby.capi.bridge.Bridge;
import balas.ruby.capi.bridge.Call;
import balas.ruby.capi.bridge.Edge;
import balas.ruby.capi.bridge.Extension;
import balas.ruby.core.common.Paths;
import balas.ruby.core.kernel.Features;
import balas.ruby.host.Platform;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.error.ErrorClass;
import balas.ruby.runtime.error.RaiseException;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.function.ToLongFunction;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** Loads C extensions, and says why not. */
public final class Extensions implements Features.ExtensionLoader {
  private static final String EDGE = "balas_edge";
  private static final String UNDEFINED = "undefined symbol: ";

  private @Nullable Bridge own;

  @Override
  public void load(Context ctx, String path, String realPath) {
    if (!ctx.runtime.host.mayLoadExtensions()) {
      throw refuse(ctx, path, "this runtime has no grant to load C extensions");
    }
    ToLongFunction<String> symbols;
    try {
      symbols = Platform.CURRENT.loadLibrary(realPath);
    } catch (IOException failure) {
      throw refuse(ctx, path, explain(ctx, realPath, String.valueOf(failure.getMessage())));
    }
    long table = symbols.applyAsLong(EDGE);
    String file = path.substring(path.lastIndexOf('/') + 1);
    String initializer = "Init_" + file.substring(0, file.indexOf('.'));
    long function = symbols.applyAsLong(initializer);
    Edge edge = table == 0 ? null : new Edge(table);
    if (edge == null || !edge.isCompatible()) {
      throw refuse(ctx, path, foreignBuild());
    } else if (function == 0) {
      throw refuse(ctx, path, UNDEFINED + initializer);
    }
    Bridge bridge = claim(ctx, edge);
    if (bridge == null) {
      throw refuse(ctx, path, "another runtime in this process has loaded this C extension");
    }
    Extension extension = new Extension(path, edge.usesFrames());
    Call.enter(ctx, bridge, extension, c -> c.call(edge.initialize, function));
  }

  /** Null if it is taken. A bridge relies on its first edge, so that must be the runtime's own. */
  private @Nullable Bridge claim(Context ctx, Edge edge) {
    synchronized (Extensions.class) {
      if (own == null && edge.isUnclaimed()) {
        own = ctx.runtime.service(Bridge.class, _ -> new Bridge(ctx, edge, new Requests()));
      }
      return own != null && own.admit(edge) ? own : null;
    }
  }

  private static String foreignBuild() {
    return "this C extension was built for another Ruby; reinstall its gem with Balas";
  }

  private static String explain(Context ctx, String path, String problem) {
    int missing = problem.indexOf(UNDEFINED);
    String symbol = missing < 0 ? "" : problem.substring(missing + UNDEFINED.length());
    if (!problem.contains("libruby") && !symbol.matches("(rb|ruby|st|onig|onigenc)_.*")) {
      return problem.replace(path + ": ", "");
    }
    try {
      String whole = new String(ctx.runtime.host.readFile(path), StandardCharsets.ISO_8859_1);
      return whole.contains(EDGE) && missing >= 0
          ? "Balas's C API lacks " + symbol
          : foreignBuild();
    } catch (IOException unreadable) {
      return problem;
    }
  }

  private static RaiseException refuse(Context ctx, String path, String reason) {
    return ctx.errors.raise(
        ErrorClass.LOAD_ERROR, Paths.toRuby(ctx, reason + " - " + path, UTF8Encoding.INSTANCE));
  }
}
