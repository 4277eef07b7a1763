package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Handler;
import balas.ruby.bytecode.Opcode;
import balas.ruby.bytecode.Parameters;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import balas.ruby.parse.SyntaxFailure;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;
import org.ruby_lang.prism.Nodes;
import org.ruby_lang.prism.Nodes.Node;

/** Calls of every kind, with their arguments and blocks. */
final class Calls {
  /** Evaluated arguments, as {@link CallInfo} describes them. */
  record ArgumentList(
      int[] operands, boolean splat, List<RubySymbol> keywords, boolean keywordHash) {
    CallInfo info(RubySymbol name, CallInfo.Style style) {
      return new CallInfo(name, style, splat, keywords, keywordHash);
    }
  }

  private static final RubySymbol SUPER = RubySymbol.of("super");
  private static final RubySymbol YIELD = RubySymbol.of("yield");

  private final Unit unit;

  Calls(Unit unit) {
    this.unit = unit;
  }

  int call(Nodes.CallNode node, int hint) {
    RubySymbol name = unit.file.symbol(node.name);
    Node receiverNode = node.receiver;
    if (unit.file.core()
        && receiverNode instanceof Nodes.ConstantReadNode module
        && unit.file.symbol(module.name).name.equals("Primitive")) {
      return primitive(node, name, hint);
    } else if (receiverNode instanceof Nodes.StringNode text
        && node.arguments == null
        && node.block == null
        && name.name.equals("freeze")) {
      int frozen = unit.literals.frozenString(unit.literals.text(text), Unit.ANY);
      return unit.primitive(hint, Helper.FREEZE_LITERAL, frozen);
    }
    boolean inert = Unit.isInert(node.block);
    for (Node argument : nodes(node.arguments)) {
      inert &= Unit.isInert(argument);
    }
    int receiver =
        receiverNode == null
            ? Code.SELF
            : inert ? unit.value(receiverNode) : unit.stable(receiverNode);
    if (!node.isSafeNavigation()) {
      return finishCall(node, name, receiver, hint);
    }
    int result = unit.out.temporary();
    Label done = new Label();
    Label skipped = unit.hasProbedWays(node) ? new Label() : done;
    unit.move(result, unit.nil());
    unit.out.branch(Opcode.IF_NIL, receiver, skipped);
    unit.probe(node, 0);
    unit.move(result, finishCall(node, name, receiver, result));
    if (skipped != done) {
      unit.out.jump(done);
      unit.out.bind(skipped);
      unit.probe(node, 1);
    }
    unit.out.bind(done);
    return result;
  }

  private int finishCall(Nodes.CallNode node, RubySymbol name, int receiver, int hint) {
    CallInfo.Style style = node.isVariableCall() ? CallInfo.Style.VARIABLE : styleOf(node.receiver);
    int line =
        unit.file.lineOf(
            node.receiver == null
                ? node.startOffset
                : unit.file.messageOffset(node.receiver.endOffset(), node.endOffset()));
    List<Node> argumentNodes = nodes(node.arguments);
    if (node.isAttributeWrite() && !argumentNodes.isEmpty()) {
      boolean inert = Unit.isInert(argumentNodes.getLast());
      ArgumentList leading = arguments(argumentNodes.subList(0, argumentNodes.size() - 1), !inert);
      int value =
          hint == Unit.DISCARD
              ? unit.value(argumentNodes.getLast())
              : unit.stable(argumentNodes.getLast());
      unit.out.setLine(line);
      store(receiver, name, style, leading, value);
      return value;
    }
    ArgumentList arguments = arguments(argumentNodes, !Unit.isInert(node.block));
    return withBlock(
        Opcode.CALL,
        arguments.info(name, style),
        receiver,
        arguments,
        blockOf(node.block, argumentNodes),
        unit.nil(),
        line,
        hint);
  }

  static CallInfo.Style styleOf(@Nullable Node receiver) {
    return receiver == null || receiver instanceof Nodes.SelfNode
        ? CallInfo.Style.IMPLICIT
        : CallInfo.Style.EXPLICIT;
  }

  /** Calls a setter with {@code value} after the other arguments. */
  void store(int receiver, RubySymbol name, CallInfo.Style style, ArgumentList leading, int value) {
    int[] operands = leading.operands();
    if (leading.splat()) {
      operands = operands.clone();
      int list = unit.primitive(Unit.ANY, Helper.SPLAT_COPY, operands[operands.length - 1]);
      operands[operands.length - 1] = unit.primitive(Unit.ANY, Helper.ARRAY_PUSH, list, value);
    } else {
      operands = Arrays.copyOf(operands, operands.length + 1);
      operands[operands.length - 1] = value;
    }
    unit.invoke(Opcode.CALL, Unit.ANY, leading.info(name, style), receiver, unit.nil(), operands);
  }

  private int primitive(Nodes.CallNode node, RubySymbol name, int hint) {
    ArgumentList arguments = arguments(nodes(node.arguments), true);
    if (name.name.equals("array_at")) {
      return unit.element(hint, arguments.operands()[0], arguments.operands()[1]);
    }
    return withBlock(
        Opcode.PRIMITIVE,
        arguments.info(name, CallInfo.Style.IMPLICIT),
        unit.nil(),
        arguments,
        node.block,
        unit.nil(),
        unit.file.lineOf(node.startOffset),
        hint);
  }

  int explicitSuper(Nodes.SuperNode node, int hint) {
    List<Node> argumentNodes = nodes(node.arguments);
    ArgumentList arguments = arguments(argumentNodes, !Unit.isInert(node.block));
    return callSuper(
        node, arguments, blockOf(node.block, argumentNodes), CallInfo.Style.IMPLICIT, hint);
  }

  /** Passes on the present values of the method's parameters. */
  int implicitSuper(Nodes.ForwardingSuperNode node, int hint) {
    Parameters parameters = unit.scope.home().parameters;
    int depth = unit.scope.depth();
    List<Integer> operands = new ArrayList<>();
    int rest = parameters.rest ? parameters.required + parameters.optional : Integer.MAX_VALUE;
    for (int i = 0; i < parameters.positionalCount(); i++) {
      int value = unit.read(new Scope.Variable(depth, Code.FIRST_LOCAL + i), Unit.ANY);
      if (i > rest) {
        unit.primitive(Unit.ANY, Helper.ARRAY_PUSH, operands.getLast(), value);
      } else {
        operands.add(
            i == rest
                ? unit.primitive(
                    Unit.ANY, parameters.post > 0 ? Helper.SPLAT_COPY : Helper.SPLAT, value)
                : value);
      }
    }
    List<RubySymbol> keywords = new ArrayList<>();
    int hash = 0;
    if (parameters.collectsKeywords()) {
      int others =
          unit.read(new Scope.Variable(depth, Code.FIRST_LOCAL + parameters.count - 1), Unit.ANY);
      hash = keywordsFrom(others);
      operands.add(hash);
    }
    for (Parameters.Keyword keyword : parameters.keywords) {
      int register =
          Code.FIRST_LOCAL + parameters.positionalCount() + parameters.keywordIndex(keyword.name());
      int value = unit.read(new Scope.Variable(depth, register), Unit.ANY);
      if (parameters.collectsKeywords()) {
        unit.primitive(Unit.ANY, Helper.HASH_EXTEND, hash, unit.constant(keyword.name()), value);
      } else {
        keywords.add(keyword.name());
        operands.add(value);
      }
    }
    ArgumentList arguments =
        new ArgumentList(
            toArray(operands), parameters.rest, keywords, parameters.collectsKeywords());
    return callSuper(node, arguments, node.block, CallInfo.Style.VARIABLE, hint);
  }

  private int callSuper(
      Node node, ArgumentList arguments, @Nullable Node block, CallInfo.Style style, int hint) {
    int inherited = block == null ? unit.homeBlock() : unit.nil();
    return withBlock(
        Opcode.SUPER,
        arguments.info(SUPER, style),
        Code.SELF,
        arguments,
        block,
        inherited,
        unit.file.lineOf(node.startOffset),
        hint);
  }

  int yieldTo(Nodes.YieldNode node, int hint) {
    if (unit.scope.home().kind != Code.Kind.METHOD) {
      // The parser checks this, except in an eval.
      String path = unit.file.path();
      throw new SyntaxFailure(
          SyntaxFailure.Kind.SYNTAX,
          path,
          path + ":" + unit.file.lineOf(node.startOffset) + ": Invalid yield");
    }
    unit.scope.markUpToHome(Code.Trait.YIELDS);
    ArgumentList arguments = arguments(nodes(node.arguments), false);
    int block = unit.homeBlock();
    unit.at(node);
    return unit.invoke(
        Opcode.YIELD,
        hint,
        arguments.info(YIELD, CallInfo.Style.IMPLICIT),
        block,
        unit.nil(),
        arguments.operands());
  }

  int lambda(Nodes.LambdaNode node, int hint) {
    return unit.load(
        Opcode.NEW_LAMBDA, hint, blockCode(node, node.locals, node.parameters, node.body));
  }

  /** {@code each} with a block that has no variables of its own. */
  int forLoop(Nodes.ForNode node, int hint) {
    int collection = unit.value(node.collection);
    Unit inner = unit.inner(Code.Kind.BLOCK, "block", node);
    boolean several =
        node.index instanceof Nodes.MultiTargetNode || node.index instanceof Nodes.SplatNode;
    int item = inner.scope.append(RubySymbol.of("%item"));
    inner.scope.parameters =
        new Parameters(
            several ? 0 : 1,
            0,
            several,
            0,
            List.of(),
            Parameters.OtherKeywords.UNKNOWN,
            false,
            List.of());
    inner.declareLocals(new byte[0][]);
    inner.assignments.assign(
        node.index, several ? inner.primitive(Unit.ANY, Helper.SOLE_OR_ALL, item) : item);
    Code code = inner.finish(node, node.statements);
    unit.at(node);
    return withLiteral(
        Opcode.CALL,
        CallInfo.plain(Names.EACH, styleOf(node.collection)),
        collection,
        new int[0],
        code,
        hint);
  }

  int atExit(Nodes.PostExecutionNode node) {
    Code code = blockCode(node, new byte[0][], null, node.statements);
    unit.once(
        Unit.ANY,
        () ->
            withLiteral(
                Opcode.CALL,
                CallInfo.plain(RubySymbol.of("at_exit"), CallInfo.Style.IMPLICIT),
                Code.SELF,
                new int[0],
                code,
                Unit.ANY));
    return unit.nil();
  }

  /** As {@link Unit#once}, for code that other threads must not run meanwhile. */
  int onlyOnce(Node node, int hint, ToIntFunction<Unit> compute) {
    Unit inner = unit.inner(Code.Kind.BLOCK, "block", node);
    inner.declareLocals(new byte[0][]);
    inner.control.startBody(node);
    Code code = inner.finishWith(node, compute.applyAsInt(inner));
    CallInfo info = CallInfo.plain(Helper.ONLY_ONCE.primitive, CallInfo.Style.IMPLICIT);
    return unit.once(
        hint, () -> withLiteral(Opcode.PRIMITIVE, info, unit.nil(), new int[0], code, Unit.ANY));
  }

  private Code blockCode(
      Node node, byte[][] locals, @Nullable Node parameters, @Nullable Node body) {
    // A lambda's body opens after its parameters.
    int opening =
        node instanceof Nodes.LambdaNode && parameters instanceof Nodes.BlockParametersNode
            ? parameters.startOffset + parameters.length
            : node.startOffset;
    Unit inner = unit.inner(Code.Kind.BLOCK, "block", opening);
    inner.lambdaLiteral = node instanceof Nodes.LambdaNode;
    new ParameterList(inner).translate(parameters, locals);
    return inner.finish(node, body);
  }

  /** The block argument, which {@code ...} supplies too. */
  private static @Nullable Node blockOf(@Nullable Node block, List<Node> arguments) {
    return block == null
            && !arguments.isEmpty()
            && arguments.getLast() instanceof Nodes.ForwardingArgumentsNode all
        ? all
        : block;
  }

  private int withBlock(
      Opcode opcode,
      CallInfo info,
      int receiver,
      ArgumentList arguments,
      @Nullable Node blockNode,
      int absent,
      int line,
      int hint) {
    int block = absent;
    if (blockNode instanceof Nodes.BlockNode literal) {
      Code code = blockCode(literal, literal.locals, literal.parameters, literal.body);
      unit.out.setLine(line);
      return withLiteral(opcode, info, receiver, arguments.operands(), code, hint);
    } else if (blockNode instanceof Nodes.BlockArgumentNode given && given.expression != null) {
      block = unit.primitive(Unit.ANY, Helper.TO_BLOCK, unit.value(given.expression));
    } else if (blockNode != null) {
      block = unit.readLocal("&");
    }
    unit.out.setLine(line);
    return unit.invoke(opcode, hint, info, receiver, block, arguments.operands());
  }

  private int withLiteral(
      Opcode opcode, CallInfo info, int receiver, int[] arguments, Code code, int hint) {
    int block = unit.load(Opcode.NEW_BLOCK, Unit.ANY, code);
    int start = unit.out.position();
    int result = unit.invoke(opcode, hint, info, receiver, block, arguments);
    if (code.uses(Opcode.BREAK)) {
      int end = unit.out.position();
      unit.out.addHandler(new Handler(Handler.Kind.BREAK, start, end, end, result, block));
      unit.out.emit(Opcode.END_BLOCK, block);
    }
    return result;
  }

  static List<Node> nodes(Nodes.@Nullable ArgumentsNode arguments) {
    return arguments == null ? List.of() : Arrays.asList(arguments.arguments);
  }

  /** {@code protect} if code that could assign or mutate runs between these and the call. */
  ArgumentList arguments(List<Node> all, boolean protect) {
    Node last = all.isEmpty() ? null : all.getLast();
    Nodes.KeywordHashNode keywordNode = last instanceof Nodes.KeywordHashNode hash ? hash : null;
    boolean forwards = last instanceof Nodes.ForwardingArgumentsNode;
    List<Node> positional = keywordNode == null ? all : all.subList(0, all.size() - 1);
    int plain = 0;
    while (plain < positional.size() && !Literals.isSplat(positional.get(plain))) {
      plain++;
    }
    boolean splat = plain < positional.size();
    List<RubySymbol> keywords = keywordNode == null ? List.of() : literalKeys(keywordNode);
    List<Integer> operands = new ArrayList<>();
    for (int operand : unit.values(positional.subList(0, plain))) {
      operands.add(protect || splat || keywordNode != null ? unit.stabilize(operand) : operand);
    }
    if (splat && plain == positional.size() - 1 && keywordNode == null && !protect) {
      operands.add(
          unit.primitive(Unit.ANY, Helper.SPLAT, unit.literals.splatted(positional.getLast())));
    } else if (splat) {
      operands.add(unit.literals.array(positional.subList(plain, positional.size()), Unit.ANY));
    }
    if (forwards) {
      operands.add(keywordsFrom(unit.readLocal("**")));
    } else if (keywordNode != null
        && keywordNode.elements.length == 1
        && keywordNode.elements[0] instanceof Nodes.AssocSplatNode only) {
      operands.add(keywordsFrom(unit.literals.splatted(only)));
    } else if (keywordNode != null && keywords.isEmpty()) {
      operands.add(unit.literals.hash(keywordNode.elements, Unit.ANY));
    } else if (keywordNode != null) {
      for (Node pair : keywordNode.elements) {
        operands.add(unit.stable(((Nodes.AssocNode) pair).value));
      }
    }
    return new ArgumentList(
        toArray(operands),
        splat,
        keywords,
        forwards || (keywordNode != null && keywords.isEmpty()));
  }

  private int keywordsFrom(int hash) {
    return unit.primitive(
        Unit.ANY, Helper.KEYWORDS_FROM, unit.primitive(Unit.ANY, Helper.HASH_LITERAL), hash);
  }

  /** The keys if all are distinct symbols, else none. */
  private List<RubySymbol> literalKeys(Nodes.KeywordHashNode hash) {
    Set<RubySymbol> keys = new LinkedHashSet<>();
    for (Node element : hash.elements) {
      if (!(element instanceof Nodes.AssocNode pair
          && pair.key instanceof Nodes.SymbolNode key
          && keys.add(unit.literals.symbol(key)))) {
        return List.of();
      }
    }
    return List.copyOf(keys);
  }

  static int[] toArray(List<Integer> operands) {
    int[] array = new int[operands.size()];
    for (int i = 0; i < array.length; i++) {
      array[i] = operands.get(i);
    }
    return array;
  }
}
