package balas.ruby.compiler.build;

import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyHash;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The hashes that carry keywords, which are mostly empty and then need not be made at all. */
final class HashIntrinsics {
  private static final Callee SIZE = Callee.of(RubyHash.class, "size", Callee.Access.READS);

  private HashIntrinsics() {}

  static void register(Map<String, BuiltinCall.Intrinsic> table) {
    table.put("Primitive#hash_literal/0", c -> empty(c.b));
    table.put("Primitive#hash_merge/2", HashIntrinsics::mergeNothing);
  }

  static Node empty(Builder b) {
    Shape shape = b.classes.hash.bareShape;
    return b.fields.fresh(b.ir.construct(Links.NEW_HASH, b.constant(shape)), shape);
  }

  static Node isEmpty(Builder b, Node hash) {
    return b.ir.compare(Condition.EQUAL, b.ir.call(SIZE, hash), b.constant(0));
  }

  /** Bets only on a hash made in this code: one that comes from outside is seldom empty. */
  private static @Nullable Node mergeNothing(BuiltinCall c) {
    Node other = c.call.operand(2);
    Bet empty = c.b.guards.bet(ExitReason.SIGNATURE);
    if (empty == null || other.operation != Operation.NEW || other.type != RubyHash.class) {
      return null;
    }
    c.b.guards.require(isEmpty(c.b, other), empty);
    return c.call.operand(1);
  }
}
