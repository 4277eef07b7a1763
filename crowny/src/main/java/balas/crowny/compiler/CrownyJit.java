package balas.crowny.compiler;

import balas.crowny.bytecode.Instruction;
import balas.crowny.bytecode.Kind;
import balas.crowny.bytecode.RegisterCode;
import balas.crowny.integer.IntegerLowering;
import balas.crowny.interpreter.RegisterInterpreter;
import balas.crowny.interpreter.Tier;
import balas.jit.backend.Backends;
import balas.jit.backend.jvm.Effort;
import balas.jit.backend.jvm.JvmBackend;
import balas.jit.ir.Graph;
import balas.jit.ir.Printer;
import balas.jit.journal.Version;
import balas.jit.opt.Pipeline;
import balas.jit.region.NativeRegion;
import balas.jit.tiering.BackendOptions;
import balas.jit.tiering.CodeLog;
import balas.jit.tiering.JitOptions;
import balas.jit.tiering.JitStatistics;
import balas.jit.tiering.Validity;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One program's compiler. It compiles on the program's thread, which waits for it. */
public final class CrownyJit implements Tier {
  final RegisterInterpreter interpreter;
  private final JitStatistics statistics;
  final Specializations specializations = new Specializations(this);
  private final JitOptions options;
  private final Backends backends;
  private final Consumer<String> report;
  private final Map<RegisterCode, BitSet[]> liveness = new IdentityHashMap<>();
  private final Deque<Specialization> needed = new ArrayDeque<>();

  /** The log of the compilation under way, whose callees a native back end asks for by itself. */
  private @Nullable CodeLog building;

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

  /** Opens the log of a compilation. */
  CodeLog begin(Extent extent) {
    RegisterCode code = extent.code;
    CodeLog log =
        new CodeLog(
            statistics,
            code.place(0),
            extent.isLoop(extent.start) ? code.place(extent.start) : null);
    if (log.version != null) {
      log.version.list(Version.Stage.BYTECODE, code::disassemble);
    }
    return log;
  }

  @Nullable NativeRegion compileNative(
      Extent extent, Kind[] entry, Function<Kind[], Typing> typing, CodeLog log) {
    building = log;
    List<Typing> built = new ArrayList<>();
    Supplier<Graph> graph =
        () -> {
          Typing inferred = typing.apply(entry);
          built.add(inferred);
          return optimize(GraphBuilder.nativeRegion(this, inferred, entry));
        };
    NativeRegion region =
        backends.compile(extent.toString(), extent.isLoop(extent.start), graph, log);
    if (region != null && log.version != null) {
      Findings.tell(log.version, built.getFirst(), interpreter.functions);
    }
    return region;
  }

  Compiled compileOnJvm(Typing typing, Kind[] entry, Site site, CodeLog log) {
    Compiled region = load("run", typing, GraphBuilder.jvmRegion(this, typing, entry), site, log);
    while (!needed.isEmpty()) {
      Specialization function = needed.pop();
      String method = "call" + Compiled.width(function.arguments.size());
      Typing inferred = function.typing();
      Graph graph = GraphBuilder.function(this, function, inferred, false);
      function.code = load(method, inferred, graph, site, begin(function.extent));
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

  private Compiled load(String method, Typing typing, Graph graph, Site site, CodeLog log) {
    building = log;
    long start = System.nanoTime();
    JvmBackend.Loaded loaded =
        JvmBackend.load(
            typing.extent.code.name(),
            Compiled.class,
            List.of(new JvmBackend.Function(method, optimize(graph))),
            Effort.FULL,
            new Validity(_ -> {}),
            site);
    loaded.tell(log, System.nanoTime() - start);
    log.assigned(graph.name, BackendOptions.Choice.JVM);
    if (log.version != null) {
      Findings.tell(log.version, typing, interpreter.functions);
    }
    return (Compiled) loaded.instance();
  }

  Graph optimize(Graph graph) {
    CodeLog log = Objects.requireNonNull(building);
    log.built(graph);
    Pipeline.PHI_SIMPLIFICATION.run(graph);
    IntegerLowering.run(graph);
    Pipeline.optimize(graph, options.paranoid());
    log.optimized(graph);
    statistics.survey(graph);
    if (options.dumpIr()) {
      report.accept(Printer.print(graph));
    }
    return graph;
  }
}
