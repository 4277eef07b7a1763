package balas.ruby.compiler.graph;

import balas.jit.ir.Block;
import balas.jit.ir.FrameState;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.ruby.runtime.object.RubyClass;
import balas.ruby.runtime.object.Shape;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What is known on one path: the registers of every activation, and facts about values. */
public final class State {
  /** Null where a register is dead, or kept in a Frame. */
  public @Nullable Node[] registers;

  /** The unboxed form or the narrowest cast of a value. */
  final Map<Node, Node> refined;

  /** Classes that cannot change. */
  final Map<Node, RubyClass> classes;

  /** Good until Ruby code runs. */
  public final Map<Node, Shape> shapes;

  /** Where the path has got to, while it is not the one being built. */
  Block block;

  /** What a path that is leaving an arm or a callee takes along. */
  @Nullable Node result;

  /**
   * An earlier point that the interpreter could go on from, since nothing has been done after it.
   */
  public @Nullable FrameState resumeFrom;

  /** Whether the present instruction has had an effect, and so cannot be run again. */
  boolean committed;

  /** Whether Ruby code has run since the last check of this code's assumptions. */
  boolean unchecked;

  State(Block block) {
    this.block = block;
    this.registers = new Node[0];
    this.refined = new HashMap<>();
    this.classes = new HashMap<>();
    this.shapes = new HashMap<>();
  }

  State copyAt(Block newBlock) {
    State copy = new State(newBlock);
    copy.registers = registers.clone();
    copy.refined.putAll(refined);
    copy.classes.putAll(classes);
    copy.shapes.putAll(shapes);
    copy.resumeFrom = resumeFrom;
    copy.committed = committed;
    copy.unchecked = unchecked;
    return copy;
  }

  /** Keeps what also holds on {@code other}. Registers are the caller's business. */
  void meet(State other) {
    refined.entrySet().retainAll(other.refined.entrySet());
    classes.entrySet().retainAll(other.classes.entrySet());
    shapes.entrySet().retainAll(other.shapes.entrySet());
    resumeFrom = resumeFrom == other.resumeFrom ? resumeFrom : null;
    committed |= other.committed;
    unchecked |= other.unchecked;
  }

  /** The best form of the value that this path has. */
  public Node best(Node value) {
    return refined.getOrDefault(identity(value), value);
  }

  /** What facts are filed under: the value before any cast. */
  public static Node identity(Node value) {
    return value.operation == Operation.CAST || value.operation == Operation.NARROW
        ? identity(value.input(0))
        : value;
  }
}
