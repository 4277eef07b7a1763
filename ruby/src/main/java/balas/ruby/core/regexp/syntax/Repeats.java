package balas.ruby.core.regexp.syntax;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the operators that repeat, and simplifies one that applies to another. */
final class Repeats {
  private static final int MOST = 100_000;
  private static final List<String> OPERATORS = List.of("?", "*", "+", "??", "*?", "+?");

  /**
   * What each of those operators, in rows, comes to under each other: the number of another, "-" if
   * the outer one adds nothing, "q" for a lazy choice of "+", and "." if both stay.
   */
  private static final List<String> NESTED =
      List.of("-1134.", "---qq-", "11-.q-", "-44-44", "------", "...44-");

  private Repeats() {}

  /** Applies the operator that comes next; null if none does. */
  static @Nullable Term apply(Cursor in, Term body) throws InvalidPattern {
    int sign = in.peek();
    if (sign == '{') {
      return interval(in, body);
    } else if (sign != '?' && sign != '*' && sign != '+') {
      return null;
    }
    in.at++;
    boolean lazy = in.skip('?');
    Term repeat = nest(in, body, operator("?*+".indexOf(sign) + (lazy ? 3 : 0), body));
    return !lazy && in.skip('+') ? new Term.Atomic(repeat) : repeat;
  }

  private static @Nullable Term interval(Cursor in, Term body) throws InvalidPattern {
    int start = in.at++;
    int min = bound(in);
    boolean ranges = in.skip(',');
    int max = ranges ? bound(in) : min;
    if ((min < 0 && max < 0) || !in.skip('}')) {
      in.at = start;
      return null;
    } else if (max >= 0 && max < min) {
      throw new InvalidPattern("upper is smaller than lower in repeat range");
    }
    boolean greedy = !(ranges && in.skip('?'));
    return min == 1 && max == 1
        ? body
        : nest(
            in,
            body,
            new Term.Repeat(body, Math.max(min, 0), max < 0 ? Term.UNBOUNDED : max, greedy));
  }

  private static int bound(Cursor in) throws InvalidPattern {
    int bound = in.number(10, Integer.MAX_VALUE);
    if (bound > MOST) {
      throw new InvalidPattern("too big number for repeat range");
    }
    return bound;
  }

  private static Term.Repeat operator(int index, Term body) {
    return new Term.Repeat(
        body, index % 3 == 2 ? 1 : 0, index % 3 == 0 ? 1 : Term.UNBOUNDED, index < 3);
  }

  /** Negative for a repeat that no operator stands for. */
  private static int indexOf(Term.Repeat repeat) {
    int lazy = repeat.greedy() ? 0 : 3;
    if (repeat.max() == Term.UNBOUNDED) {
      return repeat.min() <= 1 ? 1 + repeat.min() + lazy : -1;
    }
    return repeat.min() == 0 && repeat.max() == 1 ? lazy : -1;
  }

  private static Term nest(Cursor in, Term body, Term.Repeat outer) {
    if (!(body instanceof Term.Repeat inner) || indexOf(inner) < 0) {
      return outer;
    }
    int first = indexOf(inner);
    int second = indexOf(outer);
    if (second < 0) {
      // The first turn of a greedy loop leaves nothing for a second.
      boolean spent = (first == 1 || first == 2) && outer.greedy() && outer.max() > 1;
      return spent && outer.max() != Term.UNBOUNDED
          ? new Term.Repeat(body, outer.min(), Math.max(outer.min(), 1), true)
          : outer;
    }
    char rule = NESTED.get(first).charAt(second);
    if (rule == '.') {
      return outer;
    } else if (rule == '-') {
      in.warn(
          "regular expression has redundant nested repeat operator '" + OPERATORS.get(first) + "'",
          false);
      return inner;
    }
    in.warn(
        "nested repeat operator '%s' and '%s' was replaced with '%s' in regular expression"
            .formatted(
                OPERATORS.get(first),
                OPERATORS.get(second),
                rule == 'q' ? "+ and ??" : OPERATORS.get(rule - '0')),
        false);
    return rule == 'q'
        ? operator(3, operator(2, inner.body()))
        : operator(rule - '0', inner.body());
  }
}
