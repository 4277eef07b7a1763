package balas.ruby.interpreter;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Op;
import balas.ruby.bytecode.Opcode;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Frame;
import java.util.HashMap;
import java.util.Map;

/**
 * Skips the arms of a {@code case} whose literal Integers or Symbols are known not to match. It
 * learns only from tests that have run, so the profile is as it would be without it.
 */
final class Switch extends Expression {
  /** Fewer arms are quicker to try. */
  private static final int MIN_ARMS = 5;

  private static final int MAX_VALUES = 1024;

  private final int register;
  private final Step first;
  private final Map<Object, Step> ways = new HashMap<>();

  private Switch(int register, Step first) {
    this.register = register;
    this.first = first;
  }

  /** The step to run for {@code first}, which may be the first test of a value in that register. */
  static Step around(Step first, int register, Code code) {
    int[] words = code.instructions;
    int pc = first.pc;
    for (int arms = 0; arms < MIN_ARMS; arms++) {
      int branch = Opcode.next(words, pc);
      if (words[pc] != Op.CASE_EQUAL
          || (words[branch] != Op.IF_FALSY && words[branch] != Op.IF_TRUTHY)
          || Opcode.sources(words, pc)[0] >= 0
          || Opcode.sources(words, pc)[1] != register) {
        return first;
      }
      pc = Step.position(words, branch, false);
    }
    return Step.detour(new Switch(register, first));
  }

  @Override
  Object compute(Frame frame) {
    Object value = frame.registers[register];
    Context ctx = frame.context();
    frame.pc = first.pc;
    if (!(value instanceof Long || value instanceof RubySymbol)
        || !ctx.invalidation.operatorsIntact
        || ctx.tracing.active) {
      return first;
    }
    Step way = ways.get(value);
    return way != null ? way : learn(value);
  }

  private Step learn(Object value) {
    Step step = first;
    while (step.kind == Step.BRANCH
        && !step.stores()
        && step.expression instanceof Operator.Compare test
        && test.literalFor(register, value) instanceof Object literal) {
      Step following = step.linked(literal.equals(value));
      if (following == null) {
        return step;
      }
      step = following;
      if (literal.equals(value)) {
        break;
      }
    }
    boolean untried = step.expression instanceof Operator.Compare test && test.feedback == 0;
    if (!untried && ways.size() < MAX_VALUES) {
      ways.put(value, step);
    }
    return step;
  }
}
