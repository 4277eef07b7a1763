package balas.ruby.runtime.builtin;

import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.RubyHash;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The keywords given to a builtin. */
public final class Keywords {
  public static final Keywords NONE = new Keywords(null);

  /** Null if the call had none. */
  public final @Nullable RubyHash hash;

  public Keywords(@Nullable RubyHash hash) {
    this.hash = hash;
  }

  /** Null if it was not given. */
  public @Nullable Object get(Context ctx, String name) {
    return hash == null ? null : hash.get(ctx, RubySymbol.of(name));
  }

  /** For a call that passes them on. */
  public Arguments toArguments() {
    return hash == null ? Arguments.NONE : new Arguments(new Object[] {hash}, true);
  }

  public boolean flag(Context ctx, String name, boolean absent) {
    Object value = get(ctx, name);
    return value == null ? absent : Values.isTruthy(value);
  }

  /** Raises ArgumentError for any keyword that is not among {@code names}. */
  public Keywords allowOnly(Context ctx, String... names) {
    if (hash != null) {
      List<Object> unknown = new ArrayList<>();
      for (int entry = hash.first(); entry >= 0; entry = hash.next(entry)) {
        if (!(hash.keyAt(entry) instanceof RubySymbol key
            && Arrays.asList(names).contains(key.name))) {
          unknown.add(hash.keyAt(entry));
        }
      }
      if (!unknown.isEmpty()) {
        throw ctx.errors.keywordError("unknown", unknown);
      }
    }
    return this;
  }
}
