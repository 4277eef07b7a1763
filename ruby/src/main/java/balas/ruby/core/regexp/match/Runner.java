package balas.ruby.core.regexp.match;

/** A program in one of its two tiers. */
interface Runner {
  int NO_MATCH = -1;

  /** {@link Match#refuel} has refused. The attempt under way started at {@link Match#attempt}. */
  int GAVE_UP = -2;

  /** Tries each start up to {@code last}. Returns the end of the match, or one of the constants. */
  int run(Match match, byte[] bytes, int start, int last);
}
