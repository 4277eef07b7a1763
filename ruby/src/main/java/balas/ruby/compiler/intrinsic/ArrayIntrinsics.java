package balas.ruby.compiler.intrinsic;

import balas.jit.ir.Condition;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.Constructions;
import balas.ruby.compiler.graph.State;
import balas.ruby.interpreter.Feedback;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyRange;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The builtins of Array and Range that compile to a few instructions, and the primitives like them.
 */
final class ArrayIntrinsics {
  private ArrayIntrinsics() {}

  static Node array(BuiltinCall c) {
    return c.b.guards.narrow(c.subject(0), RubyArray.class);
  }

  static Node isEmpty(BuiltinCall c) {
    return c.b.ir.compare(Condition.EQUAL, c.b.arrays.size(array(c)), c.b.constant(0L));
  }

  static @Nullable Node push(BuiltinCall c) {
    return c.b.arrays.push(array(c), c.subject(1)) ? c.subject(0) : null;
  }

  static @Nullable Node at(BuiltinCall c, @Nullable Node index) {
    if (index == null) {
      return null;
    }
    // Counting from the end is irregular to the interpreter, but not once the index is known.
    boolean fromEnd = index.isConstant() && index.detail(Long.class) < 0;
    return c.b.arrays.at(
        c.self(RubyArray.class), index, c.call.feedback() & ~(fromEnd ? Feedback.IRREGULAR : 0));
  }

  static @Nullable Node set(BuiltinCall c) {
    Node index = c.integer(1);
    return index != null
            && c.b.arrays.set(c.self(RubyArray.class), index, c.call.operand(2), c.call.feedback())
        ? c.call.operand(2)
        : null;
  }

  /** The iterators mostly put at the end, or else over an element. */
  static @Nullable Node put(BuiltinCall c) {
    Builder b = c.b;
    Node index = c.integer(2);
    Bet atEnd = b.guards.bet(ExitReason.BOUNDS);
    if (index == null || atEnd == null || (c.call.kinds(1) & Feedback.EMPTY_ARRAY) == 0) {
      return index != null && b.arrays.set(array(c), index, c.call.operand(3), c.call.kinds(1))
          ? c.call.operand(3)
          : null;
    }
    b.guards.requireEqual(index, b.arrays.size(array(c)), atEnd);
    return b.arrays.push(array(c), c.call.operand(3)) ? c.call.operand(3) : null;
  }

  /**
   * Of an array made in this code, as a rest parameter is, on the bet that it has kept its size.
   */
  static @Nullable Node copyOfLiteral(BuiltinCall c) {
    Builder b = c.b;
    Node array = State.identity(c.call.operand(1));
    Bet same = b.guards.bet(ExitReason.BOUNDS);
    if (same == null || array.detail() != Constructions.ARRAY) {
      return null;
    }
    long size = array.input(2).detail(Integer.class);
    b.guards.requireEqual(b.arrays.size(array), b.constant(size), same);
    List<Node> elements = new ArrayList<>();
    for (long i = 0; i < size; i++) {
      elements.add(b.arrays.inside(array, b.constant(i), c.call.kinds(1)));
    }
    return b.arrays.literal(null, elements);
  }

  static @Nullable Node range(BuiltinCall c) {
    Builder b = c.b;
    Node begin = c.integer(1);
    Node end = begin == null ? null : c.integer(2);
    if (begin == null || end == null) {
      return null;
    }
    Shape shape = b.classes.range.bareShape.frozen();
    return b.fields.fresh(
        b.ir.construct(
            Constructions.RANGE,
            b.constant(shape),
            b.boxed(begin),
            b.boxed(end),
            c.call.operand(3)),
        shape);
  }

  /** A literal range is frozen, so its parts are what it was made of. */
  static Node rangePart(BuiltinCall c, Member field) {
    int position = Constructions.RANGE.fields().indexOf(field);
    Builder b = c.b;
    Node range = State.identity(c.call.operand(1));
    if (range.operation == Operation.NEW) {
      Node part = range.input(position);
      return part.type.isPrimitive() ? part : b.guards.narrow(part, long.class);
    } else if (range.constantValue() instanceof RubyRange known && known.isFrozen()) {
      return b.constant(
          position == 1 ? known.begin : position == 2 ? known.end : (Object) known.exclusive);
    }
    return b.ir.load(b.guards.narrow(range, RubyRange.class), field);
  }
}
