package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.Probe;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ruby_lang.prism.Nodes;
import org.ruby_lang.prism.Nodes.Node;

/**
 * Which nodes of a tree get a {@link Probe}. What CRuby counts, and how it numbers the branches,
 * follow from the order in which it compiles. That is not the translator's order, so this walks the
 * tree beforehand in CRuby's.
 */
final class ProbePlan {
  private static final int NO_LINE = Integer.MIN_VALUE;

  private final SourceFile file;
  private final Set<Probe.Target> targets;
  private final Map<Node, Probe> statements = new IdentityHashMap<>();
  private final Map<Node, Probe> entries = new IdentityHashMap<>();
  private final Map<Node, List<Probe>> branches = new IdentityHashMap<>();

  /** Statements that start with the same step count once between them. */
  private final Set<Node> countedSteps = Collections.newSetFromMap(new IdentityHashMap<>());

  /** Of the latest statement in this body. Others that start on it are not counted. */
  private int latestLine = NO_LINE;

  /** What an interpolation holds is no statement, even if it is an {@code if}. */
  private @Nullable Node interpolated;

  private int order;

  ProbePlan(SourceFile file, Set<Probe.Target> targets) {
    this.file = file;
    this.targets = targets;
    walk(file.parsed().root().statements, false);
  }

  @Nullable Probe before(Node node) {
    return statements.get(node);
  }

  @Nullable Probe entering(Node whole) {
    return entries.get(whole);
  }

  /** The ways are numbered in the order of the text, but a condition's truth comes first. */
  @Nullable Probe taking(Node construct, int way) {
    List<Probe> ways = branches.get(construct);
    return ways == null ? null : ways.get(way);
  }

  private void walk(@Nullable Node node, boolean unused) {
    switch (node) {
      case null -> {}
      case Nodes.StatementsNode n -> {
        for (int i = 0; i < n.body.length; i++) {
          boolean dropped = unused || i < n.body.length - 1;
          count(n.body[i], dropped);
          walk(n.body[i], dropped);
        }
      }
      case Nodes.ParenthesesNode n -> walk(n.body, unused);
      case Nodes.ElseNode n -> walk(n.statements, unused);
      case Nodes.EmbeddedStatementsNode n
          when n.statements != null && n.statements.body.length == 1 -> {
        interpolated = n.statements.body[0];
        walk(interpolated, false);
      }
      case Nodes.AndNode n -> walkInTurn(n.left, n.right, unused);
      case Nodes.OrNode n -> walkInTurn(n.left, n.right, unused);
      case Nodes.IfNode n -> conditional(n, n.predicate, n.statements, n.subsequent, unused);
      case Nodes.UnlessNode n -> conditional(n, n.predicate, n.else_clause, n.statements, unused);
      case Nodes.WhileNode n -> loop(n, "while", n.predicate, n.statements);
      case Nodes.UntilNode n -> loop(n, "until", n.predicate, n.statements);
      case Nodes.CaseNode n -> selection(n, n.predicate, n.conditions, n.else_clause, unused);
      case Nodes.CaseMatchNode n -> selection(n, n.predicate, n.conditions, n.else_clause, unused);
      case Nodes.CallNode n when n.isSafeNavigation() -> safeCall(n);
      case Nodes.BeginNode n -> begin(n, unused);
      case Nodes.RescueModifierNode n -> {
        apart(() -> walk(n.rescue_expression, false));
        walk(n.expression, unused);
      }
      case Nodes.DefNode n -> method(n);
      case Nodes.BlockNode n -> callable(n, n.parameters, () -> walk(n.body, false));
      case Nodes.LambdaNode n -> callable(n, n.parameters, () -> walk(n.body, false));
      case Nodes.ForNode n -> {
        walk(n.collection, false);
        apart(() -> walk(n.statements, false));
      }
      case Nodes.ClassNode n -> moduleBody(n.body, n.superclass);
      case Nodes.ModuleNode n -> moduleBody(n.body, null);
      case Nodes.SingletonClassNode n -> moduleBody(n.body, n.expression);
      case Nodes.PostExecutionNode n -> apart(() -> walk(n.statements, false));
      default -> {
        for (Node child : node.childNodes()) {
          walk(child, false);
        }
      }
    }
  }

  private void walkInTurn(Node first, Node second, boolean unused) {
    walk(first, false);
    walk(second, unused);
  }

  private void count(Node node, boolean unused) {
    int line = file.lineOf(node.startOffset);
    if (line == latestLine || node == interpolated) {
      return;
    }
    latestLine = line;
    Node step = FirstStep.of(node, unused);
    if (step != null
        && line > 0
        && targets.contains(Probe.Target.LINES)
        && countedSteps.add(step)) {
      statements.put(node, new Probe.Line(order++, file.lineOf(step.startOffset)));
    }
  }

  /** For what CRuby compiles as a body of its own. */
  private void apart(Runnable walk) {
    int outer = latestLine;
    latestLine = NO_LINE;
    walk.run();
    latestLine = outer;
  }

  private void moduleBody(@Nullable Node body, @Nullable Node operand) {
    apart(() -> walk(body, false));
    walk(operand, false);
  }

  private void method(Nodes.DefNode node) {
    callable(
        node,
        node.parameters,
        () -> {
          boolean endless = node.body != null && node.body.endOffset() == node.endOffset();
          walk(
              endless && node.body instanceof Nodes.StatementsNode sole ? sole.body[0] : node.body,
              false);
        });
    walk(node.receiver, false);
  }

  private void callable(Node node, @Nullable Node parameters, Runnable body) {
    if (targets.contains(Probe.Target.METHODS) && file.lineOf(node.startOffset) > 0) {
      entries.put(node, new Probe.Entry(spanOf(node)));
    }
    apart(
        () -> {
          walk(parameters, false);
          body.run();
        });
  }

  private void begin(Nodes.BeginNode node, boolean unused) {
    if (node.ensure_clause instanceof Nodes.EnsureNode ensure) {
      apart(() -> walk(ensure.statements, true));
    }
    apart(() -> walk(node.rescue_clause, false));
    walk(node.statements, unused && node.else_clause == null);
    if (node.rescue_clause != null) {
      walk(node.else_clause, unused);
    }
  }

  private void conditional(
      Node node, Node condition, @Nullable Node then, @Nullable Node otherwise, boolean unused) {
    count(node, unused);
    walk(condition, false);
    Boolean truth = FirstStep.truthOf(condition);
    if (truth != null) {
      walk(truth ? then : otherwise, unused);
      return;
    }
    boolean plain = node instanceof Nodes.IfNode;
    Probe.Span whole = spanOf(node);
    Probe.Span absent = plain ? span(condition.endOffset(), condition.endOffset()) : whole;
    Probe.Part construct = part(plain ? "if" : "unless", whole);
    Node first = then instanceof Nodes.ElseNode clause ? clause.statements : then;
    addWay(node, construct, plain ? "then" : "else", first == null ? absent : spanOf(first));
    addWay(node, construct, plain ? "else" : "then", otherwise == null ? whole : bodyOf(otherwise));
    walk(then, unused);
    walk(otherwise, unused);
  }

  private void loop(Node node, String keyword, Node condition, @Nullable Node body) {
    addWay(node, part(keyword, spanOf(node)), "body", spanOf(body == null ? node : body));
    walk(body, true);
    walk(condition, false);
  }

  private void selection(
      Node node, @Nullable Node subject, Node[] clauses, @Nullable Node otherwise, boolean unused) {
    Probe.Part construct = part("case", spanOf(node));
    if (node instanceof Nodes.CaseMatchNode) {
      walk(subject, false);
    }
    for (Node clause : clauses) {
      addWay(node, construct, clause instanceof Nodes.WhenNode ? "when" : "in", bodyOf(clause));
      if (clause instanceof Nodes.WhenNode when) {
        for (Node test : when.conditions) {
          walk(test, false);
        }
        walk(when.statements, unused);
        if (unused && subject != null && clause != clauses[clauses.length - 1]) {
          countWayOut(when, when.statements);
        }
      } else if (clause instanceof Nodes.InNode in) {
        walk(in.statements, unused);
        switch (in.pattern) {
          case Nodes.IfNode guard -> walk(guard.predicate, false);
          case Nodes.UnlessNode guard -> walk(guard.predicate, false);
          default -> walk(in.pattern, false);
        }
      }
    }
    if (node instanceof Nodes.CaseNode) {
      walk(subject, false);
    }
    addWay(node, construct, "else", bodyOf(otherwise == null ? node : otherwise));
    walk(otherwise, unused);
    if (unused
        && subject != null
        && node instanceof Nodes.CaseNode
        && otherwise instanceof Nodes.ElseNode clause) {
      countWayOut(clause.statements == null ? clause : clause.statements, clause.statements);
    }
  }

  /** A clause such as {@code when 1 then nil} has no step but its jump, which CRuby counts. */
  private void countWayOut(Node place, Nodes.@Nullable StatementsNode body) {
    if (body != null && FirstStep.of(body, true) == null && targets.contains(Probe.Target.LINES)) {
      statements.put(body.body[0], new Probe.Line(order++, file.lineOf(place.startOffset)));
    }
  }

  private void safeCall(Nodes.CallNode node) {
    walk(node.receiver, false);
    Probe.Span span = span(node.startOffset, endWithoutBlock(node));
    Probe.Part construct = part("&.", span);
    addWay(node, construct, "then", span);
    addWay(node, construct, "else", span);
    walk(node.arguments, false);
    walk(node.block, false);
  }

  /** With no arguments, a call ends with its name, or with its parentheses if it has none. */
  private int endWithoutBlock(Nodes.CallNode node) {
    byte[] text = file.parsed().source().bytes();
    int end = node.endOffset();
    if (node.arguments == null && node.receiver != null) {
      int operator = file.messageOffset(node.receiver.endOffset(), end);
      int message = file.messageOffset(operator + "&.".length(), end);
      if (text[message] != '(') {
        return message + node.name.length;
      }
    }
    if (node.block instanceof Nodes.BlockNode block) {
      for (end = block.startOffset; " \t\r\n\\".indexOf(text[end - 1]) >= 0; ) {
        end--;
      }
    } else if (node.block != null && node.arguments != null && node.block.endOffset() == end) {
      end = node.arguments.endOffset();
    }
    return end;
  }

  private Probe.Part part(String label, Probe.Span span) {
    return new Probe.Part(order++, label, span);
  }

  private void addWay(Node node, Probe.Part construct, String label, Probe.Span span) {
    if (targets.contains(Probe.Target.BRANCHES) && construct.span().line() > 0) {
      branches
          .computeIfAbsent(node, _ -> new ArrayList<>())
          .add(new Probe.Branch(construct, part(label, span)));
    }
  }

  /** A clause stands for its statements, if it has any. */
  private Probe.Span bodyOf(Node clause) {
    Node body =
        switch (clause) {
          case Nodes.ElseNode n -> n.statements;
          case Nodes.WhenNode n -> n.statements;
          case Nodes.InNode n -> n.statements;
          default -> null;
        };
    return spanOf(body == null ? clause : body);
  }

  private Probe.Span spanOf(Node node) {
    return span(node.startOffset, node.endOffset());
  }

  private Probe.Span span(int start, int end) {
    return new Probe.Span(
        file.lineOf(start), file.columnOf(start), file.lineOf(end), file.columnOf(end));
  }
}
