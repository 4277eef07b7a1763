package balas.ruby.runtime.error;

import balas.ruby.runtime.call.Body;
import java.lang.ref.WeakReference;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Maps the JVM frames of compiled code to the Ruby frames inlined in them. A generated class gives
 * each call a line number, which indexes its table here.
 */
public final class CompiledFrames {
  /** A place in a body, and the call that it was inlined at. */
  public record Position(Body body, int pc, @Nullable Position caller) {}

  /** The keys are kept alive by their classes, and the tables by the same. */
  private final Map<String, WeakReference<List<?>>> tables =
      Collections.synchronizedMap(new WeakHashMap<>());

  public void register(String className, List<?> positionsByLine) {
    tables.put(className, new WeakReference<>(positionsByLine));
  }

  boolean isEmpty() {
    return tables.isEmpty();
  }

  boolean has(String className) {
    return tables.containsKey(className);
  }

  @Nullable Position positionOf(StackTraceElement element) {
    WeakReference<List<?>> reference =
        element.getLineNumber() > 0 ? tables.get(element.getClassName()) : null;
    List<?> table = reference == null ? null : reference.get();
    return table == null ? null : (Position) table.get(element.getLineNumber());
  }
}
