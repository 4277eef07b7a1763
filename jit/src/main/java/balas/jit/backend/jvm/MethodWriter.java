package balas.jit.backend.jvm;

import balas.jit.ir.Block;
import balas.jit.ir.Callee;
import balas.jit.ir.Condition;
import balas.jit.ir.Construction;
import balas.jit.ir.Exit;
import balas.jit.ir.Graph;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.ir.Operation;
import balas.jit.ir.Types;
import java.lang.classfile.ClassBuilder;
import java.lang.classfile.ClassFile;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.Label;
import java.lang.classfile.Opcode;
import java.lang.classfile.TypeKind;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes the code of one graph. A check that the JVM can make itself, such as a cast or an exact
 * addition, is left to it, with the exit as the handler: that is short, and free until it fails.
 */
final class MethodWriter {
  private static final ClassDesc STORES = Descriptors.of(Stores.class);

  private final CodeBuilder code;
  private final UnitClass unit;
  private final Graph graph;
  private final Schedule schedule;
  private final ExitStubs exits;
  private final Effort effort;
  private final Label[] labels;
  private int line;

  private MethodWriter(
      CodeBuilder code, UnitClass unit, Graph graph, Schedule schedule, Effort effort) {
    this.effort = effort;
    this.code = code;
    this.unit = unit;
    this.graph = graph;
    this.schedule = schedule;
    this.exits = new ExitStubs(code, unit, graph);
    this.labels = new Label[graph.blockCount()];
    graph.blocks().forEach(block -> labels[block.id] = code.newLabel());
  }

  static void write(
      ClassBuilder builder, UnitClass unit, JvmBackend.Function function, Effort effort) {
    Graph graph = function.graph();
    Schedule schedule = new Schedule(graph);
    builder.withMethodBody(
        function.methodName(),
        function.type(),
        ClassFile.ACC_PUBLIC,
        code -> {
          if (effort == Effort.QUICK) {
            Priming.writeWayOut(code, graph.resultType);
          }
          new MethodWriter(code, unit, graph, schedule, effort).writeBlocks();
        });
  }

  private void writeBlocks() {
    code.lineNumber(0);
    List<Block> blocks = graph.blocks();
    for (int i = 0; i < blocks.size(); i++) {
      Block block = blocks.get(i);
      Label start = labels[block.id];
      code.labelBinding(start);
      List<Node> statements = schedule.statementsOf(block);
      for (Node node : statements.subList(0, statements.size() - 1)) {
        start = block.end().operation == Operation.CATCH ? code.newBoundLabel() : start;
        writeStatement(node);
      }
      writeEnd(block, start, i + 1 < blocks.size() ? blocks.get(i + 1) : null);
    }
    exits.write(graph, this::load);
  }

  private void writeStatement(Node node) {
    compute(node);
    if (schedule.isUsed(node)) {
      code.storeLocal(Descriptors.kind(node.type), schedule.slotOf(node));
    } else if (node.type != void.class) {
      code.with(
          java.lang.classfile.instruction.StackInstruction.of(
              Descriptors.kind(node.type).slotSize() == 2 ? Opcode.POP2 : Opcode.POP));
    }
  }

  private void writeEnd(Block block, Label lastStatement, @Nullable Block next) {
    Node end = block.end();
    switch (end.operation) {
      case JUMP -> movePhis(block);
      case CATCH ->
          code.exceptionCatchAll(
              lastStatement, code.newBoundLabel(), labels[block.successors.get(1).id]);
      case BRANCH -> jumpIf(end.input(0), false, labels[block.successors.get(1).id]);
      case EXIT -> code.goto_(exits.labelFor(Objects.requireNonNull(end.exit()), false));
      case RETURN -> {
        load(end.input(0));
        code.return_(Descriptors.kind(graph.resultType));
      }
      default -> {
        load(end.input(0));
        code.athrow();
      }
    }
    if (!block.successors.isEmpty() && block.successors.getFirst() != next) {
      code.goto_(labels[block.successors.getFirst().id]);
    }
  }

  /** The operand stack makes the moves parallel. */
  private void movePhis(Block block) {
    List<Node> phis = block.successors.getFirst().phis;
    Node[] values = Schedule.operands(block.end(), block);
    Deque<Node> targets = new ArrayDeque<>();
    for (int i = 0; i < values.length; i++) {
      if (values[i].isConstant()
          || schedule.isNested(values[i])
          || schedule.slotOf(values[i]) != schedule.slotOf(phis.get(i))) {
        load(values[i]);
        targets.push(phis.get(i));
      }
    }
    targets.forEach(phi -> code.storeLocal(Descriptors.kind(phi.type), schedule.slotOf(phi)));
  }

  private void load(Node node) {
    if (node.isConstant()) {
      loadConstant(node);
    } else if (schedule.isNested(node)) {
      compute(node);
    } else {
      code.loadLocal(Descriptors.kind(node.type), schedule.slotOf(node));
    }
  }

  private void loadConstant(Node node) {
    Object value = node.detail();
    if (value == null) {
      code.aconst_null();
    } else if (!node.type.isPrimitive()) {
      unit.loadConstant(code, value);
    } else if (value instanceof Boolean truth) {
      code.loadConstant(truth ? 1 : 0);
    } else {
      code.loadConstant((java.lang.constant.ConstantDesc) value);
    }
  }

  /** Leaves the node's value, if it has one, on the stack. */
  private void compute(Node node) {
    switch (node.operation) {
      case CAUGHT -> {}
      case GUARD ->
          jumpIf(node.input(0), false, exits.labelFor(Objects.requireNonNull(node.exit()), false));
      case CHECK_VALID -> {
        unit.loadValidity(code);
        code.ifeq(exits.labelFor(Objects.requireNonNull(node.exit()), false));
      }
      case COMPARE -> {
        Label no = code.newLabel();
        Label done = code.newLabel();
        compare(node, false, no);
        code.iconst_1().goto_(done).labelBinding(no).iconst_0().labelBinding(done);
      }
      case NEW -> construct(node);
      case FILLED_ARRAY -> fillArray(node);
      default -> {
        loadInputs(node);
        Exit exit = node.exit();
        if (exit == null) {
          apply(node);
        } else {
          Label start = code.newBoundLabel();
          apply(node);
          code.exceptionCatch(
              start,
              code.newBoundLabel(),
              exits.labelFor(exit, true),
              Descriptors.of(RuntimeException.class));
        }
      }
    }
  }

  private void construct(Node node) {
    Construction how = node.detail(Construction.class);
    Class<?>[] parameters = how.constructor().getParameterTypes();
    code.new_(Descriptors.of(node.type)).dup();
    for (int i = 0; i < parameters.length; i++) {
      load(node.input(i));
    }
    code.invokespecial(
        Descriptors.of(node.type),
        ConstantDescs.INIT_NAME,
        Descriptors.method(void.class, parameters));
    for (int i = parameters.length; i < node.inputs().length; i++) {
      code.dup();
      load(node.input(i));
      access(Opcode.PUTFIELD, how.assigned().get(i - parameters.length));
    }
  }

  private void fillArray(Node node) {
    Node[] elements = node.inputs();
    int filled = storesByCalls(node.type) ? Math.min(elements.length, Stores.AT_ONCE) : 0;
    code.loadConstant(elements.length);
    if (filled == 0) {
      newArray(node.type.getComponentType());
    } else {
      Class<?>[] parameters = new Class<?>[filled + 1];
      Arrays.fill(parameters, Object.class);
      parameters[0] = int.class;
      Arrays.stream(elements, 0, filled).forEach(this::load);
      code.invokestatic(STORES, "make", Descriptors.method(node.type, parameters));
    }
    for (int i = filled; i < elements.length; i++) {
      if (!elements[i].isConstant() || elements[i].detail() != null) {
        code.dup().loadConstant(i);
        load(elements[i]);
        storeElement(node.type);
      }
    }
  }

  private boolean storesByCalls(Class<?> array) {
    return effort == Effort.QUICK && array == Object[].class;
  }

  private void storeElement(Class<?> array) {
    if (storesByCalls(array)) {
      code.invokestatic(
          STORES, "put", Descriptors.method(void.class, array, int.class, Object.class));
    } else {
      code.arrayStore(TypeKind.from(array.getComponentType()));
    }
  }

  private void loadInputs(Node node) {
    for (Node input : node.inputs()) {
      load(input);
    }
  }

  private void apply(Node node) {
    ClassDesc type = Descriptors.of(node.type);
    switch (node.operation) {
      case ADD -> arithmetic(node, Opcode.IADD, Opcode.LADD, Opcode.DADD);
      case SUBTRACT -> arithmetic(node, Opcode.ISUB, Opcode.LSUB, Opcode.DSUB);
      case MULTIPLY -> arithmetic(node, Opcode.IMUL, Opcode.LMUL, Opcode.DMUL);
      case NEGATE -> arithmetic(node, Opcode.INEG, Opcode.LNEG, Opcode.DNEG);
      case AND -> arithmetic(node, Opcode.IAND, Opcode.LAND, Opcode.NOP);
      case OR -> arithmetic(node, Opcode.IOR, Opcode.LOR, Opcode.NOP);
      case XOR -> arithmetic(node, Opcode.IXOR, Opcode.LXOR, Opcode.NOP);
      case SHIFT_LEFT -> arithmetic(node, Opcode.ISHL, Opcode.LSHL, Opcode.NOP);
      case SHIFT_RIGHT -> arithmetic(node, Opcode.ISHR, Opcode.LSHR, Opcode.NOP);
      case DIVIDE -> code.ddiv();
      case NOT -> code.iconst_1().ixor();
      case CONVERT ->
          code.conversion(Descriptors.kind(node.input(0).type), Descriptors.kind(node.type));
      case REINTERPRET ->
          callStatic(
              Double.class,
              node.type == long.class ? "doubleToRawLongBits" : "longBitsToDouble",
              node);
      case INSTANCE_OF -> code.instanceOf(Descriptors.of(node.detail(Class.class)));
      case BOX -> callStatic(node.type, "valueOf", node);
      case UNBOX ->
          code.invokevirtual(
              Descriptors.of(Types.boxed(node.type)),
              node.type.getName() + "Value",
              MethodTypeDesc.of(type));
      case ARRAY_LENGTH -> code.arraylength();
      case NARROW, CAST -> code.checkcast(type);
      case ADD_EXACT -> callStatic(Math.class, "addExact", node);
      case SUBTRACT_EXACT -> callStatic(Math.class, "subtractExact", node);
      case MULTIPLY_EXACT -> callStatic(Math.class, "multiplyExact", node);
      case FLOOR_DIVIDE -> callStatic(Math.class, "floorDivExact", node);
      case FLOOR_MODULO -> callStatic(Math.class, "floorMod", node);
      case CHECK_INDEX -> callStatic(Objects.class, "checkIndex", node);
      case LOAD_FIELD -> access(Opcode.GETFIELD, node.detail(Member.class));
      case STORE_FIELD -> access(Opcode.PUTFIELD, node.detail(Member.class));
      case LOAD_ELEMENT -> code.arrayLoad(TypeKind.from(node.type));
      case STORE_ELEMENT -> storeElement(node.input(0).type);
      case NEW_ARRAY -> newArray(node.type.getComponentType());
      case CALL -> call(node);
      default -> throw new IllegalStateException("no code for " + node.operation);
    }
  }

  private void arithmetic(Node node, Opcode onInts, Opcode onLongs, Opcode onDoubles) {
    code.with(
        java.lang.classfile.instruction.OperatorInstruction.of(
            node.type == long.class ? onLongs : node.type == double.class ? onDoubles : onInts));
  }

  private void callStatic(Class<?> owner, String name, Node node) {
    Class<?>[] parameters = new Class<?>[node.inputs().length];
    Arrays.setAll(parameters, i -> node.input(i).type);
    code.invokestatic(Descriptors.of(owner), name, Descriptors.method(node.type, parameters));
  }

  private void access(Opcode opcode, Member field) {
    code.fieldAccess(
        opcode, Descriptors.of(field.owner()), field.name(), Descriptors.of(field.type()));
  }

  private void newArray(Class<?> element) {
    if (element.isPrimitive()) {
      code.newarray(TypeKind.from(element));
    } else {
      code.anewarray(Descriptors.of(element));
    }
  }

  private void call(Node node) {
    Object position = node.position();
    if (position != null && !position.equals(unit.positions.get(line))) {
      line = unit.positions.size();
      unit.positions.add(position);
      code.lineNumber(line);
    }
    Callee callee = node.detail(Callee.class);
    Method method = callee.method();
    boolean onInterface = method.getDeclaringClass().isInterface();
    boolean onThis = !callee.isStatic() && node.input(0) == graph.parameters.getFirst();
    code.invoke(
        callee.isStatic()
            ? Opcode.INVOKESTATIC
            : onInterface ? Opcode.INVOKEINTERFACE : Opcode.INVOKEVIRTUAL,
        onThis ? unit.self : Descriptors.of(method.getDeclaringClass()),
        method.getName(),
        Descriptors.method(method.getReturnType(), method.getParameterTypes()),
        onInterface);
  }

  private void jumpIf(Node condition, boolean wanted, Label target) {
    if (schedule.isNested(condition) && condition.operation == Operation.NOT) {
      jumpIf(condition.input(0), !wanted, target);
    } else if (schedule.isNested(condition) && condition.operation == Operation.COMPARE) {
      compare(condition, wanted, target);
    } else if (schedule.isNested(condition)
        && (condition.operation == Operation.AND || condition.operation == Operation.OR)
        && canSkip(condition.input(1))) {
      boolean decisive = condition.operation == Operation.OR;
      Label past = code.newLabel();
      jumpIf(condition.input(0), decisive, decisive == wanted ? target : past);
      jumpIf(condition.input(1), wanted, target);
      code.labelBinding(past);
    } else {
      load(condition);
      code.branch(wanted ? Opcode.IFNE : Opcode.IFEQ, target);
    }
  }

  private boolean canSkip(Node node) {
    return !schedule.isNested(node)
        || (node.isDroppable() && Arrays.stream(node.inputs()).allMatch(this::canSkip));
  }

  private void compare(Node node, boolean wanted, Label target) {
    Condition condition = node.detail(Condition.class);
    Class<?> type = node.input(0).type;
    loadInputs(node);
    if (!type.isPrimitive()) {
      code.branch(
          (condition == Condition.EQUAL) == wanted ? Opcode.IF_ACMPEQ : Opcode.IF_ACMPNE, target);
      return;
    } else if (type == long.class) {
      code.lcmp();
    } else if (type == double.class
        && (condition == Condition.LESS || condition == Condition.LESS_EQUAL)) {
      // NaN must come out on the side where the condition fails.
      code.dcmpg();
    } else if (type == double.class) {
      code.dcmpl();
    }
    boolean pair = type != long.class && type != double.class;
    boolean less = condition.holds(true, false, false) == wanted;
    boolean equal = condition.holds(false, true, false) == wanted;
    boolean greater = condition.holds(false, false, true) == wanted;
    String test =
        less ? (equal ? "LE" : greater ? "NE" : "LT") : greater ? (equal ? "GE" : "GT") : "EQ";
    code.branch(Opcode.valueOf((pair ? "IF_ICMP" : "IF") + test), target);
  }
}
