package balas.ruby.stdlib;

import balas.ruby.core.kernel.Features;
import balas.ruby.host.Home;
import balas.ruby.host.Host;
import balas.ruby.host.OsString;
import balas.ruby.runtime.Context;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets an installed release of a default gem replace the library's own files. RubyGems does that
 * once it is loaded, which takes long. So the names of the installed specifications are read first,
 * and it is loaded only for a feature whose gem has a newer release among them.
 */
final class DefaultGems {
  private static final String SUFFIX = ".gemspec";

  /** Null until the library's first file is required. */
  private @Nullable Set<String> outdatedFeatures;

  /** Null if the file that was found is the one to load. */
  @Nullable Boolean requireNewer(Context ctx, String feature, String path) {
    if (!path.startsWith(Home.folder()) || feature.equals(InstalledGems.RUBYGEMS)) {
      return null;
    } else if (outdatedFeatures == null) {
      outdatedFeatures = hasRubyGems(ctx) ? Set.of() : findOutdatedFeatures(ctx.runtime.host);
    }
    String name = feature.endsWith(".rb") ? feature.substring(0, feature.length() - 3) : feature;
    return outdatedFeatures.contains(name) && !hasRubyGems(ctx)
        ? InstalledGems.requireThroughRubyGems(ctx, feature)
        : null;
  }

  private static boolean hasRubyGems(Context ctx) {
    return Features.of(ctx.runtime).isLoadedOrLoading(ctx, InstalledGems.RUBYGEMS);
  }

  private static Set<String> findOutdatedFeatures(Host host) {
    List<String> installed = new ArrayList<>();
    for (String folder : InstalledGems.folders(host)) {
      installed.addAll(host.namesIn(folder + "/specifications"));
    }
    Set<String> features = new HashSet<>();
    Set<String> gems = installed.isEmpty() ? Set.of() : outdatedGems(host, installed);
    if (!gems.isEmpty()) {
      for (String line : readFeatures(host).split("\n", -1)) {
        int tab = line.indexOf('\t');
        if (gems.contains(line.substring(tab + 1))) {
          features.add(line.substring(0, tab));
        }
      }
    }
    return features;
  }

  /** The full names of the default gems that one of these specifications is a later release of. */
  private static Set<String> outdatedGems(Host host, List<String> installed) {
    Map<String, String> defaults = new HashMap<>();
    for (String file : host.namesIn(Home.folder() + "/" + Home.GEMS + "/specifications/default")) {
      defaults.put(nameOf(file), file);
    }
    Set<String> outdated = new HashSet<>();
    for (String file : installed) {
      String name = nameOf(file);
      String own = defaults.get(name);
      if (own != null && isLater(file.substring(name.length()), own.substring(name.length()))) {
        outdated.add(own.substring(0, own.length() - SUFFIX.length()));
      }
    }
    return outdated;
  }

  /** With the hyphen that the version follows. */
  private static String nameOf(String specification) {
    return specification.substring(0, specification.lastIndexOf('-') + 1);
  }

  /** Goes by the leading numbers, so a prerelease counts as its release does. */
  private static boolean isLater(String version, String other) {
    String[] parts = version.split("\\.", -1);
    String[] otherParts = other.split("\\.", -1);
    for (int i = 0; numberAt(parts, i) >= 0; i++) {
      long otherNumber = Math.max(numberAt(otherParts, i), 0);
      if (numberAt(parts, i) != otherNumber) {
        return numberAt(parts, i) > otherNumber;
      }
    }
    return false;
  }

  private static long numberAt(String[] parts, int index) {
    String part = index < parts.length ? parts[index] : "";
    long number = -1;
    for (int i = 0; i < part.length() && Character.isDigit(part.charAt(i)); i++) {
      number = Math.max(number, 0) * 10 + Character.digit(part.charAt(i), 10);
    }
    return number;
  }

  private static String readFeatures(Host host) {
    try {
      byte[] list = host.readFile(Home.folder() + "/" + Home.DEFAULT_FEATURES);
      return OsString.decode(list, 0, list.length);
    } catch (IOException withheldOrMissing) {
      return "";
    }
  }
}
