package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Opcode;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.ruby_lang.prism.AbstractNodeVisitor;
import org.ruby_lang.prism.Nodes;
import org.ruby_lang.prism.Nodes.Node;

/** Sends each kind of node to the part that translates it. */
final class Expressions extends AbstractNodeVisitor<Integer> {
  private final Unit unit;

  /** The hint for the node being visited. Each visit reads it before it translates anything. */
  private int hint;

  Expressions(Unit unit) {
    this.unit = unit;
  }

  int translate(Node node, int wanted) {
    hint = wanted;
    return node.accept(this);
  }

  @Override
  protected Integer defaultVisit(Node node) {
    return unit.assignments.assignment(node, hint);
  }

  private int statements(Node[] body, int wanted) {
    int result = unit.nil();
    for (int i = 0; i < body.length; i++) {
      unit.markStatement(body[i]);
      result = unit.value(body[i], i == body.length - 1 ? wanted : Unit.DISCARD);
    }
    return result;
  }

  @Override
  public Integer visitStatementsNode(Nodes.StatementsNode node) {
    return statements(node.body, hint);
  }

  @Override
  public Integer visitParenthesesNode(Nodes.ParenthesesNode node) {
    return unit.value(node.body, hint);
  }

  @Override
  public Integer visitEmbeddedStatementsNode(Nodes.EmbeddedStatementsNode node) {
    return unit.value(node.statements, hint);
  }

  @Override
  public Integer visitEmbeddedVariableNode(Nodes.EmbeddedVariableNode node) {
    return unit.value(node.variable, hint);
  }

  @Override
  public Integer visitElseNode(Nodes.ElseNode node) {
    return unit.value(node.statements, hint);
  }

  @Override
  public Integer visitImplicitNode(Nodes.ImplicitNode node) {
    return unit.value(node.value, hint);
  }

  @Override
  public Integer visitShareableConstantNode(Nodes.ShareableConstantNode node) {
    return node.isExperimentalCopy()
        ? unit.primitive(
            hint, Helper.UNSUPPORTED, unit.constant("shareable_constant_value: experimental_copy"))
        : unit.primitive(hint, Helper.FREEZE_DEEPLY, unit.value(node.write));
  }

  @Override
  public Integer visitPreExecutionNode(Nodes.PreExecutionNode node) {
    return unit.nil();
  }

  @Override
  public Integer visitPostExecutionNode(Nodes.PostExecutionNode node) {
    return unit.calls.atExit(node);
  }

  @Override
  public Integer visitSelfNode(Nodes.SelfNode node) {
    return Code.SELF;
  }

  @Override
  public Integer visitNilNode(Nodes.NilNode node) {
    return unit.nil();
  }

  @Override
  public Integer visitTrueNode(Nodes.TrueNode node) {
    return unit.constant(true);
  }

  @Override
  public Integer visitFalseNode(Nodes.FalseNode node) {
    return unit.constant(false);
  }

  @Override
  public Integer visitIntegerNode(Nodes.IntegerNode node) {
    return unit.constant(Literals.integer(node.value));
  }

  @Override
  public Integer visitFloatNode(Nodes.FloatNode node) {
    return unit.constant(node.value);
  }

  @Override
  public Integer visitRationalNode(Nodes.RationalNode node) {
    return unit.literals.rational(node, hint);
  }

  @Override
  public Integer visitImaginaryNode(Nodes.ImaginaryNode node) {
    return unit.literals.imaginary(node, hint);
  }

  @Override
  public Integer visitSymbolNode(Nodes.SymbolNode node) {
    return unit.constant(unit.literals.symbol(node));
  }

  @Override
  public Integer visitStringNode(Nodes.StringNode node) {
    return unit.literals.string(node, hint);
  }

  @Override
  public Integer visitSourceFileNode(Nodes.SourceFileNode node) {
    return unit.literals.sourceFile(node, hint);
  }

  @Override
  public Integer visitSourceLineNode(Nodes.SourceLineNode node) {
    return unit.constant((long) unit.file.lineOf(node.startOffset));
  }

  @Override
  public Integer visitSourceEncodingNode(Nodes.SourceEncodingNode node) {
    return unit.primitive(hint, Helper.ENCODING_OBJECT, unit.constant(unit.file.encoding()));
  }

  @Override
  public Integer visitInterpolatedStringNode(Nodes.InterpolatedStringNode node) {
    return unit.literals.interpolatedString(node, hint);
  }

  @Override
  public Integer visitInterpolatedSymbolNode(Nodes.InterpolatedSymbolNode node) {
    return unit.primitive(hint, Helper.INTERN, unit.literals.interpolate(node.parts, Unit.ANY));
  }

  @Override
  public Integer visitXStringNode(Nodes.XStringNode node) {
    return unit.literals.command(node, hint);
  }

  @Override
  public Integer visitInterpolatedXStringNode(Nodes.InterpolatedXStringNode node) {
    return unit.literals.command(node, hint);
  }

  @Override
  public Integer visitRegularExpressionNode(Nodes.RegularExpressionNode node) {
    return unit.literals.regexp(node, hint);
  }

  @Override
  public Integer visitInterpolatedRegularExpressionNode(
      Nodes.InterpolatedRegularExpressionNode node) {
    return unit.literals.regexp(node, hint);
  }

  @Override
  public Integer visitMatchLastLineNode(Nodes.MatchLastLineNode node) {
    return unit.literals.matchLastLine(node, hint);
  }

  @Override
  public Integer visitInterpolatedMatchLastLineNode(Nodes.InterpolatedMatchLastLineNode node) {
    return unit.literals.matchLastLine(node, hint);
  }

  @Override
  public Integer visitArrayNode(Nodes.ArrayNode node) {
    return unit.literals.array(Arrays.asList(node.elements), hint);
  }

  @Override
  public Integer visitSplatNode(Nodes.SplatNode node) {
    return unit.literals.array(List.of(node), hint);
  }

  @Override
  public Integer visitHashNode(Nodes.HashNode node) {
    return unit.literals.hash(node.elements, hint);
  }

  @Override
  public Integer visitKeywordHashNode(Nodes.KeywordHashNode node) {
    return unit.literals.hash(node.elements, hint);
  }

  @Override
  public Integer visitRangeNode(Nodes.RangeNode node) {
    return unit.literals.range(node, hint);
  }

  @Override
  public Integer visitLocalVariableReadNode(Nodes.LocalVariableReadNode node) {
    return unit.read(unit.scope.find(unit.file.symbol(node.name)), hint);
  }

  @Override
  public Integer visitItLocalVariableReadNode(Nodes.ItLocalVariableReadNode node) {
    return unit.readLocal(ParameterList.IT);
  }

  @Override
  public Integer visitInstanceVariableReadNode(Nodes.InstanceVariableReadNode node) {
    return unit.load(Opcode.GET_FIELD, hint, unit.assignments.fieldName(node.name));
  }

  @Override
  public Integer visitGlobalVariableReadNode(Nodes.GlobalVariableReadNode node) {
    return unit.load(Opcode.GET_GLOBAL, hint, unit.file.symbol(node.name));
  }

  @Override
  public Integer visitBackReferenceReadNode(Nodes.BackReferenceReadNode node) {
    return unit.load(Opcode.GET_GLOBAL, hint, unit.file.symbol(node.name));
  }

  @Override
  public Integer visitNumberedReferenceReadNode(Nodes.NumberedReferenceReadNode node) {
    // The parser gives 0 for a number that is too big.
    return node.number == 0
        ? unit.nil()
        : unit.primitive(
            hint,
            Helper.MATCH_GROUP,
            unit.literals.lastMatch(),
            unit.constant(Integer.toUnsignedLong(node.number)));
  }

  @Override
  public Integer visitClassVariableReadNode(Nodes.ClassVariableReadNode node) {
    return unit.primitive(hint, Helper.CLASS_VARIABLE_GET, unit.symbol(node.name));
  }

  @Override
  public Integer visitConstantReadNode(Nodes.ConstantReadNode node) {
    return unit.load(Opcode.GET_CONSTANT, hint, unit.file.symbol(node.name));
  }

  @Override
  public Integer visitConstantPathNode(Nodes.ConstantPathNode node) {
    return unit.assignments.scopedConstant(
        hint, unit.assignments.namespace(node.parent), Objects.requireNonNull(node.name));
  }

  @Override
  public Integer visitCallNode(Nodes.CallNode node) {
    return unit.calls.call(node, hint);
  }

  @Override
  public Integer visitSuperNode(Nodes.SuperNode node) {
    return unit.calls.explicitSuper(node, hint);
  }

  @Override
  public Integer visitForwardingSuperNode(Nodes.ForwardingSuperNode node) {
    return unit.calls.implicitSuper(node, hint);
  }

  @Override
  public Integer visitYieldNode(Nodes.YieldNode node) {
    return unit.calls.yieldTo(node, hint);
  }

  @Override
  public Integer visitLambdaNode(Nodes.LambdaNode node) {
    return unit.calls.lambda(node, hint);
  }

  @Override
  public Integer visitForNode(Nodes.ForNode node) {
    return unit.calls.forLoop(node, hint);
  }

  @Override
  public Integer visitIfNode(Nodes.IfNode node) {
    unit.markStatement(node.predicate);
    return unit.control.conditional(node, node.predicate, node.statements, node.subsequent, hint);
  }

  @Override
  public Integer visitUnlessNode(Nodes.UnlessNode node) {
    return unit.control.conditional(node, node.predicate, node.else_clause, node.statements, hint);
  }

  @Override
  public Integer visitAndNode(Nodes.AndNode node) {
    return unit.control.logical(node.left, Opcode.IF_FALSY, node.right, hint);
  }

  @Override
  public Integer visitOrNode(Nodes.OrNode node) {
    return unit.control.logical(node.left, Opcode.IF_TRUTHY, node.right, hint);
  }

  @Override
  public Integer visitCaseNode(Nodes.CaseNode node) {
    return unit.control.caseWhen(node, hint);
  }

  @Override
  public Integer visitFlipFlopNode(Nodes.FlipFlopNode node) {
    return unit.control.flipFlop(node);
  }

  @Override
  public Integer visitWhileNode(Nodes.WhileNode node) {
    return unit.control.loop(
        node, node.predicate, true, node.statements, node.isBeginModifier(), hint);
  }

  @Override
  public Integer visitUntilNode(Nodes.UntilNode node) {
    return unit.control.loop(
        node, node.predicate, false, node.statements, node.isBeginModifier(), hint);
  }

  @Override
  public Integer visitBreakNode(Nodes.BreakNode node) {
    return unit.control.leaveLoop(node);
  }

  @Override
  public Integer visitNextNode(Nodes.NextNode node) {
    return unit.control.next(node);
  }

  @Override
  public Integer visitRedoNode(Nodes.RedoNode node) {
    return unit.control.redo();
  }

  @Override
  public Integer visitReturnNode(Nodes.ReturnNode node) {
    return unit.control.leaveMethod(node);
  }

  @Override
  public Integer visitRetryNode(Nodes.RetryNode node) {
    return unit.regions.retry();
  }

  @Override
  public Integer visitBeginNode(Nodes.BeginNode node) {
    return new Rescues(unit).begin(node, hint);
  }

  @Override
  public Integer visitRescueModifierNode(Nodes.RescueModifierNode node) {
    return new Rescues(unit).modifier(node, hint);
  }

  @Override
  public Integer visitCaseMatchNode(Nodes.CaseMatchNode node) {
    return new Patterns(unit).caseIn(node, hint);
  }

  @Override
  public Integer visitMatchPredicateNode(Nodes.MatchPredicateNode node) {
    return new Patterns(unit).test(node);
  }

  @Override
  public Integer visitMatchRequiredNode(Nodes.MatchRequiredNode node) {
    return new Patterns(unit).require(node);
  }

  @Override
  public Integer visitDefinedNode(Nodes.DefinedNode node) {
    return hint == Unit.DISCARD ? unit.nil() : new DefinedQuery(unit).translate(node.value);
  }

  @Override
  public Integer visitDefNode(Nodes.DefNode node) {
    return new Declarations(unit).method(node, hint);
  }

  @Override
  public Integer visitClassNode(Nodes.ClassNode node) {
    return new Declarations(unit).classBody(node, hint);
  }

  @Override
  public Integer visitModuleNode(Nodes.ModuleNode node) {
    return new Declarations(unit).moduleBody(node, hint);
  }

  @Override
  public Integer visitSingletonClassNode(Nodes.SingletonClassNode node) {
    return new Declarations(unit).singletonBody(node, hint);
  }

  @Override
  public Integer visitAliasMethodNode(Nodes.AliasMethodNode node) {
    return unit.primitive(
        hint, Helper.ALIAS_METHOD, unit.values(List.of(node.new_name, node.old_name)));
  }

  @Override
  public Integer visitAliasGlobalVariableNode(Nodes.AliasGlobalVariableNode node) {
    return new Declarations(unit).aliasGlobal(node, hint);
  }

  @Override
  public Integer visitUndefNode(Nodes.UndefNode node) {
    return new Declarations(unit).undefine(node);
  }
}
