package balas.ruby.embed;

import balas.ruby.runtime.RubyRuntime;
import java.lang.classfile.TypeKind;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Adds up the memory that a runtime's objects take, by following their fields. The JVM keeps no
 * such account. It follows the runtime's own classes and the JDK's collections, so never into the
 * embedder's objects, and it cannot see what only the JVM's stack refers to.
 */
final class Footprint {
  private static final int HEADER_BYTES = 16;
  private static final int REFERENCE_BYTES = 4;
  private static final int BOX_BYTES = 24;
  private static final int ENTRY_BYTES = 40;

  /** What is the embedder's or the system's, and what the compiler's threads change meanwhile. */
  private static final Pattern OWN =
      Pattern.compile("balas\\.ruby\\.(?!embed\\.|host\\.|compiler\\.).*");

  /** An instance's size, and those of its fields that are followed. */
  private record Layout(int bytes, List<Field> references) {}

  private static final ClassValue<Layout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          return layoutOf(type);
        }
      };

  private final Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Deque<Object> pending = new ArrayDeque<>();
  private final long enough;
  private long bytes;

  private Footprint(long enough) {
    this.enough = enough;
  }

  /** Stops counting once it is past {@code enough}. The caller holds the runtime's lock. */
  static long of(RubyRuntime runtime, long enough) {
    try {
      return new Footprint(enough).measure(runtime);
    } catch (OutOfMemoryError e) {
      return Long.MAX_VALUE;
    }
  }

  private long measure(Object root) {
    reach(root);
    while (!pending.isEmpty() && bytes <= enough) {
      try {
        visit(pending.pop());
      } catch (ConcurrentModificationException e) {
        // Such a collection is a helper thread's, and holds nothing of the script's.
      } catch (IllegalAccessException e) {
        throw new IllegalStateException(e);
      }
    }
    return bytes;
  }

  private void reach(@Nullable Object object) {
    if (object instanceof Long || object instanceof Double) {
      bytes += BOX_BYTES;
    } else if (object != null && bytes <= enough && seen.add(object)) {
      bytes += HEADER_BYTES;
      pending.push(object);
    }
  }

  private void visit(Object object) throws IllegalAccessException {
    Class<?> type = object.getClass();
    if (object instanceof Object[] elements) {
      bytes += (long) REFERENCE_BYTES * elements.length;
      for (Object element : elements) {
        reach(element);
      }
    } else if (type.isArray()) {
      bytes += (long) widthOf(type.componentType()) * Array.getLength(object);
    } else if (type.getClassLoader() == null) {
      visitJdks(object);
    } else {
      Layout layout = LAYOUTS.get(type);
      bytes += layout.bytes;
      for (Field field : layout.references) {
        reach(field.get(object));
      }
    }
  }

  private void visitJdks(Object object) {
    if (object instanceof Collection<?> elements) {
      bytes += (long) (elements instanceof Set ? ENTRY_BYTES : REFERENCE_BYTES) * elements.size();
      elements.forEach(this::reach);
    } else if (object instanceof Map<?, ?> map && !(map instanceof WeakHashMap)) {
      bytes += (long) ENTRY_BYTES * map.size();
      map.keySet().forEach(this::reach);
      map.values().forEach(this::reach);
    } else if (object instanceof CharSequence text) {
      bytes += BOX_BYTES + text.length();
    } else if (object instanceof BigInteger number) {
      bytes += BOX_BYTES + number.bitLength() / Byte.SIZE;
    } else if (object instanceof BigDecimal number) {
      reach(number.unscaledValue());
    } else if (object instanceof ByteBuffer buffer) {
      bytes += buffer.capacity();
    }
  }

  private static Layout layoutOf(Class<?> type) {
    int size = 0;
    List<Field> references = new ArrayList<>();
    for (Class<?> part = type;
        part != null && OWN.matcher(part.getName()).matches();
        part = part.getSuperclass()) {
      for (Field field : part.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          size += widthOf(field.getType());
          if (!field.getType().isPrimitive() && field.trySetAccessible()) {
            references.add(field);
          }
        }
      }
    }
    return new Layout(size, references);
  }

  private static int widthOf(Class<?> type) {
    return switch (TypeKind.from(type)) {
      case BOOLEAN, BYTE, VOID -> Byte.BYTES;
      case CHAR, SHORT -> Short.BYTES;
      case INT, FLOAT, REFERENCE -> Integer.BYTES;
      case LONG, DOUBLE -> Long.BYTES;
    };
  }
}
