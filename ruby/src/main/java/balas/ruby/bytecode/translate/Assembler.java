package balas.ruby.bytecode.translate;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.FieldHint;
import balas.ruby.bytecode.Handler;
import balas.ruby.bytecode.LastUses;
import balas.ruby.bytecode.Mark;
import balas.ruby.bytecode.Opcode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Collects the instructions and tables of one {@link Code}. Temporaries are handed out as a stack.
 */
final class Assembler {
  private final List<Object> constants = new ArrayList<>();
  private final Map<Object, Integer> constantIndex = new HashMap<>();
  private final List<Object> sites = new ArrayList<>();
  private final List<Handler> handlers = new ArrayList<>();
  private final List<Integer> lines = new ArrayList<>();
  private final List<Mark> marks = new ArrayList<>();
  private int[] instructions = new int[64];
  private int length;
  private int line;
  private int recordedLine = Integer.MIN_VALUE;
  private int firstTemporary;
  private int nextTemporary;
  private int registerCount;

  /** Call once the locals are known. */
  void reserveLocals(int count) {
    firstTemporary = Code.FIRST_LOCAL + count;
    nextTemporary = firstTemporary;
    registerCount = firstTemporary;
  }

  int position() {
    return length;
  }

  void setLine(int newLine) {
    line = newLine;
  }

  int temporary() {
    registerCount = Math.max(registerCount, nextTemporary + 1);
    return nextTemporary++;
  }

  boolean isTemporary(int operand) {
    return operand >= firstTemporary;
  }

  int mark() {
    return nextTemporary;
  }

  void release(int mark) {
    nextTemporary = mark;
  }

  int constant(Object value) {
    Integer index = constantIndex.get(value);
    if (index == null) {
      index = constants.size();
      constants.add(value);
      constantIndex.put(value, index);
    }
    return ~index;
  }

  int site(Object info) {
    sites.add(info);
    return sites.size() - 1;
  }

  void emit(Opcode opcode, int... operands) {
    if (line != recordedLine) {
      recordedLine = line;
      lines.add(length);
      lines.add(line);
    }
    append(opcode.ordinal());
    for (int operand : operands) {
      append(operand);
    }
  }

  /** Ends an instruction with its variable operands. */
  void emitList(int[] operands) {
    append(operands.length);
    for (int operand : operands) {
      append(operand);
    }
  }

  void jump(Label target) {
    emit(Opcode.JUMP);
    refer(target);
  }

  /** Only forwards: a backward jump is always a plain one. */
  void branch(Opcode opcode, int operand, Label target) {
    emit(opcode, operand);
    refer(target);
    append(site(NIL));
  }

  void addMark(Mark.Kind kind, int markedLine) {
    marks.add(new Mark(kind, length, markedLine));
  }

  /** A statement that emitted nothing loses its mark here, which other paths would now reach. */
  void bind(Label label) {
    while (!label.references.isEmpty()
        && !marks.isEmpty()
        && marks.getLast().pc() == length
        && marks.getLast().kind() == Mark.Kind.STATEMENT) {
      marks.removeLast();
    }
    label.position = length;
    for (int reference : label.references) {
      instructions[reference] = length;
    }
  }

  /** A label that later code may jump back to. */
  Label loopHead() {
    Label head = new Label();
    bind(head);
    emit(Opcode.LOOP);
    return head;
  }

  void addHandler(Handler handler) {
    handlers.add(handler);
  }

  Code finish(Code.Origin origin, Scope scope, List<FieldHint> hints) {
    int[] lineTable = Calls.toArray(lines);
    int[] words = Arrays.copyOf(instructions, length);
    Handler[] handlerTable = handlers.toArray(new Handler[0]);
    return new Code(
        origin,
        scope.parameters,
        words,
        constants.toArray(),
        sites.toArray(),
        handlerTable,
        lineTable,
        LastUses.of(words, Code.FIRST_LOCAL + scope.names.size(), handlerTable),
        List.copyOf(marks),
        List.copyOf(scope.names),
        List.copyOf(hints),
        registerCount,
        scope.traits);
  }

  private void refer(Label target) {
    target.references.add(length);
    append(target.position);
  }

  private void append(int word) {
    if (length == instructions.length) {
      instructions = Arrays.copyOf(instructions, 2 * length);
    }
    instructions[length++] = word;
  }
}
