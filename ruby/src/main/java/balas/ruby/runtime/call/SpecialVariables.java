package balas.ruby.runtime.call;

import static balas.ruby.literal.Nil.NIL;

/** The variables that a method shares with its blocks and hides from its callees. */
public final class SpecialVariables {
  /** {@code $~}. */
  public Object lastMatch = NIL;

  /** {@code $_}. */
  public Object lastLine = NIL;
}
