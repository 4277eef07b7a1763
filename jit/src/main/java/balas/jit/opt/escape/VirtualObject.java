package balas.jit.opt.escape;

import balas.jit.ir.Construction;
import balas.jit.ir.Graph;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * An object or array that has not been allocated, as its parts. Immutable.
 *
 * @param construction null for an array
 * @param parts by {@link Member}, or by index; an object's other fields are zero
 */
record VirtualObject(Class<?> type, @Nullable Construction construction, Map<Object, Node> parts)
    implements Fate {
  private static final int MAX_ELEMENTS = 32;

  static boolean canStandFor(Node node) {
    return node.operation == Operation.NEW
        ? node.detail(Construction.class).filled() != null
        : node.operation == Operation.FILLED_ARRAY && node.inputs().length <= MAX_ELEMENTS;
  }

  static VirtualObject of(Node allocation, Node[] inputs) {
    Construction construction = (Construction) allocation.detail();
    List<Member> fields = construction == null ? null : construction.fields();
    Map<Object, Node> parts = new LinkedHashMap<>();
    for (int i = 0; i < inputs.length; i++) {
      parts.put(fields == null ? (Object) i : fields.get(i), inputs[i]);
    }
    return new VirtualObject(allocation.type, construction, parts);
  }

  /** Null if an access with that key would not reach a part. */
  @Nullable Class<?> typeOf(@Nullable Object key) {
    return key instanceof Member field
        ? field.type()
        : parts.containsKey(key) ? type.getComponentType() : null;
  }

  Node part(Graph graph, Object key) {
    Node part = parts.get(key);
    return part != null ? part : graph.zero(((Member) key).type());
  }

  VirtualObject with(Object key, Node value) {
    Map<Object, Node> changed = new LinkedHashMap<>(parts);
    changed.put(key, value);
    return new VirtualObject(type, construction, changed);
  }

  boolean isBuiltLike(VirtualObject other) {
    return type == other.type
        && (construction == null || other.construction == null
            ? parts.size() == other.parts.size()
            : construction.constructor().equals(other.construction.constructor()));
  }

  /** The allocation, in no block yet. {@code values} stand for the parts. */
  Node allocation(Graph graph, Node... values) {
    if (construction == null) {
      return graph.newNode(Operation.FILLED_ARRAY, type, null, values);
    }
    List<Member> assigned = new ArrayList<>();
    int position = 0;
    for (Object key : parts.keySet()) {
      if (position++ >= construction.constructor().getParameterCount()) {
        assigned.add((Member) key);
      }
    }
    return graph.newNode(
        Operation.NEW,
        type,
        new Construction(construction.constructor(), construction.filled(), assigned),
        values);
  }
}
