package balas.bench.fuzz;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/**
 * Shrinks a program for as long as it still fails. It knows only indentation and parentheses: what
 * it breaks no longer fails in the same way, and is dropped.
 */
final class Reducer {
  private static final Pattern CLAUSE =
      Pattern.compile(" *((end|else|when|in|rescue|ensure)\\b|}).*");

  private final Predicate<String> fails;
  private List<String> lines;

  private Reducer(String program, Predicate<String> fails) {
    this.fails = fails;
    this.lines = program.lines().toList();
  }

  static String reduce(String program, Predicate<String> fails) {
    Reducer reducer = new Reducer(program, fails);
    for (List<String> before = List.of(); !before.equals(reducer.lines); ) {
      before = reducer.lines;
      reducer.dropStatements();
      reducer.dropExpressions();
    }
    return text(reducer.lines);
  }

  /** Outermost first, since those take the most with them. */
  private void dropStatements() {
    for (int margin = 0;
        margin <= lines.stream().mapToInt(Reducer::marginOf).max().orElse(0);
        margin += 2) {
      for (int at = lines.size() - 1; at >= 0; at--) {
        if (marginOf(lines.get(at)) == margin && !CLAUSE.matcher(lines.get(at)).matches()) {
          int end = endOfStatement(at);
          if (!attempt(at, end, List.of()) && end > at + 1) {
            attempt(at, end, contents(at, end));
          }
        }
      }
    }
  }

  private int endOfStatement(int start) {
    int margin = marginOf(lines.get(start));
    int end = start + 1;
    while (end < lines.size()
        && (marginOf(lines.get(end)) > margin
            || (marginOf(lines.get(end)) == margin && CLAUSE.matcher(lines.get(end)).matches()))) {
      end++;
    }
    return end;
  }

  private List<String> contents(int start, int end) {
    int margin = marginOf(lines.get(start));
    return lines.subList(start, end).stream()
        .filter(line -> marginOf(line) > margin + 1)
        .map(line -> line.substring(2))
        .toList();
  }

  private void dropExpressions() {
    for (int at = 0; at < lines.size(); at++) {
      for (int open = lines.get(at).indexOf('(');
          open >= 0;
          open = lines.get(at).indexOf('(', open + 1)) {
        String line = lines.get(at);
        int close = closing(line, open);
        if (close > open + "(a, b".length()) {
          attempt(at, at + 1, List.of(line.substring(0, open) + "(1" + line.substring(close)));
        }
      }
    }
  }

  /** Returns -1 if the line does not close the parenthesis. */
  private static int closing(String line, int open) {
    int depth = 0;
    for (int at = open; at < line.length(); at++) {
      depth += line.charAt(at) == '(' ? 1 : line.charAt(at) == ')' ? -1 : 0;
      if (depth == 0) {
        return at;
      }
    }
    return -1;
  }

  private boolean attempt(int from, int to, List<String> replacement) {
    List<String> candidate = new ArrayList<>(lines.subList(0, from));
    candidate.addAll(replacement);
    candidate.addAll(lines.subList(to, lines.size()));
    boolean kept = fails.test(text(candidate));
    if (kept) {
      lines = candidate;
    }
    return kept;
  }

  private static int marginOf(String line) {
    return line.length() - line.stripLeading().length();
  }

  private static String text(List<String> lines) {
    return String.join("\n", lines) + "\n";
  }
}
