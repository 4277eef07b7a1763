package balas.ruby.core.regexp.quick;

import balas.ruby.core.regexp.quick.Step.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a pattern that joni has accepted, declining whatever is rare or has a doubtful meaning. */
final class PatternParser extends ClassParser {
  // As Regexp's constants.
  private static final int IGNORE_CASE = 1;
  private static final int EXTENDED = 2;
  private static final int MULTILINE = 4;

  private static final int MAX_DEPTH = 40;
  private static final int MAX_COUNT_DIGITS = 5;

  private final boolean hasNames;
  private int depth;
  private boolean asserted;
  private boolean foldsLetter;
  private boolean repeatsOneCase;
  int groups;

  PatternParser(byte[] source, boolean utf8, boolean hasNames) {
    super(source, utf8);
    this.hasNames = hasNames;
  }

  Term parse(int options) throws Declined {
    Term term = choice(options);
    require(peek() < 0);
    checkOpening(term);
    // CRuby does not backtrack into such a repeat for such a letter.
    require(!foldsLetter || !repeatsOneCase);
    return term;
  }

  /**
   * CRuby tries a pattern that opens with an assertion and then {@code .*} at too few positions.
   * Returns whether the term takes no text.
   */
  private boolean checkOpening(Term term) throws Declined {
    if (term instanceof Term.Repeat repeat) {
      require(
          !(asserted
              && repeat.term() instanceof Term.OneOf one
              && one.bytes().cardinality() >= 255));
      return checkOpening(repeat.term()) || repeat.max() == 0;
    } else if (term instanceof Term.Inner inner && inner.kind() == Kind.ATOMIC) {
      return checkOpening(inner.term());
    } else if (term instanceof Term.Inner || term instanceof Term.Anchor) {
      asserted |= !(term instanceof Term.Anchor anchor && anchor.kind() == Kind.TEXT_START);
    }
    boolean empty = !(term instanceof Term.OneOf);
    for (Term part : partsOf(term)) {
      empty &= (empty || term instanceof Term.Choice) && checkOpening(part);
    }
    return empty;
  }

  private static List<Term> partsOf(Term term) {
    if (term instanceof Term.Sequence sequence) {
      return sequence.terms();
    } else if (term instanceof Term.Choice choice) {
      return choice.terms();
    }
    return term instanceof Term.Repeat repeat
        ? List.of(repeat.term())
        : term instanceof Term.Capture capture ? List.of(capture.term()) : List.of();
  }

  private Term choice(int options) throws Declined {
    require(++depth < MAX_DEPTH);
    List<Term> alternatives = new ArrayList<>();
    do {
      List<Term> terms = new ArrayList<>();
      for (skipSpace(options); peek() >= 0 && peek() != '|' && peek() != ')'; skipSpace(options)) {
        terms.add(repeated(atom(options), options));
      }
      alternatives.add(terms.size() == 1 ? terms.getFirst() : new Term.Sequence(terms));
    } while (accept("|"));
    depth--;
    return alternatives.size() == 1 ? alternatives.getFirst() : new Term.Choice(alternatives);
  }

  private void skipSpace(int options) {
    while ((options & EXTENDED) != 0 && peek() >= 0 && " \t\n\r\f#".indexOf(peek()) >= 0) {
      if (source[position++] == '#') {
        while (peek() >= 0 && peek() != '\n') {
          position++;
        }
      }
    }
  }

  private Term repeated(Term term, int options) throws Declined {
    skipSpace(options);
    int[] counts =
        accept("*")
            ? new int[] {0, Term.UNBOUNDED}
            : accept("+") ? new int[] {1, Term.UNBOUNDED} : accept("?") ? new int[] {0, 1} : null;
    boolean possessive = counts != null && accept("+");
    if (counts == null) {
      counts = interval();
      if (counts == null) {
        return term;
      }
      require(counts[0] <= counts[1] && (counts[0] != counts[1] || peek() != '?'));
    }
    // joni merges a repeat of a repeat, which changes what is tried first.
    require(
        !(term instanceof Term.Anchor
            || term instanceof Term.Inner
            || term instanceof Term.Repeat));
    Term repeat = new Term.Repeat(term, counts[0], counts[1], possessive || !accept("?"));
    if (!utf8 && term instanceof Term.OneOf one) {
      repeatsOneCase |= !fold((BitSet) one.bytes().clone(), true).equals(one.bytes());
    }
    require(!possessive || !captures(term));
    return possessive ? new Term.Inner(repeat, Kind.ATOMIC, 0) : repeat;
  }

  /** Null, with nothing read, unless counts in braces come next. */
  private int @Nullable [] interval() throws Declined {
    int start = position;
    if (accept("{")) {
      int min = number();
      boolean open = accept(",");
      int max = open ? number() : min;
      if ((min >= 0 || max >= 0) && accept("}")) {
        return new int[] {Math.max(min, 0), max < 0 ? Term.UNBOUNDED : max};
      }
    }
    position = start;
    return null;
  }

  private int number() throws Declined {
    int value = -1;
    for (int digits = 0; peek() >= '0' && peek() <= '9'; digits++) {
      require(digits < MAX_COUNT_DIGITS);
      value = Math.max(value, 0) * 10 + next() - '0';
    }
    return value;
  }

  private Term atom(int options) throws Declined {
    boolean ignoreCase = (options & IGNORE_CASE) != 0;
    BitSet named = peek() == '\\' ? shorthand() : null;
    if (named != null) {
      return oneOf(fold(named, ignoreCase));
    }
    require(interval() == null);
    int character = next();
    return switch (character) {
      case '(' -> group(options);
      case '[' -> oneOf(bracket(ignoreCase));
      case '.' -> oneOf(complement(ranges((options & MULTILINE) != 0 ? "" : "\n\n")));
      case '^' -> new Term.Anchor(Kind.LINE_START);
      case '$' -> new Term.Anchor(Kind.LINE_END);
      case '*', '+', '?' -> throw new Declined();
      case '\\' -> {
        Kind anchor = anchor();
        yield anchor != null ? new Term.Anchor(anchor) : literal(escaped(), ignoreCase);
      }
      default -> literal(character, ignoreCase);
    };
  }

  private @Nullable Kind anchor() {
    Kind kind =
        switch (peek()) {
          case 'A' -> Kind.TEXT_START;
          case 'z' -> Kind.TEXT_END;
          case 'Z' -> Kind.LAST_LINE_END;
          case 'G' -> Kind.SEARCH_START;
          case 'b' -> Kind.WORD_EDGE;
          case 'B' -> Kind.NO_WORD_EDGE;
          default -> null;
        };
    position += kind == null ? 0 : 1;
    return kind;
  }

  private Term oneOf(BitSet bytes) {
    return new Term.OneOf(bytes, utf8 && bytes.get(0x80));
  }

  private Term literal(int first, boolean ignoreCase) throws Declined {
    BitSet bytes = new BitSet();
    bytes.set(first);
    Term term = new Term.OneOf(fold(bytes, ignoreCase), false);
    foldsLetter |= bytes.cardinality() > 1;
    return utf8 && first >= 0x80 && (peek() & 0xC0) == 0x80
        ? new Term.Sequence(List.of(term, literal(next(), false)))
        : term;
  }

  private Term group(int options) throws Declined {
    if (accept("?=") || accept("?!") || accept("?>")) {
      byte sign = source[position - 1];
      Term term = plainBody(options);
      return new Term.Inner(
          term, sign == '=' ? Kind.LOOK : sign == '!' ? Kind.LOOK_NOT : Kind.ATOMIC, 0);
    } else if (accept("?<=") || accept("?<!")) {
      Kind kind = source[position - 1] == '=' ? Kind.LOOK : Kind.LOOK_NOT;
      Term term = plainBody(options);
      return new Term.Inner(term, kind, widthOf(term));
    }
    boolean named = accept("?<");
    while (named && next() != '>') {
      // The caller knows the names.
    }
    if (!named && accept("?")) {
      int changed = options(options);
      // Options without a body last to the end of the group around them.
      return accept(")") ? new Term.Sequence(List.of(choice(changed))) : body(changed, accept(":"));
    } else if (named || !hasNames) {
      int group = ++groups;
      return new Term.Capture(body(options, true), group);
    }
    return body(options, true);
  }

  private int options(int given) throws Declined {
    int options = given;
    for (boolean on = true; peek() != ':' && peek() != ')'; ) {
      int index = "ixm-".indexOf(next());
      require(index >= 0);
      on &= index < 3;
      options = index == 3 ? options : on ? options | 1 << index : options & ~(1 << index);
    }
    return options;
  }

  private Term body(int options, boolean opened) throws Declined {
    Term term = choice(options);
    require(opened && accept(")"));
    return term;
  }

  private Term plainBody(int options) throws Declined {
    Term term = body(options, true);
    require(!captures(term));
    return term;
  }

  private static boolean captures(Term term) {
    for (Term part : partsOf(term)) {
      if (captures(part)) {
        return true;
      }
    }
    return term instanceof Term.Capture;
  }

  /** In bytes, which must always be the same. */
  private static int widthOf(Term term) throws Declined {
    int width = 0;
    if (term instanceof Term.Sequence sequence) {
      for (Term part : sequence.terms()) {
        width += widthOf(part);
      }
    } else if (term instanceof Term.Choice choice) {
      width = widthOf(choice.terms().getFirst());
      for (Term part : choice.terms().subList(1, choice.terms().size())) {
        require(widthOf(part) == width);
      }
    } else {
      require(term instanceof Term.OneOf one && !one.wide());
      width = 1;
    }
    return width;
  }
}
