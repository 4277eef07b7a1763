package balas.ruby.runtime.call;

import static balas.ruby.literal.Nil.NIL;

import java.util.HashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The variables that a method shares with its blocks and hides from its callees. */
public final class SpecialVariables {
  /** {@code $~}. */
  public Object lastMatch;

  /** {@code $_}. */
  public Object lastLine;

  private @Nullable Set<Object> flipFlopsOn;

  public SpecialVariables() {
    this(NIL, NIL);
  }

  public SpecialVariables(Object lastMatch, Object lastLine) {
    this.lastMatch = lastMatch;
    this.lastLine = lastLine;
  }

  public boolean isFlipFlopOn(Object key) {
    return flipFlopsOn != null && flipFlopsOn.contains(key);
  }

  public void setFlipFlop(Object key, boolean on) {
    if (flipFlopsOn == null) {
      flipFlopsOn = new HashSet<>();
    }
    if (on) {
      flipFlopsOn.add(key);
    } else {
      flipFlopsOn.remove(key);
    }
  }
}
