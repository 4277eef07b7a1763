package balas.ruby.compiler.build;

import balas.jit.ir.Condition;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.interpreter.Feedback;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyRange;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The builtins of Array and Range that compile to a few instructions, and the primitives like them.
 */
final class ArrayIntrinsics {
  private ArrayIntrinsics() {}

  static void register(Map<String, BuiltinCall.Intrinsic> table) {
    for (String name : List.of("[]", "at")) {
      table.put("Array#" + name + "/1", c -> at(c, c.integer(1)));
    }
    table.put("Array#first/0", c -> at(c, c.b.constant(0L)));
    table.put("Array#last/0", c -> at(c, c.b.constant(-1L)));
    table.put("Array#[]=/2", ArrayIntrinsics::set);
    for (String name : List.of("size", "length")) {
      table.put("Array#" + name + "/0", c -> c.b.arrays.size(c.self(RubyArray.class)));
    }
    table.put(
        "Array#empty?/0",
        c ->
            c.b.ir.compare(
                Condition.EQUAL, c.b.arrays.size(c.self(RubyArray.class)), c.b.constant(0L)));
    for (String name : List.of("<<", "push", "append")) {
      table.put(
          "Array#" + name + "/1",
          c ->
              c.b.arrays.push(c.self(RubyArray.class), c.call.operand(1))
                  ? c.call.receiver()
                  : null);
    }
    table.put("Primitive#array_size/1", c -> c.b.arrays.size(array(c)));
    table.put(
        "Primitive#array_push/2",
        c -> c.b.arrays.push(array(c), c.call.operand(2)) ? c.call.operand(1) : null);
    table.put("Primitive#array_put/3", ArrayIntrinsics::put);
    table.put("Primitive#splat/1", c -> c.b.arrays.asArray(c.call.operand(1), c.call.kinds(1)));
    table.put(
        "Primitive#destructure/1", c -> c.b.arrays.asArray(c.call.operand(1), c.call.kinds(1)));
    table.put("Primitive#splat_copy/1", ArrayIntrinsics::copyOfLiteral);
    table.put("Primitive#range_literal/3", ArrayIntrinsics::range);
    table.put("Primitive#range_begin/1", c -> rangePart(c, 1, "begin"));
    table.put("Primitive#range_end/1", c -> rangePart(c, 2, "end"));
    table.put("Primitive#range_exclusive?/1", c -> rangePart(c, 3, "exclusive"));
  }

  private static Node array(BuiltinCall c) {
    return c.b.guards.narrow(c.call.operand(1), RubyArray.class);
  }

  private static @Nullable Node at(BuiltinCall c, @Nullable Node index) {
    if (index == null) {
      return null;
    }
    // Counting from the end is irregular to the interpreter, but not once the index is known.
    boolean fromEnd = index.isConstant() && index.detail(Long.class) < 0;
    return c.b.arrays.at(
        c.self(RubyArray.class), index, c.call.feedback() & ~(fromEnd ? Feedback.IRREGULAR : 0));
  }

  private static @Nullable Node set(BuiltinCall c) {
    Node index = c.integer(1);
    return index != null
            && c.b.arrays.set(c.self(RubyArray.class), index, c.call.operand(2), c.call.feedback())
        ? c.call.operand(2)
        : null;
  }

  /** The iterators mostly put at the end, or else over an element. */
  private static @Nullable Node put(BuiltinCall c) {
    Builder b = c.b;
    Node index = c.integer(2);
    Bet atEnd = b.guards.bet(ExitReason.BOUNDS);
    if (index == null || atEnd == null || (c.call.kinds(1) & Feedback.EMPTY_ARRAY) == 0) {
      return index != null && b.arrays.set(array(c), index, c.call.operand(3), c.call.kinds(1))
          ? c.call.operand(3)
          : null;
    }
    b.guards.require(b.ir.compare(Condition.EQUAL, index, b.arrays.size(array(c))), atEnd);
    return b.arrays.push(array(c), c.call.operand(3)) ? c.call.operand(3) : null;
  }

  /**
   * Of an array made in this code, as a rest parameter is, on the bet that it has kept its size.
   */
  private static @Nullable Node copyOfLiteral(BuiltinCall c) {
    Builder b = c.b;
    Node array = State.identity(c.call.operand(1));
    Bet same = b.guards.bet(ExitReason.BOUNDS);
    if (same == null || array.detail() != Links.NEW_ARRAY) {
      return null;
    }
    long size = array.input(2).detail(Integer.class);
    b.guards.require(b.ir.compare(Condition.EQUAL, b.arrays.size(array), b.constant(size)), same);
    List<Node> elements = new ArrayList<>();
    for (long i = 0; i < size; i++) {
      elements.add(b.arrays.inside(array, b.constant(i), c.call.kinds(1)));
    }
    return b.arrays.literal(null, elements);
  }

  private static @Nullable Node range(BuiltinCall c) {
    Builder b = c.b;
    Node begin = c.integer(1);
    Node end = begin == null ? null : c.integer(2);
    if (begin == null || end == null) {
      return null;
    }
    Shape shape = b.classes.range.bareShape.frozen();
    return b.fields.fresh(
        b.ir.construct(
            Links.NEW_RANGE, b.constant(shape), b.boxed(begin), b.boxed(end), c.call.operand(3)),
        shape);
  }

  /** A literal range is frozen, so its parts are what it was made of. */
  private static Node rangePart(BuiltinCall c, int position, String field) {
    Builder b = c.b;
    Node range = State.identity(c.call.operand(1));
    if (range.operation == Operation.NEW) {
      Node part = range.input(position);
      return part.type.isPrimitive() ? part : b.guards.narrow(part, long.class);
    } else if (range.isConstant()
        && range.detail() instanceof RubyRange known
        && known.isFrozen()) {
      return b.constant(
          position == 1 ? known.begin : position == 2 ? known.end : (Object) known.exclusive);
    }
    return b.ir.load(b.guards.narrow(range, RubyRange.class), Member.of(RubyRange.class, field));
  }
}
