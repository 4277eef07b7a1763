package balas.crowny.compiler;

import balas.crowny.bytecode.Kind;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** All the specializations of a program. Recursive ones are solved together, optimistically. */
final class Specializations implements Typing.Callees {
  private record Key(int function, List<Kind> arguments) {}

  private final CrownyJit jit;
  private final Map<Key, Specialization> known = new HashMap<>();
  private final List<Specialization> unsolved = new ArrayList<>();

  Specializations(CrownyJit jit) {
    this.jit = jit;
  }

  @Override
  public @Nullable Specialization find(int function, List<Kind> arguments) {
    if (arguments.size() > Compiled.MAX_ARGUMENTS || !arguments.stream().allMatch(Kind::isScalar)) {
      return null;
    }
    Key key = new Key(function, arguments);
    Specialization found = known.get(key);
    if (found == null) {
      found =
          new Specialization(
              jit, jit.extent(jit.interpreter.functions.get(function), 0), arguments);
      known.put(key, found);
      unsolved.add(found);
      if (unsolved.size() == 1) {
        solve();
      }
    }
    return found;
  }

  private void solve() {
    for (boolean changed = true; changed; ) {
      changed = false;
      for (int i = 0; i < unsolved.size(); i++) {
        changed |= unsolved.get(i).refine();
      }
      for (Specialization each : unsolved) {
        if (!changed && each.result == null) {
          each.result = Kind.ANY;
          changed = true;
        }
      }
    }
    unsolved.clear();
  }
}
