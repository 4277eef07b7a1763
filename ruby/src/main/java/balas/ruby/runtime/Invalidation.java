package balas.ruby.runtime;

import balas.jit.tiering.Assumption;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.builtin.BuiltinMethod;
import balas.ruby.runtime.call.Visibility;
import balas.ruby.runtime.object.MethodLookup;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** The assumptions that span a runtime. Those about methods belong to each class's lookups. */
public final class Invalidation {
  private static final Set<String> OPERATORS =
      Set.of(
          "+", "-", "*", "/", "%", "<", "<=", ">", ">=", "==", "!=", "===", "&", "|", "^", "<<",
          ">>", "[]", "[]=", "!");

  private static final String REDEFINED = "a class defined its own `%s`";

  /** Whether the interpreter's shortcuts for Integer, Float and Array operators still hold. */
  public boolean operatorsIntact = true;

  /** Holds while a plain Hash is known to have core's {@code default}. */
  public Assumption coreHashDefault = Assumption.BROKEN;

  /** The names that a lookup has sought past a definition, as {@code super} does. */
  public final Set<RubySymbol> namesSoughtAbove = Collections.newSetFromMap(new WeakHashMap<>());

  private final Assumption universalNot = new Assumption(REDEFINED, Names.NOT);
  private final Assumption universalIsNil = new Assumption(REDEFINED, Names.IS_NIL);
  private boolean expectsTracing;
  private Assumption untraced = newUntraced();
  private final Map<RubySymbol, Assumption> constants = new HashMap<>();
  private final Map<RubySymbol, Assumption> lookups = new HashMap<>();
  private final Set<MethodLookup> shortcuts = Collections.newSetFromMap(new IdentityHashMap<>());
  private final Assumption.Dependent shortcutBreaker = cause -> operatorsIntact = false;

  private static Assumption newUntraced() {
    return new Assumption("a %s was made or enabled", "`TracePoint`");
  }

  /** Holds until any constant of that name is set, removed or hidden. */
  public Assumption constant(RubySymbol name) {
    Assumption assumption = constants.get(name);
    if (assumption == null) {
      assumption = new Assumption("the constant `%s` changed", name);
      constants.put(name, assumption);
    }
    return assumption;
  }

  /** Holds until that name comes to mean another method, in any class that has looked it up. */
  public Assumption lookupsOf(RubySymbol name) {
    return lookups.computeIfAbsent(name, _ -> new Assumption("a method `%s` changed", name));
  }

  public void lookupChanged(RubySymbol name) {
    Assumption assumption = lookups.remove(name);
    if (assumption != null) {
      assumption.invalidate();
    }
  }

  /** {@code how} has %s for the name. */
  public void constantChanged(RubySymbol name, String how) {
    Assumption assumption = constants.remove(name);
    if (assumption != null) {
      assumption.invalidate(how);
    }
  }

  /**
   * Whether the interpreter may bypass the method found; if so, a change to it ends all shortcuts.
   */
  public boolean allowShortcut(RubySymbol name, MethodLookup lookup) {
    if (!(lookup.method() instanceof BuiltinMethod builtin)
        || builtin.visibility != Visibility.PUBLIC
        || !builtin.isDeclaredAs(name)
        || !OPERATORS.contains(name.name)) {
      return false;
    }
    if (shortcuts.add(lookup)) {
      lookup.assumption().register(shortcutBreaker);
    }
    return true;
  }

  /** For "!" and "nil?": holds while every object answers as core has it. Null for other names. */
  public @Nullable Assumption universal(RubySymbol name) {
    return name == Names.NOT ? universalNot : name == Names.IS_NIL ? universalIsNil : null;
  }

  public void methodChanged(RubySymbol name) {
    Assumption assumption = universal(name);
    if (assumption != null) {
      assumption.invalidate();
    }
  }

  /** Holds while nothing is traced. No compiled code runs without it. */
  public Assumption untraced() {
    return untraced;
  }

  /** Whether compiled code must notice tracing even where it has nothing left to do but return. */
  public boolean expectsTracing() {
    return expectsTracing;
  }

  /** Call when a hook is made. The first call discards the code that did not expect one. */
  public void expectTracing() {
    if (!expectsTracing) {
      expectsTracing = true;
      untraced.invalidate();
      untraced = newUntraced();
    }
  }

  public void setTracing(boolean tracing) {
    if (tracing) {
      expectsTracing = true;
      untraced.invalidate();
    } else if (!untraced.isValid()) {
      untraced = newUntraced();
    }
  }
}
