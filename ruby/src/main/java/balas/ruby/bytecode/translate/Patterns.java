package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Opcode;
import balas.ruby.literal.Names;
import balas.ruby.literal.RubySymbol;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.ruby_lang.prism.Nodes;
import org.ruby_lang.prism.Nodes.Node;

/** Pattern matching, as tests that fall through on a match and jump on a mismatch. */
final class Patterns {
  private static final int NONE = Integer.MIN_VALUE;

  private final Unit unit;
  private final Assembler out;

  /** Where a lone pattern leaves the reason that it failed. */
  private int reason = NONE;

  private int subject = NONE;

  /** What the subject's {@code deconstruct} gave: nil until it is asked, false if it has none. */
  private int subjectElements = NONE;

  Patterns(Unit unit) {
    this.unit = unit;
    this.out = unit.out;
  }

  int caseIn(Nodes.CaseMatchNode node, int hint) {
    int result = unit.joint(hint);
    begin(node.predicate, node.conditions.length == 1 && node.else_clause == null);
    Label done = new Label();
    int way = 0;
    for (Nodes.InNode clause : node.conditions) {
      Label next = new Label();
      match(clause.pattern, subject, next);
      unit.probe(node, way++);
      unit.into(clause.statements, result);
      out.jump(done);
      out.bind(next);
    }
    unit.probe(node, way);
    if (node.else_clause != null) {
      unit.into(node.else_clause, result);
    } else {
      unit.move(result, raise(node));
    }
    out.bind(done);
    return unit.joined(result);
  }

  int test(Nodes.MatchPredicateNode node) {
    int result = unit.copy(unit.constant(false));
    begin(node.value, false);
    Label done = new Label();
    match(node.pattern, subject, done);
    unit.move(result, unit.constant(true));
    out.bind(done);
    return result;
  }

  int require(Nodes.MatchRequiredNode node) {
    begin(node.value, true);
    Label failed = new Label();
    Label done = new Label();
    match(node.pattern, subject, failed);
    out.jump(done);
    out.bind(failed);
    raise(node);
    out.bind(done);
    return unit.nil();
  }

  private void begin(@Nullable Node value, boolean explain) {
    subject = unit.copy(unit.value(value));
    subjectElements = unit.copy(unit.nil());
    reason = explain ? unit.copy(unit.nil()) : NONE;
  }

  private int raise(Node at) {
    unit.at(at);
    return unit.primitive(
        Unit.ANY, Helper.NO_MATCHING_PATTERN, subject, reason == NONE ? unit.nil() : reason);
  }

  private void match(Node pattern, int value, Label failed) {
    int mark = out.mark();
    switch (pattern) {
      case Nodes.ImplicitNode n -> match(n.value, value, failed);
      case Nodes.ParenthesesNode n -> match(Objects.requireNonNull(n.body), value, failed);
      case Nodes.StatementsNode n -> match(n.body[0], value, failed);
      case Nodes.IfNode n -> guarded(n.statements, n.predicate, true, value, failed);
      case Nodes.UnlessNode n -> guarded(n.statements, n.predicate, false, value, failed);
      case Nodes.LocalVariableTargetNode n -> unit.assignments.assign(n, value);
      case Nodes.CapturePatternNode n -> {
        match(n.value, value, failed);
        unit.assignments.assign(n.target, value);
      }
      case Nodes.AlternationPatternNode n -> {
        Label second = new Label();
        Label matched = new Label();
        match(n.left, value, second);
        out.jump(matched);
        out.bind(second);
        match(n.right, value, failed);
        out.bind(matched);
      }
      case Nodes.ArrayPatternNode n -> array(n, value, failed);
      case Nodes.FindPatternNode n -> find(n, value, failed);
      case Nodes.HashPatternNode n -> hash(n, value, failed);
      case Nodes.PinnedVariableNode n -> caseEqual(n.variable, value, failed);
      case Nodes.PinnedExpressionNode n -> caseEqual(n.expression, value, failed);
      default -> caseEqual(pattern, value, failed);
    }
    out.release(mark);
  }

  private void guarded(
      @Nullable Node pattern, Node guard, boolean wanted, int value, Label failed) {
    match(Objects.requireNonNull(pattern), value, failed);
    expect(unit.value(guard), wanted, failed, "guard clause does not return true");
  }

  private void caseEqual(@Nullable Node patternNode, int value, Label failed) {
    if (patternNode != null) {
      int pattern = unit.stable(patternNode);
      expect(
          unit.send(Unit.ANY, pattern, Names.CASE_EQUAL, CallInfo.Style.IMPLICIT, value),
          true,
          failed,
          "%s === %s does not return true",
          pattern,
          value);
    }
  }

  /** Each "%s" of the complaint stands for one of {@code details}, inspected. */
  private void expect(
      int condition, boolean wanted, Label failed, String complaint, int... details) {
    if (reason == NONE) {
      out.branch(wanted ? Opcode.IF_FALSY : Opcode.IF_TRUTHY, condition, failed);
      return;
    }
    Label passed = new Label();
    out.branch(wanted ? Opcode.IF_TRUTHY : Opcode.IF_FALSY, condition, passed);
    int[] operands = new int[details.length + 1];
    operands[0] = unit.constant(complaint);
    System.arraycopy(details, 0, operands, 1, details.length);
    unit.primitive(reason, Helper.PATTERN_MISMATCH, operands);
    out.jump(failed);
    out.bind(passed);
  }

  private int elements(
      @Nullable Node constant, int value, int minimum, boolean open, Label failed) {
    caseEqual(constant, value, failed);
    int array = value == subject ? subjectElements : unit.copy(unit.nil());
    Label ask = new Label();
    Label known = new Label();
    out.branch(Opcode.IF_NIL, array, ask);
    out.jump(known);
    out.bind(ask);
    takeApart(array, value, "deconstruct", Helper.CHECKED_ELEMENTS);
    out.bind(known);
    expect(array, true, failed, "%s does not respond to #deconstruct", value);
    int size = unit.primitive(Unit.ANY, Helper.ARRAY_SIZE, array);
    int fits =
        unit.primitive(Unit.ANY, Helper.SIZE_FITS, size, number(minimum), unit.constant(open));
    expect(
        fits,
        true,
        failed,
        "%s length mismatch (given %s, expected " + minimum + (open ? "+)" : ")"),
        array,
        size);
    return array;
  }

  /** Leaves false in {@code target} if the value lacks the method. */
  private void takeApart(int target, int value, String method, Helper check, int... arguments) {
    RubySymbol name = RubySymbol.of(method);
    Label done = new Label();
    unit.primitive(target, Helper.ANSWERS_TO, value, unit.constant(name));
    out.branch(Opcode.IF_FALSY, target, done);
    unit.primitive(
        target, check, unit.send(Unit.ANY, value, name, CallInfo.Style.EXPLICIT, arguments));
    out.bind(done);
  }

  private void array(Nodes.ArrayPatternNode node, int value, Label failed) {
    int leading = node.requireds.length;
    int trailing = node.posts.length;
    int array = elements(node.constant, value, leading + trailing, node.rest != null, failed);
    for (int i = 0; i < leading; i++) {
      match(node.requireds[i], unit.element(Unit.ANY, array, number(i)), failed);
    }
    bindSplat(node.rest, array, number(leading), number(trailing));
    for (int i = 0; i < trailing; i++) {
      match(node.posts[i], unit.element(Unit.ANY, array, number(i - trailing)), failed);
    }
  }

  private void find(Nodes.FindPatternNode node, int value, Label failed) {
    int width = node.requireds.length;
    int array = elements(node.constant, value, width, true, failed);
    int start = unit.copy(number(0));
    Label advance = new Label();
    Label found = new Label();
    Label head = out.loopHead();
    int remaining = unit.primitive(Unit.ANY, Helper.ELEMENTS_AFTER, array, start, number(width));
    expect(remaining, true, failed, "%s does not match to find pattern", array);
    for (int i = 0; i < width; i++) {
      match(
          node.requireds[i],
          unit.element(
              Unit.ANY, array, unit.primitive(Unit.ANY, Helper.LONG_ADD, start, number(i))),
          advance);
    }
    out.jump(found);
    out.bind(advance);
    unit.primitive(start, Helper.LONG_ADD, start, number(1));
    out.jump(head);
    out.bind(found);
    bindSplat(
        node.left,
        array,
        number(0),
        unit.primitive(Unit.ANY, Helper.LONG_ADD, remaining, number(width)));
    bindSplat(
        node.right,
        array,
        unit.primitive(Unit.ANY, Helper.LONG_ADD, start, number(width)),
        number(0));
  }

  private void bindSplat(@Nullable Node rest, int array, int leading, int trailing) {
    if (rest instanceof Nodes.SplatNode splat && splat.expression != null) {
      unit.assignments.assign(
          splat.expression,
          unit.primitive(Unit.ANY, Helper.ARRAY_MIDDLE, array, leading, trailing));
    }
  }

  private void hash(Nodes.HashPatternNode node, int value, Label failed) {
    caseEqual(node.constant, value, failed);
    int[] keys = new int[node.elements.length];
    for (int i = 0; i < keys.length; i++) {
      keys[i] = unit.value(node.elements[i].key);
    }
    Node restTarget = node.rest instanceof Nodes.AssocSplatNode splat ? splat.value : null;
    int wanted =
        restTarget != null || (keys.length == 0 && node.rest == null)
            ? unit.nil()
            : unit.literals.newArray(Unit.ANY, keys);
    int hash = out.temporary();
    takeApart(hash, value, "deconstruct_keys", Helper.CHECKED_KEYS, wanted);
    expect(hash, true, failed, "%s does not respond to #deconstruct_keys", value);
    for (int i = 0; i < keys.length; i++) {
      expect(
          unit.send(Unit.ANY, hash, RubySymbol.of("key?"), CallInfo.Style.EXPLICIT, keys[i]),
          true,
          failed,
          "key not found: %s",
          keys[i],
          hash);
      match(
          node.elements[i].value,
          unit.send(Unit.ANY, hash, RubySymbol.of("[]"), CallInfo.Style.EXPLICIT, keys[i]),
          failed);
    }
    boolean closed =
        node.rest instanceof Nodes.NoKeywordsParameterNode
            || (node.rest == null && keys.length == 0);
    if (closed || restTarget != null) {
      int rest =
          unit.primitive(
              Unit.ANY, Helper.HASH_WITHOUT, hash, unit.literals.newArray(Unit.ANY, keys));
      if (restTarget != null) {
        unit.assignments.assign(restTarget, rest);
      } else {
        expect(
            unit.send(Unit.ANY, rest, RubySymbol.of("empty?"), CallInfo.Style.EXPLICIT),
            true,
            failed,
            node.rest == null ? "%s is not empty" : "rest of %s is not empty",
            rest);
      }
    }
  }

  private int number(long value) {
    return unit.constant(value);
  }
}
