package balas.ruby.compiler.build;

import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.bytecode.Opcode;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.support.HashSupport;
import balas.ruby.literal.RubySymbol;
import balas.ruby.literal.StringLiteral;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Lookups by constant keys, and the hashes that carry keywords, which mostly need not be made. */
final class HashIntrinsics {
  private static final Callee SIZE = Callee.of(RubyHash.class, "size", Callee.Access.READS);

  private HashIntrinsics() {}

  static void register(Map<String, BuiltinCall.Intrinsic> table) {
    table.put("Primitive#hash_literal/0", c -> empty(c.b));
    table.put("Primitive#hash_merge/2", HashIntrinsics::mergeNothing);
    table.put("Hash#[]/1", c -> byKnownKey(c, "read"));
    table.put("Hash#key?/1", c -> byKnownKey(c, "has"));
  }

  private static @Nullable Node byKnownKey(BuiltinCall c, String helper) {
    Builder b = c.b;
    Node key = c.call.operand(1);
    List<Node> inputs = new ArrayList<>(List.of(b.ctx, c.self(RubyHash.class)));
    StringLiteral literal = helper.equals("read") ? untouchedLiteral(b, key) : null;
    Object known =
        literal != null
            ? new RubyString(b.classes.string.bareShape, literal)
            : key.isConstant() ? key.detail() : null;
    boolean fixed =
        known instanceof RubySymbol
            || (known instanceof RubyString text
                && text.shape == b.classes.string.bareShape.frozen());
    if (known == null || (!fixed && literal == null)) {
      return null;
    }
    inputs.add(b.constant(known));
    inputs.add(b.constant(Values.hash(b.runtime.mainContext, known)));
    if (literal != null) {
      inputs.add(b.constant(literal));
    }
    String name = literal != null ? "readLiteral" : helper;
    return b.invoke(Callee.of(HashSupport.class, name, Callee.Access.WRITES), inputs);
  }

  /** The text of a string that the instruction before this one has made, just for this one. */
  private static @Nullable StringLiteral untouchedLiteral(Builder b, Node string) {
    Activation here = b.activation;
    int[] code = here.code.instructions;
    int before = here.pc - 1 - Opcode.NEW_STRING.roles.length();
    boolean direct =
        string.detail() == Links.NEW_STRING
            && string == b.frames.latestResult(before)
            && code[before + 1] >= here.code.firstTemporary
            && !here.facts.liveness.isLiveDuring(here.pc, code[before + 1]);
    return direct ? string.input(1).detail(StringLiteral.class) : null;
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
