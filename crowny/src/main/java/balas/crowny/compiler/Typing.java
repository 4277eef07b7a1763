package balas.crowny.compiler;

import balas.crowny.bytecode.Handler;
import balas.crowny.bytecode.Instruction;
import balas.crowny.bytecode.Kind;
import balas.crowny.bytecode.Opcode;
import balas.crowny.interpreter.Interpreter;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Infers the kind of each register before each instruction, from the kinds on entry. Only an index
 * or a call can give a kind that has to be checked, and that comes from what it has seen.
 */
final class Typing {
  /** Finds the version of a function for some scalar arguments. */
  interface Callees {
    @Nullable Specialization find(int function, List<Kind> arguments);
  }

  final Extent extent;

  /** Whether it computes on scalars alone, and so has no effect and makes no bet. */
  boolean numeric = true;

  @Nullable Kind returned;

  /** The calls that the graph builder went on to inline, each with the typing of its callee. */
  final Map<Integer, Typing> inlined = new HashMap<>();

  private final Callees callees;
  private final Map<Integer, Kind[]> states = new HashMap<>();
  private final BitSet pending = new BitSet();

  Typing(Extent extent, Kind[] entry, Callees callees) {
    this.extent = extent;
    this.callees = callees;
    flow(extent.start, entry);
    for (int pc = extent.start; pc >= 0; pc = pending.nextSetBit(0)) {
      pending.clear(pc);
      visit(pc);
    }
  }

  boolean reaches(int pc) {
    return states.containsKey(pc);
  }

  Kind kind(int pc, int source) {
    return source < 0
        ? Kind.of(extent.code.constants()[~source])
        : Objects.requireNonNull(states.get(pc))[source];
  }

  List<Kind> inputs(int pc) {
    return Arrays.stream(extent.at(pc).sources).mapToObj(source -> kind(pc, source)).toList();
  }

  /** The numeric function that the call at {@code pc} goes straight to, if any. */
  @Nullable Specialization callee(int pc) {
    Specialization callee = callees.find(extent.at(pc).operand, inputs(pc));
    return callee == null || callee.result == Kind.ANY ? null : callee;
  }

  /** Whether the instruction is left to the interpreter, since it may throw to a handler. */
  boolean leavesAt(int pc) {
    Opcode opcode = extent.at(pc).opcode;
    return opcode == Opcode.THROW
        || (opcode == Opcode.CALL
            && callee(pc) == null
            && Handler.covering(extent.code.handlers(), pc) != null);
  }

  private void visit(int pc) {
    Instruction step = extent.at(pc);
    Kind[] after = Objects.requireNonNull(states.get(pc)).clone();
    numeric &=
        inputs(pc).stream().allMatch(Kind::isScalar)
            && step.opcode != Opcode.PRINT
            && step.opcode != Opcode.THROW
            && (step.opcode != Opcode.CALL || callee(pc) != null);
    if (leavesAt(pc)) {
      return;
    } else if (step.opcode == Opcode.RETURN) {
      returned = kind(pc, step.sources[0]).merge(returned);
    } else if (step.opcode.yields) {
      Kind result = result(pc);
      if (result == null) {
        return;
      }
      numeric &= result.isScalar() && step.opcode != Opcode.INDEX;
      after[step.target] = result;
    }
    if (step.opcode.fallsThrough()) {
      flow(pc + 1, after);
    }
    if (step.opcode.jumps()) {
      flow(step.operand, after);
    }
  }

  private void flow(int pc, Kind[] incoming) {
    if (!extent.contains(pc)) {
      return;
    }
    Kind[] known = states.putIfAbsent(pc, incoming.clone());
    if (known == null) {
      pending.set(pc);
      return;
    }
    for (int register : extent.tracked(pc)) {
      Kind merged = incoming[register].merge(known[register]);
      if (merged != known[register]) {
        known[register] = merged;
        pending.set(pc);
      }
    }
  }

  /** Null for a call whose result is still being worked out. */
  @Nullable Kind result(int pc) {
    Instruction step = extent.at(pc);
    List<Kind> inputs = inputs(pc);
    return switch (step.opcode) {
      case COPY -> inputs.getFirst();
      case ADD,
          ACCUMULATE,
          SUBTRACT,
          MULTIPLY,
          DIVIDE,
          REMAINDER,
          SHIFT_LEFT,
          SHIFT_RIGHT,
          NEGATE ->
          !inputs.stream().allMatch(Kind::isNumber)
              ? Kind.ANY
              : inputs.contains(Kind.FLOAT) ? Kind.FLOAT : Kind.INTEGER;
      case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL, AND, OR, NOT -> Kind.TRIT;
      case INDEX ->
          switch (inputs.getFirst()) {
            case INTEGERS -> Kind.INTEGER;
            case FLOATS -> Kind.FLOAT;
            default -> bet(step);
          };
      case SET_INDEX -> inputs.getFirst().isArray() ? inputs.getFirst() : Kind.ANY;
      case CALL -> {
        Specialization callee = callee(pc);
        yield callee == null ? bet(step) : callee.result;
      }
      case BUILTIN -> Arithmetic.resultOf(Interpreter.BUILTINS.get(step.operand));
      default -> Kind.ANY;
    };
  }

  private static Kind bet(Instruction step) {
    return step.seen != null && step.seen.isNumber() ? step.seen : Kind.ANY;
  }
}
