package balas.ruby.compiler.intrinsic;

import static balas.jit.ir.Callee.Access.NONE;
import static balas.jit.ir.Callee.Access.READS;
import static balas.jit.ir.Callee.Access.WRITES;

import balas.jit.ir.Callee;
import balas.jit.ir.Node;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.compiler.graph.Builder;
import balas.ruby.compiler.graph.Links;
import balas.ruby.core.regexp.RubyRegexp;
import balas.ruby.interpreter.Feedback;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** Matches whose MatchData is made by a pure call, and so only where {@code $~} is read. */
final class RegexpIntrinsics {
  private RegexpIntrinsics() {}

  static @Nullable Node match(BuiltinCall c, int regexpPosition, Callee answer) {
    Builder b = c.b;
    Bet usual = c.call.kinds(1) == Feedback.OTHER ? b.guards.bet(ExitReason.TYPE) : null;
    Node regexp = b.guards.as(c.call.operand(regexpPosition), RubyRegexp.class, usual);
    Node subject =
        regexp == null
            ? null
            : b.guards.as(c.call.operand(1 - regexpPosition), RubyString.class, usual);
    if (regexp == null || subject == null) {
      return null;
    }
    Node offsets = b.invoke(Links.MatchSteps.search(WRITES), b.ctx, regexp, subject);
    Node text = b.ir.call(Links.MatchSteps.snapshot(READS), b.ctx, regexp, subject, offsets);
    b.ir.store(
        b.frames.specials(),
        Links.SpecialVariables.lastMatch(),
        b.ir.call(Links.MatchSteps.matchData(NONE), b.ctx, regexp, text, offsets));
    return b.ir.call(answer, text, offsets);
  }
}
