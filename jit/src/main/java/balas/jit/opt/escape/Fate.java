package balas.jit.opt.escape;

import balas.jit.ir.Node;

/** What has become of an allocation on one path. */
sealed interface Fate permits VirtualObject, Fate.Allocated, Fate.Absorbed {
  /** It has escaped, and {@code node} is the real object. */
  record Allocated(Node node) implements Fate {}

  /** It goes on as the object at {@code place}, on the bet that nothing else refers to it. */
  record Absorbed(Lessons.Place place) implements Fate {}
}
