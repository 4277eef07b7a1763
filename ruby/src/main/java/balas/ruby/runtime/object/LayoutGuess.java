package balas.ruby.runtime.object;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.FieldHint;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.InterpretedMethod;
import balas.ruby.runtime.call.RubyMethod;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Sizes a class's first instance from the assignments in its {@code initialize} and what that
 * calls.
 */
final class LayoutGuess {
  private final RubyClass type;
  private final Map<RubySymbol, FieldHint.Guess> guesses = new HashMap<>();
  private final Set<RubyMethod> visited = new HashSet<>();

  private LayoutGuess(RubyClass type) {
    this.type = type;
  }

  static Layout of(RubyClass type, Object[] arguments) {
    LayoutGuess guess = new LayoutGuess(type);
    Object[] known = arguments;
    for (RubyModule ancestor : type.ancestors()) {
      if (ancestor.methods.own(Names.INITIALIZE) instanceof InterpretedMethod method) {
        guess.visit(method, known);
        known = Context.NO_ARGUMENTS;
      }
    }
    int references = 0;
    int primitives = 0;
    for (FieldHint.Guess kind : guess.guesses.values()) {
      references += kind == FieldHint.Guess.NUMBER ? 0 : 1;
      primitives += kind == FieldHint.Guess.REFERENCE ? 0 : 1;
    }
    return Layout.fitting(references, primitives);
  }

  private void visit(InterpretedMethod method, Object[] arguments) {
    if (!visited.add(method)) {
      return;
    }
    Code code = method.body().code;
    for (FieldHint hint : code.fieldHints) {
      FieldHint.Guess guess = resolve(hint, arguments);
      FieldHint.Guess earlier = guesses.putIfAbsent(hint.name(), guess);
      if (earlier != null && guess == FieldHint.Guess.REFERENCE) {
        guesses.put(hint.name(), earlier == guess ? guess : FieldHint.Guess.UNKNOWN);
      }
    }
    for (Object info : code.siteInfo) {
      if (info instanceof CallInfo call
          && call.style() != CallInfo.Style.EXPLICIT
          && type.findMethod(call.name()) instanceof InterpretedMethod callee
          && callee.owner != type.runtime.classes.kernel) {
        visit(callee, Context.NO_ARGUMENTS);
      }
    }
  }

  private static FieldHint.Guess resolve(FieldHint hint, Object[] arguments) {
    if (hint.guess() != FieldHint.Guess.PARAMETER) {
      return hint.guess();
    } else if (hint.parameter() >= arguments.length) {
      return FieldHint.Guess.UNKNOWN;
    }
    Object argument = arguments[hint.parameter()];
    return argument instanceof Long || argument instanceof Double
        ? FieldHint.Guess.NUMBER
        : FieldHint.Guess.REFERENCE;
  }
}
