package balas.ruby.bytecode.translate;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.FieldHint;
import balas.ruby.bytecode.Mark;
import balas.ruby.bytecode.Opcode;
import balas.ruby.bytecode.Probe;
import balas.ruby.literal.RubySymbol;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ruby_lang.prism.Nodes;
import org.ruby_lang.prism.Nodes.Node;

/**
 * The translation of one body, and the vocabulary that the parts of the grammar share.
 *
 * <p>Translating an expression gives an operand. A hint says where the value is wanted: a register,
 * {@link #ANY}, or {@link #DISCARD}. A named local given as a hint is written only by the last
 * instruction, since the expression may still read it.
 */
final class Unit {
  static final int ANY = Integer.MIN_VALUE;
  static final int DISCARD = Integer.MIN_VALUE + 1;

  final SourceFile file;
  final Scope scope;
  final Code.Origin origin;
  final Assembler out = new Assembler();
  final List<FieldHint> fieldHints = new ArrayList<>();
  final Regions regions = new Regions(this);
  final Calls calls = new Calls(this);
  final Control control = new Control(this);
  final Literals literals = new Literals(this);
  final Assignments assignments = new Assignments(this);

  /** Whether this is the body of {@code ->}, which is a lambda however it is called. */
  boolean lambdaLiteral;

  /** The line of the latest statement. Others that start on it count as the same one. */
  int statementLine = Integer.MIN_VALUE;

  private final Expressions expressions = new Expressions(this);

  Unit(SourceFile file, Scope scope, String label, int line) {
    this.file = file;
    this.scope = scope;
    this.origin = new Code.Origin(scope.kind, label, file.path(), line, file.encoding());
    out.setLine(line);
    if (file.core()) {
      scope.traits |= Code.Trait.CORE.bit();
    }
  }

  Unit inner(Code.Kind kind, String label, Node at) {
    return inner(kind, label, at.startOffset);
  }

  Unit inner(Code.Kind kind, String label, int offset) {
    return new Unit(
        file, new Scope(kind, kind == Code.Kind.BLOCK ? scope : null), label, file.lineOf(offset));
  }

  void declareLocals(byte[][] names) {
    for (byte[] name : names) {
      scope.declare(file.symbol(name));
    }
    out.reserveLocals(scope.names.size());
  }

  /** Ends the code for {@code whole} with the value of {@code body}. */
  Code finish(Node whole, @Nullable Node body) {
    mark(Mark.Kind.BODY, origin.line());
    if (file.probes() instanceof ProbePlan plan) {
      count(Helper.COUNT_CALL, plan.entering(whole));
    }
    control.startBody(body);
    return finishWith(whole, value(body));
  }

  Code finishWith(Node whole, int result) {
    out.setLine(file.lineOf(Math.max(whole.startOffset, whole.endOffset() - 1)));
    out.emit(Opcode.RETURN, result);
    Code code = out.finish(origin, scope, fieldHints);
    if (file.watcher() instanceof Provenance watcher) {
      watcher.finished(this, whole, code);
    }
    return code;
  }

  void mark(Mark.Kind kind, int line) {
    if (!file.core()) {
      out.addMark(kind, line);
    }
  }

  void markStatement(Node node) {
    int line = file.lineOf(node.startOffset);
    if (line != statementLine
        && !(node instanceof Nodes.BeginNode)
        && !(node instanceof Nodes.ParenthesesNode)) {
      statementLine = line;
      mark(Mark.Kind.STATEMENT, line);
    }
  }

  void probe(Node node) {
    if (file.probes() instanceof ProbePlan plan) {
      count(Helper.COUNT_RUN, plan.before(node));
    }
  }

  /** Counts one of the ways out of a construct, as {@link ProbePlan#taking} numbers them. */
  void probe(Node construct, int way) {
    if (file.probes() instanceof ProbePlan plan) {
      count(Helper.COUNT_RUN, plan.taking(construct, way));
    }
  }

  boolean hasProbedWays(Node construct) {
    return file.probes() instanceof ProbePlan plan && plan.taking(construct, 0) != null;
  }

  private void count(Helper helper, @Nullable Probe probe) {
    if (probe != null) {
      int mark = out.mark();
      primitive(ANY, helper, constant(probe));
      out.release(mark);
    }
  }

  int value(@Nullable Node node) {
    return value(node, ANY);
  }

  int value(@Nullable Node node, int hint) {
    if (node == null) {
      return nil();
    }
    int mark = out.mark();
    at(node);
    probe(node);
    int start = out.position();
    int result = expressions.translate(node, hint);
    if (file.watcher() instanceof Provenance watcher) {
      watcher.translated(this, node, start);
    }
    out.release(hint != DISCARD && result >= mark ? result + 1 : mark);
    return result;
  }

  void effect(@Nullable Node node) {
    value(node, DISCARD);
  }

  /** {@code target} is a register or {@link #DISCARD}. */
  void into(@Nullable Node node, int target) {
    int mark = out.mark();
    move(target, value(node, target));
    out.release(mark);
  }

  /** The value in a place that later code cannot change. */
  int stable(@Nullable Node node) {
    return stabilize(value(node));
  }

  int stabilize(int operand) {
    return operand <= Code.SELF || out.isTemporary(operand) ? operand : copy(operand);
  }

  int copy(int operand) {
    int copy = out.temporary();
    move(copy, operand);
    return copy;
  }

  /** Evaluates in order, protecting each value from the assignments that follow it. */
  int[] values(List<? extends Node> nodes) {
    int lastActive = nodes.size() - 1;
    while (lastActive >= 0 && isInert(nodes.get(lastActive))) {
      lastActive--;
    }
    int[] operands = new int[nodes.size()];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = i < lastActive ? stable(nodes.get(i)) : value(nodes.get(i));
    }
    return operands;
  }

  /** Whether evaluating the node can neither run code nor assign. */
  static boolean isInert(@Nullable Node node) {
    return node == null
        || node instanceof Nodes.LocalVariableReadNode
        || node instanceof Nodes.IntegerNode
        || node instanceof Nodes.InstanceVariableReadNode
        || node instanceof Nodes.FloatNode
        || node instanceof Nodes.SymbolNode
        || node instanceof Nodes.StringNode
        || node instanceof Nodes.NilNode
        || node instanceof Nodes.TrueNode
        || node instanceof Nodes.FalseNode
        || node instanceof Nodes.SelfNode
        || node instanceof Nodes.BlockNode;
  }

  void move(int target, int source) {
    if (target != DISCARD && target != source) {
      out.emit(Opcode.MOVE, target, source);
    }
  }

  /** A register for a result that one instruction writes. */
  int target(int hint) {
    return hint >= 0 ? hint : out.temporary();
  }

  /** A place for a result that several branches write, or {@link #DISCARD}. */
  int joint(int hint) {
    return hint == DISCARD || out.isTemporary(hint) ? hint : out.temporary();
  }

  /** The operand for what {@link #joint} gave. */
  int joined(int joint) {
    return joint == DISCARD ? nil() : joint;
  }

  int nil() {
    return out.constant(NIL);
  }

  int constant(Object value) {
    return out.constant(value);
  }

  int symbol(byte[] name) {
    return out.constant(file.symbol(name));
  }

  void at(Node node) {
    out.setLine(file.lineOf(node.startOffset));
  }

  int primitive(int hint, Helper helper, int... arguments) {
    return invoke(
        Opcode.PRIMITIVE,
        hint,
        CallInfo.plain(helper.primitive, CallInfo.Style.IMPLICIT),
        nil(),
        nil(),
        arguments);
  }

  int send(int hint, int receiver, RubySymbol name, CallInfo.Style style, int... arguments) {
    return invoke(Opcode.CALL, hint, CallInfo.plain(name, style), receiver, nil(), arguments);
  }

  int invoke(Opcode opcode, int hint, CallInfo info, int receiver, int block, int[] arguments) {
    int target = target(hint);
    Opcode operator =
        opcode == Opcode.CALL && info.isPlain() && block == nil()
            ? Opcode.forOperator(info.name().name, arguments.length)
            : null;
    if (operator == Opcode.SET_INDEX) {
      out.emit(operator, target, out.site(info), receiver, arguments[0], arguments[1]);
    } else if (operator != null) {
      out.emit(operator, target, out.site(info), receiver, arguments[0]);
    } else {
      out.emit(opcode, target, out.site(info), receiver, block);
      out.emitList(arguments);
    }
    return target;
  }

  int element(int hint, int array, int index) {
    int target = target(hint);
    out.emit(Opcode.ELEMENT, target, out.site(NIL), array, index);
    return target;
  }

  /** For opcodes whose operands are a result and a site. */
  int load(Opcode opcode, int hint, Object siteInfo) {
    int target = target(hint);
    out.emit(opcode, target, out.site(siteInfo));
    return target;
  }

  int read(Scope.Variable variable, int hint) {
    if (variable.depth() == 0) {
      return variable.register();
    }
    int target = target(hint);
    out.emit(Opcode.GET_OUTER, target, variable.depth(), variable.register());
    return target;
  }

  int readLocal(String name) {
    return read(scope.find(RubySymbol.of(name)), ANY);
  }

  /** The block that {@code yield} calls. */
  int homeBlock() {
    return read(new Scope.Variable(scope.depth(), Code.BLOCK), ANY);
  }

  /** A value that is computed the first time only. */
  int once(int hint, java.util.function.IntSupplier compute) {
    int target = out.isTemporary(hint) ? hint : out.temporary();
    int site = out.site(NIL);
    Label done = new Label();
    out.emit(Opcode.GET_KEPT, target, site);
    out.branch(Opcode.IF_GIVEN, target, done);
    out.emit(Opcode.KEEP, target, site, compute.getAsInt());
    out.bind(done);
    return target;
  }
}
