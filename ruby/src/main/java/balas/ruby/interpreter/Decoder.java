package balas.ruby.interpreter;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Op;
import balas.ruby.bytecode.Opcode;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.call.Body;
import java.util.function.IntFunction;

/** Turns bytecode into steps, joining the pairs of instructions that often go together. */
final class Decoder implements IntFunction<Step> {
  private static final RubySymbol ARRAY_SIZE = RubySymbol.of("array_size");

  private final Code code;
  private final int[] words;
  private final Step[] steps;

  private Decoder(Code code) {
    this.code = code;
    this.words = code.instructions;
    this.steps = new Step[words.length];
  }

  /** The body's steps, by position. */
  static Step[] stepsOf(Body body) {
    if (body.decoded instanceof Step[] known) {
      return known;
    }
    Step[] steps = new Decoder(body.code).decodeAll();
    body.decoded = steps;
    return steps;
  }

  /** The instruction at {@code pc} alone, followed by a pause. */
  static Step single(Code code, int pc) {
    int[] words = code.instructions;
    if (words[pc] == Op.JUMP) {
      return Step.Finish.pausing(words[pc + 1]);
    }
    Step step = plain(code, pc);
    step.link(words, Step.Finish::pausing);
    return step;
  }

  private Step[] decodeAll() {
    for (int pc = 0; pc < words.length; pc = Opcode.next(words, pc)) {
      if (words[pc] != Op.JUMP) {
        steps[pc] = joined(pc);
      }
    }
    for (int pc = 0; pc < words.length; pc = Opcode.next(words, pc)) {
      if (words[pc] == Op.JUMP) {
        steps[pc] = apply(pc);
      } else {
        steps[pc].link(words, this);
      }
    }
    return steps;
  }

  /** A jump needs no step: what leads to it leads to its target. */
  @Override
  public Step apply(int pc) {
    return steps[pastJumps(pc)];
  }

  private int pastJumps(int start) {
    int pc = start;
    while (words[pc] == Op.JUMP) {
      pc = words[pc + 1];
    }
    return pc;
  }

  private Step joined(int pc) {
    int opcode = words[pc];
    if (opcode == Op.MOVE && words[pc + 1] >= code.firstTemporary) {
      int next = pastJumps(pc + 3);
      if (words[next] == Op.RETURN && words[next + 1] == words[pc + 1]) {
        return new Step.Finish(next, words[pc + 2], Step.constant(code, words[pc + 2]));
      }
    } else if (opcode >= Op.LESS && opcode <= Op.CASE_EQUAL) {
      int next = pc + 5;
      boolean branches =
          (words[next] == Op.IF_TRUTHY || words[next] == Op.IF_FALSY)
              && words[next + 1] == words[pc + 1];
      if (branches
          && words[pc + 1] >= code.firstTemporary
          && code.siteInfo[words[next + 3]] == Code.LAST_USE) {
        return new OperatorSteps.CompareAndBranch(code, pc, new ControlSteps.Branch(code, next));
      }
    }
    return plain(code, pc);
  }

  private static Step plain(Code code, int pc) {
    int[] words = code.instructions;
    return switch (words[pc]) {
      case Op.MOVE -> new VariableSteps.Move(code, pc);
      case Op.GET_OUTER -> new VariableSteps.GetOuter(code, pc);
      case Op.SET_OUTER -> new VariableSteps.SetOuter(code, pc);
      case Op.GET_FIELD -> new VariableSteps.GetField(code, pc);
      case Op.SET_FIELD -> new VariableSteps.SetField(code, pc);
      case Op.GET_CONSTANT -> new VariableSteps.GetConstant(code, pc);
      case Op.NEW_BLOCK, Op.NEW_LAMBDA -> new CallSteps.NewBlock(code, pc);
      case Op.CALL, Op.SUPER -> new CallSteps.Call(code, pc);
      case Op.PRIMITIVE ->
          ((CallInfo) code.siteInfo[words[pc + 2]]).name() == ARRAY_SIZE
              ? new CallSteps.ArraySize(code, pc)
              : new CallSteps.Call(code, pc);
      case Op.YIELD -> new CallSteps.Yield(code, pc);
      case Op.ADD -> new OperatorSteps.Add(code, pc);
      case Op.SUBTRACT -> new OperatorSteps.Subtract(code, pc);
      case Op.MULTIPLY,
          Op.DIVIDE,
          Op.MODULO,
          Op.BIT_AND,
          Op.BIT_OR,
          Op.BIT_XOR,
          Op.SHIFT_LEFT,
          Op.SHIFT_RIGHT ->
          new OperatorSteps.Arithmetic(code, pc);
      case Op.LESS,
          Op.LESS_EQUAL,
          Op.GREATER,
          Op.GREATER_EQUAL,
          Op.EQUAL,
          Op.NOT_EQUAL,
          Op.CASE_EQUAL ->
          new OperatorSteps.Compare(code, pc);
      case Op.ELEMENT -> new OperatorSteps.Element(code, pc);
      case Op.INDEX -> new OperatorSteps.Index(code, pc);
      case Op.SET_INDEX -> new OperatorSteps.SetIndex(code, pc);
      case Op.LOOP -> new ControlSteps.Loop(pc);
      case Op.IF_TRUTHY, Op.IF_FALSY, Op.IF_NIL, Op.IF_GIVEN -> new ControlSteps.Branch(code, pc);
      case Op.RETURN -> new Step.Finish(pc, words[pc + 1], Step.constant(code, words[pc + 1]));
      default -> new ControlSteps.Rare(pc);
    };
  }
}
