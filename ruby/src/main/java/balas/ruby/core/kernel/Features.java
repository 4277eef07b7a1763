package balas.ruby.core.kernel;

import balas.ruby.core.common.Paths;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RubyRuntime;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.error.Backtrace;
import balas.ruby.runtime.error.Warnings;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What {@code require} has loaded, and how it finds and loads the rest. */
public final class Features {
  /** Parts of core that were once libraries. */
  private static final List<String> BUILT_IN =
      List.of(
          "enumerator.so",
          "thread.rb",
          "fiber.so",
          "rational.so",
          "complex.so",
          "pathname.so",
          "ruby2_keywords.rb",
          "set.rb");

  private static final String SOURCE = ".rb";
  private static final String EXTENSION = ".so";

  public final LoadPath loadPath;

  /** Null in a runtime that has core alone. */
  public @Nullable BuiltInFeatures builtIn;

  /** Loads a compiled extension. */
  public interface ExtensionLoader {
    void load(Context ctx, String path, String realPath);
  }

  /** Null in a runtime that has core alone. */
  public @Nullable ExtensionLoader extensions;

  /** {@code $LOADED_FEATURES}. */
  public final RubyArray loaded;

  /** Keyed by a file's path, or by an autoload. */
  public final LoadLocks locks = new LoadLocks();

  /** The names in {@link #loaded} when it had the elements of {@link #indexed}. */
  private final Set<String> names = new HashSet<>();

  /** The same, by what follows their last slash. */
  private final Map<String, List<String>> namesByFile = new HashMap<>();

  private final List<Object> indexed = new ArrayList<>();

  /** Under which name each real file was loaded. */
  private final Map<String, String> namesByRealPath = new HashMap<>();

  private Features(RubyRuntime runtime) {
    loadPath = new LoadPath(runtime);
    loaded = new RubyArray(runtime.classes.array.bareShape);
    for (String name : BUILT_IN) {
      loaded.add(RubyString.of(runtime.mainContext, name));
    }
  }

  public static Features of(RubyRuntime runtime) {
    return runtime.service(Features.class, Features::new);
  }

  /** Loads a feature unless it is loaded already, and says whether it did. */
  public static boolean require(Context ctx, String feature) {
    return of(ctx.runtime).loadOnce(ctx, feature);
  }

  /** Whether requiring the feature would do nothing, since it is loaded or this thread is at it. */
  public boolean isLoadedOrLoading(Context ctx, String feature) {
    if (isProvided(ctx, withSuffix(feature))) {
      return true;
    }
    String path = resolve(ctx, feature);
    if (path == null) {
      path = extensionName(feature);
    }
    return names.contains(path) || locks.isHeldByThisThread(path);
  }

  /** The source file that the feature means, or null. */
  @Nullable String resolve(Context ctx, String feature) {
    return feature.endsWith(EXTENSION) ? null : loadPath.find(ctx, withSuffix(feature));
  }

  /** The C extension that the feature means, or null. */
  @Nullable String resolveExtension(Context ctx, String feature) {
    return feature.endsWith(SOURCE) ? null : loadPath.find(ctx, extensionName(feature));
  }

  private static void warnOfCircle(Context ctx, String path) {
    if (Values.isTruthy(ctx.runtime.verbose)) {
      StringBuilder message =
          new StringBuilder(
              "loading in progress, circular require considered harmful - " + path + "\n");
      for (Backtrace.Location caller : Backtrace.capture(ctx).locations().reversed()) {
        message.append("\tfrom ").append(caller).append('\n');
      }
      Warnings.warn(ctx, message.toString());
    }
  }

  private boolean loadOnce(Context ctx, String feature) {
    if (isProvided(ctx, withSuffix(feature))) {
      return false;
    }
    String path = resolve(ctx, feature);
    if (path == null) {
      if (isProvided(ctx, feature) || isProvided(ctx, extensionName(feature))) {
        return false;
      }
      String builtInName = resolveBuiltIn(feature);
      if (builtInName != null) {
        return loadBuiltIn(ctx, builtInName);
      }
      path = resolveExtension(ctx, feature);
    } else if (builtIn != null && !LoadPath.isExplicit(feature)) {
      Boolean newer = builtIn.requireNewer(ctx, feature, path);
      if (newer != null) {
        return newer;
      }
    }
    if (path == null) {
      Boolean fromGem =
          builtIn == null || LoadPath.isExplicit(feature)
              ? null
              : builtIn.requireFromGem(ctx, feature);
      if (fromGem == null) {
        throw Loading.cannotLoad(ctx, feature);
      }
      return fromGem;
    } else if (!locks.acquire(ctx, path)) {
      warnOfCircle(ctx, path);
      return false;
    }
    try {
      String real = Paths.realPath(ctx.runtime.host, path);
      if (names().contains(path) || names.contains(namesByRealPath.getOrDefault(real, path))) {
        return false;
      }
      if (extensions != null && path.endsWith(EXTENSION)) {
        extensions.load(ctx, path, real);
      } else {
        Loading.run(ctx, path, real, null);
      }
      provide(ctx, path);
      namesByRealPath.put(real, path);
    } finally {
      locks.release(path);
    }
    return true;
  }

  /** The name of the built-in feature that is meant, or null. */
  @Nullable String resolveBuiltIn(String feature) {
    String file = withSuffix(feature);
    return builtIn == null ? null : builtIn.nameOf(file.substring(0, file.lastIndexOf('.')));
  }

  private boolean loadBuiltIn(Context ctx, String name) {
    String file = name + EXTENSION;
    if (!locks.acquire(ctx, file)) {
      return false;
    }
    try {
      if (names().contains(file)) {
        return false;
      }
      Objects.requireNonNull(builtIn).load(ctx, name);
      provide(ctx, file);
    } finally {
      locks.release(file);
    }
    return true;
  }

  private void provide(Context ctx, String file) {
    RubyString name = RubyString.of(ctx, file);
    name.freeze();
    if (loaded.isFrozen()) {
      throw ctx.errors.runtimeError("$LOADED_FEATURES is frozen; cannot append feature");
    }
    loaded.add(name);
  }

  private boolean isProvided(Context ctx, String name) {
    if (names().contains(name)) {
      return true;
    } else if (LoadPath.isExplicit(name)) {
      return names.contains(loadPath.expand(name));
    }
    for (String path : List.copyOf(namesByFile.getOrDefault(fileOf(name), List.of()))) {
      int slash = path.length() - name.length() - 1;
      if (slash >= 0
          && path.charAt(slash) == '/'
          && path.endsWith(name)
          && loadPath.includes(ctx, path.substring(0, slash))) {
        return true;
      }
    }
    return false;
  }

  /** Programs may change the array at will, but mostly it has only grown. */
  private Set<String> names() {
    boolean grown = indexed.size() <= loaded.size;
    for (int i = 0; grown && i < indexed.size(); i++) {
      grown = indexed.get(i) == loaded.get(i);
    }
    if (!grown) {
      indexed.clear();
      names.clear();
      namesByFile.clear();
    }
    for (int i = indexed.size(); i < loaded.size; i++) {
      indexed.add(loaded.get(i));
      String name = loaded.get(i).toString();
      names.add(name);
      namesByFile.computeIfAbsent(fileOf(name), _ -> new ArrayList<>(1)).add(name);
    }
    return names;
  }

  private static String fileOf(String path) {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  private static String withSuffix(String feature) {
    return feature.endsWith(SOURCE) || feature.endsWith(EXTENSION) ? feature : feature + SOURCE;
  }

  private static String extensionName(String feature) {
    return feature.endsWith(EXTENSION) ? feature : feature + EXTENSION;
  }
}
