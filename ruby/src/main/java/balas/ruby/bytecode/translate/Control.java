package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Opcode;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ruby_lang.prism.Nodes;
import org.ruby_lang.prism.Nodes.Node;

/** Branches, loops and the jumps out of them. */
final class Control {
  private final Unit unit;
  private @Nullable Label blockStart;

  Control(Unit unit) {
    this.unit = unit;
  }

  void startBody(@Nullable Node body) {
    if (unit.scope.kind == Code.Kind.BLOCK && contains(body, Nodes.RedoNode.class)) {
      blockStart = unit.out.loopHead();
    }
  }

  /** Whether a node of that type is under {@code node}, in the same body. */
  static boolean contains(@Nullable Node node, Class<? extends Node> type) {
    if (node == null
        || node instanceof Nodes.BlockNode
        || node instanceof Nodes.DefNode
        || node instanceof Nodes.LambdaNode) {
      return false;
    } else if (type.isInstance(node)) {
      return true;
    }
    for (Node child : node.childNodes()) {
      if (contains(child, type)) {
        return true;
      }
    }
    return false;
  }

  /** Jumps to {@code target} if the condition's truth is {@code when}. */
  void branch(Node condition, boolean when, Label target) {
    if (unit.file.probes() instanceof ProbePlan plan && plan.before(condition) != null) {
      branchOnValue(condition, when, target);
    } else if (condition instanceof Nodes.ParenthesesNode group
        && group.body instanceof Nodes.StatementsNode inner
        && inner.body.length == 1) {
      branch(inner.body[0], when, target);
    } else if (condition instanceof Nodes.AndNode and) {
      branchOnPair(and.left, and.right, false, when, target);
    } else if (condition instanceof Nodes.OrNode or) {
      branchOnPair(or.left, or.right, true, when, target);
    } else if (condition instanceof Nodes.TrueNode) {
      if (when) {
        unit.out.jump(target);
      }
    } else {
      branchOnValue(condition, when, target);
    }
  }

  private void branchOnValue(Node condition, boolean when, Label target) {
    int mark = unit.out.mark();
    unit.out.branch(when ? Opcode.IF_TRUTHY : Opcode.IF_FALSY, unit.value(condition), target);
    unit.out.release(mark);
  }

  /** {@code decisive} is the truth of the left side that settles the whole. */
  private void branchOnPair(Node left, Node right, boolean decisive, boolean when, Label target) {
    Label past = new Label();
    branch(left, decisive, decisive == when ? target : past);
    branch(right, when, target);
    unit.out.bind(past);
  }

  int conditional(
      Node node, Node condition, @Nullable Node then, @Nullable Node otherwise, int hint) {
    int result = unit.joint(hint);
    Label second = new Label();
    Label done = new Label();
    if (result == Unit.DISCARD
        && (then == null || otherwise == null)
        && !unit.hasProbedWays(node)) {
      branch(condition, then == null, done);
      unit.effect(then == null ? otherwise : then);
    } else {
      branch(condition, false, second);
      unit.probe(node, 0);
      unit.into(then, result);
      unit.out.jump(done);
      unit.out.bind(second);
      unit.probe(node, 1);
      unit.into(otherwise, result);
    }
    unit.out.bind(done);
    return unit.joined(result);
  }

  int logical(Node left, Opcode shortCircuit, Node right, int hint) {
    int result = unit.joint(hint);
    Label done = new Label();
    if (result == Unit.DISCARD) {
      branch(left, shortCircuit == Opcode.IF_TRUTHY, done);
    } else {
      unit.into(left, result);
      unit.out.branch(shortCircuit, result, done);
    }
    unit.into(right, result);
    unit.out.bind(done);
    return unit.joined(result);
  }

  int caseWhen(Nodes.CaseNode node, int hint) {
    int result = unit.joint(hint);
    int subject = unit.stable(node.predicate);
    Label done = new Label();
    int way = 0;
    for (Nodes.WhenNode clause : node.conditions) {
      Label body = new Label();
      Label next = new Label();
      for (int i = 0; i < clause.conditions.length; i++) {
        int mark = unit.out.mark();
        int matched = whenTest(clause.conditions[i], node.predicate != null, subject);
        boolean last = i == clause.conditions.length - 1;
        unit.out.branch(last ? Opcode.IF_FALSY : Opcode.IF_TRUTHY, matched, last ? next : body);
        unit.out.release(mark);
      }
      unit.out.bind(body);
      unit.probe(node, way++);
      unit.into(clause.statements, result);
      unit.out.jump(done);
      unit.out.bind(next);
    }
    unit.probe(node, way);
    unit.into(node.else_clause, result);
    unit.out.bind(done);
    return unit.joined(result);
  }

  private int whenTest(Node test, boolean hasSubject, int subject) {
    if (test instanceof Nodes.SplatNode) {
      int list = unit.value(test);
      return hasSubject
          ? unit.primitive(Unit.ANY, Helper.ANY_MATCHES, list, subject)
          : unit.primitive(Unit.ANY, Helper.ANY_MATCHES, list);
    }
    int pattern =
        test instanceof Nodes.StringNode text
            ? unit.literals.frozenString(unit.literals.text(text), Unit.ANY)
            : unit.value(test);
    return hasSubject
        ? unit.send(Unit.ANY, pattern, Names.CASE_EQUAL, CallInfo.Style.IMPLICIT, subject)
        : pattern;
  }

  int flipFlop(Nodes.FlipFlopNode node) {
    int result = unit.out.temporary();
    int key = unit.constant(new Object());
    Label on = new Label();
    Label done = new Label();
    unit.primitive(result, Helper.FLIP_FLOP, key);
    unit.out.branch(Opcode.IF_TRUTHY, result, on);
    unlessSwitches(Objects.requireNonNull(node.left), done);
    unit.primitive(result, Helper.FLIP_FLOP, key, unit.constant(true));
    if (node.isExcludeEnd()) {
      unit.out.jump(done);
    }
    unit.out.bind(on);
    unlessSwitches(Objects.requireNonNull(node.right), done);
    unit.primitive(Unit.ANY, Helper.FLIP_FLOP, key, unit.constant(false));
    unit.out.bind(done);
    return result;
  }

  /** An integer at either end of a flip-flop stands for that line of input. */
  private void unlessSwitches(Node end, Label target) {
    if (end instanceof Nodes.IntegerNode) {
      int line = unit.load(Opcode.GET_GLOBAL, Unit.ANY, RubySymbol.of("$."));
      int reached = unit.send(Unit.ANY, unit.value(end), Names.EQUAL, Calls.styleOf(end), line);
      unit.out.branch(Opcode.IF_FALSY, reached, target);
    } else {
      branch(end, false, target);
    }
  }

  /** Loops while the condition's truth is {@code goOn}. Each loop has one entry, at its head. */
  int loop(
      Node node, Node condition, boolean goOn, @Nullable Node body, boolean bodyFirst, int hint) {
    int result = unit.joint(hint);
    Label finished = new Label();
    Label redo =
        contains(body, Nodes.RedoNode.class) || contains(condition, Nodes.RedoNode.class)
            ? new Label()
            : null;
    Regions.Loop loop = new Regions.Loop(new Label(), new Label(), redo, result);
    Label head = unit.out.loopHead();
    unit.regions.within(
        loop,
        () -> {
          if (!bodyFirst) {
            branch(condition, !goOn, finished);
          }
          if (redo != null) {
            unit.out.bind(redo);
            unit.out.emit(Opcode.LOOP);
          }
          unit.probe(node, 0);
          unit.effect(body);
          unit.out.bind(loop.next());
          if (bodyFirst) {
            branch(condition, !goOn, finished);
          }
          unit.out.jump(head);
        });
    unit.out.bind(finished);
    unit.move(result, unit.nil());
    unit.out.bind(loop.exit());
    return unit.joined(result);
  }

  int leaveLoop(Nodes.BreakNode node) {
    int value = jumpValue(node.arguments);
    unit.at(node);
    Regions.Loop loop = unit.regions.innermost(Regions.Loop.class);
    if (loop != null) {
      unit.move(loop.result(), value);
      unit.regions.leave(loop, () -> unit.out.jump(loop.exit()));
    } else if (unit.lambdaLiteral) {
      returnValue(value);
    } else {
      unit.out.emit(Opcode.BREAK, value);
    }
    return unit.nil();
  }

  int next(Nodes.NextNode node) {
    int value = jumpValue(node.arguments);
    unit.at(node);
    Regions.Loop loop = unit.regions.innermost(Regions.Loop.class);
    if (loop == null) {
      returnValue(value);
    } else {
      unit.regions.leave(loop, () -> unit.out.jump(loop.next()));
    }
    return unit.nil();
  }

  int redo() {
    Regions.Loop loop = unit.regions.innermost(Regions.Loop.class);
    Label target = Objects.requireNonNull(loop == null ? blockStart : loop.redo());
    unit.regions.leave(loop, () -> unit.out.jump(target));
    return unit.nil();
  }

  int leaveMethod(Nodes.ReturnNode node) {
    int value = jumpValue(node.arguments);
    unit.at(node);
    if (unit.scope.kind == Code.Kind.SCRIPT && node.arguments != null) {
      unit.primitive(
          Unit.ANY, Helper.WARN, unit.constant("argument of top-level return is ignored"));
    }
    leaveMethod(value);
    return unit.nil();
  }

  void leaveMethod(int value) {
    Code.Kind kind = unit.scope.kind;
    if (kind == Code.Kind.METHOD || kind == Code.Kind.SCRIPT || unit.lambdaLiteral) {
      returnValue(value);
    } else if (kind == Code.Kind.MODULE) {
      returnValue(unit.primitive(Unit.ANY, Helper.PENDING_RETURN, value));
    } else {
      unit.scope.markUpToHome(Code.Trait.RETURN_TARGET);
      unit.out.emit(Opcode.RETURN_HOME, value);
    }
  }

  private void returnValue(int value) {
    int kept =
        unit.regions.innermost(Regions.Protected.class) == null ? value : unit.stabilize(value);
    unit.regions.leave(null, () -> unit.out.emit(Opcode.RETURN, kept));
  }

  private int jumpValue(Nodes.@Nullable ArgumentsNode arguments) {
    if (arguments == null) {
      return unit.nil();
    }
    Node[] values = arguments.arguments;
    return values.length == 1
        ? unit.value(values[0])
        : unit.literals.array(Arrays.asList(values), Unit.ANY);
  }
}
