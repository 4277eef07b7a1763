package balas.crowny.compiler;

import balas.crowny.bytecode.Instruction;
import balas.crowny.bytecode.Kind;
import balas.crowny.bytecode.Opcode;
import balas.jit.ir.Block;
import balas.jit.ir.Emitter;
import balas.jit.ir.Exit;
import balas.jit.ir.FrameState;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.region.Primitive;
import balas.jit.tiering.ExitReason;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Builds the control flow of a region or a numeric function, whose kinds are already known. Each
 * jump target gets a phi for each tracked register, and the passes drop those that are not needed.
 */
final class GraphBuilder {
  /** The instructions of one inlined function, and of all those in a graph. */
  private static final int MAX_INLINED_FUNCTION = 40;

  private static final int MAX_INLINED = 120;

  private record Label(Block block, Value[] registers) {}

  /** An inlined call. Where its function gives up, the caller does as after a real call. */
  private record Call(GraphBuilder caller, int pc, Node depth, Block after, Node result) {}

  final CrownyJit jit;
  final Typing typing;
  final Emitter out;
  final Arithmetic arithmetic;

  /** Whether it is for a native back end, where there is no frame and time must be bounded. */
  final boolean forNative;

  /** The numeric function being built, or null for a region. */
  final @Nullable Specialization self;

  private final Extent extent;
  private final Map<Integer, Label> labels = new HashMap<>();
  private final @Nullable Call call;
  private Value[] registers;
  private int inlined;

  private GraphBuilder(
      CrownyJit jit,
      Typing typing,
      boolean forNative,
      @Nullable Specialization self,
      List<Class<?>> parameters) {
    this.jit = jit;
    this.typing = typing;
    this.extent = typing.extent;
    this.forNative = forNative;
    this.self = self;
    this.out = new Emitter(new Graph(extent.toString(), long.class, parameters));
    this.arithmetic = new Arithmetic(out);
    this.registers = new Value[extent.code.registers()];
    this.call = null;
  }

  private GraphBuilder(Specialization function, Call call) {
    this.jit = call.caller.jit;
    this.typing = function.typing();
    this.extent = typing.extent;
    this.forNative = call.caller.forNative;
    this.self = function;
    this.out = call.caller.out;
    this.arithmetic = call.caller.arithmetic;
    this.registers = new Value[extent.code.registers()];
    this.call = call;
  }

  /** Overrides {@link Compiled#run}. */
  static Graph jvmRegion(CrownyJit jit, Typing typing, Kind[] entry) {
    GraphBuilder builder =
        new GraphBuilder(
            jit, typing, false, null, List.of(Compiled.class, Object[].class, long.class));
    for (int register : typing.extent.tracked(typing.extent.start)) {
      Node boxed = builder.out.loadElement(builder.parameter(1), builder.out.constant(register));
      builder.registers[register] = builder.arithmetic.unbox(boxed, entry[register]);
    }
    return builder.build();
  }

  /** Takes the depth, then each tracked register, an array's being followed by its size. */
  static Graph nativeRegion(CrownyJit jit, Typing typing, Kind[] entry) {
    GraphBuilder builder = new GraphBuilder(jit, typing, true, null, List.of(long.class));
    for (int register : typing.extent.tracked(typing.extent.start)) {
      Kind kind = entry[register];
      Node node = builder.addParameter(Value.typeOf(kind));
      builder.registers[register] =
          new Value(kind, node, kind.isArray() ? builder.addParameter(long.class) : null);
    }
    return builder.build();
  }

  /** Overrides one of the {@code call} methods of {@link Compiled}. */
  static Graph function(CrownyJit jit, Specialization function, Typing typing, boolean forNative) {
    List<Kind> kinds = function.arguments;
    GraphBuilder builder =
        new GraphBuilder(jit, typing, forNative, function, List.of(Compiled.class, long.class));
    for (int i = 0; i < Compiled.width(kinds.size()); i++) {
      Node bits = builder.addParameter(long.class);
      if (i < kinds.size()) {
        builder.registers[i] = builder.arithmetic.fromBits(bits, kinds.get(i));
      }
    }
    return builder.build();
  }

  private Node addParameter(Class<?> type) {
    List<Node> parameters = out.graph.parameters;
    parameters.add(out.graph.newNode(Operation.PARAMETER, type, parameters.size()));
    return parameters.getLast();
  }

  Node parameter(int index) {
    return out.graph.parameters.get(index);
  }

  Node depth() {
    return call != null ? call.depth : parameter(self != null ? 1 : forNative ? 0 : 2);
  }

  /** The builder of the function or region that the graph is for. */
  GraphBuilder root() {
    return call == null ? this : call.caller.root();
  }

  /** The result of a call, or null if the function is too large, or is being inlined already. */
  @Nullable Node inline(int pc, Specialization function, List<Value> arguments, Kind result) {
    int size = function.extent.end - function.extent.start;
    if (size > MAX_INLINED_FUNCTION || root().inlined + size > MAX_INLINED || isInside(function)) {
      return null;
    }
    root().inlined += size;
    Block after = out.graph.newBlock();
    Node phi = out.graph.newPhi(after, Value.typeOf(result));
    GraphBuilder builder =
        new GraphBuilder(function, new Call(this, pc, arithmetic.plus(depth(), 1), after, phi));
    typing.inlined.put(pc, builder.typing);
    for (int i = 0; i < arguments.size(); i++) {
      builder.registers[i] = arguments.get(i);
    }
    builder.build();
    out.moveTo(after);
    return phi;
  }

  private boolean isInside(Specialization function) {
    return call != null && (self == function || call.caller.isInside(function));
  }

  private Graph build() {
    BitSet targets = new BitSet();
    for (int pc = extent.start; pc < extent.end; pc++) {
      if (extent.at(pc).opcode.jumps()) {
        targets.set(extent.at(pc).operand);
      }
    }
    Instructions instructions = new Instructions(this);
    boolean open = true;
    for (int pc = extent.start; pc < extent.end; pc++) {
      // Inference may have gone past a call that wider kinds later left to the interpreter.
      if (!open && !labels.containsKey(pc)) {
        continue;
      }
      if (targets.get(pc)) {
        if (open) {
          goTo(pc);
        }
        Label label = Objects.requireNonNull(labels.get(pc));
        out.moveTo(label.block);
        registers = label.registers.clone();
      }
      open = step(pc, instructions);
    }
    return out.graph;
  }

  /** Returns whether control goes on to the next instruction. */
  private boolean step(int pc, Instructions instructions) {
    Instruction step = extent.at(pc);
    if (typing.leavesAt(pc) || (step.opcode == Opcode.RETURN && self == null)) {
      leave(pc);
      return false;
    }
    switch (step.opcode) {
      case REGION -> poll(pc);
      case JUMP -> goTo(step.operand);
      case JUMP_IF_NEGATIVE ->
          unless(arithmetic.isNotNegative(read(step.sources[0])), () -> goTo(step.operand));
      case RETURN -> returnValue(read(step.sources[0]));
      case PRINT -> instructions.print(read(step.sources[0]));
      default -> registers[step.target] = instructions.compute(pc);
    }
    return step.opcode.fallsThrough();
  }

  private void returnValue(Value value) {
    if (call == null) {
      out.returnValue(arithmetic.toBits(value));
    } else {
      call.result.addInput(arithmetic.represent(value, value.kind()));
      out.jump(call.after);
    }
  }

  /** A region that runs out of time resumes where it stopped; a function can only give up. */
  private void poll(int pc) {
    if (forNative && (extent.isLoop(pc) || (self != null && call == null))) {
      Node floor = self == null ? out.constant(0L) : out.call(Primitive.OVERDRAFT.callee);
      require(out.call(Primitive.SPEND.callee, floor), pc, Resumption.FINISHED);
    }
  }

  Value read(int source) {
    return source < 0 ? arithmetic.constant(extent.code.constants()[~source]) : registers[source];
  }

  void write(int register, Value value) {
    registers[register] = value;
  }

  /** Goes on only if the condition holds. Otherwise the interpreter resumes at {@code pc}. */
  void require(Node condition, int pc, Object cause) {
    if (call != null) {
      Instruction step = call.caller.extent.at(call.pc);
      call.caller.require(condition, call.pc, new Resumption.Cause(ExitReason.TARGET, step));
    } else if (self != null) {
      unless(condition, () -> out.returnValue(out.constant(Compiled.FAILED)));
    } else {
      out.check(Operation.GUARD, void.class, () -> exit(pc, cause), condition);
    }
  }

  private void unless(Node condition, Runnable otherwise) {
    Block yes = out.graph.newBlock();
    Block no = out.graph.newBlock();
    out.branch(condition, yes, no);
    out.moveTo(no);
    otherwise.run();
    out.moveTo(yes);
  }

  private void goTo(int pc) {
    if (!extent.contains(pc)) {
      leave(pc);
      return;
    }
    Label label = labels.computeIfAbsent(pc, this::newLabel);
    for (int register : extent.tracked(pc)) {
      Value joined = label.registers[register];
      if (!joined.kind().isArray()) {
        joined.node().addInput(arithmetic.represent(registers[register], joined.kind()));
      }
    }
    out.jump(label.block);
  }

  private Label newLabel(int pc) {
    Label label = new Label(out.graph.newBlock(), new Value[registers.length]);
    for (int register : extent.tracked(pc)) {
      Kind kind = typing.kind(pc, register);
      label.registers[register] =
          kind.isArray()
              ? registers[register]
              : new Value(kind, out.graph.newPhi(label.block, Value.typeOf(kind)));
    }
    return label;
  }

  private void leave(int pc) {
    if (forNative) {
      out.exit(exit(pc, Resumption.FINISHED));
      return;
    }
    for (int register : changed(pc)) {
      out.storeElement(parameter(1), out.constant(register), arithmetic.box(registers[register]));
    }
    out.returnValue(out.constant((long) pc));
  }

  Exit exit(int pc, Object cause) {
    int[] changed = changed(pc);
    List<Value> values = Arrays.stream(changed).mapToObj(this::read).toList();
    return new Exit(
        new FrameState(
            new Resumption(pc, changed, values.stream().map(Value::kind).toList()),
            values.stream()
                .map(value -> value.kind() == Kind.TRIT ? arithmetic.sign(value) : value.node())
                .toArray(Node[]::new)),
        cause);
  }

  /** The registers whose values in the frame may be out of date. */
  private int[] changed(int pc) {
    return Arrays.stream(extent.tracked(pc))
        .filter(register -> extent.written.get(register) && !registers[register].kind().isArray())
        .toArray();
  }
}
