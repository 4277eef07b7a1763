package balas.ruby.compiler.explain;

import balas.jit.ir.Block;
import balas.jit.ir.Graph;
import balas.jit.ir.Node;
import balas.jit.journal.Mark;
import balas.jit.journal.Version;
import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Disassembler;
import balas.ruby.bytecode.Opcode;
import balas.ruby.compiler.inline.Remarks;
import balas.ruby.compiler.inline.Verdict;
import balas.ruby.runtime.call.Body;
import balas.ruby.runtime.call.RubyMethod;
import balas.ruby.runtime.error.CompiledFrames.Position;
import balas.ruby.runtime.object.Shape;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.Set;

/** Turns the builder's remarks into marks. */
public final class Decisions {
  private Decisions() {}

  /** Call while the program waits, since names may change once it goes on. */
  public static void tell(Version version, Body root, Remarks remarks) {
    Set<Body> bodies = new LinkedHashSet<>(Set.of(root));
    for (Remarks.Decision decision : remarks.decisions) {
      boolean inlined = decision.verdict() == Verdict.INLINED;
      if (inlined && decision.callee() instanceof Body body) {
        bodies.add(body);
      }
      if (isOfInterest(decision)) {
        String name = nameOf(decision);
        version.mark(
            new Mark(
                Places.at(decision.at()),
                inlined ? Mark.Kind.INLINED : Mark.Kind.NOT_INLINED,
                inlined ? name : name + ": " + decision.verdict().why));
      }
    }
    bodies.forEach(Watch.of(root.runtime)::include);
    bodies.stream()
        .map(body -> body.code)
        .distinct()
        .forEach(code -> version.list(Version.Stage.BYTECODE, () -> Disassembler.printAlone(code)));
  }

  /** The core library's own calls are not, nor the operators that nobody would think a call. */
  private static boolean isOfInterest(Remarks.Decision decision) {
    Position at = decision.at();
    Opcode opcode = Opcode.at(at.body().code.instructions, at.pc());
    if (at.body().code.core) {
      return decision.callee() instanceof Body callee ? !callee.code.core : opcode == Opcode.YIELD;
    }
    return opcode != Opcode.PRIMITIVE
        && (opcode.operator == null
            || decision.verdict() != Verdict.INLINED
            || decision.callee() instanceof Body);
  }

  private static String nameOf(Remarks.Decision decision) {
    return switch (decision.callee()) {
      case Body body -> body.code.kind == Code.Kind.BLOCK ? block(body) : "`" + body.label() + "`";
      case RubyMethod method -> "`" + method.label() + "`";
      case CallInfo call when decision.verdict() != Verdict.UNKNOWN_BLOCK ->
          "`" + call.name() + "`";
      default -> "the block";
    };
  }

  private static String block(Body body) {
    return "the block of line " + body.code.origin.line();
  }

  /** An allocation has been removed if the passes have left it in no block. */
  public static void tellAllocations(Version version, Remarks remarks, Graph optimized) {
    Set<Node> kept = new HashSet<>();
    for (Block block : optimized.blocks()) {
      kept.addAll(block.nodes);
    }
    for (Remarks.Allocation allocation : remarks.allocations) {
      if (allocation.what() instanceof Shape || !allocation.at().body().code.core) {
        version.mark(
            new Mark(
                Places.at(allocation.at()),
                kept.contains(allocation.node())
                    ? Mark.Kind.ALLOCATION_KEPT
                    : Mark.Kind.ALLOCATION_REMOVED,
                "`"
                    + (allocation.what() instanceof Shape shape ? TypesSeen.nameOf(shape) : "Proc")
                    + "`"));
      }
    }
  }
}
