package balas.ruby.compiler.graph;

import static balas.jit.ir.Callee.Access.READS;

import balas.jit.ir.Callee;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.ruby.bytecode.Code;
import balas.ruby.compiler.inline.Blocks;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.Frame;
import balas.ruby.runtime.call.SpecialVariables;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads and writes variables, wherever they are: in the state, or in a real Frame. */
public final class Frames {

  private static final Callee SPECIALS = Links.Frame.specials(READS);

  /** A scope's variables: those of an activation, or else those of a Frame from outside. */
  private record Environment(@Nullable Activation activation, @Nullable Node frame) {}

  private final Builder b;
  private @Nullable Node[] takenOver = {};

  Frames(Builder builder) {
    this.b = builder;
  }

  /** An operand of the present instruction. */
  public Node read(int operand) {
    return operand < 0
        ? b.constant(b.activation.code.constants[~operand])
        : read(b.activation, operand);
  }

  public Node read(Activation activation, int register) {
    if (activation.isInFrame(register)) {
      return load(Objects.requireNonNull(activation.frame), register);
    }
    return Objects.requireNonNull(b.state.registers[activation.base + register]);
  }

  void write(Activation activation, int register, Node value) {
    if (activation.isInFrame(register)) {
      store(Objects.requireNonNull(activation.frame), register, value);
    } else {
      b.state.registers[activation.base + register] = value;
    }
  }

  /** What the instruction at {@code pc} has given, if it is the one that was built last. */
  public @Nullable Node latestResult(int pc) {
    return b.activation.latestPc == pc ? b.activation.latestResult : null;
  }

  public Node self() {
    return read(b.activation, Code.SELF);
  }

  Node readOuter(int depth, int register) {
    Environment outer = environment(depth);
    return outer.activation() != null
        ? read(outer.activation(), register)
        : load(Objects.requireNonNull(outer.frame()), register);
  }

  void writeOuter(int depth, int register, Node value) {
    Environment outer = environment(depth);
    if (outer.activation() != null) {
      write(outer.activation(), register, value);
    } else {
      store(Objects.requireNonNull(outer.frame()), register, value);
    }
  }

  /** The block that {@code yield} would call here, or nil. */
  public Node homeBlock() {
    return readOuter(homeDepth(), Code.BLOCK);
  }

  public Node specials() {
    Environment home = environment(homeDepth());
    Activation activation = home.activation();
    Node frame = activation != null ? activation.frame : home.frame();
    if (activation == null || frame != null) {
      return b.ir.call(SPECIALS, Objects.requireNonNull(frame));
    }
    b.lessons.learn(activation.path, Lessons.Need.SPECIALS);
    Node held = b.state.registers[activation.base + Code.SPECIALS];
    return held != null ? held : b.constant(new SpecialVariables());
  }

  /** The present activation's Frame, for a callee that will look at it. */
  public Node handOver() {
    Node frame = frameOf(b.activation);
    b.ir.store(frame, Links.Frame.pc(), b.constant(b.activation.pc));
    return frame;
  }

  /** Asking for a Frame that an activation lacks voids this attempt; the next one has it. */
  public Node frameOf(Activation activation) {
    if (activation.frame != null) {
      return activation.frame;
    }
    b.lessons.learn(activation.path, Lessons.Need.FRAME);
    if (activation.proc != null) {
      b.boxed(activation.proc);
    }
    return b.ir.graph.newNode(Operation.PARAMETER, Frame.class, null);
  }

  /** Gives a new activation its registers, and a Frame if it is known to need one. */
  void enter(Activation activation, Node self, Node block, List<Node> parameters) {
    b.state.registers = Arrays.copyOf(b.state.registers, activation.end());
    b.state.registers[activation.base + Code.SELF] = self;
    b.state.registers[activation.base + Code.BLOCK] = block;
    if (b.lessons.has(activation.path, Lessons.Need.FRAME)) {
      activation.frame = newFrame(activation, self, block, parameters);
      return;
    }
    if (b.lessons.has(activation.path, Lessons.Need.SPECIALS)) {
      write(activation, Code.SPECIALS, b.ir.construct(Constructions.SPECIALS, b.nil, b.nil));
    }
    for (int i = 0; i < activation.code.localNames.size(); i++) {
      write(activation, Code.FIRST_LOCAL + i, i < parameters.size() ? parameters.get(i) : b.nil);
    }
  }

  /** Made in the open, so that escape analysis can put it off, or do without it. */
  private Node newFrame(Activation activation, Node self, Node block, List<Node> parameters) {
    Node[] registers = new Node[activation.code.registerCount];
    Arrays.fill(registers, b.constant(null));
    Arrays.fill(registers, Code.SPECIALS, activation.code.firstTemporary, b.nil);
    registers[Code.SELF] = b.boxed(self);
    registers[Code.BLOCK] = b.boxed(block);
    for (int i = 0; i < parameters.size(); i++) {
      registers[Code.FIRST_LOCAL + i] = b.boxed(parameters.get(i));
    }
    Node proc = activation.proc == null ? b.constant(null) : b.boxed(activation.proc);
    Node frame =
        b.ir.construct(
            Constructions.FRAME,
            b.constant(activation.body),
            b.ir.newArray(Object[].class, Arrays.asList(registers)),
            activation.proc == null ? proc : Blocks.outerOf(b, proc),
            proc);
    b.ir.store(frame, Links.Frame.captured(), b.constant(true));
    return frame;
  }

  /** Takes the root's registers from the interpreter's frame. */
  void takeOver(Activation root, Node frame) {
    b.state.registers = new Node[root.end()];
    if (b.request.sharedFrame() || b.lessons.has(root.path, Lessons.Need.FRAME)) {
      root.frame = frame;
      b.ir.store(frame, Links.Frame.captured(), b.constant(true));
    } else if (b.lessons.has(root.path, Lessons.Need.SPECIALS)) {
      write(root, Code.SPECIALS, b.ir.call(SPECIALS, frame));
    }
    for (int register = 0; register < root.code.registerCount; register++) {
      if (register != Code.SPECIALS
          && !root.isInFrame(register)
          && root.facts.liveness.isLiveBefore(root.pc, register)) {
        write(root, register, load(frame, register));
      }
    }
    takenOver = b.state.registers.clone();
  }

  /** What the interpreter's frame had in the register when this code took it over. */
  @Nullable Node takenOver(int register) {
    return takenOver[register];
  }

  private int homeDepth() {
    int depth = 0;
    for (Body body = b.activation.body; body.outer != null; body = body.outer) {
      depth++;
    }
    return depth;
  }

  private Environment environment(int depth) {
    Activation activation = b.activation;
    int remaining = depth;
    for (; remaining > 0 && activation.lexicalOuter != null; remaining--) {
      activation = activation.lexicalOuter;
    }
    if (remaining == 0) {
      return new Environment(activation, null);
    }
    Node frame =
        activation.proc != null
            ? Blocks.outerOf(b, activation.proc)
            : b.ir.load(b.ir.graph.parameters.get(2), Links.Frame.outer());
    for (; remaining > 1; remaining--) {
      frame = b.ir.load(frame, Links.Frame.outer());
    }
    return new Environment(null, frame);
  }

  private Node load(Node frame, int register) {
    return b.ir.loadElement(b.ir.load(frame, Links.Frame.registers()), b.constant(register));
  }

  private void store(Node frame, int register, Node value) {
    b.ir.storeElement(
        b.ir.load(frame, Links.Frame.registers()), b.constant(register), b.boxed(value));
    b.commit();
  }
}
