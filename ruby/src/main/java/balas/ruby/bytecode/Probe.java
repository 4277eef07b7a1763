package balas.ruby.bytecode;

import java.util.List;

/**
 * A place whose runs Coverage counts. Only code that is translated for a measurement has any. Each
 * is a constant, which the measurement replaces with its counter before the code runs.
 */
public sealed interface Probe {
  /** What a measurement may ask for. */
  enum Target {
    LINES,
    BRANCHES,
    METHODS
  }

  /** The first line and column, and the last. */
  record Span(int line, int column, int endLine, int endColumn) {
    public List<Long> numbers() {
      return List.of((long) line, (long) column, (long) endLine, (long) endColumn);
    }
  }

  /** A statement. {@code order} tells it from others that count for the same line. */
  record Line(int order, int line) implements Probe {}

  /** One way out of a construct, such as the "else" of an "if", or else that construct itself. */
  record Part(int order, String label, Span span) {}

  record Branch(Part construct, Part way) implements Probe {}

  /** The start of a method, or of a block, which may become one. */
  record Entry(Span span) implements Probe {}
}
