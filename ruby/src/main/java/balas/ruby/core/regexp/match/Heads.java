package balas.ruby.core.regexp.match;

import balas.ruby.core.regexp.syntax.CodeSet;
import balas.ruby.core.regexp.syntax.Pattern;
import balas.ruby.core.regexp.syntax.Term;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * Works out which bytes a term may start with, so that a choice can be settled by the next byte.
 */
final class Heads {
  private final Pattern pattern;
  private final Encoding encoding;
  private final Map<CodeSet, CharTest> tests = new IdentityHashMap<>();

  /** For terms that cannot be empty, whose answer does not depend on what follows. */
  private final Map<Term, ByteSet> settled = new IdentityHashMap<>();

  Heads(Pattern pattern) {
    this.pattern = pattern;
    this.encoding = pattern.encoding();
  }

  /** Null unless the term is any one character of a set. */
  @Nullable CharTest testOf(Term term) {
    if (term instanceof Term.Sequence only && only.parts().size() == 1) {
      return testOf(only.parts().getFirst());
    } else if (term instanceof Term.Text text && text.characters() == 1) {
      byte[] bytes = text.bytes();
      int code = encoding.mbcToCode(bytes, 0, bytes.length);
      int twin = code ^ Instruction.caseBit(text, bytes[0]);
      return new CharTest(CodeSet.of(code, code).union(CodeSet.of(twin, twin)), encoding);
    } else if (term instanceof Term.OneOf(CodeSet codes)) {
      CharTest test = tests.get(codes);
      if (test == null) {
        test = new CharTest(codes, encoding);
        tests.put(codes, test);
      }
      return test;
    }
    return null;
  }

  /** The bytes at which the term, and then something that starts with {@code next}, may match. */
  ByteSet of(Term term, ByteSet next) {
    ByteSet known = settled.get(term);
    if (known == null) {
      known = compute(term, next);
      if (!term.parts().isEmpty() && !pattern.mayBeEmpty(term)) {
        settled.put(term, known);
      }
    }
    return known;
  }

  private ByteSet compute(Term term, ByteSet next) {
    ByteSet unsure = next == ByteSet.ANYTHING ? ByteSet.ALL : next;
    return switch (term) {
      case Term.Text text -> {
        byte head = text.bytes()[0];
        yield ByteSet.of(head & 0xff)
            .or(ByteSet.of((head & 0xff) ^ Instruction.caseBit(text, head)));
      }
      case Term.OneOf _ -> Objects.requireNonNull(testOf(term)).heads;
      case Term.Folded(byte[] bytes) ->
          encoding.minLength() > 1
              ? ByteSet.ALL
              : ByteSet.of(bytes[0] & 0xff)
                  .or(ByteSet.of(bytes[0] & 0xdf))
                  .or(ByteSet.range(0x80, 0xff));
      case Term.Sequence(List<Term> parts) -> {
        ByteSet heads = next;
        for (Term part : parts.reversed()) {
          heads = of(part, heads);
        }
        yield heads;
      }
      case Term.Choice _, Term.Condition _ -> {
        ByteSet heads = ByteSet.NONE;
        for (Term part : term.parts()) {
          heads = heads.or(of(part, next));
        }
        yield heads;
      }
      case Term.Repeat repeat when repeat.max() == 0 -> next;
      case Term.Repeat repeat -> {
        ByteSet once = of(repeat.body(), pattern.mayBeEmpty(repeat.body()) ? ByteSet.ALL : next);
        yield repeat.min() > 0 ? once : next == ByteSet.ANYTHING ? next : once.or(next);
      }
      case Term.Group _, Term.Atomic _ ->
          of(term.parts().getFirst(), term instanceof Term.Group ? next : unsure);
      case Term.Call(int group) ->
          pattern.recursive().get(group) ? ByteSet.ALL : of(pattern.bodies().get(group), unsure);
      case Term.Look look ->
          look.behind() || look.negated() ? unsure : of(look.body(), ByteSet.ALL).and(next);
      case Term.Anchor anchor ->
          switch (anchor) {
            case TEXT_END -> next.and(ByteSet.of(ByteSet.END));
            case LINE_END, LAST_LINE_END ->
                encoding.minLength() > 1
                    ? unsure
                    : next.and(ByteSet.of(ByteSet.END).or(ByteSet.of('\n')));
            default -> unsure;
          };
      case Term.Boundary _ -> unsure;
      case Term.Grapheme _, Term.Reference _, Term.Absent _ -> ByteSet.ALL;
    };
  }
}
