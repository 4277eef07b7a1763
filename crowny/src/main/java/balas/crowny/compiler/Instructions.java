package balas.crowny.compiler;

import static balas.jit.ir.Callee.Access.READS;
import static balas.jit.ir.Callee.Access.WRITES;

import balas.crowny.bytecode.Instruction;
import balas.crowny.bytecode.Kind;
import balas.crowny.bytecode.Opcode;
import balas.crowny.interpreter.Interpreter;
import balas.crowny.interpreter.RegisterInterpreter;
import balas.crowny.value.Array;
import balas.crowny.value.Builtin;
import balas.crowny.value.Integers;
import balas.crowny.value.Operators;
import balas.crowny.value.Trit;
import balas.crowny.value.Values;
import balas.crowny.value.World;
import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Emitter;
import balas.jit.ir.LinksTo;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.tiering.ExitReason;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;

/** Builds the instructions that yield a value: inline for known kinds, and otherwise as calls. */
@LinksTo({
  Array.class,
  Builtin.class,
  Compiled.class,
  Interpreter.class,
  Opcode.class,
  Operators.class,
  RegisterInterpreter.class,
  Specialization.class,
  Trit.class,
  Values.class
})
final class Instructions {

  private final GraphBuilder builder;
  private final Emitter out;
  private final Arithmetic arithmetic;
  private final RegisterInterpreter interpreter;

  Instructions(GraphBuilder builder) {
    this.builder = builder;
    this.out = builder.out;
    this.arithmetic = builder.arithmetic;
    this.interpreter = builder.jit.interpreter;
  }

  void print(Value value) {
    out.call(Links.Interpreter.print(WRITES), out.constant(interpreter), arithmetic.box(value));
  }

  Value compute(int pc) {
    Instruction step = builder.typing.extent.at(pc);
    List<Value> inputs = Arrays.stream(step.sources).mapToObj(builder::read).toList();
    Kind kind = Objects.requireNonNull(builder.typing.result(pc));
    return switch (step.opcode) {
      case INDEX -> index(pc, step, kind, inputs.get(0), inputs.get(1));
      case SET_INDEX -> setIndex(pc, step, inputs.get(0), inputs.get(1), inputs.get(2));
      case ARRAY ->
          new Value(kind, out.call(Links.Array.of(WRITES), boxAll(inputs, inputs.size())));
      case CALL -> call(pc, step, kind, inputs);
      case BUILTIN -> builtin(Interpreter.BUILTINS.get(step.operand), kind, inputs);
      case NOT -> arithmetic.not(inputs.getFirst());
      case AND, OR -> arithmetic.logic(step.opcode == Opcode.AND, inputs.get(0), inputs.get(1));
      default ->
          kind.isScalar() && areScalars(inputs)
              ? onScalars(step, inputs.getFirst(), inputs.getLast())
              : arithmetic.unbox(generic(step, inputs), kind);
    };
  }

  private Value onScalars(Instruction step, Value a, Value b) {
    return switch (step.opcode) {
      case COPY -> a;
      case NEGATE -> arithmetic.negate(a);
      case SHIFT_LEFT, SHIFT_RIGHT ->
          arithmetic.binary(
              step.opcode == Opcode.SHIFT_LEFT ? Opcode.MULTIPLY : Opcode.DIVIDE,
              a,
              arithmetic.constant(Integers.powerOfThree(step.operand)));
      case EQUAL, NOT_EQUAL, LESS, LESS_EQUAL, GREATER, GREATER_EQUAL ->
          arithmetic.compare(Condition.valueOf(step.opcode.name()), a, b);
      default -> arithmetic.binary(step.opcode, a, b);
    };
  }

  private Node generic(Instruction step, List<Value> inputs) {
    Node opcode = out.constant(step.opcode);
    Node first = arithmetic.box(inputs.getFirst());
    return inputs.size() == 1
        ? out.call(Links.Opcode.applyUnary(WRITES), opcode, first, out.constant(step.operand))
        : out.call(Links.Opcode.applyBinary(WRITES), opcode, first, arithmetic.box(inputs.get(1)));
  }

  private Value index(int pc, Instruction step, Kind kind, Value array, Value index) {
    if (index.kind() != Kind.INTEGER || !kind.isNumber()) {
      return expect(pc, step, kind, generic(step, List.of(array, index)));
    } else if (array.kind().isArray()) {
      return new Value(kind, out.loadElement(array.node(), checked(pc, step, array, index)));
    }
    boolean integer = kind == Kind.INTEGER;
    Node subject = arithmetic.box(array);
    builder.require(
        out.call(
            integer ? Links.Array.hasInteger(READS) : Links.Array.hasFloat(READS),
            subject,
            index.node()),
        pc,
        new Resumption.Cause(ExitReason.TYPE, step));
    return new Value(
        kind,
        out.call(
            integer ? Links.Array.integerAt(READS) : Links.Array.floatAt(READS),
            subject,
            index.node()));
  }

  private Value setIndex(int pc, Instruction step, Value array, Value index, Value element) {
    boolean typed = index.kind() == Kind.INTEGER && element.kind().isNumber();
    if (typed && array.node().type == element.node().type.arrayType()) {
      out.storeElement(array.node(), checked(pc, step, array, index), element.node());
      return array;
    }
    Node subject = arithmetic.box(array);
    Callee unboxed =
        element.kind() == Kind.INTEGER
            ? Links.Array.withInteger(WRITES)
            : Links.Array.withFloat(WRITES);
    return new Value(
        Kind.ANY,
        typed
            ? out.call(unboxed, subject, index.node(), element.node())
            : out.call(
                Links.Operators.setIndex(WRITES),
                subject,
                arithmetic.box(index),
                arithmetic.box(element)));
  }

  private Node checked(int pc, Instruction step, Value array, Value index) {
    Node inside =
        out.check(
            Operation.CHECK_INDEX,
            long.class,
            () -> builder.exit(pc, new Resumption.Cause(ExitReason.BOUNDS, step)),
            index.node(),
            Objects.requireNonNull(array.size()));
    return out.convert(inside, int.class);
  }

  private Value builtin(Builtin builtin, Kind kind, List<Value> inputs) {
    if (kind.isScalar() && areScalars(inputs)) {
      return new Value(kind, arithmetic.builtin(builtin, inputs.getFirst(), inputs.getLast()));
    } else if (builtin == Builtin.LENGTH) {
      Node size = inputs.getFirst().size();
      return new Value(
          kind,
          size != null ? size : out.call(Links.Values.length(READS), inputs.getFirst().node()));
    }
    Node arguments = boxAll(inputs, inputs.size());
    Node world = out.narrow(out.constant(interpreter.world), World.class);
    return arithmetic.unbox(
        out.call(Links.Builtin.apply(WRITES), out.constant(builtin), world, arguments), kind);
  }

  private Value call(int pc, Instruction step, Kind kind, List<Value> inputs) {
    Specialization callee = builder.typing.callee(pc);
    if (callee == null) {
      Node frame = boxAll(inputs, interpreter.functions.get(step.operand).registers());
      Node result =
          out.call(
              Links.RegisterInterpreter.call(WRITES),
              out.constant(interpreter),
              out.constant(step),
              frame,
              builder.depth());
      return expect(pc, step, kind, result);
    }
    Resumption.Cause cause = new Resumption.Cause(ExitReason.TARGET, step);
    builder.require(
        out.compare(Condition.LESS, builder.depth(), out.constant(Interpreter.MAX_DEPTH)),
        pc,
        cause);
    Node inlined = builder.inline(pc, callee, inputs, kind);
    if (inlined != null) {
      return new Value(kind, inlined);
    }
    int width = Compiled.width(inputs.size());
    Node[] arguments = new Node[2 + width];
    Arrays.fill(arguments, out.constant(0L));
    arguments[0] = receiver(callee);
    arguments[1] = arithmetic.plus(builder.depth(), 1);
    for (int i = 0; i < inputs.size(); i++) {
      arguments[2 + i] = arithmetic.toBits(inputs.get(i));
    }
    Node bits =
        out.call(
            switch (width) {
              case 1 -> Links.Compiled.call1(READS);
              case 2 -> Links.Compiled.call2(READS);
              case 4 -> Links.Compiled.call4(READS);
              default -> Links.Compiled.call8(READS);
            },
            arguments);
    builder.require(
        out.compare(Condition.NOT_EQUAL, bits, out.constant(Compiled.FAILED)), pc, cause);
    return arithmetic.fromBits(bits, kind);
  }

  private Node receiver(Specialization callee) {
    if (builder.forNative) {
      return out.constant(callee);
    } else if (callee == builder.root().self) {
      return builder.parameter(0);
    }
    builder.jit.needOnJvm(callee);
    return out.load(out.constant(callee), Links.Specialization.code());
  }

  /** Bets on the kind of a result. The instruction has had its effects, so an exit is past it. */
  private Value expect(int pc, Instruction step, Kind kind, Node result) {
    if (kind != Kind.ANY) {
      builder.write(step.target, new Value(Kind.ANY, result));
      builder.require(
          out.instanceOf(result, kind == Kind.INTEGER ? Long.class : Double.class),
          pc + 1,
          new Resumption.Cause(ExitReason.TYPE, step));
    }
    return arithmetic.unbox(result, kind);
  }

  private Node boxAll(List<Value> values, int length) {
    Node array = out.emit(Operation.NEW_ARRAY, Object[].class, null, out.constant(length));
    for (int i = 0; i < values.size(); i++) {
      out.storeElement(array, out.constant(i), arithmetic.box(values.get(i)));
    }
    return array;
  }

  private static boolean areScalars(List<Value> values) {
    return values.stream().allMatch(value -> value.kind().isScalar());
  }
}
