package balas.ruby.core.regexp.match;

import balas.ruby.core.regexp.syntax.Term;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A step of a program. Registers come in pairs, each named by its first. */
final class Instruction {
  /** The target of a probe that has none. */
  static final int BACKTRACK = -1;

  /** What an instruction does, and which fields it has. */
  enum Kind {
    /** Takes {@code text}. */
    TEXT,
    /** Takes a character of {@code set}. */
    ONE,
    /** Takes from {@code min} to {@code max} of {@code set}, and keeps them. */
    RUN,
    /** As RUN, but gives them back one at a time, stopping before each byte of {@code next}. */
    GREEDY,
    /** Takes as few of {@code set} as it can, stopping before each byte of {@code next}. */
    LAZY,
    /**
     * Goes on if the byte is in {@code next}, and failing that to {@code target} if in {@code
     * other}.
     */
    FORK,
    JUMP,
    /** Runs {@code probe}, and if that fails goes to {@code target}. */
    PROBE,
    /** Has backtracking restore {@code register}. */
    SAVE,
    /** {@code register} = the position, and -1. */
    OPEN,
    /** The second of {@code register} = the position. */
    CLOSE,
    /** {@code register} = the position, and the height of the stack. */
    MARK,
    /** Drops the choices made since the MARK of {@code register}. It is {@code min} parts deep. */
    CUT,
    /** Goes back to the position in {@code register}. */
    REWIND,
    /** Goes to the instruction whose number is in {@code register}. */
    RETURN,
    /** Cuts short a second visit to {@code point} at one position. */
    MEMO,
    /**
     * Follows the MEMO of a loop over {@code set}, and takes at once all the turns that are new to
     * it. One entry of the stack then serves for them, as GREEDY's does, going to {@code target}.
     */
    SPAN,
    FAIL,
    MATCH
  }

  private static final Term.Text NO_TEXT = new Term.Text(new byte[0], 0, false);

  final Kind kind;
  int target = BACKTRACK;
  int register;
  int min;
  int max;
  Term.Text text = NO_TEXT;
  ByteSet next = ByteSet.ALL;
  ByteSet other = ByteSet.ALL;

  /** For the run that a program starts with: no match starts within it, if none does before it. */
  boolean leads;

  /** The {@code set}, {@code probe} or {@code point}. */
  @Nullable Object operand;

  Instruction(Kind kind) {
    this.kind = kind;
  }

  CharTest set() {
    return (CharTest) Objects.requireNonNull(operand);
  }

  Probe probe() {
    return (Probe) Objects.requireNonNull(operand);
  }

  Memo.Point point() {
    return (Memo.Point) Objects.requireNonNull(operand);
  }

  /** For a run: the bytes that it is made of, unless it must decode its characters. */
  @Nullable ByteSet runBytes() {
    return set().isNarrow || (max == Term.UNBOUNDED && min <= 1) ? set().runBytes : null;
  }

  /**
   * The bit that does not count, when a byte of the subject is compared with this one of a text.
   */
  static int caseBit(Term.Text text, byte wanted) {
    return text.caseless() && wanted >= 'a' && wanted <= 'z' ? 0x20 : 0;
  }
}
