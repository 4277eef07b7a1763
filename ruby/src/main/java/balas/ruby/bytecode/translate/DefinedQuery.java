package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Opcode;
import balas.ruby.literal.StringLiteral;
import java.nio.charset.StandardCharsets;
import java.util.Objects;
import org.jcodings.specific.USASCIIEncoding;
import org.ruby_lang.prism.Nodes;
import org.ruby_lang.prism.Nodes.Node;

/** {@code defined?}. */
final class DefinedQuery {
  private final Unit unit;
  private final Label undefined = new Label();

  DefinedQuery(Unit unit) {
    this.unit = unit;
  }

  int translate(Node node) {
    int result = unit.copy(unit.nil());
    String description = check(node);
    StringLiteral text =
        new StringLiteral(
            description.getBytes(StandardCharsets.US_ASCII), USASCIIEncoding.INSTANCE);
    unit.move(result, unit.literals.frozenString(text, Unit.ANY));
    unit.out.bind(undefined);
    return result;
  }

  /** Emits the tests, and returns the answer for when they pass. */
  private String check(Node node) {
    return switch (node) {
      case Nodes.ParenthesesNode n when n.body != null && n.isMultipleStatements() -> "expression";
      case Nodes.ParenthesesNode n -> n.body == null ? "nil" : check(n.body);
      case Nodes.StatementsNode n when n.body.length == 1 -> check(n.body[0]);
      case Nodes.BeginNode n when n.rescue_clause == null && n.ensure_clause == null ->
          n.statements == null ? "nil" : check(n.statements);
      case Nodes.ImplicitNode n -> check(n.value);
      case Nodes.SelfNode _ -> "self";
      case Nodes.NilNode _ -> "nil";
      case Nodes.TrueNode _ -> "true";
      case Nodes.FalseNode _ -> "false";
      case Nodes.LocalVariableReadNode _, Nodes.ItLocalVariableReadNode _ -> "local-variable";
      case Nodes.InstanceVariableReadNode n ->
          require(
              "instance-variable",
              Helper.HAS_FIELD,
              Code.SELF,
              unit.constant(unit.assignments.fieldName(n.name)));
      case Nodes.ClassVariableReadNode n ->
          require("class variable", Helper.HAS_CLASS_VARIABLE, unit.symbol(n.name));
      case Nodes.GlobalVariableReadNode n ->
          require("global-variable", Helper.HAS_GLOBAL, unit.symbol(n.name));
      case Nodes.BackReferenceReadNode _, Nodes.NumberedReferenceReadNode _ -> {
        unit.out.branch(Opcode.IF_NIL, unit.value(node), undefined);
        yield "global-variable";
      }
      case Nodes.ConstantReadNode n ->
          require("constant", Helper.HAS_LEXICAL_CONSTANT, unit.symbol(n.name));
      case Nodes.ConstantPathNode n ->
          require(
              "constant",
              Helper.HAS_SCOPED_CONSTANT,
              n.parent == null ? unit.assignments.namespace(null) : evaluate(n.parent),
              unit.symbol(Objects.requireNonNull(n.name)));
      case Nodes.CallNode n when !(n.block instanceof Nodes.BlockNode) -> call(n);
      case Nodes.YieldNode _ -> {
        unit.scope.markUpToHome(Code.Trait.YIELDS);
        unit.out.branch(Opcode.IF_NIL, unit.homeBlock(), undefined);
        yield "yield";
      }
      case Nodes.SuperNode _, Nodes.ForwardingSuperNode _ -> require("super", Helper.HAS_SUPER);
      case Nodes.ArrayNode _,
          Nodes.HashNode _,
          Nodes.KeywordHashNode _,
          Nodes.AssocNode _,
          Nodes.AssocSplatNode _,
          Nodes.SplatNode _ -> {
        for (Node child : node.childNodes()) {
          if (child != null) {
            check(child);
          }
        }
        yield "expression";
      }
      case Nodes.MatchWriteNode n -> call(n.call);
      default ->
          node.getClass().getSimpleName().endsWith("WriteNode") ? "assignment" : "expression";
    };
  }

  private String call(Nodes.CallNode node) {
    for (Node argument : Calls.nodes(node.arguments)) {
      check(argument);
    }
    int receiver = node.receiver == null ? Code.SELF : evaluate(node.receiver);
    require(
        "method",
        Helper.HAS_METHOD,
        receiver,
        unit.symbol(node.name),
        node.receiver == null ? unit.constant(true) : unit.constant(false),
        Code.SELF);
    return "method";
  }

  /** The value of a receiver or namespace, which is undefined if getting it raises. */
  private int evaluate(Node node) {
    int value = unit.out.temporary();
    if (node instanceof Nodes.CallNode call
        && call.receiver != null
        && call.block == null
        && call.arguments == null
        && !call.isSafeNavigation()) {
      int receiver = evaluate(call.receiver);
      require(
          "method",
          Helper.HAS_METHOD,
          receiver,
          unit.symbol(call.name),
          unit.constant(false),
          Code.SELF);
      new Rescues(unit)
          .attempt(
              () ->
                  unit.send(
                      value, receiver, unit.file.symbol(call.name), Calls.styleOf(call.receiver)),
              undefined);
    } else {
      check(node);
      new Rescues(unit).attempt(() -> unit.into(node, value), undefined);
    }
    return value;
  }

  private String require(String description, Helper primitive, int... arguments) {
    unit.out.branch(Opcode.IF_FALSY, unit.primitive(Unit.ANY, primitive, arguments), undefined);
    return description;
  }
}
