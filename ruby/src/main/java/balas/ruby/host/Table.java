package balas.ruby.host;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;

/** The families of numbers that programs know by name, and that differ between platforms. */
public enum Table {
  /** File::Constants. */
  OPEN,
  SEEK,
  /** For {@code fcntl}. */
  CONTROL,
  /** A signal's usual name comes before its synonyms. */
  SIGNAL,
  CLOCK,
  RESOURCE,
  TERMINAL,
  SOCKET,
  /** For {@code sysconf} and its kin. */
  CONFIGURATION;

  private volatile @Nullable Map<String, Long> numbers;

  public Map<String, Long> numbers() {
    Map<String, Long> known = numbers;
    if (known == null) {
      Map<String, Long> parsed = new LinkedHashMap<>();
      StringTokenizer words = new StringTokenizer(Platform.CURRENT.numbers(this), " \n=");
      while (words.hasMoreTokens()) {
        parsed.put(words.nextToken(), Long.decode(words.nextToken()));
      }
      numbers = known = Collections.unmodifiableMap(parsed);
    }
    return known;
  }

  /** For a name that every platform has. */
  public int get(String name) {
    return Objects.requireNonNull(numbers().get(name), name).intValue();
  }
}
