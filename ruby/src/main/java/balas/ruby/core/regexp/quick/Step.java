package balas.ruby.core.regexp.quick;

import java.util.BitSet;

/** One instruction of a program, linked to those that follow it. */
@SuppressWarnings("NullAway.Init") // Each kind sets the fields that it uses.
final class Step {
  /** In a table, the entry for the end of the text. */
  static final int END_OF_TEXT = 256;

  /** What a step does. */
  enum Kind {
    /** Takes one of {@link #bytes}. */
    BYTE,
    /** Takes one of {@link #bytes}, and its continuation bytes. */
    CHARACTER,
    /** Takes from {@link #min} to {@link #max} of {@link #bytes}, and gives none back. */
    SPAN,
    GREEDY_SPAN,
    LAZY_SPAN,
    /** Tries {@link #next} and then {@link #other}, having skipped any of {@link #bytes}. */
    FORK,
    /** Notes the position in slot {@link #min}. */
    SAVE,
    // These run the program at {@link #other}, from {@link #min} bytes back.
    LOOK,
    LOOK_NOT,
    ATOMIC,
    LINE_START,
    LINE_END,
    TEXT_START,
    TEXT_END,
    LAST_LINE_END,
    SEARCH_START,
    WORD_EDGE,
    NO_WORD_EDGE,
    DONE
  }

  final Kind kind;
  final int number;
  Step next;
  Step other;
  boolean[] bytes;
  int min;
  int max;

  /** The bytes at which matching from here may succeed. */
  BitSet first;

  /** As {@link #first}, for the steps that another has to choose between or stop before. */
  boolean[] viable;

  Step(Kind kind, int number) {
    this.kind = kind;
    this.number = number;
  }
}
