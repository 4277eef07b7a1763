package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Opcode;
import balas.ruby.bytecode.Parameters;
import balas.ruby.literal.RubySymbol;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ruby_lang.prism.Nodes;
import org.ruby_lang.prism.Nodes.Node;

/** Declares a body's parameters and locals, and emits the code for defaults and destructuring. */
final class ParameterList {
  static final String IT = "%it";

  private final Unit unit;
  private final List<Parameters.Description> descriptions = new ArrayList<>();

  /** What to emit once every local has its register. */
  private final List<Step> steps = new ArrayList<>();

  /** A default value for the register, or else a pattern to spread it over. */
  private record Step(int register, Node node, boolean isDefault) {}

  ParameterList(Unit unit) {
    this.unit = unit;
  }

  void translate(@Nullable Node node, byte[][] locals) {
    Node list = node instanceof Nodes.BlockParametersNode block ? block.parameters : node;
    RubySymbol blockName = null;
    if (list instanceof Nodes.ParametersNode parameters) {
      blockName = declare(parameters);
    } else if (list != null) {
      int count = list instanceof Nodes.NumberedParametersNode numbered ? numbered.maximum : 1;
      for (int i = 1; i <= count; i++) {
        add("req", RubySymbol.of(list instanceof Nodes.ItParametersNode ? IT : "_" + i));
      }
      unit.scope.parameters =
          new Parameters(
              count, 0, false, 0, List.of(), Parameters.OtherKeywords.UNKNOWN, false, descriptions);
    }
    unit.declareLocals(locals);
    if (blockName != null) {
      unit.scope.traits |= Code.Trait.YIELDS.bit();
      unit.move(unit.scope.find(blockName).register(), Code.BLOCK);
    }
    emitSteps();
  }

  private void emitSteps() {
    // A default may read a parameter that has no value yet, which must then look like nil.
    boolean careful = false;
    for (Step step : steps) {
      careful |= step.isDefault() && mayReadLater(step.node(), step.register());
    }
    int mark = unit.out.mark();
    List<Integer> givens = new ArrayList<>();
    for (Step step : steps) {
      givens.add(careful && step.isDefault() ? unit.copy(step.register()) : step.register());
      if (careful && step.isDefault()) {
        fillIn(step.register(), step.register(), null);
      }
    }
    for (int i = 0; i < steps.size(); i++) {
      Step step = steps.get(i);
      if (step.isDefault()) {
        fillIn(givens.get(i), step.register(), step.node());
      } else {
        unit.assignments.assign(step.node(), step.register());
      }
    }
    unit.out.release(mark);
  }

  private void fillIn(int given, int register, @Nullable Node value) {
    Label done = new Label();
    unit.out.branch(Opcode.IF_GIVEN, given, done);
    unit.into(value, register);
    unit.out.bind(done);
  }

  private boolean mayReadLater(@Nullable Node node, int register) {
    if (node instanceof Nodes.LocalVariableReadNode read) {
      Scope.Variable variable = unit.scope.find(unit.file.symbol(read.name));
      return variable.depth() == 0 && variable.register() >= register;
    } else if (node instanceof Nodes.BlockNode
        || node instanceof Nodes.LambdaNode
        || node instanceof Nodes.ForwardingSuperNode
        || node instanceof Nodes.LocalVariableOperatorWriteNode
        || node instanceof Nodes.LocalVariableOrWriteNode
        || node instanceof Nodes.LocalVariableAndWriteNode
        || node instanceof Nodes.DefNode
        || node instanceof Nodes.ClassNode
        || node instanceof Nodes.ModuleNode
        || node instanceof Nodes.SingletonClassNode) {
      return true;
    }
    for (Node child : node == null ? Node.EMPTY_ARRAY : node.childNodes()) {
      if (mayReadLater(child, register)) {
        return true;
      }
    }
    return false;
  }

  /** Returns the name of the block parameter, if there is one. */
  private @Nullable RubySymbol declare(Nodes.ParametersNode node) {
    boolean forwards = node.keyword_rest instanceof Nodes.ForwardingParameterNode;
    boolean rest = node.rest instanceof Nodes.RestParameterNode || forwards;
    addRequired(node.requireds);
    for (Nodes.OptionalParameterNode optional : node.optionals) {
      steps.add(new Step(add("opt", unit.file.symbol(optional.name)), optional.value, true));
    }
    if (rest) {
      add(
          "rest",
          nameOr(node.rest instanceof Nodes.RestParameterNode named ? named.name : null, "*"));
    }
    addRequired(node.posts);
    List<Parameters.Keyword> keywords = addKeywords(node.keywords);
    Parameters.OtherKeywords others = Parameters.OtherKeywords.UNKNOWN;
    if (node.keyword_rest instanceof Nodes.NoKeywordsParameterNode) {
      others = Parameters.OtherKeywords.REFUSED;
      descriptions.add(new Parameters.Description("nokey", null));
    } else if (node.keyword_rest != null) {
      others = Parameters.OtherKeywords.COLLECTED;
      add(
          "keyrest",
          nameOr(
              node.keyword_rest instanceof Nodes.KeywordRestParameterNode named ? named.name : null,
              "**"));
    }
    RubySymbol block = null;
    if (forwards || node.block instanceof Nodes.BlockParameterNode) {
      block = nameOr(node.block instanceof Nodes.BlockParameterNode named ? named.name : null, "&");
      add("block", block);
    }
    if (forwards) {
      unit.scope.declare(RubySymbol.of("..."));
    }
    unit.scope.parameters =
        new Parameters(
            node.requireds.length,
            node.optionals.length,
            rest,
            node.posts.length,
            keywords,
            others,
            node.rest instanceof Nodes.ImplicitRestNode,
            descriptions);
    return block;
  }

  private void addRequired(Node[] parameters) {
    for (Node parameter : parameters) {
      if (parameter instanceof Nodes.RequiredParameterNode plain) {
        add("req", unit.file.symbol(plain.name));
      } else {
        steps.add(new Step(add("req", RubySymbol.of("%pattern")), parameter, false));
      }
    }
  }

  private List<Parameters.Keyword> addKeywords(Node[] parameters) {
    List<Parameters.Keyword> keywords = new ArrayList<>();
    List<Parameters.Description> optional = new ArrayList<>();
    for (Node parameter : parameters) {
      if (parameter instanceof Nodes.OptionalKeywordParameterNode keyword) {
        RubySymbol name = unit.file.symbol(keyword.name);
        steps.add(new Step(unit.scope.append(name), keyword.value, true));
        optional.add(new Parameters.Description("key", name));
        keywords.add(new Parameters.Keyword(name, false));
      } else {
        RubySymbol name = unit.file.symbol(((Nodes.RequiredKeywordParameterNode) parameter).name);
        add("keyreq", name);
        keywords.add(new Parameters.Keyword(name, true));
      }
    }
    descriptions.addAll(optional);
    return keywords;
  }

  private RubySymbol nameOr(byte @Nullable [] name, String anonymous) {
    return name == null ? RubySymbol.of(anonymous) : unit.file.symbol(name);
  }

  private int add(String kind, RubySymbol name) {
    descriptions.add(new Parameters.Description(kind, name.name.startsWith("%") ? null : name));
    return unit.scope.append(name);
  }
}
