package balas.ruby.embed;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Keyword arguments, as the last argument of a call or the last before its {@link Block}.
 *
 * @param values by name, in their order
 */
public record Keywords(Map<String, ? extends @Nullable Object> values) {
  /** Keeps a copy of the map. */
  public Keywords {
    values = Collections.unmodifiableMap(new LinkedHashMap<String, @Nullable Object>(values));
  }

  /** One keyword, to which {@link #and} adds others. */
  public static Keywords of(String name, @Nullable Object value) {
    return new Keywords(Map.of()).and(name, value);
  }

  /** These keywords and one more. */
  public Keywords and(String name, @Nullable Object value) {
    Map<String, @Nullable Object> more = new LinkedHashMap<>(values);
    more.put(Objects.requireNonNull(name), value);
    return new Keywords(more);
  }
}
