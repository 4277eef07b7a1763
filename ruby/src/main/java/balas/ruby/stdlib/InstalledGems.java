package balas.ruby.stdlib;

import balas.ruby.core.kernel.Features;
import balas.ruby.core.kernel.Release;
import balas.ruby.host.Home;
import balas.ruby.host.Host;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Finds gems for a {@code require} that missed. RubyGems takes long to load, so while the bundled
 * gems are the only ones they are searched without it.
 */
public final class InstalledGems {
  static final String RUBYGEMS = "rubygems";

  /** By this variable RubyGems knows the entries of the load path that gems are to precede. */
  static final RubySymbol AFTER_GEMS = RubySymbol.of("@gem_prelude_index");

  private InstalledGems() {}

  /** Where {@code gem install} puts gems. */
  public static String installFolder(Host host) {
    String given = host.environment().getOrDefault("GEM_HOME", "");
    return given.isEmpty() ? userFolder(host) : given;
  }

  /** All that {@code Gem.path} may hold, but for Balas's own gems. */
  static List<String> folders(Host host) {
    List<String> folders = new ArrayList<>();
    folders.add(userFolder(host));
    for (String variable : List.of("GEM_HOME", "GEM_PATH")) {
      for (String folder : host.environment().getOrDefault(variable, "").split(":", -1)) {
        if (!folder.isEmpty() && !folders.contains(folder)) {
          folders.add(folder);
        }
      }
    }
    return folders;
  }

  /** What {@code Gem.user_dir} is. */
  private static String userFolder(Host host) {
    String home = host.environment().getOrDefault("HOME", "");
    String data = host.environment().getOrDefault("XDG_DATA_HOME", home + "/.local/share");
    String base = host.exists(home + "/.gem") ? home + "/.gem" : data + "/gem";
    return base + "/" + Release.ENGINE + "/" + Home.VERSION;
  }

  /** Null if no gem has the feature either. */
  static @Nullable Boolean require(Context ctx, String feature) {
    Host host = ctx.runtime.host;
    Features features = Features.of(ctx.runtime);
    if (!host.hasFiles() && !host.environment().containsKey("GEM_PATH")) {
      return requireBundled(ctx, feature); // RubyGems would find nothing.
    } else if (features.isLoadedOrLoading(ctx, RUBYGEMS)) {
      return null;
    } else if (host.environment().containsKey("GEM_HOME")
        || host.environment().containsKey("GEM_PATH")
        || host.exists(userFolder(host))) {
      return requireThroughRubyGems(ctx, feature);
    }
    return requireBundled(ctx, feature);
  }

  static boolean requireThroughRubyGems(Context ctx, String feature) {
    Features.require(ctx, RUBYGEMS);
    return Values.isTruthy(
        ctx.send(ctx.runtime.mainObject, "require", RubyString.of(ctx, feature)));
  }

  private static @Nullable Boolean requireBundled(Context ctx, String feature) {
    Host host = ctx.runtime.host;
    String file = feature.endsWith(".rb") ? feature : feature + ".rb";
    for (String folder : Home.bundledGemFolders(host)) {
      if (host.isFile(folder + "/" + file)) {
        RubyArray path = Features.of(ctx.runtime).loadPath.entries;
        path.insert(placeForGems(path), RubyString.of(ctx, folder));
        return Features.require(ctx, feature);
      }
    }
    return null;
  }

  private static int placeForGems(RubyArray path) {
    int place = 0;
    while (place < path.size
        && !(path.get(place) instanceof RubyString entry && entry.getField(AFTER_GEMS) != null)) {
      place++;
    }
    return place;
  }
}
