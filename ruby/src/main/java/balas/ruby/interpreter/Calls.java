package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.Arrays;

/** The calls that are not operators, by the form of their arguments. */
final class Calls {
  private Calls() {}

  private abstract static class WithBlock extends Call {
    final Expression block;

    WithBlock(Body body, int pc, Expression[] operands) {
      super(body, pc, operands[0]);
      block = operands[operands.length - 1];
    }

    @Override
    final boolean expectsJumps() {
      return block != NOTHING;
    }
  }

  /** With no arguments. */
  static Expression bare(Body body, int pc, Expression[] operands) {
    return new WithBlock(body, pc, operands) {
      @Override
      Object compute(Frame frame) {
        Object self = receiver.value(frame);
        Object given = block == NOTHING ? NIL : block.value(frame);
        Target target = target(frame, self, given);
        if (target.field != null) {
          return target.field.read((RubyBasicObject) self);
        }
        Object answer = target.answer;
        if (answer == null) {
          return invoke(frame, target, self, given, null, null, null);
        }
        return answer == Target.BLOCK_GIVEN ? (Object) (frame.block() != null) : answer;
      }
    };
  }

  /** With a few plain arguments. */
  static Expression direct(Body body, int pc, Expression[] operands) {
    int count = operands.length - 2;
    Expression first = operands[1];
    Expression second = count > 1 ? operands[2] : null;
    Expression third = count > 2 ? operands[3] : null;
    return new WithBlock(body, pc, operands) {
      @Override
      Object compute(Frame frame) {
        Object self = receiver.value(frame);
        Object a = first.value(frame);
        Object b = second == null ? null : second.value(frame);
        Object c = third == null ? null : third.value(frame);
        Object given = block == NOTHING ? NIL : block.value(frame);
        return invoke(frame, target(frame, self, given), self, given, a, b, c);
      }
    };
  }

  /** With many arguments, a splat or keywords. */
  static Expression general(Body body, int pc, Expression[] operands) {
    Expression[] arguments = Arrays.copyOfRange(operands, 1, operands.length - 1);
    return new WithBlock(body, pc, operands) {
      @Override
      Object compute(Frame frame) {
        Object self = receiver.value(frame);
        Object[] values = values(arguments, frame);
        Object given = block.value(frame);
        CallSite site = site(frame);
        Target target = target(frame, self, given);
        int count = values.length;
        int kinds = Feedback.kindOf(site.info.splat() ? values[site.splatIndex(count)] : self);
        if ((kinds & ~feedback) != 0) {
          note(frame, self, kinds);
        }
        RubyProc proc = given instanceof RubyProc known ? known : null;
        return site.callWith(
            frame.context(),
            frame,
            target.methodFor(frame.context(), frame.registers[Code.SELF]),
            self,
            proc,
            values);
      }
    };
  }

  /**
   * A primitive whose usual case takes less than calling it. It is called once, for the profile.
   */
  private abstract static class Shortened extends Call {
    final Expression operand;

    Shortened(Body body, int pc, Expression[] operands) {
      super(body, pc, operands[0]);
      operand = operands[1];
    }

    final Object call(Frame frame, Object value) {
      return invoke(frame, target(frame, NIL, NIL), NIL, NIL, value, null, null);
    }
  }

  /** What every turn of an array's iterators calls. */
  static final class ArraySize extends Shortened {
    ArraySize(Body body, int pc, Expression[] operands) {
      super(body, pc, operands);
    }

    @Override
    Object compute(Frame frame) {
      Object value = operand.value(frame);
      return feedback != 0 && value instanceof RubyArray array
          ? (Object) (long) array.size
          : call(frame, value);
    }

    @Override
    boolean isInert() {
      return operand.isInert();
    }
  }

  /** What interpolation calls for each part. */
  static Expression asString(Body body, int pc, Expression[] operands) {
    return new Shortened(body, pc, operands) {
      @Override
      Object compute(Frame frame) {
        Object value = operand.value(frame);
        return feedback != 0 && value instanceof RubyString ? value : call(frame, value);
      }
    };
  }
}
