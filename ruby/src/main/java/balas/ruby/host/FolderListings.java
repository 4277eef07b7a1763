package balas.ruby.host;

import java.io.File;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The names in folders that are searched again and again, as those of the load path are.
 *
 * <p>A listing is trusted for as long as its folder's date stays the same. That is looked at again
 * whenever the runtime has called the system, by which it could have changed the folder or heard
 * that another process has, and in any case after a moment.
 */
final class FolderListings {
  private static final long TRUSTED_NANOS = 50_000_000;

  /** Dates are coarse, so a folder that changed more recently could change again unseen. */
  private static final long SETTLED_MILLIS = 2000;

  private static final int MAX_FOLDERS = 4096;

  private static final class Listing {
    /** Null if the folder must be asked. */
    @Nullable Set<String> names;

    long modified;
    long checkedAtNanos;
    long checkedAtCall;
  }

  private final Map<String, Listing> listings = new HashMap<>();

  /** {@code calls} counts the runtime's calls of the system. */
  synchronized boolean mayHold(String folder, String name, long calls) {
    Listing listing = listings.get(folder);
    long now = System.nanoTime();
    if (listing == null) {
      if (listings.size() == MAX_FOLDERS) {
        listings.clear();
      }
      listing = new Listing();
      listings.put(folder, listing);
    } else if (listing.checkedAtCall == calls && now - listing.checkedAtNanos < TRUSTED_NANOS) {
      return listing.names == null || listing.names.contains(name);
    }
    refresh(listing, folder);
    listing.checkedAtNanos = now;
    listing.checkedAtCall = calls;
    return listing.names == null || listing.names.contains(name);
  }

  private static void refresh(Listing listing, String folder) {
    File file = new File(folder);
    long modified = file.lastModified();
    if (listing.names == null || listing.modified != modified) {
      boolean settled =
          OsString.isAscii(folder) && modified < System.currentTimeMillis() - SETTLED_MILLIS;
      String[] names = settled ? file.list() : null;
      listing.names = names == null ? null : lowerCased(names);
      listing.modified = modified;
    }
  }

  /** Some file systems ignore case. */
  private static Set<String> lowerCased(String[] names) {
    Set<String> set = HashSet.newHashSet(names.length);
    for (String name : names) {
      set.add(name.toLowerCase(Locale.ROOT));
    }
    return set;
  }
}
