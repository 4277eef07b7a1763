package balas.ruby.runtime.value;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.object.Shape;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A runtime's one frozen string for each content, kept for as long as something else holds it. */
public final class FrozenStrings {
  private static final int RECENT = 1024;
  private static final int LONGEST_RECENT = 48;

  private static final class Entry extends WeakReference<RubyString> {
    private final int hash;

    Entry(RubyString string, @Nullable ReferenceQueue<RubyString> queue) {
      super(string, queue);
      hash = string.contentHash();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return this == other
          || (other instanceof Entry that
              && get() instanceof RubyString mine
              && that.get() instanceof RubyString theirs
              && mine.encoding() == theirs.encoding()
              && mine.contentEquals(theirs));
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  private final Map<Entry, Entry> entries = new HashMap<>();
  private final ReferenceQueue<RubyString> collected = new ReferenceQueue<>();

  /** Some short ones that were sought lately, by their hashes. */
  private final @Nullable RubyString[] recent = new RubyString[RECENT];

  private FrozenStrings() {}

  /** Whether this very object is the one that stands for its content. */
  public static boolean isInterned(Context ctx, RubyString string) {
    Entry known =
        ctx.runtime
            .service(FrozenStrings.class, runtime -> new FrozenStrings())
            .entries
            .get(new Entry(string, null));
    return known != null && known.refersTo(string);
  }

  /** The frozen plain String with this content, which is {@code string} itself if it can be. */
  public static RubyString intern(Context ctx, RubyString string) {
    FrozenStrings table = ctx.runtime.service(FrozenStrings.class, runtime -> new FrozenStrings());
    if (string.length > LONGEST_RECENT) {
      return intern(ctx, table, string);
    }
    int slot = string.contentHash() & (RECENT - 1);
    RubyString known = table.recent[slot];
    if (known == null || known.encoding() != string.encoding() || !known.contentEquals(string)) {
      known = intern(ctx, table, string);
      table.recent[slot] = known;
    }
    return known;
  }

  private static RubyString intern(Context ctx, FrozenStrings table, RubyString string) {
    for (Object gone = table.collected.poll(); gone != null; gone = table.collected.poll()) {
      table.entries.remove((Entry) gone);
    }
    Entry known = table.entries.get(new Entry(string, null));
    RubyString interned = known == null ? null : known.get();
    if (interned == null) {
      Shape frozen = ctx.classes.string.bareShape.frozen();
      interned = string.shape == frozen ? string : string.copy(frozen);
      Entry entry = new Entry(interned, table.collected);
      table.entries.put(entry, entry);
    }
    return interned;
  }
}
