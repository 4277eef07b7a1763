package balas.ruby.core.regexp.quick;

import balas.ruby.core.regexp.quick.Step.Kind;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * Makes steps from the last to the first, so that each knows which bytes can follow it. That lets
 * the matcher settle most choices by one look at a table, and note nothing to come back to.
 */
final class ProgramBuilder {
  private static final int MAX_STEPS = 1500;

  final List<Step> steps = new ArrayList<>();
  private final Map<BitSet, boolean[]> tables = new HashMap<>();

  Step program(Term term) throws Declined {
    BitSet anything = new BitSet();
    anything.set(0, Step.END_OF_TEXT + 1);
    Step done = add(Kind.DONE);
    done.first = anything;
    return withTable(build(term, done));
  }

  private Step build(Term term, Step next) throws Declined {
    if (term instanceof Term.OneOf one) {
      Step step = before(next, one.wide() ? Kind.CHARACTER : Kind.BYTE, one.bytes());
      step.bytes = table(one.bytes());
      return step;
    } else if (term instanceof Term.Sequence sequence) {
      Step step = next;
      for (Term part : sequence.terms().reversed()) {
        step = build(part, step);
      }
      return step;
    } else if (term instanceof Term.Choice choice) {
      Step step = null;
      for (Term part : choice.terms().reversed()) {
        step =
            step == null ? build(part, next) : fork(add(Kind.FORK), build(part, next), step, true);
      }
      return Objects.requireNonNull(step);
    } else if (term instanceof Term.Capture capture) {
      return save(2 * capture.group(), build(capture.term(), save(2 * capture.group() + 1, next)));
    } else if (term instanceof Term.Repeat repeat) {
      return repeat(repeat, next);
    } else if (term instanceof Term.Inner inner) {
      Step program = program(inner.term());
      Step step =
          before(next, inner.kind(), inner.kind() == Kind.ATOMIC ? program.first : next.first);
      step.other = program;
      step.min = inner.behind();
      return step;
    }
    return anchor(((Term.Anchor) term).kind(), next);
  }

  private Step anchor(Kind kind, Step next) throws Declined {
    BitSet first = next.first;
    if (kind == Kind.LINE_END || kind == Kind.LAST_LINE_END || kind == Kind.TEXT_END) {
      first = ClassParser.ranges(kind == Kind.TEXT_END ? "" : "\n\n");
      first.set(Step.END_OF_TEXT);
    }
    return before(next, kind, first);
  }

  private Step save(int slot, Step next) throws Declined {
    Step step = before(next, Kind.SAVE, next.first);
    step.min = slot;
    return step;
  }

  private Step repeat(Term.Repeat repeat, Step next) throws Declined {
    Term body = repeat.term();
    boolean unbounded = repeat.max() == Term.UNBOUNDED;
    if (body instanceof Term.OneOf one && !one.wide()) {
      return span(one.bytes(), repeat.min(), repeat.max(), repeat.greedy(), next);
    }
    Step step = next;
    BitSet leading = new BitSet();
    // What a repeat does after an empty turn is joni's affair.
    ClassParser.require(!addLeading(body, leading) || repeat.max() <= 1);
    if (unbounded && body instanceof Term.OneOf one) {
      step = span(one.bytes(), 0, Term.UNBOUNDED, repeat.greedy(), next);
    } else if (unbounded) {
      step = add(Kind.FORK);
      step.first = union(leading, next.first);
      fork(step, build(body, step), next, repeat.greedy());
      findSkippable(step);
    }
    for (int turn = repeat.min(); !unbounded && turn < repeat.max(); turn++) {
      step = fork(add(Kind.FORK), build(body, step), next, repeat.greedy());
    }
    for (int turn = 0; turn < repeat.min(); turn++) {
      int before = steps.size();
      step = build(body, step);
      ClassParser.require(steps.size() > before);
    }
    return step;
  }

  private Step span(BitSet bytes, int min, int max, boolean greedy, Step next) throws Declined {
    boolean settled =
        min == max || !bytes.intersects(next.first) || (greedy && next.kind == Kind.DONE);
    Step step =
        before(
            withTable(next),
            settled ? Kind.SPAN : greedy ? Kind.GREEDY_SPAN : Kind.LAZY_SPAN,
            min > 0 ? bytes : union(bytes, next.first));
    step.bytes = table(bytes);
    step.min = min;
    step.max = max;
    return step;
  }

  private Step fork(Step fork, Step one, Step another, boolean inThatOrder) {
    fork.next = withTable(inThatOrder ? one : another);
    fork.other = withTable(inThatOrder ? another : one);
    fork.first = fork.first != null ? fork.first : union(one.first, another.first);
    fork.bytes = table(new BitSet());
    return fork;
  }

  /** Finds the bytes on which a turn of the loop has no choice, and takes just that byte. */
  private void findSkippable(Step loop) {
    BitSet skippable = new BitSet();
    for (int character = 0; character < Step.END_OF_TEXT; character++) {
      Step step = loop;
      // A loop around this one is not linked yet.
      while (step.kind == Kind.FORK
          && step.next != null
          && step.next.viable[character] != step.other.viable[character]) {
        step = step.next.viable[character] ? step.next : step.other;
      }
      boolean single = step.kind == Kind.BYTE || (step.kind == Kind.CHARACTER && character < 0x80);
      skippable.set(character, single && step.next == loop && step.bytes[character]);
    }
    loop.bytes = table(skippable);
  }

  /** Adds the bytes that the term may take first. Returns whether it may take none. */
  private static boolean addLeading(Term term, BitSet bytes) {
    if (term instanceof Term.OneOf one) {
      bytes.or(one.bytes());
      return false;
    } else if (term instanceof Term.Sequence sequence) {
      for (Term part : sequence.terms()) {
        if (!addLeading(part, bytes)) {
          return false;
        }
      }
    } else if (term instanceof Term.Choice choice) {
      boolean empty = false;
      for (Term part : choice.terms()) {
        empty |= addLeading(part, bytes);
      }
      return empty;
    } else if (term instanceof Term.Capture capture) {
      return addLeading(capture.term(), bytes);
    } else if (term instanceof Term.Repeat repeat) {
      return addLeading(repeat.term(), bytes) || repeat.min() == 0;
    } else if (term instanceof Term.Inner inner && inner.kind() == Kind.ATOMIC) {
      return addLeading(inner.term(), bytes);
    }
    return true;
  }

  private Step before(Step next, Kind kind, BitSet first) throws Declined {
    Step step = add(kind);
    step.next = next;
    step.first = first;
    return step;
  }

  private Step add(Kind kind) throws Declined {
    ClassParser.require(steps.size() < MAX_STEPS);
    steps.add(new Step(kind, steps.size()));
    return steps.getLast();
  }

  private Step withTable(Step step) {
    step.viable = table(step.first);
    return step;
  }

  private boolean[] table(BitSet bytes) {
    boolean[] table = tables.get(bytes);
    if (table == null) {
      table = new boolean[Step.END_OF_TEXT + 1];
      for (int i = bytes.nextSetBit(0); i >= 0; i = bytes.nextSetBit(i + 1)) {
        table[i] = true;
      }
      tables.put(bytes, table);
    }
    return table;
  }

  private static BitSet union(BitSet a, BitSet b) {
    BitSet both = (BitSet) a.clone();
    both.or(b);
    return both;
  }
}
