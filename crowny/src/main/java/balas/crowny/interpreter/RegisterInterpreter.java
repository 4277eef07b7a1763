package balas.crowny.interpreter;

import balas.crowny.bytecode.CrownyError;
import balas.crowny.bytecode.Handler;
import balas.crowny.bytecode.Instruction;
import balas.crowny.bytecode.Opcode;
import balas.crowny.bytecode.RegisterCode;
import balas.crowny.bytecode.StackCode;
import balas.crowny.bytecode.Translation;
import balas.crowny.value.Array;
import balas.crowny.value.None;
import balas.crowny.value.Operators;
import balas.crowny.value.Values;
import balas.crowny.value.World;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Runs register code, noting what it sees and offering each region to the JIT. */
public non-sealed class RegisterInterpreter extends Interpreter {
  public final List<RegisterCode> functions;
  private @Nullable Tier tier;

  public RegisterInterpreter(List<StackCode> program, World world) {
    super(world);
    this.functions = program.stream().map(Translation::translate).toList();
  }

  public void attach(Tier compiler) {
    tier = compiler;
  }

  @Override
  public void run() {
    RegisterCode main = functions.getFirst();
    execute(main, new Object[main.registers()], 0);
  }

  /** {@code frame} has room for the callee's registers, and starts with the arguments. */
  public Object call(Instruction call, Object[] frame, long depth) {
    return call.record(execute(functions.get(call.operand), frame, deeper(depth, call.position)));
  }

  private Object execute(RegisterCode code, Object[] frame, long depth) {
    Instruction[] instructions = code.instructions();
    Object[] constants = code.constants();
    int pc = 0;
    while (true) {
      Instruction step = instructions[pc++];
      int[] sources = step.sources;
      Object a = sources.length > 0 ? read(sources[0], frame, constants) : None.NONE;
      Object b = sources.length > 1 ? read(sources[1], frame, constants) : None.NONE;
      executed++;
      try {
        switch (step.opcode) {
          case COPY, SHIFT_LEFT, SHIFT_RIGHT, NEGATE, NOT ->
              frame[step.target] = step.opcode.applyUnary(a, step.operand);
          case INDEX -> frame[step.target] = step.record(Operators.index(a, b));
          case SET_INDEX ->
              frame[step.target] = Operators.setIndex(a, b, read(sources[2], frame, constants));
          case ARRAY, CALL, BUILTIN -> frame[step.target] = gather(step, frame, constants, depth);
          case PRINT -> print(a);
          case REGION -> pc = tier == null ? pc : tier.reach(code, pc - 1, frame, depth);
          case JUMP -> pc = step.operand;
          case JUMP_IF_NEGATIVE -> pc = Values.truth(a) < 0 ? step.operand : pc;
          case RETURN -> {
            return a;
          }
          case THROW -> throw new CrownyError(step.position, a);
          default -> frame[step.target] = step.opcode.applyBinary(a, b);
        }
      } catch (CrownyError error) {
        // Compiled code leaves to the interpreter whatever may throw to a handler of its frame.
        Handler handler =
            step.opcode == Opcode.REGION ? null : Handler.covering(code.handlers(), pc - 1);
        if (handler == null) {
          throw error;
        }
        frame[handler.local()] = error.value;
        pc = handler.end();
      }
    }
  }

  /** Runs an instruction that takes any number of inputs. */
  private Object gather(Instruction step, Object[] frame, Object[] constants, long depth) {
    boolean isCall = step.opcode == Opcode.CALL;
    Object[] values =
        new Object[isCall ? functions.get(step.operand).registers() : step.sources.length];
    for (int i = 0; i < step.sources.length; i++) {
      values[i] = read(step.sources[i], frame, constants);
    }
    if (isCall) {
      return call(step, values, depth);
    }
    return step.opcode == Opcode.ARRAY
        ? Array.of(values)
        : BUILTINS.get(step.operand).apply(world, values);
  }

  private static Object read(int source, Object[] frame, Object[] constants) {
    return source < 0 ? constants[~source] : frame[source];
  }

  @Override
  public int words() {
    return functions.stream().mapToInt(RegisterCode::words).sum();
  }

  @Override
  public String disassemble() {
    return functions.stream().map(RegisterCode::disassemble).collect(Collectors.joining());
  }
}
