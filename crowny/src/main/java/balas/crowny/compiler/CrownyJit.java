package balas.crowny.compiler;

import balas.crowny.bytecode.Instruction;
import balas.crowny.bytecode.Kind;
import balas.crowny.bytecode.RegisterCode;
import balas.crowny.interpreter.RegisterInterpreter;
import balas.crowny.interpreter.Tier;
import balas.jit.backend.Backends;
import balas.jit.backend.jvm.JvmBackend;
import balas.jit.ir.Graph;
import balas.jit.ir.Printer;
import balas.jit.opt.Pipeline;
import balas.jit.region.NativeRegion;
import balas.jit.tiering.JitOptions;
import balas.jit.tiering.JitStatistics;
import balas.jit.tiering.Validity;
import java.util.ArrayDeque;
import java.util.BitSet;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** One program's compiler. It compiles on the program's thread, which waits for it. */
public final class CrownyJit implements Tier {
  final RegisterInterpreter interpreter;
  final JitStatistics statistics;
  final Specializations specializations = new Specializations(this);
  private final JitOptions options;
  private final Backends backends;
  private final Consumer<String> report;
  private final Map<RegisterCode, BitSet[]> liveness = new IdentityHashMap<>();
  private final Deque<Specialization> needed = new ArrayDeque<>();

  public CrownyJit(
      RegisterInterpreter interpreter,
      JitOptions options,
      JitStatistics statistics,
      Backends backends,
      Consumer<String> report) {
    this.interpreter = interpreter;
    this.options = options;
    this.statistics = statistics;
    this.backends = backends;
    this.report = report;
  }

  @Override
  public int reach(RegisterCode code, int pc, Object[] frame, long depth) {
    Instruction head = code.instructions()[pc];
    if (head.site == null) {
      if (++head.arrivals < options.threshold()) {
        return pc + 1;
      }
      head.site = new Site(this, extent(code, pc));
    }
    return ((Site) head.site).reach(frame, depth);
  }

  Extent extent(RegisterCode code, int start) {
    return new Extent(code, start, liveness.computeIfAbsent(code, Liveness::of));
  }

  @Nullable NativeRegion compileNative(
      Extent extent, Kind[] entry, Function<Kind[], Typing> typing) {
    return backends.compile(
        extent.toString(),
        extent.isLoop(extent.start),
        () -> optimize(GraphBuilder.nativeRegion(this, typing.apply(entry), entry)));
  }

  Compiled compileOnJvm(Typing typing, Kind[] entry, Site site) {
    Compiled region = load("run", typing.extent, GraphBuilder.jvmRegion(this, typing, entry), site);
    while (!needed.isEmpty()) {
      Specialization function = needed.pop();
      String method = "call" + Compiled.width(function.arguments.size());
      function.code =
          load(method, function.extent, GraphBuilder.function(this, function, false), site);
    }
    return region;
  }

  /** Has the function compiled before the code that is being built runs. */
  void needOnJvm(Specialization function) {
    if (function.code == null) {
      // Should its compilation fail, the specialization stands in, and every call gives up.
      function.code = function;
      needed.push(function);
    }
  }

  private Compiled load(String method, Extent extent, Graph graph, Site site) {
    long start = System.nanoTime();
    JvmBackend.Loaded loaded =
        JvmBackend.load(
            extent.code.name(),
            Compiled.class,
            List.of(new JvmBackend.Function(method, optimize(graph))),
            new Validity(_ -> {}),
            site);
    statistics.compiled(extent.isLoop(extent.start), loaded.size(), System.nanoTime() - start);
    statistics.assigned(graph.name, "jvm");
    return (Compiled) loaded.instance();
  }

  Graph optimize(Graph graph) {
    Pipeline.optimize(graph, options.paranoid());
    if (options.dumpIr()) {
      report.accept(Printer.print(graph));
    }
    return graph;
  }
}
