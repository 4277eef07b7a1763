package balas.ruby.bytecode.translate;

import balas.ruby.bytecode.Handler;
import balas.ruby.bytecode.Mark;
import balas.ruby.bytecode.Opcode;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;
import org.ruby_lang.prism.Nodes;
import org.ruby_lang.prism.Nodes.Node;

/** {@code rescue} and {@code ensure}. Code that raises nothing pays nothing for them. */
final class Rescues {
  private final Unit unit;
  private final Assembler out;

  Rescues(Unit unit) {
    this.unit = unit;
    this.out = unit.out;
  }

  int begin(Nodes.BeginNode node, int hint) {
    if (node.rescue_clause == null && node.ensure_clause == null) {
      return unit.value(node.statements, hint);
    }
    int result = unit.joint(hint);
    Nodes.RescueNode clauses = node.rescue_clause;
    Runnable body =
        clauses == null
            ? () -> unit.into(node.statements, result)
            : () -> rescue(node.statements, clauses, node.else_clause, result);
    Nodes.EnsureNode ensure = node.ensure_clause;
    if (ensure == null) {
      body.run();
    } else {
      Runnable cleanup =
          () -> {
            unit.statementLine = Integer.MIN_VALUE;
            unit.effect(ensure.statements);
          };
      ensure(body, cleanup, thrown -> withCurrentException(thrown, cleanup));
    }
    return unit.joined(result);
  }

  int modifier(Nodes.RescueModifierNode node, int hint) {
    int result = unit.joint(hint);
    Node fallback = node.rescue_expression;
    Nodes.StatementsNode statements =
        new Nodes.StatementsNode(fallback.startOffset, fallback.length, new Node[] {fallback});
    rescue(
        node.expression,
        new Nodes.RescueNode(
            fallback.startOffset, fallback.length, Node.EMPTY_ARRAY, null, statements, null),
        null,
        result);
    return unit.joined(result);
  }

  /** Runs {@code body}, and goes to {@code failed} instead if it raises. */
  void attempt(Runnable body, Label failed) {
    Regions.Protected region = new Regions.Protected(null);
    Label done = new Label();
    unit.regions.within(region, body);
    out.jump(done);
    unit.regions.handleHere(region, Handler.Kind.RESCUE, out.temporary());
    out.jump(failed);
    out.bind(done);
  }

  private void ensure(Runnable body, Runnable cleanup, IntConsumer cleanupAfterThrow) {
    Regions.Protected region = new Regions.Protected(cleanup);
    Label done = new Label();
    unit.regions.within(region, body);
    cleanup.run();
    out.jump(done);
    int thrown = out.temporary();
    unit.regions.handleHere(region, Handler.Kind.ENSURE, thrown);
    cleanupAfterThrow.accept(thrown);
    out.emit(Opcode.RETHROW, thrown);
    out.bind(done);
  }

  /** Runs {@code body} with {@code $!} set, and puts it back however that ends. */
  private void withCurrentException(int thrown, Runnable body) {
    int saved = unit.primitive(Unit.ANY, Helper.ENTER_HANDLER, thrown);
    Runnable restore = () -> unit.primitive(Unit.ANY, Helper.LEAVE_HANDLER, saved);
    ensure(body, restore, unused -> restore.run());
  }

  private void rescue(
      @Nullable Node body, Nodes.RescueNode clauses, @Nullable Node otherwise, int result) {
    Label start = Control.contains(clauses, Nodes.RetryNode.class) ? out.loopHead() : new Label();
    Regions.Protected region = new Regions.Protected(null);
    Label done = new Label();
    unit.regions.within(region, () -> unit.into(body, otherwise == null ? result : Unit.DISCARD));
    if (otherwise != null) {
      unit.into(otherwise, result);
    }
    out.jump(done);
    int thrown = out.temporary();
    unit.regions.handleHere(region, Handler.Kind.RESCUE, thrown);
    unit.regions.within(
        new Regions.Retry(start),
        () -> withCurrentException(thrown, () -> clauses(clauses, thrown, result)));
    out.bind(done);
  }

  private void clauses(Nodes.RescueNode first, int thrown, int result) {
    int exception = unit.primitive(Unit.ANY, Helper.CAUGHT_EXCEPTION, thrown);
    Label handled = new Label();
    for (Nodes.RescueNode clause = first; clause != null; clause = clause.subsequent) {
      Label body = new Label();
      Label next = new Label();
      int mark = out.mark();
      unit.at(clause);
      if (clause.exceptions.length == 0) {
        out.branch(
            Opcode.IF_TRUTHY, unit.primitive(Unit.ANY, Helper.IS_STANDARD_ERROR, exception), body);
      }
      for (Node type : clause.exceptions) {
        Helper test = type instanceof Nodes.SplatNode ? Helper.ANY_RESCUES : Helper.RESCUES;
        out.branch(
            Opcode.IF_TRUTHY, unit.primitive(Unit.ANY, test, unit.value(type), exception), body);
      }
      out.jump(next);
      out.bind(body);
      Node opening =
          clause.reference != null || clause.statements == null ? clause : clause.statements;
      unit.mark(Mark.Kind.RESCUE, unit.file.lineOf(opening.startOffset));
      if (clause.reference != null) {
        unit.assignments.assign(clause.reference, exception);
      }
      out.release(mark);
      unit.into(clause.statements, result);
      out.jump(handled);
      out.bind(next);
    }
    out.emit(Opcode.RETHROW, thrown);
    out.bind(handled);
  }
}
