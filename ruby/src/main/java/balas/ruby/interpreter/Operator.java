package balas.ruby.interpreter;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Op;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Invalidation;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.value.RubyArray;
import org.jspecify.annotations.Nullable;

/**
 * A call of an operator, with shortcuts for numbers, symbols and arrays. It takes one only for
 * kinds of operands that it has recorded already, on an ordinary call that found the builtin, so a
 * shortcut writes nothing.
 */
abstract class Operator extends Call {
  private static final int LONGS = Feedback.INTEGER_SHORTCUT | Feedback.LONG << Feedback.SHIFT;
  private static final int DOUBLES = Feedback.FLOAT_SHORTCUT | Feedback.DOUBLE << Feedback.SHIFT;
  private static final int SYMBOLS = Feedback.SYMBOL_SHORTCUT | Feedback.SYMBOL << Feedback.SHIFT;
  private static final int INDEXED = Feedback.ARRAY_SHORTCUT | Feedback.LONG << Feedback.SHIFT;

  final Expression argument;

  Operator(Body body, int pc, Expression[] operands) {
    super(body, pc, operands[0]);
    argument = operands[1];
  }

  final boolean allows(Frame frame, int bits) {
    return (feedback & bits) == bits && frame.context().invalidation.operatorsIntact;
  }

  final Object call(Frame frame, Object a, Object b) {
    return invoke(frame, target(frame, a, NIL), a, NIL, b, null, null);
  }

  final void noteIrregular(Frame frame) {
    if ((feedback & Feedback.IRREGULAR) == 0) {
      feedback |= Feedback.IRREGULAR;
      frame.body.feedback[index] |= Feedback.IRREGULAR;
    }
  }

  @Override
  final void note(Frame frame, Object self, int kinds) {
    Body body = frame.body;
    RubyClass type = frame.context().metaClassOf(self);
    int shortcut =
        switch (self) {
          case Long _ -> Feedback.INTEGER_SHORTCUT;
          case Double _ -> Feedback.FLOAT_SHORTCUT;
          case RubySymbol _ -> Feedback.SYMBOL_SHORTCUT;
          default -> type == frame.context().classes.array ? Feedback.ARRAY_SHORTCUT : 0;
        };
    RubySymbol name = ((CallInfo) body.code.siteInfo[index]).name();
    Invalidation invalidation = frame.context().invalidation;
    boolean allowed =
        shortcut != 0
            && invalidation.allowShortcut(name, body.scope.lookup(type, name))
            && (opcode != Op.NOT_EQUAL
                || invalidation.allowShortcut(Names.EQUAL, type.methods.lookup(Names.EQUAL)));
    super.note(frame, self, allowed ? kinds | shortcut : kinds);
  }

  final Object arithmetic(Frame frame, Object a, Object b) {
    if (a instanceof Long x && b instanceof Long y && allows(frame, LONGS)) {
      Long result = Numbers.onLongs(opcode, x, y);
      if (result != null) {
        return result;
      }
      noteIrregular(frame);
    } else if (a instanceof Double x && b instanceof Double y && allows(frame, DOUBLES)) {
      Double result = Numbers.onDoubles(opcode, x, y);
      if (result != null) {
        return result;
      }
    }
    return call(frame, a, b);
  }

  static Expression add(Body body, int pc, Expression[] operands) {
    return new Operator(body, pc, operands) {
      @Override
      Object compute(Frame frame) {
        Object a = receiver.value(frame);
        Object b = argument.value(frame);
        if (a instanceof Long x && b instanceof Long y && allows(frame, LONGS)) {
          long sum = x + y;
          if (((x ^ sum) & (y ^ sum)) >= 0) {
            return sum;
          }
        }
        return arithmetic(frame, a, b);
      }
    };
  }

  static Expression subtract(Body body, int pc, Expression[] operands) {
    return new Operator(body, pc, operands) {
      @Override
      Object compute(Frame frame) {
        Object a = receiver.value(frame);
        Object b = argument.value(frame);
        if (a instanceof Long x && b instanceof Long y && allows(frame, LONGS)) {
          long difference = x - y;
          if (((x ^ y) & (x ^ difference)) >= 0) {
            return difference;
          }
        }
        return arithmetic(frame, a, b);
      }
    };
  }

  static Expression other(Body body, int pc, Expression[] operands) {
    return new Operator(body, pc, operands) {
      @Override
      Object compute(Frame frame) {
        Object a = receiver.value(frame);
        Object b = argument.value(frame);
        return a instanceof RubyBasicObject ? call(frame, a, b) : arithmetic(frame, a, b);
      }
    };
  }

  static final class Compare extends Operator {
    /** A bit for each order of the operands in which the comparison holds. */
    private final int truths;

    Compare(Body body, int pc, Expression[] operands) {
      super(body, pc, operands);
      truths = Numbers.truthsOf(opcode);
    }

    /** The literal on its left, if comparing that with the value in the register calls nothing. */
    @Nullable Object literalFor(int register, Object value) {
      Object literal = receiver instanceof Variables.GetConstant ? null : receiver.asConstant();
      int needed = value instanceof Long ? LONGS : SYMBOLS;
      boolean quiet =
          opcode == Op.CASE_EQUAL
              && argument == register(register)
              && literal != null
              && literal.getClass() == value.getClass()
              && (feedback & needed) == needed;
      return quiet ? literal : null;
    }

    @Override
    Object compute(Frame frame) {
      Object a = receiver.value(frame);
      Object b = argument.value(frame);
      int order;
      if (a instanceof Long x && b instanceof Long y && allows(frame, LONGS)) {
        order = Numbers.order(x, y);
      } else if (a instanceof RubySymbol
          && b instanceof RubySymbol
          && Numbers.isEquality(truths)
          && allows(frame, SYMBOLS)) {
        order = a == b ? Numbers.SAME : Numbers.UNORDERED;
      } else if (a instanceof Double x && b instanceof Double y && allows(frame, DOUBLES)) {
        order = Numbers.order(x, y);
      } else {
        return call(frame, a, b);
      }
      return (truths & order) != 0 ? Boolean.TRUE : Boolean.FALSE;
    }
  }

  /** The test of every turn of an array's iterators: an index below the size. */
  static Expression belowSize(Body body, int pc, Expression[] operands, Calls.ArraySize size) {
    return new Operator(body, pc, operands) {
      @Override
      Object compute(Frame frame) {
        Object index = receiver.value(frame);
        // Core's own Integer operators cannot be redefined.
        if (index instanceof Long at
            && (feedback & Feedback.LONG) != 0
            && size.operand.value(frame) instanceof RubyArray array) {
          return at < array.size ? Boolean.TRUE : Boolean.FALSE;
        }
        return call(frame, index, size.value(frame));
      }
    };
  }

  static Expression index(Body body, int pc, Expression[] operands) {
    return new Operator(body, pc, operands) {
      @Override
      Object compute(Frame frame) {
        Object a = receiver.value(frame);
        Object b = argument.value(frame);
        if (a instanceof RubyArray array
            && b instanceof Long at
            && array.shape.metaClass == frame.context().classes.array
            && allows(frame, INDEXED | Feedback.kindOfArray(array))) {
          if (at >= 0 && at < array.size) {
            return array.get(at.intValue());
          }
          noteIrregular(frame);
          return array.at(at);
        }
        return call(frame, a, b);
      }
    };
  }

  static Expression setIndex(Body body, int pc, Expression[] operands) {
    Expression source = operands[2];
    return new Operator(body, pc, operands) {
      @Override
      Object compute(Frame frame) {
        Object a = receiver.value(frame);
        Object b = argument.value(frame);
        Object value = source.value(frame);
        if (a instanceof RubyArray array
            && b instanceof Long at
            && array.shape == frame.context().classes.array.bareShape
            && allows(
                frame,
                INDEXED
                    | Feedback.kindOfArray(array)
                    | Feedback.kindOf(value) << (2 * Feedback.SHIFT))) {
          if (at >= 0 && at < array.size) {
            array.set(at.intValue(), value);
            return value;
          }
          noteIrregular(frame);
        }
        return invoke(frame, target(frame, a, NIL), a, NIL, b, value, null);
      }
    };
  }

  /** Not a call: what core and destructuring use to read an array. */
  static final class Element extends Expression {
    private final int site;
    private final Expression array;
    private final Expression position;
    private int feedback;

    Element(int site, Expression array, Expression position) {
      this.site = site;
      this.array = array;
      this.position = position;
    }

    @Override
    Object compute(Frame frame) {
      RubyArray source = (RubyArray) array.value(frame);
      long at = (Long) position.value(frame);
      boolean inside = at >= 0 && at < source.size;
      int seen = Feedback.kindOfArray(source) | (inside ? 0 : Feedback.IRREGULAR);
      if ((seen & ~feedback) != 0) {
        feedback |= seen;
        frame.body.feedback[site] |= seen;
      }
      return inside ? source.get((int) at) : source.at(at);
    }

    @Override
    boolean isInert() {
      return array.isInert() && position.isInert();
    }
  }
}
