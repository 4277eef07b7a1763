package balas.crowny.compiler;

import balas.crowny.bytecode.Kind;
import balas.jit.ir.Graph;
import balas.jit.region.Subroutine;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A function for scalar arguments of known kinds. If it is numeric it has no effects, so a call
 * that cannot finish may simply be given up, and made again by the interpreter.
 */
public final class Specialization extends Compiled implements Subroutine {
  /** Its code on the JVM back end, for other compiled code to call. */
  public @Nullable Compiled code;

  final Extent extent;
  final List<Kind> arguments;

  /** Null while unknown, and {@link Kind#ANY} if the function is not numeric. */
  @Nullable Kind result;

  private final CrownyJit jit;
  private @Nullable Graph nativeGraph;

  Specialization(CrownyJit jit, Extent extent, List<Kind> arguments) {
    this.jit = jit;
    this.extent = extent;
    this.arguments = arguments;
  }

  Typing typing() {
    Kind[] entry = new Kind[extent.code.registers()];
    Arrays.setAll(entry, i -> i < arguments.size() ? arguments.get(i) : Kind.ANY);
    return new Typing(extent, entry, jit.specializations);
  }

  /** Infers the result again from those of its callees. Returns whether it changed. */
  boolean refine() {
    Kind before = result;
    if (result != Kind.ANY) {
      Typing typing = typing();
      if (!typing.numeric) {
        result = Kind.ANY;
      } else if (typing.returned != null) {
        result = typing.returned.merge(result);
      }
    }
    return result != before;
  }

  @Override
  public Graph graph() {
    if (nativeGraph == null) {
      nativeGraph = jit.optimize(GraphBuilder.function(jit, this, typing(), true));
    }
    return nativeGraph;
  }
}
