package balas.ruby.core.regexp.syntax;

import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import org.jcodings.Encoding;

/**
 * A pattern that has been read and found sound.
 *
 * @param bodies that of each group by its number, after the whole pattern
 * @param named the numbers of the groups with each name, in order of first appearance
 * @param recursive the groups that may come to call themselves
 */
public record Pattern(
    Encoding encoding,
    List<Term> bodies,
    Map<ByteBuffer, int[]> named,
    BitSet recursive,
    List<Warning> warnings) {

  /** A {@code verbose} one is only for {@code $VERBOSE}. */
  public record Warning(String message, boolean verbose) {}

  /** {@code options} are the first three bits of {@code Regexp#options}. */
  public static Pattern parse(byte[] source, int options, Encoding encoding) throws InvalidPattern {
    Cursor first = new Cursor(source, options, encoding);
    Parser parser;
    try {
      parser = new Parser(first, null);
    } catch (InvalidPattern e) {
      e.warnings = first.warnings;
      throw e;
    }
    Groups groups = parser.groups;
    if (groups.hasCalls || (groups.hasUnnamed && !groups.named.isEmpty())) {
      parser = new Parser(new Cursor(source, options, encoding), groups);
    }
    Pattern pattern =
        new Pattern(
            encoding, parser.groups.bodies, parser.groups.named, new BitSet(), parser.in.warnings);
    if (groups.hasCalls) {
      new Recursion(pattern).check();
    }
    pattern.checkLookBehinds(pattern.root());
    return pattern;
  }

  public Term root() {
    return bodies.getFirst();
  }

  /** Whether the term may match without taking any text. In doubt, it may. */
  public boolean mayBeEmpty(Term term) {
    return mayBeEmpty(term, new BitSet());
  }

  private boolean mayBeEmpty(Term term, BitSet entered) {
    if (term instanceof Term.Call(int group)) {
      if (entered.get(group)) {
        return false;
      }
      entered.set(group);
      boolean empty = mayBeEmpty(bodies.get(group), entered);
      entered.clear(group);
      return empty;
    } else if (term instanceof Term.Sequence
        || term instanceof Term.Group
        || term instanceof Term.Atomic
        || (term instanceof Term.Repeat repeat && repeat.min() > 0)) {
      for (Term part : term.parts()) {
        if (!mayBeEmpty(part, entered)) {
          return false;
        }
      }
      return true;
    } else if (term instanceof Term.Choice || term instanceof Term.Condition) {
      for (Term part : term.parts()) {
        if (mayBeEmpty(part, entered)) {
          return true;
        }
      }
      return false;
    }
    return !(term instanceof Term.Text
        || term instanceof Term.OneOf
        || term instanceof Term.Folded
        || term instanceof Term.Grapheme);
  }

  /** How many characters the term takes, or -1 if that varies or it may not look behind. */
  public long length(Term term) {
    return switch (term) {
      case Term.Text text -> text.characters();
      case Term.OneOf _ -> 1;
      case Term.Boundary _ -> 0;
      case Term.Anchor anchor ->
          anchor == Term.Anchor.TEXT_END || anchor == Term.Anchor.LAST_LINE_END ? -1 : 0;
      case Term.Look look -> look.behind() ? 0 : -1;
      case Term.Group group -> length(group.body());
      case Term.Call(int group) -> recursive.get(group) ? -1 : length(bodies.get(group));
      case Term.Repeat repeat -> {
        long once = repeat.min() == repeat.max() ? length(repeat.body()) : -1;
        yield once < 0 ? -1 : Math.min(once * repeat.min(), Integer.MAX_VALUE);
      }
      case Term.Sequence _, Term.Choice _ -> {
        long length = 0;
        for (Term part : term.parts()) {
          long own = length(part);
          boolean choice = term instanceof Term.Choice;
          if (own < 0 || (choice && part != term.parts().getFirst() && own != length)) {
            yield -1;
          }
          length = choice ? own : Math.min(length + own, Integer.MAX_VALUE);
        }
        yield length;
      }
      default -> -1;
    };
  }

  /** The alternatives of a look-behind, which may differ in length. */
  public static List<Term> waysOf(Term.Look look) {
    return look.body() instanceof Term.Choice ways ? ways.parts() : look.parts();
  }

  private void checkLookBehinds(Term term) throws InvalidPattern {
    if (term instanceof Term.Look look && look.behind()) {
      for (Term way : waysOf(look)) {
        if (length(way) < 0 || (look.negated() && holds(way, Term.Group.class))) {
          throw new InvalidPattern("invalid pattern in look-behind");
        }
      }
    }
    for (Term part : term.parts()) {
      checkLookBehinds(part);
    }
  }

  /** Whether the term is of that kind, or has one within. */
  public static boolean holds(Term term, Class<? extends Term> kind) {
    for (Term part : term.parts()) {
      if (holds(part, kind)) {
        return true;
      }
    }
    return kind.isInstance(term);
  }
}
