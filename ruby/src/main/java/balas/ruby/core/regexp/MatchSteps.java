package balas.ruby.core.regexp;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.regexp.match.Searcher;
import balas.ruby.core.string.Characters;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The steps of {@code =~}, apart, for compiled code. Offsets are null if nothing has matched. */
public final class MatchSteps {
  private MatchSteps() {}

  public static int @Nullable [] search(Context ctx, RubyRegexp regexp, RubyString subject) {
    return regexp.search(ctx, subject, 0, Searcher.Direction.FORWARD);
  }

  public static RubyString snapshot(
      Context ctx, RubyRegexp regexp, RubyString subject, int @Nullable [] offsets) {
    return offsets == null ? subject : RubyMatchData.snapshot(regexp.engine(ctx), subject);
  }

  public static Object matchData(
      Context ctx, RubyRegexp regexp, RubyString snapshot, int @Nullable [] offsets) {
    return offsets == null ? NIL : new RubyMatchData(regexp.engine(ctx), regexp, snapshot, offsets);
  }

  public static Object index(RubyString subject, int @Nullable [] offsets) {
    return offsets == null ? NIL : (Object) (long) Characters.indexAt(subject, offsets[0]);
  }

  public static boolean succeeded(RubyString subject, int @Nullable [] offsets) {
    return offsets != null;
  }
}
