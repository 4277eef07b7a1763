package balas.ruby.core.regexp.match;

import balas.ruby.core.regexp.match.Instruction.Kind;
import balas.ruby.core.regexp.syntax.Pattern;
import balas.ruby.core.regexp.syntax.Term;
import java.util.ArrayList;
import java.util.List;

/**
 * Translates repeats: as a scan if the body is one character, as copies if they are few and small,
 * and otherwise as a loop.
 */
record Loops(Translator translator) {
  /** Copies of a body may have about so many bytes of CRuby's code. Only there is no turn empty. */
  private static final int MOST_COPIED = 50;

  // What the captures of an empty turn call for: the loop ends unless there is one of these.
  private static final int GIVE_UP = 0;
  private static final int GO_ON = 1;

  private Assembly out() {
    return translator.out;
  }

  void translate(Term.Repeat repeat, ByteSet next) {
    if (repeat.max() == 0 || addScan(repeat, next)) {
      return;
    }
    Term body = repeat.body();
    boolean mayBeEmpty = translator.pattern.mayBeEmpty(body);
    ByteSet own = translator.heads.of(body, mayBeEmpty ? ByteSet.ALL : next);
    ByteSet afterTurn = repeat.max() == 1 ? next : own.or(next);
    long weight = weight(body);
    translator.uncertainty++;
    if (repeat.max() == Term.UNBOUNDED
        && repeat.min() * weight <= MOST_COPIED
        && (mayBeEmpty || repeat.min() > 1)) {
      copy(body, repeat.min(), afterTurn);
      loop(new Term.Repeat(body, 0, Term.UNBOUNDED, repeat.greedy()), mayBeEmpty, own, next);
    } else if (repeat.max() == 1
        || (repeat.greedy() && (weight + 5) * repeat.max() <= MOST_COPIED)) {
      copy(body, repeat.min(), afterTurn);
      List<Instruction> exits = new ArrayList<>();
      for (int i = repeat.min(); i < repeat.max(); i++) {
        exits.add(offerExit(repeat.greedy(), own, next));
        copy(body, 1, afterTurn);
      }
      out().land(exits);
    } else {
      loop(repeat, mayBeEmpty, own, next);
    }
    translator.uncertainty--;
    out().remember();
  }

  private void copy(Term body, int times, ByteSet next) {
    for (int i = 0; i < times; i++) {
      translator.translate(body, next);
    }
  }

  private static long weight(Term term) {
    long weight =
        switch (term) {
          case Term.Text text -> text.bytes().length + (text.bytes().length > 5 ? 5 : 1);
          case Term.Group _ -> 6;
          case Term.Choice choice -> 10L * (choice.parts().size() - 1);
          case Term.Repeat repeat -> repeat.max() == 1 ? 5 : 10;
          case Term.Look _, Term.Call _, Term.Absent _, Term.Condition _ -> 5;
          case Term.Sequence _ -> 0;
          default -> 1;
        };
    for (Term part : term.parts()) {
      int copies =
          term instanceof Term.Repeat repeat && repeat.max() != Term.UNBOUNDED ? repeat.max() : 1;
      weight += weight(part) * Math.min(copies, MOST_COPIED);
    }
    return Math.min(weight, Integer.MAX_VALUE);
  }

  /** Returns the instruction that is to lead out of the loop. */
  private Instruction offerExit(boolean greedy, ByteSet own, ByteSet next) {
    if (greedy) {
      return out().fork(own, next);
    }
    Instruction fork = out().fork(next, own);
    Instruction exit = out().add(Kind.JUMP);
    out().land(fork);
    return exit;
  }

  private void loop(Term.Repeat repeat, boolean mayBeEmpty, ByteSet own, ByteSet next) {
    Assembly out = out();
    int min = repeat.min();
    int most = repeat.max() == Term.UNBOUNDED ? min : repeat.max();
    boolean counts = most > 1;
    int counter = counts ? out.hold() : -1;
    List<Instruction> entries = new ArrayList<>();
    List<Instruction> exits = new ArrayList<>();
    if (counts) {
      out.probe(counter, new Count(counter, 0));
      out.scope.counters.add(new Memo.Counter(counter, most + 1));
    }
    out.remember();
    if (!counts && min == 1) {
      entries.add(out.add(Kind.JUMP));
    }
    int head = out.here();
    if (counts) {
      entries.add(out.probe(new Within(counter, min, Term.UNBOUNDED)));
      exits.add(out.probe(new Within(counter, 0, repeat.max())));
    }
    exits.add(offerExit(repeat.greedy(), own, next));
    out.land(entries);
    if (mayBeEmpty) {
      exits.add(guardedTurn(repeat.body(), own.or(next)));
    } else {
      translator.translate(repeat.body(), own.or(next));
      out.remember();
      if (!counts
          && repeat.greedy()
          && translator.heads.testOf(repeat.body()) instanceof CharTest set) {
        addSpan(set, next, exits);
      }
    }
    if (counts) {
      out.probe(counter, new Count(counter, most));
      out.scope.counters.removeLast();
      out.release();
    }
    out.jumpTo(head);
    out.land(exits);
  }

  /** Not in nested parts, whose places outlive the inner CUT one by one. */
  private void addSpan(CharTest set, ByteSet next, List<Instruction> exits) {
    Assembly out = out();
    if (out.code.getLast().kind == Kind.MEMO
        && out.scope.parts.size() <= 1
        && Translator.isSimple(translator.encoding)) {
      addRun(Kind.SPAN, set, 0, Term.UNBOUNDED, atCharacter(next));
      exits.add(out.code.getLast());
    }
  }

  private ByteSet atCharacter(ByteSet next) {
    return translator.encoding.isUTF8() ? next.and(ByteSet.HEADS) : next;
  }

  /** Adds one to a counter, up to {@code most}; or with zero for that, starts it. */
  private record Count(int register, int most) implements Probe {
    @Override
    public int match(Match match, byte[] bytes, int at) {
      match.registers[register] = most == 0 ? 0 : Math.min(match.registers[register] + 1, most);
      return at;
    }
  }

  private record Within(int register, int least, int limit) implements Probe {
    @Override
    public int match(Match match, byte[] bytes, int at) {
      return match.registers[register] >= least && match.registers[register] < limit ? at : FAILED;
    }
  }

  /** Fails after an empty turn, unless that turn's captures call for the verdict given. */
  private record Moved(int register, int verdict, boolean expected) implements Probe {
    @Override
    public int match(Match match, byte[] bytes, int at) {
      boolean judged = (match.registers[register + 1] == verdict) == expected;
      return at != match.registers[register] || judged ? at : FAILED;
    }
  }

  /**
   * A turn that may be empty. Returns the instruction that is to leave the loop after such a one.
   */
  private Instruction guardedTurn(Term body, ByteSet next) {
    Assembly out = out();
    int turn = out.hold();
    boolean watches = translator.captures && Pattern.holds(body, Term.Group.class);
    out.add(Kind.SAVE, turn);
    out.add(Kind.OPEN, turn);
    out.scope.turns.add(turn);
    if (watches) {
      translator.watching.add(turn);
    }
    translator.translate(body, next);
    out.remember();
    out.scope.turns.removeLast();
    out.release();
    if (watches) {
      translator.watching.removeLast();
      out.probe(new Moved(turn, GIVE_UP, false));
    }
    return out.probe(new Moved(turn, GO_ON, true));
  }

  /**
   * For a group that is about to start within such a turn. As in CRuby, an empty turn is progress
   * if it empties a capture, and is no way to match if it only moves an empty one.
   */
  static Probe noteCapture(int turn, int group) {
    return (match, bytes, at) -> {
      int[] registers = match.registers;
      if (registers[group + 1] < 0 || registers[group] != registers[group + 1]) {
        registers[turn + 1] = GO_ON;
      } else if (registers[group] != registers[turn] && registers[turn + 1] != GO_ON) {
        registers[turn + 1] = GIVE_UP;
      }
      return at;
    };
  }

  /** False, with nothing added, unless the repeat is one scan. */
  boolean addPossessive(Term.Repeat repeat) {
    return repeat.greedy() && addScan(repeat, ByteSet.ANYTHING);
  }

  private boolean addScan(Term.Repeat repeat, ByteSet next) {
    CharTest set = translator.heads.testOf(repeat.body());
    if (set == null
        || translator.purpose == Translator.Purpose.REMEMBERING
        || !Translator.isSimple(translator.encoding)) {
      return false;
    }
    int min = repeat.min();
    int max = repeat.max();
    if (min == max || !next.meets(set.heads) || (repeat.greedy() && next == ByteSet.ANYTHING)) {
      addRun(Kind.RUN, set, min, max, next);
    } else if (repeat.greedy() && set.isNarrow) {
      addRun(Kind.GREEDY, set, min, max, next);
    } else if (repeat.greedy() || max == Term.UNBOUNDED) {
      if (min > 0) {
        addRun(min == 1 ? Kind.ONE : Kind.RUN, set, min, min, next);
      }
      addRun(
          repeat.greedy() ? Kind.GREEDY : Kind.LAZY,
          set,
          0,
          max == Term.UNBOUNDED ? max : max - min,
          atCharacter(next));
    } else {
      return false;
    }
    return true;
  }

  private void addRun(Kind kind, CharTest set, int min, int max, ByteSet next) {
    Instruction run = out().add(kind);
    run.operand = set;
    run.min = min;
    run.max = max;
    run.next = next;
  }
}
