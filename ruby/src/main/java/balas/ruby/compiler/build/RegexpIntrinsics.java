package balas.ruby.compiler.build;

import balas.jit.ir.Callee;
import balas.jit.ir.Member;
import balas.jit.ir.Node;
import balas.jit.tiering.ExitReason;
import balas.ruby.compiler.exit.Bet;
import balas.ruby.core.regexp.MatchSteps;
import balas.ruby.core.regexp.RubyRegexp;
import balas.ruby.interpreter.Feedback;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.value.RubyString;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Matches whose MatchData is made by a pure call, and so only where {@code $~} is read. */
final class RegexpIntrinsics {
  private RegexpIntrinsics() {}

  static void register(Map<String, BuiltinCall.Intrinsic> table) {
    table.put("Regexp#=~/1", c -> match(c, 0, "index"));
    table.put("Regexp#===/1", c -> match(c, 0, "succeeded"));
    table.put("String#=~/1", c -> match(c, 1, "index"));
  }

  private static @Nullable Node match(BuiltinCall c, int regexpPosition, String answer) {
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
    Node offsets = b.invoke(step("search", Callee.Access.WRITES), b.ctx, regexp, subject);
    Node text = b.ir.call(step("snapshot", Callee.Access.READS), b.ctx, regexp, subject, offsets);
    b.ir.store(
        b.frames.specials(),
        Member.of(SpecialVariables.class, "lastMatch"),
        b.ir.call(step("matchData", Callee.Access.NONE), b.ctx, regexp, text, offsets));
    return b.ir.call(step(answer, Callee.Access.READS), text, offsets);
  }

  private static Callee step(String name, Callee.Access access) {
    return Callee.of(MatchSteps.class, name, access);
  }
}
