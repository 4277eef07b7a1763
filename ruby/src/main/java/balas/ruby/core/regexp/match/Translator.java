package balas.ruby.core.regexp.match;

import balas.ruby.core.regexp.match.Instruction.Kind;
import balas.ruby.core.regexp.syntax.Pattern;
import balas.ruby.core.regexp.syntax.Term;
import balas.ruby.core.string.Graphemes;
import java.util.ArrayList;
import java.util.List;
import org.jcodings.Encoding;

/** Turns a tree into instructions. Each term is told which bytes may follow it. */
final class Translator {
  /** What a program is for. */
  enum Purpose {
    CAPTURING,
    /** Only the extent of the match is wanted. */
    TESTING,
    /** It is to take linear time, and so takes no shortcuts that scan. */
    REMEMBERING
  }

  final Pattern pattern;
  final Encoding encoding;
  final Purpose purpose;
  final Assembly out = new Assembly();
  final Heads heads;

  /** Whether what has been captured can decide a match. */
  final boolean refers;

  final boolean captures;
  private final Loops loops = new Loops(this);
  private final Calls calls;

  /** How many choices and loops are open, since outside any a capture is never undone. */
  int uncertainty;

  /** The registers of the open loops that end on an empty turn unless it has changed a capture. */
  List<Integer> watching = new ArrayList<>();

  /** {@code allRegisters} is their number, if an earlier translation has told it. */
  Translator(Pattern pattern, Purpose purpose, int allRegisters) {
    this.pattern = pattern;
    this.encoding = pattern.encoding();
    this.purpose = purpose;
    this.heads = new Heads(pattern);
    this.refers =
        Pattern.holds(pattern.root(), Term.Reference.class)
            || Pattern.holds(pattern.root(), Term.Condition.class);
    this.captures = refers || purpose != Purpose.TESTING;
    out.registerCount = captures ? 2 * pattern.bodies().size() : 2;
    out.scope.remembers = purpose == Purpose.REMEMBERING;
    this.calls = new Calls(this, allRegisters);
    translate(pattern.root(), ByteSet.ANYTHING);
    out.add(Kind.MATCH);
    calls.addBodies();
  }

  boolean hasCalls() {
    return calls.areMade();
  }

  void translate(Term term, ByteSet next) {
    switch (term) {
      case Term.Text text -> out.add(Kind.TEXT).text = text;
      case Term.OneOf _ -> out.add(Kind.ONE).operand = heads.testOf(term);
      case Term.Folded folded -> out.probe(new Probes.Folded(encoding, folded));
      case Term.Sequence(List<Term> parts) -> sequence(parts, next);
      case Term.Choice(List<Term> parts) -> choice(parts, next);
      case Term.Repeat repeat -> loops.translate(repeat, next);
      case Term.Group group when calls.countsAsCall(group) -> calls.translate(group.number(), next);
      case Term.Group group -> group(group.number(), next);
      case Term.Call(int group) -> calls.translate(group, next);
      case Term.Atomic(Term body) -> atomic(body);
      case Term.Look look -> look(look, next);
      case Term.Absent(Term body) -> absent(body, next);
      case Term.Condition condition -> condition(condition, next);
      case Term.Anchor anchor when anchor == Term.Anchor.KEEP -> {
        out.add(Kind.SAVE, 0);
        out.add(Kind.OPEN, 0);
      }
      case Term.Anchor anchor ->
          out.probe(new Probes.Place(anchor, encoding.minLength() > 1 ? encoding : null));
      case Term.Boundary(boolean ascii, boolean negated) ->
          out.probe(new Probes.WordEdge(encoding, isSimple(encoding), ascii, negated));
      case Term.Grapheme _ -> {
        Graphemes rules = new Graphemes(encoding);
        out.probe(
            (match, bytes, at) -> at < match.end ? rules.end(bytes, at, match.end) : Probe.FAILED);
      }
      case Term.Reference reference -> {
        Probes.Echo echo = new Probes.Echo(encoding, reference);
        out.probe(reference.level() == null ? echo : calls.atLevel(echo, reference.level()));
      }
    }
  }

  /** Whether a byte tells by itself if a character starts there. */
  static boolean isSimple(Encoding encoding) {
    return encoding.isSingleByte() || encoding.isUTF8();
  }

  private void sequence(List<Term> parts, ByteSet next) {
    ByteSet[] after = new ByteSet[parts.size()];
    for (int i = after.length - 1; i >= 0; i--) {
      after[i] = i == after.length - 1 ? next : heads.of(parts.get(i + 1), after[i + 1]);
    }
    for (int i = 0; i < after.length; i++) {
      translate(parts.get(i), after[i]);
    }
  }

  private void choice(List<Term> parts, ByteSet next) {
    Words words = Words.of(parts);
    if (words == null) {
      alternatives(parts, next, false);
    } else if (words.overlaps) {
      int register = words.register = out.hold();
      out.add(Kind.SAVE, register);
      out.add(Kind.OPEN, register);
      int again = out.here();
      out.probe(words);
      out.fork(ByteSet.ALL, ByteSet.ALL).target = again;
      out.add(Kind.REWIND, register);
      out.release();
    } else {
      out.probe(words);
    }
    out.remember();
  }

  private void alternatives(List<Term> parts, ByteSet next, boolean behind) {
    ByteSet[] own = new ByteSet[parts.size()];
    ByteSet[] later = new ByteSet[parts.size()];
    for (int i = own.length - 1; i >= 0; i--) {
      own[i] = behind ? ByteSet.ALL : heads.of(parts.get(i), next);
      later[i] = i == own.length - 1 ? ByteSet.NONE : later[i + 1].or(own[i + 1]);
    }
    List<Instruction> ends = new ArrayList<>();
    uncertainty++;
    for (int i = 0; i < own.length; i++) {
      Instruction fork = i < own.length - 1 ? out.fork(own[i], later[i]) : null;
      if (behind) {
        out.probe(new Probes.Back(encoding, pattern.length(parts.get(i))));
      }
      translate(parts.get(i), next);
      if (fork != null) {
        ends.add(out.add(Kind.JUMP));
        out.land(fork);
      }
    }
    uncertainty--;
    out.land(ends);
  }

  /** A group's body with its capture, in place. Zero is the whole pattern, which has none. */
  void group(int number, ByteSet next) {
    Term body = pattern.bodies().get(number);
    if (!captures || number == 0) {
      translate(body, next);
      return;
    }
    int register = 2 * number;
    for (int loop : watching) {
      out.probe(loop, Loops.noteCapture(loop, register));
    }
    if (uncertainty > 0 || refers) {
      out.add(Kind.SAVE, register);
    }
    out.add(Kind.OPEN, register);
    if (pattern.recursive().get(number)) {
      // A call within it starts the same capture again.
      int start = out.hold();
      out.add(Kind.SAVE, start);
      out.add(Kind.OPEN, start);
      translate(body, next);
      out.probe(
          register,
          (match, bytes, at) -> {
            match.registers[register] = match.registers[start];
            return at;
          });
      out.release();
    } else {
      translate(body, next);
    }
    out.add(Kind.CLOSE, register);
    calls.noteCapture(number);
  }

  private void atomic(Term body) {
    if (!(body instanceof Term.Repeat repeat && loops.addPossessive(repeat))) {
      int mark = mark(body);
      out.scope.parts.add(new Memo.Part(false));
      translate(body, ByteSet.ANYTHING);
      cut(mark);
      out.remember();
    }
  }

  /** A CUT drops the SAVEs in its part too, so what the part may write is saved before it. */
  private int mark(Term body) {
    if (Pattern.holds(body, Term.Call.class)) {
      calls.saveAll();
    } else {
      saveWritten(body);
    }
    for (int loop : watching) {
      out.add(Kind.SAVE, loop);
    }
    int mark = out.hold();
    if (!pattern.recursive().isEmpty()) {
      out.add(Kind.SAVE, mark);
    }
    out.add(Kind.MARK, mark);
    return mark;
  }

  private void saveWritten(Term term) {
    if (term == Term.Anchor.KEEP || (captures && term instanceof Term.Group)) {
      out.add(Kind.SAVE, term instanceof Term.Group group ? 2 * group.number() : 0);
      calls.saveLog();
    }
    for (Term part : term.parts()) {
      saveWritten(part);
    }
  }

  private void cut(int mark) {
    int depth = out.scope.parts.size();
    out.scope.parts.removeLast().cut = out.here();
    out.add(Kind.CUT, mark).min = depth;
    out.release();
  }

  private void look(Term.Look look, ByteSet next) {
    if (heads.testOf(look.body()) instanceof CharTest set) {
      out.probe(new Probes.Glance(encoding, set, look.behind(), look.negated()));
      return;
    }
    int mark = mark(look.body());
    ByteSet own = look.behind() ? ByteSet.ALL : heads.of(look.body(), ByteSet.ALL);
    Instruction unless = look.negated() ? out.fork(own, next) : null;
    Assembly.Scope outer = out.scope;
    out.scope = new Assembly.Scope();
    out.scope.live.addAll(outer.live);
    out.scope.parts.add(new Memo.Part(true));
    // To skip to the end of a look that is known to hold would skip its captures.
    out.scope.remembers = outer.remembers && (look.negated() || !leavesTrace(look.body()));
    out.remembersAll &= !leavesTrace(look.body());
    uncertainty++;
    // What a look captures is not progress, or an empty turn would be repeated for ever.
    List<Integer> outerLoops = watching;
    watching = new ArrayList<>();
    if (look.behind()) {
      alternatives(Pattern.waysOf(look), ByteSet.ALL, true);
    } else {
      translate(look.body(), ByteSet.ANYTHING);
    }
    watching = outerLoops;
    uncertainty--;
    cut(mark);
    out.scope = outer;
    out.release();
    out.add(unless == null ? Kind.REWIND : Kind.FAIL, mark);
    if (unless != null) {
      out.land(unless);
    }
  }

  private static boolean leavesTrace(Term term) {
    boolean leaves =
        term instanceof Term.Group || term instanceof Term.Call || term == Term.Anchor.KEEP;
    for (Term part : term.parts()) {
      leaves |= leavesTrace(part);
    }
    return leaves;
  }

  /** Tries the body every way at each position, to find the limit; then takes text up to that. */
  private void absent(Term body, ByteSet next) {
    int range = out.hold();
    Probe advance =
        (match, bytes, at) ->
            at < match.registers[range + 1]
                ? Probes.after(encoding, match, bytes, at)
                : Probe.FAILED;
    out.probe(
        range,
        (match, bytes, at) -> {
          match.registers[range + 1] = match.end;
          return match.registers[range] = at;
        });
    int again = out.here();
    Instruction measured =
        out.probe((match, bytes, at) -> at < match.registers[range + 1] ? at : Probe.FAILED);
    Instruction tried = out.fork(heads.of(body, ByteSet.ALL), ByteSet.ALL);
    uncertainty++;
    translate(body, ByteSet.ALL);
    uncertainty--;
    out.probe(
        (match, bytes, at) -> {
          int limit = at > match.origin ? Probes.before(encoding, match, bytes, at) : at - 1;
          match.registers[range + 1] = Math.min(match.registers[range + 1], limit);
          return Probe.FAILED;
        });
    out.land(tried);
    out.probe((match, bytes, at) -> Probes.after(encoding, match, bytes, at));
    out.jumpTo(again);
    out.land(measured);
    out.add(Kind.REWIND, range);
    out.probe((match, bytes, at) -> at <= match.registers[range + 1] ? at : Probe.FAILED);
    int more = out.here();
    Instruction enough = out.fork(ByteSet.ALL, next);
    out.probe(advance);
    out.jumpTo(more);
    out.land(enough);
    out.release();
  }

  private void condition(Term.Condition condition, ByteSet next) {
    Instruction unset =
        out.probe(
            (match, bytes, at) -> {
              for (int group : condition.groups()) {
                if (match.offset(2 * group) >= 0) {
                  return at;
                }
              }
              return Probe.FAILED;
            });
    translate(condition.parts().getFirst(), next);
    Instruction done = out.add(Kind.JUMP);
    out.land(unset);
    translate(condition.parts().getLast(), next);
    out.land(done);
  }
}
