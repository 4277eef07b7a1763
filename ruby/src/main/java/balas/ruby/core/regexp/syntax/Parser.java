package balas.ruby.core.regexp.syntax;

import balas.ruby.core.regexp.syntax.Term.Anchor;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads a pattern by recursive descent. */
final class Parser {
  private static final String OPEN_GROUP = "end pattern in group";
  private static final String BAD_OPTION = "undefined group option";
  private static final String BAD_CONDITION = "invalid conditional pattern";
  private static final Term DOT = new Term.OneOf(CodeSet.of('\n', '\n').complement());

  final Cursor in;
  final Groups groups;

  /** Literal characters that wait to be one term. */
  private final int[] literal;

  private int literalLength;

  Parser(Cursor in, @Nullable Groups foreseen) throws InvalidPattern {
    this.in = in;
    this.groups = new Groups(in, foreseen);
    this.literal = new int[in.length];
    groups.bodies.set(0, join(alternatives()));
    if (in.peek() != Cursor.END) {
      throw new InvalidPattern("unmatched close parenthesis");
    }
    groups.checkReferences();
  }

  private static Term join(List<Term> alternatives) {
    return alternatives.size() == 1 ? alternatives.getFirst() : new Term.Choice(alternatives);
  }

  private List<Term> alternatives() throws InvalidPattern {
    in.descend();
    List<Term> alternatives = new ArrayList<>();
    do {
      alternatives.add(sequence());
    } while (in.skip('|'));
    in.nesting--;
    return alternatives;
  }

  private Term sequence() throws InvalidPattern {
    List<Term> terms = new ArrayList<>();
    for (skipBlanks(); !endsSequence(in.peek()); skipBlanks()) {
      if (Repeats.apply(in, Term.EMPTY) != null) {
        throw new InvalidPattern("target of repeat operator is not specified");
      } else if (in.peek() == '(') {
        flush(terms);
      }
      Term atom = atom();
      skipBlanks();
      int next = in.peek();
      if (atom == null && (next == '*' || next == '+' || next == '?' || isAtInterval())) {
        int last = literal[--literalLength];
        flush(terms);
        List<Term> one = new ArrayList<>();
        literal[literalLength++] = last;
        flush(one);
        atom = one.getFirst();
      }
      if (atom != null) {
        flush(terms);
        for (Term more; (more = Repeats.apply(in, atom)) != null; skipBlanks()) {
          atom = more;
        }
        terms.add(atom);
      }
    }
    flush(terms);
    return terms.size() == 1 ? terms.getFirst() : new Term.Sequence(terms);
  }

  private static boolean endsSequence(int next) {
    return next == Cursor.END || next == '|' || next == ')';
  }

  private boolean isAtInterval() throws InvalidPattern {
    int start = in.at;
    boolean found = in.peek() == '{' && Repeats.apply(in, Term.EMPTY) != null;
    in.at = start;
    return found;
  }

  private void flush(List<Term> terms) {
    if (literalLength > 0 && in.has(Cursor.IGNORE_CASE)) {
      in.folding().addText(literal, literalLength, terms);
    } else if (literalLength > 0) {
      byte[] bytes = Folding.encode(in.encoding, literal, 0, literalLength);
      terms.add(new Term.Text(bytes, literalLength, false));
    }
    literalLength = 0;
  }

  private void skipBlanks() throws InvalidPattern {
    for (int next = in.peek(); ; next = in.peek()) {
      if (next == '(' && in.peek(1) == '?' && in.peek(2) == '#') {
        for (int code = 0; code != ')'; ) {
          in.at += code == '\\' && in.peek() != Cursor.END ? 1 : 0;
          code = in.next(OPEN_GROUP);
        }
      } else if (!in.has(Cursor.EXTENDED)) {
        return;
      } else if (next == '#') {
        while (in.peek() != Cursor.END && in.peek() != '\n') {
          in.at++;
        }
      } else if (next == ' ' || (next >= '\t' && next <= '\r' && next != '\013')) {
        in.at++;
      } else {
        return;
      }
    }
  }

  /** Null for a literal character, which is left waiting. */
  private @Nullable Term atom() throws InvalidPattern {
    int next = in.next("");
    if (next == ']' && in.at > 1) {
      in.warn("regular expression has ']' without escape", false);
    }
    return switch (next) {
      case '(' -> group();
      case '[' -> ClassParser.parse(in);
      case '.' -> in.has(Cursor.MULTILINE) ? new Term.OneOf(CodeSet.ALL) : DOT;
      case '^' -> Anchor.LINE_START;
      case '$' -> Anchor.LINE_END;
      case '\\' -> escape();
      default -> character(next);
    };
  }

  private @Nullable Term character(int code) {
    literal[literalLength++] = code;
    return null;
  }

  private @Nullable Term escape() throws InvalidPattern {
    CodeSet shorthand = in.shorthand();
    if (shorthand != null) {
      return new Term.OneOf(shorthand);
    } else if (in.property() instanceof Cursor.Property(CodeSet codes, boolean negated)) {
      return in.has(Cursor.IGNORE_CASE) && !codes.minus(CodeSet.ASCII).isEmpty()
          ? in.folding().ofClass(codes, codes, negated)
          : new Term.OneOf(negated ? codes.complement() : codes);
    }
    int start = in.at;
    int letter = in.next("too short escape sequence");
    int closer = closerOf(in.peek());
    Term term =
        switch (letter) {
          case 'A' -> Anchor.TEXT_START;
          case 'z' -> Anchor.TEXT_END;
          case 'Z' -> Anchor.LAST_LINE_END;
          case 'G' -> Anchor.SEARCH_START;
          case 'K' -> Anchor.KEEP;
          case 'b', 'B' -> new Term.Boundary(in.has(Cursor.ALL_ASCII), letter == 'B');
          case 'R' -> lineBreak();
          case 'X' -> new Term.Grapheme();
          case 'k', 'g' -> {
            if (closer == 0) {
              in.warn(letter == 'k' ? "invalid back reference" : "invalid subexp call", false);
              yield null;
            }
            in.at++;
            yield letter == 'k' ? groups.reference(closer) : groups.call(closer);
          }
          default -> letter >= '1' && letter <= '9' ? numberedReference() : null;
        };
    if (term != null || letter == 'k' || letter == 'g') {
      return term != null ? term : character(letter);
    }
    in.at = start;
    return character(in.escapedCharacter());
  }

  private static int closerOf(int opener) {
    return opener == '<' ? '>' : opener == '\'' ? opener : 0;
  }

  /** Null if the digits are an octal escape or mere text. */
  private @Nullable Term numberedReference() {
    in.at--;
    int number = in.number(10, Integer.MAX_VALUE);
    return number <= 9 || number < groups.bodies.size()
        ? new Term.Reference(groups.numbered(number), in.has(Cursor.IGNORE_CASE), null)
        : null;
  }

  private Term lineBreak() {
    CodeSet others = CodeSet.of('\n', '\r');
    if (in.encoding.isUnicode()) {
      others = others.union(CodeSet.of(0x85, 0x85)).union(CodeSet.of(0x2028, 0x2029));
    }
    Term both = new Term.Text(Folding.encode(in.encoding, new int[] {'\r', '\n'}, 0, 2), 2, false);
    return new Term.Atomic(new Term.Choice(List.of(both, new Term.OneOf(others))));
  }

  private Term group() throws InvalidPattern {
    if (!in.skip('?')) {
      groups.hasUnnamed = true;
      return groups.plainGroupsCapture() ? capture(groups.open()) : body();
    }
    int kind = in.next(OPEN_GROUP);
    if (kind == '<' && (in.peek() == '=' || in.peek() == '!')) {
      boolean negated = in.next("") == '!';
      boolean outer = in.isBehind;
      in.isBehind = true;
      Term body = body();
      in.isBehind = outer;
      return new Term.Look(body, true, negated);
    }
    return switch (kind) {
      case ':' -> body();
      case '=', '!' -> new Term.Look(body(), false, kind == '!');
      case '>' -> new Term.Atomic(body());
      case '~' -> new Term.Absent(body());
      case '<', '\'' -> {
        if (kind == '<' && in.peek() == Cursor.END) {
          throw new InvalidPattern("end pattern with unmatched parenthesis");
        }
        yield capture(groups.openNamed(closerOf(kind)));
      }
      case '(' -> condition();
      default -> withOptions(kind);
    };
  }

  private Term body() throws InvalidPattern {
    return join(closed(alternatives()));
  }

  private List<Term> closed(List<Term> alternatives) throws InvalidPattern {
    in.next("end pattern with unmatched parenthesis");
    return alternatives;
  }

  private Term capture(int number) throws InvalidPattern {
    Term body = body();
    groups.bodies.set(number, body);
    return new Term.Group(body, number);
  }

  private Term condition() throws InvalidPattern {
    if (in.peek() == Cursor.END) {
      throw new InvalidPattern(BAD_OPTION);
    }
    int closer = closerOf(in.peek());
    int number = in.number(10, Integer.MAX_VALUE);
    if (number == 0 || (number < 0 && closer == 0)) {
      throw new InvalidPattern(number == 0 ? "invalid backref number/name" : BAD_CONDITION);
    }
    groups.highestCondition = Math.max(groups.highestCondition, number);
    in.at += number < 0 ? 1 : 0;
    int[] tested = number < 0 ? groups.reference(closer).groups() : groups.numbered(number);
    if (!in.skip(')')) {
      throw new InvalidPattern(BAD_OPTION);
    }
    List<Term> arms = closed(alternatives());
    arms = arms.size() == 1 && arms.getFirst() instanceof Term.Choice two ? two.parts() : arms;
    if (arms.size() > 2) {
      throw new InvalidPattern(BAD_CONDITION);
    }
    return new Term.Condition(
        tested, List.of(arms.getFirst(), arms.size() == 2 ? arms.getLast() : Term.EMPTY));
  }

  /** Options without a body hold to the end of the enclosing group, other alternatives included. */
  private Term withOptions(int first) throws InvalidPattern {
    int outer = in.options;
    boolean enabling = true;
    int letter = first;
    do {
      int option =
          switch (letter) {
            case 'i' -> Cursor.IGNORE_CASE;
            case 'x' -> Cursor.EXTENDED;
            case 'm' -> Cursor.MULTILINE;
            default -> 0;
          };
      if (enabling && (letter == 'a' || letter == 'u' || letter == 'd')) {
        in.options &= ~(Cursor.ALL_ASCII | Cursor.ALL_UNICODE);
        option = letter == 'a' ? Cursor.ALL_ASCII : letter == 'u' ? Cursor.ALL_UNICODE : 0;
      } else if (option == 0 && letter != '-') {
        throw new InvalidPattern(BAD_OPTION);
      }
      enabling &= letter != '-';
      in.options = enabling ? in.options | option : in.options & ~option;
      letter = in.next(OPEN_GROUP);
    } while (letter != ':' && letter != ')');
    Term body = letter == ':' ? body() : join(alternatives());
    in.options = outer;
    // It stays a term of its own: a repeat of it is no repeat of a repeat.
    return new Term.Sequence(List.of(body));
  }
}
