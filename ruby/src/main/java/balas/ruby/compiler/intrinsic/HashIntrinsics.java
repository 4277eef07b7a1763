package balas.ruby.compiler.intrinsic;

import static balas.jit.ir.Callee.Access.READS;
import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import balas.ruby.bytecode.Opcode;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.graph.Activation;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.Constructions;
import balas.ruby.compiler.graph.Links;
import balas.ruby.literal.RubySymbol;
import balas.ruby.literal.StringLiteral;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyHash;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lookups by constant keys, and the hashes that carry keywords, which mostly need not be made. */
public final class HashIntrinsics {
  private static final Callee SIZE = Links.RubyHash.size(READS);

  private HashIntrinsics() {}

  static @Nullable Node byKnownKey(BuiltinCall c, boolean reads) {
    Builder b = c.b;
    Node key = c.call.operand(1);
    List<Node> inputs = new ArrayList<>(List.of(b.ctx, c.self(RubyHash.class)));
    StringLiteral literal = reads ? untouchedLiteral(b, key) : null;
    Object known =
        literal != null ? new RubyString(b.classes.string.bareShape, literal) : key.constantValue();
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
    Callee plain = reads ? Links.HashSupport.read(WRITES) : Links.HashSupport.has(WRITES);
    return b.invoke(literal != null ? Links.HashSupport.readLiteral(WRITES) : plain, inputs);
  }

  /** The text of a string that the instruction before this one has made, just for this one. */
  private static @Nullable StringLiteral untouchedLiteral(Builder b, Node string) {
    Activation here = b.activation;
    int[] code = here.code.instructions;
    int before = here.pc - Opcode.NEW_STRING.fixedLength;
    boolean direct =
        string.detail() == Constructions.STRING
            && string == b.frames.latestResult(before)
            && Opcode.result(code, before) >= here.code.firstTemporary
            && !here.facts.liveness.isLiveDuring(here.pc, Opcode.result(code, before));
    return direct ? string.input(1).detail(StringLiteral.class) : null;
  }

  public static Node empty(Builder b) {
    Shape shape = b.classes.hash.bareShape;
    return b.fields.fresh(b.ir.construct(Constructions.HASH, b.constant(shape)), shape);
  }

  public static Node isEmpty(Builder b, Node hash) {
    return b.ir.compare(Condition.EQUAL, b.ir.call(SIZE, hash), b.constant(0));
  }

  /** Bets only on a hash made in this code: one that comes from outside is seldom empty. */
  static @Nullable Node mergeNothing(BuiltinCall c) {
    Node other = c.call.operand(2);
    Bet empty = c.b.guards.bet(ExitReason.SIGNATURE);
    if (empty == null || other.operation != Operation.NEW || other.type != RubyHash.class) {
      return null;
    }
    c.b.guards.require(isEmpty(c.b, other), empty);
    return c.call.operand(1);
  }
}
