package balas.crowny.bytecode;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** What is thrown from {@code start} up to {@code end} goes into a local, and on to {@code end}. */
public record Handler(int start, int end, int local) {
  /** Inner handlers come first in {@code handlers}. */
  public static @Nullable Handler covering(List<Handler> handlers, int pc) {
    for (Handler handler : handlers) {
      if (handler.start <= pc && pc < handler.end) {
        return handler;
      }
    }
    return null;
  }
}
