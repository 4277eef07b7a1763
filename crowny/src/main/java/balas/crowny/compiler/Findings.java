package balas.crowny.compiler;

import balas.crowny.bytecode.Instruction;
import balas.crowny.bytecode.Kind;
import balas.crowny.bytecode.Opcode;
import balas.crowny.bytecode.RegisterCode;
import balas.jit.journal.Mark;
import balas.jit.journal.Version;
import balas.jit.tiering.ExitReason;
import java.util.List;
import java.util.Locale;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Puts what the compiler has inferred into the user's terms, for the JIT's report. */
final class Findings {
  private Findings() {}

  static void tell(Version version, Typing typing, List<RegisterCode> functions) {
    Extent extent = typing.extent;
    for (int pc = extent.start; pc < extent.end; pc++) {
      Instruction step = extent.at(pc);
      if (!typing.reaches(pc) || !step.opcode.yields || step.opcode == Opcode.COPY) {
        continue;
      }
      String inputs = typing.inputs(pc).stream().map(Kind::label).collect(Collectors.joining(", "));
      Mark.Kind kind = Mark.Kind.TYPES;
      String text = step.opcode.name().toLowerCase(Locale.ROOT).replace('_', ' ') + ": " + inputs;
      if (step.opcode == Opcode.CALL) {
        Typing inlined = typing.inlined.get(pc);
        kind = inlined != null ? Mark.Kind.INLINED : Mark.Kind.NOT_INLINED;
        text = "`" + functions.get(step.operand).name() + "(" + inputs + ")`";
        if (inlined != null) {
          tell(version, inlined, functions);
        } else {
          text += ": " + how(typing, pc);
        }
      } else if (step.opcode == Opcode.ARRAY) {
        kind = Mark.Kind.ALLOCATION_KEPT;
        text = "an array";
      } else if (step.opcode == Opcode.BUILTIN) {
        continue;
      }
      version.mark(new Mark(extent.code.place(pc), kind, text));
    }
  }

  private static String how(Typing typing, int pc) {
    if (typing.callee(pc) != null) {
      return "called directly with nothing boxed, as it is recursive or there is no room for it";
    }
    return typing.inputs(pc).stream().allMatch(Kind::isScalar)
        ? "called through the interpreter, as it does more than compute on numbers, or went too deep"
        : "called through the interpreter, as not all its arguments are numbers or trits";
  }

  static Supplier<Version.Explanation> explain(
      Resumption.Cause cause, List<RegisterCode> functions) {
    Instruction step = cause.step();
    String operation =
        step.opcode == Opcode.CALL
            ? "The call of `" + functions.get(step.operand).name() + "`"
            : "Reading or writing an element";
    if (cause.reason() == ExitReason.TARGET) {
      return () ->
          new Version.Explanation(
              operation + " went too deep, or ran too long, for a direct call",
              "The calls here now go through the interpreter. Recurse less deeply if you can.",
              false,
              null,
              null);
    }
    return () -> cause.reason().explain(operation, null, null);
  }
}
