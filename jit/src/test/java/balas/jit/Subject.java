package balas.jit;

import balas.jit.backend.jvm.Effort;
import balas.jit.backend.jvm.JvmBackend;
import balas.jit.ir.Construction;
import balas.jit.ir.Emitter;
import balas.jit.ir.Exit;
import balas.jit.ir.FrameState;
import balas.jit.ir.Graph;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.opt.Pipeline;
import balas.jit.tiering.ExitHandler;
import balas.jit.tiering.Validity;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A function of two longs under test: built by hand, then optimized, compiled and run. */
public final class Subject implements ExitHandler {
  /** What the generated class extends. */
  public abstract static class Function {
    public abstract Object apply(Object context, long x, long y);
  }

  /** What a run returns if it takes an exit. */
  public record Exited(Object cause, List<Object> values) {}

  /** Something to allocate, load from and store to. */
  public static final class Cell {
    public long value;
    public Cell next;

    public Cell(long value) {
      this.value = value;
    }

    public static void increment(Cell cell) {
      cell.value++;
    }
  }

  public static final Construction CELL =
      Construction.filling(Cell.class, Member.of(Cell.class, "value"));
  public static final Member VALUE = Member.of(Cell.class, "value");

  public final Graph graph =
      new Graph(
          "test", Object.class, List.of(Function.class, Object.class, long.class, long.class));
  public final Emitter ir = new Emitter(graph);
  public final Node context = graph.parameters.get(1);
  public final Node x = graph.parameters.get(2);
  public final Node y = graph.parameters.get(3);
  public final Validity validity = new Validity(cause -> {});

  public Supplier<Exit> exit(String cause, Node... values) {
    return () -> new Exit(new FrameState("layout", values), cause);
  }

  /** Ends the function with {@code result}, and compiles it. */
  public Function returning(Node result) {
    ir.returnValue(ir.box(result));
    Pipeline.optimize(graph, true);
    return (Function)
        JvmBackend.load(
                "test",
                Function.class,
                List.of(new JvmBackend.Function("apply", graph)),
                Effort.FULL,
                validity,
                this)
            .instance();
  }

  /** How many nodes of that operation the graph has. */
  public long count(Operation operation) {
    return graph.blocks().stream()
        .flatMap(block -> Stream.concat(block.phis.stream(), block.nodes.stream()))
        .filter(node -> node.operation == operation)
        .count();
  }

  @Override
  public Object resume(Object layout, Object cause, Object[] values, Object unused) {
    return new Exited(cause, Arrays.asList(values));
  }

  @Override
  public long toLong(Object result, Object unused) {
    return (Long) result;
  }

  @Override
  public double toDouble(Object result, Object unused) {
    return (Double) result;
  }
}
