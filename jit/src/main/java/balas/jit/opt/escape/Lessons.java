package balas.jit.opt.escape;

import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** What the joins have turned out to need. It only ever grows, so the attempts come to an end. */
final class Lessons {
  /**
   * Something that has a value at a join, named alike in every attempt.
   *
   * @param owner the join's block, or the place of an object
   * @param key a phi or an object's name within a block; a field or an index within an object
   */
  record Place(Object owner, Object key) {}

  /** How the values that meet at a place are joined, from the most hopeful way to the least. */
  enum Way {
    SAME,
    /** They are virtual objects or boxes of one kind, and their contents are joined. */
    BY_CONTENTS,
    PHI
  }

  private final Map<Object, Map<Object, Way>> ways = new HashMap<>();
  private final Map<Place, Node> names = new HashMap<>();
  private int count;

  Way wayAt(Place place) {
    return ways.getOrDefault(place.owner(), Map.of()).getOrDefault(place.key(), Way.SAME);
  }

  Set<Object> keysLearnedWithin(Place object) {
    return ways.getOrDefault(object, Map.of()).keySet();
  }

  void learn(Place place, Way way) {
    if (way.compareTo(wayAt(place)) > 0) {
      ways.computeIfAbsent(place.owner(), _ -> new LinkedHashMap<>()).put(place.key(), way);
      count++;
    }
  }

  int count() {
    return count;
  }

  /** The name of the object that those like {@code first} become at that place. */
  Node nameAt(Place place, Graph graph, VirtualObject first) {
    Node name = names.get(place);
    if (name == null || name.type != first.type()) {
      name = first.allocation(graph);
      names.put(place, name);
    }
    return name;
  }
}
