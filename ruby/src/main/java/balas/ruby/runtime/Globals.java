package balas.ruby.runtime;

import balas.jit.tiering.Assumption;
import balas.ruby.literal.RubySymbol;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;

/** A runtime's global variables. */
public final class Globals {
  private final Map<RubySymbol, GlobalVariable> variables = new LinkedHashMap<>();
  private static final String ALIASED = "%s was aliased";

  private Assumption unaliased = new Assumption(ALIASED, "a global variable");

  /** The variable of that name, created unset if it is new. */
  public GlobalVariable get(RubySymbol name) {
    GlobalVariable variable = variables.get(name);
    if (variable == null) {
      variable = new GlobalVariable(name);
      variables.put(name, variable);
    }
    return variable;
  }

  public GlobalVariable get(String name) {
    return get(RubySymbol.of(name));
  }

  public Set<RubySymbol> names() {
    return Collections.unmodifiableSet(variables.keySet());
  }

  public void alias(RubySymbol newName, RubySymbol oldName) {
    variables.put(newName, get(oldName));
    bindingsChanged();
  }

  /** Holds while each name means the same variable, and no plain variable gains hooks. */
  public Assumption bindings() {
    return unaliased;
  }

  /** Call after giving hooks to a variable that running code may have used. */
  public void bindingsChanged() {
    unaliased.invalidate();
    unaliased = new Assumption(ALIASED, "a global variable");
  }
}
