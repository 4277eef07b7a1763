package balas.crowny.syntax;

import balas.crowny.bytecode.Handler;
import balas.crowny.bytecode.Opcode;
import balas.crowny.bytecode.Position;
import balas.crowny.bytecode.StackCode;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Collects the code of one function, and knows its names. */
final class CodeWriter {
  /** A local, or if {@code literal} is present, a constant that needs none. */
  record Variable(int local, boolean assignable, @Nullable Object literal) {}

  final List<Handler> handlers = new ArrayList<>();
  private final Tokens tokens;
  private final List<StackCode.Step> steps = new ArrayList<>();
  private final Map<Object, Integer> constants = new LinkedHashMap<>();
  private final Deque<Map<String, Variable>> scopes = new ArrayDeque<>();
  private int used;
  private int locals;

  CodeWriter(Tokens tokens) {
    this.tokens = tokens;
  }

  StackCode finish(String name) {
    return new StackCode(name, locals, steps, List.copyOf(constants.keySet()), handlers);
  }

  void inScope(Runnable body) {
    int before = used;
    scopes.push(new HashMap<>());
    body.run();
    scopes.pop();
    used = before;
  }

  int newLocal() {
    locals = Math.max(locals, used + 1);
    return used++;
  }

  int declare(String name, boolean assignable) {
    int local = newLocal();
    scopes.getFirst().put(name, new Variable(local, assignable, null));
    return local;
  }

  void declareLiteral(String name, Object literal) {
    scopes.getFirst().put(name, new Variable(-1, false, literal));
  }

  @Nullable Variable find(String name) {
    for (Map<String, Variable> scope : scopes) {
      if (scope.containsKey(name)) {
        return scope.get(name);
      }
    }
    return null;
  }

  int here() {
    return steps.size();
  }

  int emit(Opcode opcode) {
    return emit(opcode, 0);
  }

  int emit(Opcode opcode, int operand) {
    return emit(opcode, operand, opcode.inputs, tokens.position());
  }

  int emit(Opcode opcode, int operand, int inputs, Position position) {
    steps.add(new StackCode.Step(opcode, operand, inputs, position));
    return steps.size() - 1;
  }

  void constant(Object value) {
    constants.putIfAbsent(value, constants.size());
    emit(Opcode.CONSTANT, Objects.requireNonNull(constants.get(value)));
  }

  /** Points the instruction at {@code pc} to the next one to be emitted. */
  void land(int pc) {
    StackCode.Step step = steps.get(pc);
    steps.set(pc, new StackCode.Step(step.opcode(), here(), step.inputs(), step.position()));
  }

  StackCode.Step step(int pc) {
    return steps.get(pc);
  }

  StackCode.Step retract() {
    return steps.removeLast();
  }

  /** The value of the expression just emitted, if it is a constant. */
  @Nullable Object lastConstant() {
    StackCode.Step last = steps.getLast();
    return last.opcode() == Opcode.CONSTANT
        ? constants.keySet().stream().skip(last.operand()).findFirst().orElseThrow()
        : null;
  }
}
