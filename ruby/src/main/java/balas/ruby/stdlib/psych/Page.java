package balas.ruby.stdlib.psych;

/** YAML text in the making, which knows where its current line stands. */
final class Page {
  static final int NO_INDENT = -1;

  final StringBuilder text = new StringBuilder();
  int step = 2;

  /** Negative for no limit. */
  int width = 0;

  int indent = NO_INDENT;
  int column;

  /** Whether what comes next needs no space before it. */
  boolean separated = true;

  /** Whether the line holds only indentation, and indicators that count as such. */
  boolean bare = true;

  /** Whether a block scalar has kept blank lines, so that only "..." shows where it ends. */
  boolean openEnded;

  boolean isFull() {
    return width >= 0 && column > (width <= 2 * step ? 80 : width);
  }

  void put(int code) {
    text.appendCodePoint(code);
    column++;
    separated = false;
    bare = false;
  }

  void put(String ascii) {
    text.append(ascii);
    column += ascii.length();
    separated = false;
    bare = false;
  }

  void word(String ascii) {
    put(separated ? ascii : " " + ascii);
  }

  /** Writes "-", "?" or ":" before an entry of a block collection. */
  void bullet(String mark) {
    boolean wasBare = bare;
    word(mark);
    bare = wasBare;
  }

  void lineBreak(int code) {
    text.appendCodePoint(code);
    column = 0;
    bare = true;
  }

  /** Moves to the indentation, on a new line unless this one is still bare. */
  void align() {
    int target = Math.max(indent, 0);
    if (!bare || column > target || (column == target && !separated)) {
      lineBreak('\n');
    }
    text.repeat(' ', target - column);
    column = target;
    separated = true;
  }

  /** Returns the indentation to go back to. */
  int deepen(boolean flow) {
    int outer = indent;
    indent = outer != NO_INDENT ? outer + step : flow ? step : 0;
    return outer;
  }
}
