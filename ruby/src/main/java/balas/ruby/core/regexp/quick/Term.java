package balas.ruby.core.regexp.quick;

import java.util.BitSet;
import java.util.List;

/** A parsed pattern. */
sealed interface Term {
  int UNBOUNDED = Integer.MAX_VALUE;

  /** One of these bytes; if {@code wide}, with the UTF-8 continuation bytes after it. */
  record OneOf(BitSet bytes, boolean wide) implements Term {}

  record Sequence(List<Term> terms) implements Term {}

  record Choice(List<Term> terms) implements Term {}

  record Repeat(Term term, int min, int max, boolean greedy) implements Term {}

  record Capture(Term term, int group) implements Term {}

  record Anchor(Step.Kind kind) implements Term {}

  /** A look-around or an atomic group. It starts {@code behind} bytes back. */
  record Inner(Term term, Step.Kind kind, int behind) implements Term {}
}
