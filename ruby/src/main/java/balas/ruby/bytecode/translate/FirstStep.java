package balas.ruby.bytecode.translate;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.ruby_lang.prism.Nodes;
import org.ruby_lang.prism.Nodes.Node;

/**
 * Where CRuby starts to evaluate a node. It counts a statement for the line of its first
 * instruction, so {@code x =} with its value on the next line counts for that one.
 */
final class FirstStep {
  private FirstStep() {}

  /** Null if it takes no instruction, as a literal whose value is {@code unused}. */
  static @Nullable Node of(@Nullable Node node, boolean unused) {
    if (node == null || (unused && isIdle(node))) {
      return null;
    }
    Node inner =
        switch (node) {
          case Nodes.StatementsNode n -> ofAll(n.body, true, unused);
          case Nodes.ParenthesesNode n -> of(n.body, unused);
          case Nodes.ElseNode n -> of(n.statements, unused);
          case Nodes.BeginNode n -> of(n.statements, unused && n.else_clause == null);
          case Nodes.RescueModifierNode n -> of(n.expression, unused);
          case Nodes.IfNode n -> ofChoice(n.predicate, n.statements, n.subsequent, unused);
          case Nodes.UnlessNode n -> ofChoice(n.predicate, n.else_clause, n.statements, unused);
          case Nodes.ArrayNode n when !isConstant(n) -> ofAll(n.elements, unused, unused);
          case Nodes.HashNode n when !isConstant(n) && (unused || !isConstant(n.elements[0])) ->
              ofAll(n.elements, unused, unused);
          default -> {
            Node first = of(operand(node), false);
            yield first != null ? first : node;
          }
        };
    return inner != null || unused ? inner : node;
  }

  private static @Nullable Node ofAll(Node[] nodes, boolean othersUnused, boolean lastUnused) {
    Node first = null;
    for (int i = 0; i < nodes.length && first == null; i++) {
      first = of(nodes[i], i == nodes.length - 1 ? lastUnused : othersUnused);
    }
    return first;
  }

  private static @Nullable Node ofChoice(
      Node condition, @Nullable Node then, @Nullable Node otherwise, boolean unused) {
    Boolean truth = literalTruth(condition);
    return truth == null ? of(condition, false) : of(truth ? then : otherwise, unused);
  }

  /** What is evaluated before the node itself does anything. */
  private static @Nullable Node operand(Node node) {
    return switch (node) {
      case Nodes.CallNode n -> asksConstantList(n) ? n.arguments : n.receiver;
      case Nodes.CallAndWriteNode n -> n.receiver;
      case Nodes.CallOrWriteNode n -> n.receiver;
      case Nodes.CallOperatorWriteNode n -> n.receiver;
      case Nodes.LocalVariableWriteNode n -> n.value;
      case Nodes.InstanceVariableWriteNode n -> n.value;
      case Nodes.ClassVariableWriteNode n -> n.value;
      case Nodes.GlobalVariableWriteNode n -> n.value;
      case Nodes.ConstantWriteNode n -> n.value;
      case Nodes.ShareableConstantNode n -> n.write;
      case Nodes.MultiWriteNode n ->
          Arrays.stream(n.lefts).anyMatch(FirstStep::hasReceiver) ? null : n.value;
      case Nodes.MatchWriteNode n -> n.call;
      case Nodes.MatchPredicateNode n -> n.value;
      case Nodes.AndNode n -> n.left;
      case Nodes.OrNode n -> n.left;
      case Nodes.CaseNode n -> n.predicate != null ? n.predicate : n.conditions[0].conditions[0];
      case Nodes.ForNode n -> n.collection;
      case Nodes.RangeNode n -> n.left;
      case Nodes.EmbeddedStatementsNode n -> n.statements;
      case Nodes.SplatNode n -> n.expression;
      case Nodes.AssocNode n -> n.key;
      case Nodes.KeywordHashNode n when !isConstant(n.elements[0]) -> n.elements[0];
      case Nodes.ArgumentsNode n -> n.arguments[0];
      case Nodes.ReturnNode n -> n.arguments;
      case Nodes.BreakNode n -> n.arguments;
      case Nodes.NextNode n -> n.arguments;
      case Nodes.YieldNode n -> n.arguments;
      case Nodes.InterpolatedStringNode n when !(n.parts[0] instanceof Nodes.StringNode) ->
          n.parts[0];
      default -> null;
    };
  }

  /** For {@code [:a, :b].include?(x)}, CRuby makes no array. */
  private static boolean asksConstantList(Nodes.CallNode call) {
    return call.receiver instanceof Nodes.ArrayNode list
        && isConstant(list)
        && new String(call.name, US_ASCII).equals("include?")
        && call.arguments != null
        && Unit.isInert(call.arguments.arguments[0]);
  }

  private static boolean hasReceiver(Node target) {
    return target instanceof Nodes.CallTargetNode || target instanceof Nodes.IndexTargetNode;
  }

  /** Whether it is a value and no more. */
  private static boolean isIdle(Node node) {
    return Unit.isInert(node) || node instanceof Nodes.DefinedNode || isConstant(node);
  }

  /** Whether CRuby makes the value when it compiles. */
  private static boolean isConstant(Node node) {
    return switch (node) {
      case Nodes.ArrayNode n -> areElements(n.elements);
      case Nodes.HashNode n -> areElements(n.elements);
      case Nodes.AssocNode n ->
          (n.key instanceof Nodes.StringNode || isElement(n.key)) && isElement(n.value);
      case Nodes.StringNode n -> n.isFrozen();
      case Nodes.InterpolatedStringNode n ->
          Arrays.stream(n.parts).allMatch(part -> part instanceof Nodes.StringNode);
      case Nodes.RangeNode n -> isBound(n.left) && isBound(n.right);
      case Nodes.LambdaNode _ -> false;
      default -> node instanceof Nodes.SourceLineNode || literalTruth(node) != null;
    };
  }

  private static boolean areElements(Node[] nodes) {
    return Arrays.stream(nodes).allMatch(FirstStep::isElement);
  }

  private static boolean isElement(Node node) {
    return !(node instanceof Nodes.ArrayNode
            || node instanceof Nodes.HashNode
            || node instanceof Nodes.RangeNode)
        && isConstant(node);
  }

  private static boolean isBound(@Nullable Node end) {
    return end == null || end instanceof Nodes.IntegerNode || end instanceof Nodes.NilNode;
  }

  /** The truth of a condition that is settled as it is written, or null. */
  static @Nullable Boolean truthOf(Node condition) {
    return switch (condition) {
      case Nodes.AndNode n -> truthOfPair(n.left, n.right, false);
      case Nodes.OrNode n -> truthOfPair(n.left, n.right, true);
      default -> literalTruth(condition);
    };
  }

  private static @Nullable Boolean truthOfPair(Node left, Node right, boolean decisive) {
    Boolean first = truthOf(left);
    Boolean second = truthOf(right);
    return second != null && (first != null ? first != decisive : second == decisive)
        ? second
        : null;
  }

  private static @Nullable Boolean literalTruth(Node node) {
    return switch (node) {
      case Nodes.FalseNode _, Nodes.NilNode _ -> false;
      case Nodes.TrueNode _,
          Nodes.IntegerNode _,
          Nodes.FloatNode _,
          Nodes.RationalNode _,
          Nodes.ImaginaryNode _,
          Nodes.SymbolNode _,
          Nodes.StringNode _,
          Nodes.RegularExpressionNode _,
          Nodes.LambdaNode _ ->
          true;
      default -> null;
    };
  }
}
