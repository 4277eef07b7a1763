package balas.ruby.core.regexp.match;

/**
 * A step that leaves no choice behind. Both tiers call it, so what is rare is written once. It may
 * write a register, if a {@link Instruction.Kind#SAVE} comes before it.
 */
interface Probe {
  int FAILED = -1;

  /** The position after it, or {@link #FAILED}. */
  int match(Match match, byte[] bytes, int at);
}
