package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.value.BlockProc;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.SymbolProc;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A call of a block. */
final class Yield extends Expression {
  private final int pc;
  private final int index;
  private final CallInfo info;
  private final Expression block;
  private final Expression[] arguments;

  /** How many arguments there are, if they are plain and few; and the first of them. */
  private final int count;

  private final Expression first;

  private @Nullable YieldSite site;
  private boolean alone;

  /** The kinds of the one argument that the feedback has already. */
  private int kindsNoted;

  Yield(int pc, int index, CallInfo info, Expression[] operands) {
    this.pc = pc;
    this.index = index;
    this.info = info;
    block = operands[0];
    arguments = Arrays.copyOfRange(operands, 1, operands.length - 1);
    count = info.isPlain() && arguments.length <= 2 ? arguments.length : CallSite.NOT_PLAIN;
    first = count > 0 ? arguments[0] : NOTHING;
  }

  @Override
  boolean expectsJumps() {
    return true;
  }

  @Override
  void standAlone() {
    alone = true;
  }

  @Override
  Object compute(Frame frame) {
    Object given = block.value(frame);
    if (count == CallSite.NOT_PLAIN) {
      Object[] values = values(arguments, frame);
      return Invocation.yieldWith(frame.context(), observed(frame, given), info, values);
    }
    // An array's iterators yield an element, which HotSpot can inline once it knows that.
    Object a =
        first instanceof Operator.Element element
            ? element.compute(frame)
            : count > 0 ? first.value(frame) : null;
    Object b = count > 1 ? arguments[1].value(frame) : null;
    frame.pc = pc;
    if (site == null || !(given instanceof BlockProc proc) || !site.knows(proc)) {
      return callAny(frame, given, a, b);
    }
    Body callee = proc.body;
    Object c = null;
    int wanted = callee.plainCount;
    if (callee.entry != callee.interpreterEntry || (wanted != count && proc.lambda)) {
      return callAny(frame, given, a, b);
    } else if (wanted == 0) {
      a = null;
      b = null;
    } else if (wanted != count) {
      if (count != 1 || wanted < 0 || wanted > Call.MAX_DIRECT || !(a instanceof RubyArray array)) {
        return callAny(frame, given, a, b);
      }
      note(frame, Feedback.kindOfArray(array));
      a = array.at(0);
      b = array.at(1);
      c = wanted > 2 ? array.at(2) : null;
    }
    Object result = InterpreterEntry.enter(frame.context(), callee, proc.self, proc, NIL, a, b, c);
    return alone ? result : Unwinding.orThrow(frame.context(), result);
  }

  private Object callAny(Frame frame, Object given, @Nullable Object a, @Nullable Object b) {
    RubyProc proc = observed(frame, given);
    if (a == null) {
      return proc.call(frame.context());
    } else if (b != null) {
      return proc.call(frame.context(), a, b);
    }
    note(frame, Feedback.kindOf(a));
    return proc instanceof SymbolProc symbol
        ? Objects.requireNonNull(site).callNamed(frame.context(), frame.body, symbol, a)
        : proc.call(frame.context(), a);
  }

  private RubyProc observed(Frame frame, Object given) {
    frame.pc = pc;
    RubyProc proc = Invocation.requireBlock(frame.context(), given);
    if (site == null) {
      site = YieldSite.at(frame.body, index);
    }
    site.observe(proc);
    return proc;
  }

  private void note(Frame frame, int kind) {
    if ((kindsNoted & kind) == 0) {
      kindsNoted |= kind;
      frame.body.feedback[index] |= kind;
    }
  }
}
