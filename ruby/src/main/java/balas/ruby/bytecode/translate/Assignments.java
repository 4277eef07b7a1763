package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.FieldHint;
import balas.ruby.bytecode.Opcode;
import balas.ruby.literal.RubySymbol;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.ruby_lang.prism.Nodes;
import org.ruby_lang.prism.Nodes.Node;

/** Plain, abbreviated and multiple assignment, to every kind of {@link Place}. */
final class Assignments {
  private static final RubySymbol INDEX = RubySymbol.of("[]");
  private static final RubySymbol SET_INDEX = RubySymbol.of("[]=");
  private static final Set<String> ARITHMETIC =
      Set.of("+", "-", "*", "/", "%", "&", "|", "^", ">>", "-@", "size", "length", "to_i", "to_f");

  private final Unit unit;

  Assignments(Unit unit) {
    this.unit = unit;
  }

  int assignment(Node node, int hint) {
    if (node instanceof Nodes.LocalVariableWriteNode n) {
      return plain(local(n.name), n.value, hint);
    } else if (node instanceof Nodes.InstanceVariableWriteNode n) {
      hintField(n.name, n.value);
      return plain(field(n.name), n.value, hint);
    } else if (node instanceof Nodes.ConstantWriteNode n) {
      return plain(lexical(n.name), n.value, hint);
    } else if (node instanceof Nodes.LocalVariableOperatorWriteNode n) {
      return operator(local(n.name), n.binary_operator, n.value, hint);
    } else if (node instanceof Nodes.MultiWriteNode n) {
      return multiple(n, hint);
    }
    return rareAssignment(node, hint);
  }

  /** Apart, since a switch on types takes milliseconds to link the first time. */
  private int rareAssignment(Node node, int hint) {
    return switch (node) {
      case Nodes.LocalVariableAndWriteNode n -> logical(local(n.name), true, n.value);
      case Nodes.LocalVariableOrWriteNode n -> logical(local(n.name), false, n.value);
      case Nodes.InstanceVariableOperatorWriteNode n ->
          operator(field(n.name), n.binary_operator, n.value, hint);
      case Nodes.InstanceVariableAndWriteNode n -> logical(field(n.name), true, n.value);
      case Nodes.InstanceVariableOrWriteNode n -> logical(field(n.name), false, n.value);
      case Nodes.GlobalVariableWriteNode n -> plain(global(n.name), n.value, hint);
      case Nodes.GlobalVariableOperatorWriteNode n ->
          operator(global(n.name), n.binary_operator, n.value, hint);
      case Nodes.GlobalVariableAndWriteNode n -> logical(global(n.name), true, n.value);
      case Nodes.GlobalVariableOrWriteNode n -> logical(global(n.name), false, n.value);
      case Nodes.ClassVariableWriteNode n -> plain(classVariable(n.name), n.value, hint);
      case Nodes.ClassVariableOperatorWriteNode n ->
          operator(classVariable(n.name), n.binary_operator, n.value, hint);
      case Nodes.ClassVariableAndWriteNode n -> logical(classVariable(n.name), true, n.value);
      case Nodes.ClassVariableOrWriteNode n -> logical(classVariable(n.name), false, n.value);
      case Nodes.ConstantOperatorWriteNode n ->
          operator(lexical(n.name), n.binary_operator, n.value, hint);
      case Nodes.ConstantAndWriteNode n -> logical(lexical(n.name), true, n.value);
      case Nodes.ConstantOrWriteNode n -> logical(lexical(n.name), false, n.value);
      case Nodes.ConstantPathWriteNode n ->
          plain(scoped(n.target.parent, n.target.name), n.value, hint);
      case Nodes.ConstantPathOperatorWriteNode n ->
          operator(scoped(n.target.parent, n.target.name), n.binary_operator, n.value, hint);
      case Nodes.ConstantPathAndWriteNode n ->
          logical(scoped(n.target.parent, n.target.name), true, n.value);
      case Nodes.ConstantPathOrWriteNode n ->
          logical(scoped(n.target.parent, n.target.name), false, n.value);
      case Nodes.IndexOperatorWriteNode n ->
          operator(index(n.receiver, n.arguments), n.binary_operator, n.value, hint);
      case Nodes.IndexAndWriteNode n -> logical(index(n.receiver, n.arguments), true, n.value);
      case Nodes.IndexOrWriteNode n -> logical(index(n.receiver, n.arguments), false, n.value);
      case Nodes.CallOperatorWriteNode n ->
          onAttribute(
              n.receiver,
              n.read_name,
              n.write_name,
              n.isSafeNavigation(),
              place -> operator(place, n.binary_operator, n.value, Unit.ANY));
      case Nodes.CallAndWriteNode n ->
          onAttribute(
              n.receiver,
              n.read_name,
              n.write_name,
              n.isSafeNavigation(),
              place -> logical(place, true, n.value));
      case Nodes.CallOrWriteNode n ->
          onAttribute(
              n.receiver,
              n.read_name,
              n.write_name,
              n.isSafeNavigation(),
              place -> logical(place, false, n.value));
      case Nodes.MatchWriteNode n -> namedCaptures(n);
      default ->
          unit.primitive(hint, Helper.UNSUPPORTED, unit.constant(node.getClass().getSimpleName()));
    };
  }

  /** Assigns to a target node, such as the variable of a rescue clause. */
  void assign(Node target, int value) {
    int mark = unit.out.mark();
    place(target).write(unit, value);
    unit.out.release(mark);
  }

  private int plain(Place place, Node valueNode, int hint) {
    int value =
        place instanceof Place.Local || hint == Unit.DISCARD
            ? unit.value(valueNode, directTarget(place))
            : unit.stable(valueNode);
    place.write(unit, value);
    return value;
  }

  private static int directTarget(Place place) {
    return place instanceof Place.Local local && local.variable().depth() == 0
        ? local.variable().register()
        : Unit.ANY;
  }

  private int operator(Place place, byte[] operator, Node operandNode, int hint) {
    int old = Unit.isInert(operandNode) ? place.read(unit) : unit.stabilize(place.read(unit));
    int operand = unit.value(operandNode);
    int target =
        directTarget(place) == Unit.ANY && unit.out.isTemporary(hint) ? hint : directTarget(place);
    int value =
        unit.send(target, old, unit.file.symbol(operator), CallInfo.Style.EXPLICIT, operand);
    place.write(unit, value);
    return value;
  }

  private int logical(Place place, boolean and, Node valueNode) {
    int result = unit.out.temporary();
    Label assign = new Label();
    Label done = new Label();
    if (!and) {
      place.checkSet(unit, assign);
    }
    unit.move(result, place.read(unit));
    unit.out.branch(and ? Opcode.IF_FALSY : Opcode.IF_TRUTHY, result, done);
    unit.out.bind(assign);
    unit.into(valueNode, result);
    place.write(unit, result);
    unit.out.bind(done);
    return result;
  }

  private int onAttribute(
      @Nullable Node receiverNode,
      byte[] getter,
      byte[] setter,
      boolean safe,
      java.util.function.ToIntFunction<Place> action) {
    Place.Accessor place = attribute(receiverNode, getter, setter, false);
    if (!safe) {
      return action.applyAsInt(place);
    }
    int result = unit.copy(unit.nil());
    Label done = new Label();
    unit.out.branch(Opcode.IF_NIL, place.receiver(), done);
    unit.move(result, action.applyAsInt(place));
    unit.out.bind(done);
    return result;
  }

  private int multiple(Nodes.MultiWriteNode node, int hint) {
    Place.Several targets = several(node.lefts, node.rest, node.rights);
    if (hint == Unit.DISCARD
        && !targets.splat()
        && node.value instanceof Nodes.ArrayNode list
        && !list.isContainsSplat()) {
      int[] values = new int[list.elements.length];
      for (int i = 0; i < values.length; i++) {
        values[i] = unit.stable(list.elements[i]);
        if (i < node.lefts.length
            && node.lefts[i] instanceof Nodes.InstanceVariableTargetNode field) {
          hintField(field.name, list.elements[i]);
        }
      }
      for (int i = 0; i < targets.before().size(); i++) {
        targets.before().get(i).write(unit, i < values.length ? values[i] : unit.nil());
      }
      return unit.nil();
    }
    int value = unit.stable(node.value);
    targets.write(unit, value);
    return value;
  }

  private int namedCaptures(Nodes.MatchWriteNode node) {
    int result = unit.stable(node.call);
    int match = unit.literals.lastMatch();
    for (Nodes.LocalVariableTargetNode target : node.targets) {
      local(target.name)
          .write(
              unit, unit.primitive(Unit.ANY, Helper.MATCH_NAMED, match, unit.symbol(target.name)));
    }
    return result;
  }

  private Place place(Node target) {
    if (target instanceof Nodes.LocalVariableTargetNode n) {
      return local(n.name);
    }
    return switch (target) {
      case Nodes.RequiredParameterNode n -> local(n.name);
      case Nodes.InstanceVariableTargetNode n -> {
        hintField(n.name, null);
        yield field(n.name);
      }
      case Nodes.GlobalVariableTargetNode n -> global(n.name);
      case Nodes.ClassVariableTargetNode n -> classVariable(n.name);
      case Nodes.ConstantTargetNode n -> lexical(n.name);
      case Nodes.ConstantPathTargetNode n -> scoped(n.parent, n.name);
      case Nodes.CallTargetNode n -> attribute(n.receiver, n.name, n.name, n.isSafeNavigation());
      case Nodes.IndexTargetNode n -> index(n.receiver, n.arguments);
      case Nodes.SplatNode n -> several(Node.EMPTY_ARRAY, n, Node.EMPTY_ARRAY);
      case Nodes.MultiTargetNode n -> several(n.lefts, n.rest, n.rights);
      default ->
          throw new IllegalStateException("cannot assign to " + target.getClass().getSimpleName());
    };
  }

  private Place.Several several(Node[] lefts, @Nullable Node rest, Node[] rights) {
    List<Place> before = places(lefts);
    Place middle =
        rest instanceof Nodes.SplatNode splat && splat.expression != null
            ? place(splat.expression)
            : null;
    return new Place.Several(before, rest != null, middle, places(rights));
  }

  private List<Place> places(Node[] targets) {
    List<Place> places = new ArrayList<>();
    for (Node target : targets) {
      places.add(place(target));
    }
    return places;
  }

  private Place local(byte[] name) {
    return new Place.Local(unit.scope.find(unit.file.symbol(name)));
  }

  private Place field(byte[] name) {
    return new Place.Named(Opcode.GET_FIELD, Opcode.SET_FIELD, fieldName(name));
  }

  /** In the core library, a name that starts with two underscores is a hidden field. */
  RubySymbol fieldName(byte[] name) {
    RubySymbol symbol = unit.file.symbol(name);
    return unit.file.core() && symbol.name.startsWith("@__")
        ? RubySymbol.of(symbol.name.substring(1))
        : symbol;
  }

  private Place global(byte[] name) {
    return new Place.Named(Opcode.GET_GLOBAL, Opcode.SET_GLOBAL, unit.file.symbol(name));
  }

  private Place classVariable(byte[] name) {
    return new Place.ClassVariable(unit.file.symbol(name));
  }

  private Place lexical(byte[] name) {
    return new Place.LexicalConstant(unit.file.symbol(name));
  }

  private Place scoped(@Nullable Node parent, byte @Nullable [] name) {
    return new Place.ScopedConstant(
        unit.stabilize(namespace(parent)), unit.file.symbol(Objects.requireNonNull(name)));
  }

  private Place.Accessor attribute(
      @Nullable Node receiver, byte[] getter, byte[] setter, boolean safe) {
    int operand = receiver == null ? Code.SELF : unit.stable(receiver);
    return new Place.Accessor(
        operand,
        Calls.styleOf(receiver),
        unit.file.symbol(getter),
        unit.file.symbol(setter),
        unit.calls.arguments(List.of(), false),
        safe);
  }

  private Place index(@Nullable Node receiver, Nodes.@Nullable ArgumentsNode arguments) {
    int operand = unit.stable(receiver);
    return new Place.Accessor(
        operand,
        Calls.styleOf(receiver),
        INDEX,
        SET_INDEX,
        unit.calls.arguments(Calls.nodes(arguments), true),
        false);
  }

  /** What stands before {@code ::}, which is Object if nothing does. */
  int namespace(@Nullable Node parent) {
    return parent == null
        ? unit.once(Unit.ANY, () -> unit.primitive(Unit.ANY, Helper.OBJECT_CLASS))
        : unit.value(parent);
  }

  int scopedConstant(int hint, int namespace, byte[] name) {
    int target = unit.target(hint);
    unit.out.emit(
        Opcode.GET_SCOPED_CONSTANT, target, unit.out.site(unit.file.symbol(name)), namespace);
    return target;
  }

  private void hintField(byte[] name, @Nullable Node value) {
    Node source = value;
    while (source instanceof Nodes.InstanceVariableWriteNode chained) {
      source = chained.value;
    }
    int parameter = -1;
    FieldHint.Guess guess = FieldHint.Guess.UNKNOWN;
    if (source instanceof Nodes.IntegerNode || source instanceof Nodes.FloatNode) {
      guess = FieldHint.Guess.NUMBER;
    } else if (source instanceof Nodes.LocalVariableReadNode read) {
      Scope.Variable variable = unit.scope.find(unit.file.symbol(read.name));
      parameter = variable.register() - Code.FIRST_LOCAL;
      guess =
          variable.depth() == 0 && parameter < unit.scope.parameters.required
              ? FieldHint.Guess.PARAMETER
              : guess;
    } else if (source instanceof Nodes.CallNode call) {
      String called = unit.file.symbol(call.name).name;
      boolean arithmetic =
          ARITHMETIC.contains(called) && !(call.receiver instanceof Nodes.ArrayNode);
      guess =
          called.equals("new")
              ? FieldHint.Guess.REFERENCE
              : arithmetic ? FieldHint.Guess.NUMBER : guess;
    } else if (source instanceof Nodes.ArrayNode
        || source instanceof Nodes.HashNode
        || (source != null
            && Unit.isInert(source)
            && !(source instanceof Nodes.InstanceVariableReadNode))) {
      guess = FieldHint.Guess.REFERENCE;
    }
    unit.fieldHints.add(new FieldHint(fieldName(name), guess, parameter));
  }
}
