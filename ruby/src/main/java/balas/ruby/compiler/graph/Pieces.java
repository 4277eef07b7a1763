package balas.ruby.compiler.graph;

import balas.jit.ir.Node;
import balas.ruby.bytecode.Code;
import balas.ruby.compiler.support.LoopEntry;

/**
 * The ends of a piece of a body that is too long for one JVM method. A piece runs on the
 * interpreter's frame, and where its budget runs out it leaves that frame ready for the next.
 */
final class Pieces {
  private Pieces() {}

  static boolean isFull(Builder b) {
    return b.request.piece() && b.activation.caller == null && b.ir.emitted() > b.request.budget();
  }

  static DeadEnd handOver(Builder b, int pc) {
    Activation root = b.activation;
    Node frame = b.ir.graph.parameters.get(2);
    Node registers = b.ir.load(frame, Links.Frame.registers());
    for (int register = Code.FIRST_LOCAL; register < root.code.registerCount; register++) {
      Node value = b.state.registers[register];
      if (value != null
          && value != b.frames.takenOver(register)
          && root.facts.liveness.isLiveBefore(pc, register)) {
        b.ir.storeElement(registers, b.constant(register), b.boxed(value));
      }
    }
    b.ir.store(frame, Links.Frame.pc(), b.constant(pc));
    b.ir.returnValue(b.constant(LoopEntry.NEXT_PIECE));
    return new DeadEnd();
  }
}
