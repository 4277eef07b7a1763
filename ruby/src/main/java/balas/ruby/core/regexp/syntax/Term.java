package balas.ruby.core.regexp.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A part of a pattern. Options have been applied: no term depends on those around it. */
@SuppressWarnings("ArrayRecordComponent") // Never compared.
public sealed interface Term {
  int UNBOUNDED = Integer.MAX_VALUE;

  Term EMPTY = new Sequence(List.of());

  default List<Term> parts() {
    return List.of();
  }

  /** With {@code caseless}, the bytes are ASCII in lower case, and letters match either case. */
  record Text(byte[] bytes, int characters, boolean caseless) implements Term {}

  /** Any characters that fold to these bytes, as "ß" and "ss" do to the same. */
  record Folded(byte[] bytes) implements Term {}

  /** One character of a set. */
  record OneOf(CodeSet codes) implements Term {}

  /** Each part in turn. */
  record Sequence(List<Term> parts) implements Term {}

  /** The first part with which the whole matches. */
  record Choice(List<Term> parts) implements Term {}

  /** A term that holds one other. */
  sealed interface Wrapper extends Term {
    Term body();

    @Override
    default List<Term> parts() {
      return List.of(body());
    }
  }

  /** {@code max} may be {@link #UNBOUNDED}. */
  record Repeat(Term body, int min, int max, boolean greedy) implements Wrapper {}

  /** A capture, numbered from one. */
  record Group(Term body, int number) implements Wrapper {}

  /** Once matched, it is not tried in another way. */
  record Atomic(Term body) implements Wrapper {}

  /** Takes no text. */
  record Look(Term body, boolean behind, boolean negated) implements Wrapper {}

  /** The longest text that holds no match of the body. */
  record Absent(Term body) implements Wrapper {}

  /** Takes no text. */
  enum Anchor implements Term {
    LINE_START,
    LINE_END,
    TEXT_START,
    TEXT_END,
    /** The end, or before a last newline. */
    LAST_LINE_END,
    SEARCH_START,
    /** No test: the match is to be reported from here. */
    KEEP
  }

  /** Between a character of a word and another, or with {@code negated} anywhere else. */
  record Boundary(boolean ascii, boolean negated) implements Term {}

  /** {@code \X}. */
  record Grapheme() implements Term {}

  /**
   * What the last of some groups has matched.
   *
   * @param level if given, how many calls deeper than here the group was
   */
  record Reference(int[] groups, boolean caseless, @Nullable Integer level) implements Term {}

  /** The body of a group, or for zero the whole pattern. */
  record Call(int group) implements Term {}

  /** The first part if one of the groups has matched, and else the second. */
  record Condition(int[] groups, List<Term> parts) implements Term {}
}
