package balas.ruby.core.regexp.match;

import balas.ruby.core.regexp.syntax.Pattern;
import balas.ruby.core.regexp.syntax.Term;
import org.jspecify.annotations.Nullable;

/** A pattern that is ready to search texts of one encoding. It belongs to one runtime. */
public final class Searcher {
  /** What a search costs besides its steps, in the same units. */
  private static final int WORK_TO_START = 16;

  /** How much work for each byte passed is still taken for an ordinary search, at the least. */
  private static final int USUAL_WORK = 32;

  /** Where a match may start, relative to the offset given. */
  public enum Direction {
    FORWARD,
    BACKWARD,
    ANCHORED
  }

  public final Pattern pattern;

  private final long patience;

  /** Whether a match can only start where the search does. */
  private final boolean isAnchored;

  private @Nullable Program capturing;
  private @Nullable Program testing;
  private @Nullable Program remembering;

  /** A program is compiled once it has done so much work. */
  public Searcher(Pattern pattern, long patience) {
    this.pattern = pattern;
    this.patience = patience;
    this.isAnchored = isAnchored(pattern.root());
  }

  private static boolean isAnchored(Term term) {
    if (term instanceof Term.Choice choice) {
      boolean all = true;
      for (Term part : choice.parts()) {
        all &= isAnchored(part);
      }
      return all;
    }
    boolean leads =
        term instanceof Term.Sequence || term instanceof Term.Group || term instanceof Term.Atomic;
    return leads && !term.parts().isEmpty()
        ? isAnchored(term.parts().getFirst())
        : term == Term.Anchor.TEXT_START || term == Term.Anchor.SEARCH_START;
  }

  public int groupCount() {
    return pattern.bodies().size();
  }

  public boolean isLinear() {
    return program(true).mayRemember && remembering().isLinear;
  }

  private Program program(boolean captures) {
    Program known = captures ? capturing : testing;
    return known != null ? known : translate(captures);
  }

  private Program translate(boolean captures) {
    boolean plain = groupCount() == 1;
    Program made =
        new Program(
            pattern,
            captures ? Translator.Purpose.CAPTURING : Translator.Purpose.TESTING,
            patience);
    capturing = captures || plain ? made : capturing;
    testing = !captures || plain ? made : testing;
    return made;
  }

  private Program remembering() {
    if (remembering == null) {
      remembering = new Program(pattern, Translator.Purpose.REMEMBERING, Long.MAX_VALUE);
    }
    return remembering;
  }

  /** Has every search remember its failures from the start, as tests of that want. */
  void alwaysRemember() {
    if (program(true).mayRemember) {
      capturing = testing = remembering();
    }
  }

  /**
   * Whether the text between {@code origin} and {@code end} has a match. If so, its extent is in
   * {@link Match#offset}, and with {@code captures} that of each group.
   */
  public boolean search(
      Match match,
      byte[] bytes,
      int origin,
      int end,
      int from,
      Direction direction,
      boolean captures) {
    Program program = program(captures);
    boolean once =
        direction == Direction.ANCHORED || (isAnchored && direction == Direction.FORWARD);
    if (once && !program.heads.has(from < end ? bytes[from] & 0xff : ByteSet.END)) {
      return false;
    }
    match.origin = origin;
    match.end = end;
    match.from = from;
    match.spent = match.farthest = match.pauses = 0;
    int result =
        run(program, match, bytes, from, once || direction == Direction.BACKWARD ? from : end);
    if (direction == Direction.BACKWARD && result < 0) {
      result = searchBefore(program, match, bytes);
    }
    if (match.memo != null || match.pauses > 0) {
      match.release();
    }
    if (result >= 0) {
      match.registers[0] = Math.min(match.registers[0], result);
      match.registers[1] = result;
    }
    return result >= 0;
  }

  private int searchBefore(Program program, Match match, byte[] bytes) {
    int result = Runner.NO_MATCH;
    long pauses = 0;
    for (int start = match.from; result < 0 && start > match.origin; ) {
      start = Probes.before(pattern.encoding(), match, bytes, start);
      if (program.heads.has(bytes[start] & 0xff)) {
        result = run(match.memo == null ? program : remembering(), match, bytes, start, start);
      }
      // Each attempt gets fuel of its own, and a short one would never run out.
      if (result < 0 && match.spent / Match.FUEL > pauses) {
        pauses = match.spent / Match.FUEL;
        if (match.refuel(Match.FUEL, start) < 0 && match.isRunaway()) {
          match.memo = new Memo();
        }
      }
    }
    return result;
  }

  private int run(Program program, Match match, byte[] bytes, int start, int last) {
    if (program.patience <= 0) {
      program.compile();
    }
    match.prepare(program, program == remembering);
    boolean watches = program.mayRemember && program != remembering;
    match.workPerByte = watches ? USUAL_WORK + program.code.length : 0;
    long before = match.spent;
    match.patience = program.patience;
    int result = program.runner.run(match, bytes, start, last);
    program.patience -= WORK_TO_START + match.spent - before;
    if (result != Runner.GAVE_UP) {
      return result;
    }
    boolean runaway = match.isRunaway();
    program.patience = runaway ? program.patience : 0;
    return run(runaway ? remembering() : program, match, bytes, match.attempt, last);
  }
}
