package balas.ruby.core.language;

import balas.ruby.runtime.Context;
import java.util.Map;
import balas.ruby.runtime.value.RubyString;
import balas.ruby.literal.StringLiteral;
import java.util.WeakHashMap;
import java.lang.ref.WeakReference;
/** The frozen strings of a runtime that stand for all their equals, held weakly. */
public final class FrozenStrings {
  /** Each key is kept alive by its string, in a hidden field. */
  private final Map<StringLiteral, WeakReference<RubyString>> strings = new WeakHashMap<>();

  public static FrozenStrings of(Context ctx) {
    return ctx.runtime.service(FrozenStrings.class, runtime -> new FrozenStrings());
  }

  public RubyString intern(Context ctx, RubyString string) {
    StringLiteral key = new StringLiteral(string.toBytes(), string.encoding());
    WeakReference<RubyString> known = strings.get(key);
    RubyString frozen = known == null ? null : known.get();
    if (frozen == null) {
      frozen = new RubyString(ctx.classes.string.bareShape.frozen(), key);
      frozen.overflow = new Object[] {key};
      strings.remove(key);
      strings.put(key, new WeakReference<>(frozen));
    }
    return frozen;
  }
}
