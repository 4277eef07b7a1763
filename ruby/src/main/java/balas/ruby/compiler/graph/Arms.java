package balas.ruby.compiler.graph;

import balas.jit.ir.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;

/** A chain of tests within one instruction, each with its own code, whose results are joined. */
public final class Arms {
  private final Builder b;
  private final List<State> ends = new ArrayList<>();
  private boolean exhausted;

  public Arms(Builder builder) {
    this.b = builder;
  }

  public void when(Node condition, Supplier<Node> body) {
    if (exhausted || Boolean.FALSE.equals(condition.constantValue())) {
      return;
    }
    exhausted = condition.isConstant();
    b.detour(
        exhausted ? b.suspend() : b.split(condition),
        () -> {
          Node result = body.get();
          b.state.result = result;
          ends.add(b.suspend());
        });
  }

  public Node otherwise(Supplier<Node> body) {
    when(b.constant(true), body);
    return Objects.requireNonNull(b.merge(ends));
  }
}
