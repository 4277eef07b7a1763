package balas.ruby.compiler.graph;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What earlier attempts at one graph found out too late to use. An attempt assumes the best of
 * every block, frame and loop variable; where that fails it notes so here, and the graph is built
 * again.
 */
public final class Lessons {
  /** Names an activation, or a place in one, alike in every attempt. */
  public record Path(@Nullable Path caller, int pc, Object what) {}

  /** Something that may turn out to be so of a path. */
  public enum Need {
    /** The block made there must be a real object. */
    PROC,
    /** The activation must have a Frame. */
    FRAME,
    /** It hands that to code that might return from it. */
    RETURN_TARGET,
    /** It must have special variables. */
    SPECIALS,
    /** The loop there is to have its first turn built ahead of it. */
    PEELING
  }

  private final Map<Path, Set<Need>> needs = new HashMap<>();
  private final Map<Path, Class<?>> phiTypes = new HashMap<>();
  private boolean learned;

  public boolean has(Path path, Need need) {
    return needs.getOrDefault(path, Set.of()).contains(need);
  }

  public void learn(Path path, Need need) {
    learned |= needs.computeIfAbsent(path, unused -> EnumSet.noneOf(Need.class)).add(need);
  }

  @Nullable Class<?> phiType(Path variable) {
    return phiTypes.get(variable);
  }

  void learnPhiType(Path variable, Class<?> type) {
    learned |= phiTypes.put(variable, type) != type;
  }

  /** Whether the attempt just ended has learned something, and so is void. */
  boolean takeLearned() {
    boolean result = learned;
    learned = false;
    return result;
  }
}
