package balas.ruby.host;

import org.jspecify.annotations.Nullable;

/** The result of an operation that also gives a value, which is null if the result is an error. */
public record Answer<T>(long result, @Nullable T value) {
  public static <T> Answer<T> failed(long result) {
    return new Answer<>(result, null);
  }
}
