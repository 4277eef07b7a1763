package balas.ruby.core.regexp.syntax;

/** Reads a class in square brackets, from after the opening one. */
final class ClassParser {
  private static final String CUT_SHORT = "premature end of char-class";
  private static final int LONGEST_BRACKET_NAME = 20;

  /** What came last, which decides what a hyphen means. */
  private enum Last {
    NOTHING,
    CHARACTER,
    SET,
    HYPHEN,
    RANGE
  }

  private final Cursor in;
  private final boolean negated;

  // What has come since the last "&&", and the intersection of all before that. The second of each
  // leaves out the sets that keep to ASCII: see Folding#ofClass.
  private CodeSet set = CodeSet.NONE;
  private CodeSet crossing = CodeSet.NONE;
  private CodeSet earlier = CodeSet.ALL;
  private CodeSet earlierCrossing = CodeSet.ALL;

  private Last last = Last.NOTHING;

  /** The character that came last. It is not in the set yet, as it may start a range. */
  private int waiting;

  private ClassParser(Cursor in) throws InvalidPattern {
    this.in = in;
    this.negated = in.skip('^');
    in.descend();
    if (in.skip(']')) {
      if (!closesLater()) {
        throw new InvalidPattern("empty char-class");
      }
      warnUnescaped(']');
      character(']');
    }
    while (!in.skip(']')) {
      item();
    }
    intersect();
    in.nesting--;
  }

  static Term parse(Cursor in) throws InvalidPattern {
    ClassParser whole = new ClassParser(in);
    return in.has(Cursor.IGNORE_CASE)
        ? in.folding().ofClass(whole.earlier, whole.earlierCrossing, whole.negated)
        : new Term.OneOf(whole.negated ? whole.earlier.complement() : whole.earlier);
  }

  private boolean closesLater() {
    for (int ahead = 0; in.peek(ahead) != Cursor.END; ahead += in.peek(ahead) == '\\' ? 2 : 1) {
      if (in.peek(ahead) == ']') {
        return true;
      }
    }
    return false;
  }

  private void item() throws InvalidPattern {
    int next = in.next(CUT_SHORT);
    if (next == '\\') {
      escape();
    } else if (next == '-') {
      hyphen();
    } else if (next == '&' && in.skip('&')) {
      intersect();
    } else if (next != '[') {
      character(next);
    } else if (in.peek() != ':' || !bracket()) {
      ClassParser inner = new ClassParser(in);
      set = set.union(inner.negated ? inner.earlier.complement() : inner.earlier);
      crossing =
          crossing.union(
              inner.negated ? inner.earlierCrossing.complement() : inner.earlierCrossing);
    }
  }

  private void escape() throws InvalidPattern {
    CodeSet shorthand = in.shorthand();
    Cursor.Property property = shorthand == null ? in.property() : null;
    if (shorthand != null) {
      named(shorthand, (in.peek(-1) | 0x20) != 'w');
    } else if (property != null) {
      named(property.negated() ? property.codes().complement() : property.codes(), true);
    } else {
      character(in.skip('b') ? '\b' : in.escapedCharacter());
    }
  }

  /** False, with nothing read, if this "[:" opens a class within the class. */
  private boolean bracket() throws InvalidPattern {
    int end = 1;
    while (in.peek(end) != ':' || in.peek(end + 1) != ']') {
      if (in.peek(end) == ']' || in.peek(end) == Cursor.END) {
        return false;
      }
      end += in.peek(end) == '\\' ? 2 : 1;
    }
    int start = in.peek(1) == '^' ? 2 : 1;
    String name = in.text(in.at + Math.min(start, end), in.at + end);
    boolean ascii = in.has(Cursor.ALL_ASCII);
    CodeSet codes = CharacterTypes.bracket(name, ascii, in.encoding);
    if (codes != null) {
      in.at += end + 2;
      named(start == 2 ? codes.complement() : codes, !ascii && !name.equals("ascii"));
    } else if (name.length() <= LONGEST_BRACKET_NAME && !name.contains(":")) {
      throw new InvalidPattern("invalid POSIX bracket type");
    } else {
      warnUnescaped('[');
      character('[');
    }
    return true;
  }

  private void hyphen() throws InvalidPattern {
    boolean closes = in.peek() == ']';
    boolean intersects = in.peek() == '&' && in.peek(1) == '&';
    if (in.peek() == Cursor.END) {
      throw new InvalidPattern(CUT_SHORT);
    } else if (last == Last.SET && !closes && !intersects) {
      throw new InvalidPattern("unmatched range specifier in char-class");
    } else if (last == Last.CHARACTER && !closes && !intersects) {
      last = Last.HYPHEN;
      return;
    }
    boolean doubtful =
        switch (last) {
          case NOTHING -> !closes && (in.peek() == '-' || earlier != CodeSet.ALL);
          case HYPHEN -> true;
          default -> !closes;
        };
    if (doubtful) {
      warnUnescaped('-');
    }
    character('-');
  }

  private void character(int code) throws InvalidPattern {
    if (last != Last.HYPHEN) {
      settle();
      waiting = code;
      last = Last.CHARACTER;
    } else if (Integer.compareUnsigned(waiting, code) > 0) {
      throw new InvalidPattern("empty range in char class");
    } else {
      add(CodeSet.of(waiting, code), true);
      last = Last.RANGE;
    }
  }

  private void named(CodeSet codes, boolean crosses) throws InvalidPattern {
    if (last == Last.HYPHEN) {
      throw new InvalidPattern("char-class value at end of range");
    }
    settle();
    add(codes, crosses);
    last = Last.SET;
  }

  private void settle() {
    if (last == Last.CHARACTER) {
      add(CodeSet.of(waiting, waiting), true);
    }
  }

  private void add(CodeSet codes, boolean crosses) {
    CodeSet twice = set.intersection(codes);
    if (!twice.isEmpty() && (twice.first(0) <= 0xff || !in.encoding.isSingleByte())) {
      in.warn("character class has duplicated range", true);
    }
    set = set.union(codes);
    crossing = crosses && in.has(Cursor.IGNORE_CASE) ? crossing.union(codes) : crossing;
  }

  private void intersect() {
    settle();
    earlier = earlier.intersection(set);
    earlierCrossing = earlierCrossing.intersection(crossing);
    set = crossing = CodeSet.NONE;
    last = Last.NOTHING;
  }

  private void warnUnescaped(char character) {
    in.warn("character class has '" + character + "' without escape", false);
  }
}
