package balas.crowny.interpreter;

import balas.crowny.bytecode.CrownyError;
import balas.crowny.bytecode.Handler;
import balas.crowny.bytecode.Opcode;
import balas.crowny.bytecode.StackCode;
import balas.crowny.value.Array;
import balas.crowny.value.Operators;
import balas.crowny.value.Values;
import balas.crowny.value.World;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;

/** Runs stack code in the plainest way. Every other tier must agree with it. */
public final class StackInterpreter extends Interpreter {
  private final List<StackCode> functions;

  public StackInterpreter(List<StackCode> functions, World world) {
    super(world);
    this.functions = functions;
  }

  @Override
  public void run() {
    call(functions.getFirst(), new Object[0], 0);
  }

  private Object call(StackCode code, Object[] arguments, long depth) {
    Object[] locals = Arrays.copyOf(arguments, code.locals());
    Deque<Object> stack = new ArrayDeque<>();
    int pc = 0;
    while (true) {
      StackCode.Step step = code.steps().get(pc++);
      Opcode opcode = step.opcode();
      int operand = step.operand();
      executed++;
      try {
        switch (opcode) {
          case CONSTANT -> stack.push(code.constants().get(operand));
          case LOAD -> stack.push(locals[operand]);
          case STORE -> locals[operand] = stack.pop();
          case POP -> stack.pop();
          case SET_INDEX -> {
            Object[] inputs = pop(stack, step);
            stack.push(Operators.setIndex(inputs[0], inputs[1], inputs[2]));
          }
          case ARRAY -> stack.push(Array.of(pop(stack, step)));
          case CALL ->
              stack.push(
                  call(functions.get(operand), pop(stack, step), deeper(depth, step.position())));
          case BUILTIN -> stack.push(BUILTINS.get(operand).apply(world, pop(stack, step)));
          case PRINT -> print(stack.pop());
          case REGION -> {}
          case JUMP -> pc = operand;
          case JUMP_IF_NEGATIVE -> pc = Values.truth(stack.pop()) < 0 ? operand : pc;
          case RETURN -> {
            return stack.pop();
          }
          case THROW -> throw new CrownyError(step.position(), stack.pop());
          default -> {
            Object last = stack.pop();
            stack.push(
                opcode.inputs == 1
                    ? opcode.applyUnary(last, operand)
                    : opcode.applyBinary(stack.pop(), last));
          }
        }
      } catch (CrownyError error) {
        Handler handler = Handler.covering(code.handlers(), pc - 1);
        if (handler == null) {
          throw error;
        }
        stack.clear();
        locals[handler.local()] = error.value;
        pc = handler.end();
      }
    }
  }

  private static Object[] pop(Deque<Object> stack, StackCode.Step step) {
    Object[] values = new Object[step.inputs()];
    for (int i = values.length - 1; i >= 0; i--) {
      values[i] = stack.pop();
    }
    return values;
  }

  @Override
  public int words() {
    return functions.stream().mapToInt(StackCode::words).sum();
  }

  @Override
  public String disassemble() {
    return functions.stream().map(StackCode::disassemble).collect(Collectors.joining());
  }
}
