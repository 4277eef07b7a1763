package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Parameters;
import balas.ruby.literal.RubySymbol;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The named locals of one body, and the scopes that it can see. */
final class Scope {
  /** A local: how many frames out, and its register there. */
  record Variable(int depth, int register) {}

  final Code.Kind kind;
  final @Nullable Scope outer;
  final List<RubySymbol> names = new ArrayList<>();
  int traits;
  Parameters parameters = Parameters.NONE;
  private final Map<RubySymbol, Integer> registers = new HashMap<>();

  Scope(Code.Kind kind, @Nullable Scope outer) {
    this.kind = kind;
    this.outer = outer;
  }

  /**
   * The scope of code that is running already, for an eval inside it. What this takes from the code
   * is in the key of a stored eval.
   */
  static Scope of(Code code, @Nullable Scope outer) {
    Scope scope = new Scope(code.kind, outer);
    code.localNames.forEach(scope::append);
    scope.parameters = code.parameters;
    return scope;
  }

  /** Gives the name a new register. If it is repeated, the first one keeps the name. */
  int append(RubySymbol name) {
    int register = Code.FIRST_LOCAL + names.size();
    names.add(name);
    registers.putIfAbsent(name, register);
    return register;
  }

  void declare(RubySymbol name) {
    if (!registers.containsKey(name)) {
      append(name);
    }
  }

  Variable find(RubySymbol name) {
    int depth = 0;
    for (Scope scope = this; scope != null; scope = scope.outer, depth++) {
      Integer register = scope.registers.get(name);
      if (register != null) {
        return new Variable(depth, register);
      }
    }
    throw new IllegalStateException("undeclared local " + name);
  }

  Scope home() {
    return outer == null ? this : outer.home();
  }

  int depth() {
    return outer == null ? 0 : outer.depth() + 1;
  }

  void markUpToHome(Code.Trait trait) {
    for (Scope scope = this; scope != null; scope = scope.outer) {
      scope.traits |= trait.bit();
    }
  }
}
