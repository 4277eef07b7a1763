package balas.ruby.core.regexp.syntax;

import java.util.HashMap;
import java.util.Map;

/** Finds the groups that call themselves, and refuses one that would do so for ever. */
record Recursion(Pattern pattern) {
  /** Which calls count. */
  private enum Calls {
    ANY,
    /** Those that come before any text is taken. */
    LEADING,
    /** Those that every match makes. */
    UNAVOIDABLE
  }

  void check() throws InvalidPattern {
    for (int group = 0; group < pattern.bodies().size(); group++) {
      if (callsItself(group, Calls.ANY)) {
        pattern.recursive().set(group);
        if (callsItself(group, Calls.LEADING) || callsItself(group, Calls.UNAVOIDABLE)) {
          throw new InvalidPattern("never ending recursion");
        }
      }
    }
  }

  private boolean callsItself(int group, Calls calls) {
    return reaches(pattern.bodies().get(group), group, calls, new HashMap<>());
  }

  private boolean reaches(Term term, int group, Calls calls, Map<Integer, Boolean> known) {
    int entered =
        term instanceof Term.Call call
            ? call.group()
            : term instanceof Term.Group inner ? inner.number() : -1;
    if (entered == group) {
      return true;
    } else if (entered >= 0) {
      if (known.putIfAbsent(entered, false) == null) {
        known.put(entered, reaches(pattern.bodies().get(entered), group, calls, known));
      }
      return known.getOrDefault(entered, false);
    } else if (term instanceof Term.Repeat repeat
        && calls == Calls.UNAVOIDABLE
        && repeat.min() == 0) {
      return false;
    }
    boolean needsAll =
        calls == Calls.UNAVOIDABLE
            && (term instanceof Term.Choice || term instanceof Term.Condition);
    for (Term part : term.parts()) {
      if (reaches(part, group, calls, known) != needsAll) {
        return !needsAll;
      } else if (calls == Calls.LEADING
          && term instanceof Term.Sequence
          && !pattern.mayBeEmpty(part)) {
        return false;
      }
    }
    return needsAll;
  }
}
