package balas.ruby.compiler.inline;

import balas.jit.ir.Node;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.runtime.error.CompiledFrames.Position;
import java.util.ArrayList;
import java.util.List;

/** What the builder decided and where, kept only if the request is to be explained. */
public final class Remarks {
  /** {@code callee} is a Body, a RubyMethod, or failing those the call's CallInfo. */
  public record Decision(Position at, Object callee, Verdict verdict) {}

  /** {@code what} is the new object's Shape, or the Body of a block that is a placeholder. */
  public record Allocation(Position at, Object what, Node node) {}

  public final List<Decision> decisions = new ArrayList<>();
  public final List<Allocation> allocations = new ArrayList<>();

  private final Builder b;

  public Remarks(Builder builder) {
    this.b = builder;
  }

  /** Returns whether the verdict is to inline. */
  public boolean decided(Object callee, Verdict verdict) {
    if (b.request.explained()) {
      decisions.add(new Decision(b.activation.position(), callee, verdict));
    }
    return verdict == Verdict.INLINED;
  }

  public void allocated(Object what, Node node) {
    if (b.request.explained()) {
      allocations.add(new Allocation(b.activation.position(), what, node));
    }
  }
}
