package balas.ruby.stdlib.psych;

import balas.ruby.stdlib.psych.Token.Kind;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/**
 * Cuts a text into tokens. A key shows itself only by the colon after it, so tokens are held back
 * for as long as a KEY may yet have to go before them: to the end of the line, or 1,024 characters.
 */
final class Tokens {
  private static final int LONGEST_KEY = 1024;
  private static final String INDICATORS = "-?:,[]{}#&*!|>'\"%@`";

  /**
   * A node that a colon would make a key.
   *
   * @param serial how many tokens come before it
   * @param certain whether it stands where only a key may
   */
  private record Candidate(int depth, long serial, Mark mark, boolean certain) {}

  private final YamlInput in;
  private final ScalarReader scalars;
  private final NameReader names;
  private final Text discarded = new Text();

  private final List<Token> held = new ArrayList<>();
  private long delivered;

  /** At most one for each depth of brackets, the oldest first. */
  private final Deque<Candidate> candidates = new ArrayDeque<>();

  /** The columns of the open block collections. */
  private final Deque<Integer> blocks = new ArrayDeque<>(List.of(-1));

  private int depth;
  private boolean keyMayStart = true;

  Tokens(YamlInput in) {
    this.in = in;
    this.scalars = new ScalarReader(in);
    this.names = new NameReader(in);
  }

  Token peek() {
    while (held.isEmpty() || mayBecomeKey()) {
      scan();
    }
    return held.getFirst();
  }

  Token next() {
    peek();
    delivered++;
    return held.removeFirst();
  }

  private boolean mayBecomeKey() {
    dropStaleCandidates();
    return !candidates.isEmpty() && candidates.getFirst().serial == delivered;
  }

  private void scan() {
    skipToToken();
    dropStaleCandidates();
    closeBlocksBeyond(in.column);
    int first = in.peek();
    boolean alone = first != YamlInput.END && in.endsWord(1);
    if (first == YamlInput.END) {
      endStream();
    } else if (in.column == 0 && first == '%') {
      leaveDocument();
      held.add(names.directive());
    } else if (in.isAtDocumentMarker()) {
      leaveDocument();
      addIndicator(first == '-' ? Kind.DOCUMENT_START : Kind.DOCUMENT_END, 3);
    } else if (first == '-' && alone) {
      openEntry(Kind.DASH, Kind.BLOCK_SEQUENCE, "block sequence entries");
    } else if (first == '?' && (alone || depth > 0)) {
      openEntry(Kind.KEY, Kind.BLOCK_MAPPING, "mapping keys");
    } else if (first == ':' && (alone || depth > 0)) {
      colon();
    } else {
      scanOther(first);
    }
  }

  private void scanOther(int first) {
    switch (first) {
      case '[', '{' -> {
        noteCandidate();
        depth++;
        keyMayStart = true;
        addIndicator(first == '[' ? Kind.OPEN_BRACKET : Kind.OPEN_BRACE, 1);
      }
      case ']', '}' -> {
        dropCandidate();
        depth = Math.max(depth - 1, 0);
        keyMayStart = false;
        addIndicator(first == ']' ? Kind.CLOSE_BRACKET : Kind.CLOSE_BRACE, 1);
      }
      case ',' -> {
        dropCandidate();
        keyMayStart = true;
        addIndicator(Kind.COMMA, 1);
      }
      case '*', '&', '!', '\'', '"' -> {
        noteCandidate();
        held.add(
            first == '!'
                ? names.tag(depth > 0)
                : first == '*' || first == '&' ? names.anchor() : scalars.quoted());
      }
      default -> scanUnquoted(first);
    }
  }

  private void scanUnquoted(int first) {
    if ((first == '|' || first == '>') && depth == 0) {
      dropCandidate();
      keyMayStart = true;
      held.add(scalars.block(blocks.element()));
    } else if (in.isSpace(0) || INDICATORS.indexOf(first, "-?:".length()) >= 0) {
      throw new Malformed(
          "while scanning for the next token",
          in.mark(),
          "found character that cannot start any token");
    } else {
      noteCandidate();
      Token plain = scalars.plain(blocks.element(), depth > 0);
      held.add(plain);
      keyMayStart = in.line > plain.end().line();
    }
  }

  /** A tab may not indent. */
  private void skipToToken() {
    while (true) {
      while (in.peek() == ' ' || (in.peek() == '\t' && (depth > 0 || !keyMayStart))) {
        in.skip();
      }
      in.skipComment();
      if (!in.isBreak(0)) {
        return;
      }
      in.takeBreak(discarded);
      discarded.clear();
      keyMayStart |= depth == 0;
    }
  }

  private void endStream() {
    if (in.column > 0) {
      in.column = 0;
      in.line++;
    }
    leaveDocument();
    held.add(Token.at(Kind.END_OF_STREAM, in.mark()));
    dropStaleCandidates();
    candidates.clear();
  }

  private void leaveDocument() {
    closeBlocksBeyond(-1);
    dropCandidate();
    keyMayStart = false;
  }

  private void openEntry(Kind indicator, Kind collection, String what) {
    if (depth == 0 && !keyMayStart) {
      throw new Malformed(null, in.mark(), what + " are not allowed in this context");
    }
    openBlock(collection, in.mark(), held.size());
    if (indicator != Kind.COLON) {
      dropCandidate();
    }
    keyMayStart = depth == 0 || indicator == Kind.DASH;
    addIndicator(indicator, 1);
  }

  private void colon() {
    Candidate key = candidates.peekLast();
    if (key == null || key.depth != depth) {
      openEntry(Kind.COLON, Kind.BLOCK_MAPPING, "mapping values");
      return;
    }
    candidates.removeLast();
    int place = (int) (key.serial - delivered);
    held.add(place, Token.at(Kind.KEY, key.mark));
    openBlock(Kind.BLOCK_MAPPING, key.mark, place);
    keyMayStart = false;
    addIndicator(Kind.COLON, 1);
  }

  private void addIndicator(Kind kind, int length) {
    Mark start = in.mark();
    for (int i = 0; i < length; i++) {
      in.skip();
    }
    held.add(new Token(kind, start, in.mark(), null));
  }

  private void openBlock(Kind collection, Mark mark, int place) {
    if (depth == 0 && blocks.element() < mark.column()) {
      blocks.push(mark.column());
      held.add(place, Token.at(collection, mark));
    }
  }

  private void closeBlocksBeyond(int column) {
    while (depth == 0 && blocks.element() > column) {
      blocks.pop();
      held.add(Token.at(Kind.END_OF_BLOCK, in.mark()));
    }
  }

  private void noteCandidate() {
    if (keyMayStart) {
      dropCandidate();
      boolean certain = depth == 0 && blocks.element() == in.column;
      candidates.add(new Candidate(depth, delivered + held.size(), in.mark(), certain));
    }
    keyMayStart = false;
  }

  private void dropCandidate() {
    if (!candidates.isEmpty() && candidates.getLast().depth == depth) {
      reject(candidates.removeLast());
    }
  }

  private void dropStaleCandidates() {
    while (!candidates.isEmpty()
        && (candidates.getFirst().mark.line() < in.line
            || candidates.getFirst().mark.index() + LONGEST_KEY < in.index)) {
      reject(candidates.removeFirst());
    }
  }

  private static void reject(Candidate candidate) {
    if (candidate.certain) {
      throw new Malformed(
          "while scanning a simple key", candidate.mark, "could not find expected ':'");
    }
  }
}
