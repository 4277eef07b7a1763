package balas.ruby.parse;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.ruby_lang.prism.ParseResult;

/** Words parse errors as CRuby does: each faulty line amid its neighbours, with carets below. */
final class SyntaxReport {
  private static final int CONTEXT_LINES = 2;
  private static final int COLUMNS_BEFORE = 32;
  private static final int COLUMNS_AFTER = 30;

  /** An error's place: a line counted from zero, and byte offsets into the source. */
  private record Mark(int line, int start, int end, String message) {}

  private final Source source;
  private final byte[] bytes;
  private final boolean utf8;
  private final List<Integer> lineStarts = new ArrayList<>(List.of(0));
  private final StringBuilder out = new StringBuilder();
  private int numberWidth;

  SyntaxReport(Source source, String encodingName) {
    this.source = source;
    this.bytes = source.bytes();
    this.utf8 = encodingName.equals("UTF-8");
    for (int i = 0; i < bytes.length; i++) {
      if (bytes[i] == '\n') {
        lineStarts.add(i + 1);
      }
    }
  }

  SyntaxFailure failure(List<ParseResult.Error> errors) {
    List<Mark> marks = new ArrayList<>();
    boolean quotable = true;
    for (ParseResult.Error error : errors) {
      Mark mark = mark(error, error.message);
      quotable &= isQuotable(mark.line(), lineOf(error.location.endOffset()));
      if (error.level == ParseResult.ErrorLevel.ERROR_LOAD) {
        return new SyntaxFailure(SyntaxFailure.Kind.LOAD, source.path(), error.message);
      }
      if (error.level == ParseResult.ErrorLevel.ERROR_ARGUMENT) {
        out.append(place(mark)).append(error.message);
        if (quotable) {
          quote(List.of(mark(error, "")));
        }
        return new SyntaxFailure(SyntaxFailure.Kind.ARGUMENT, source.path(), out.toString());
      }
      marks.add(mark);
    }
    out.append(place(marks.getFirst()));
    out.append(marks.size() > 1 ? "syntax errors found" : "syntax error found");
    if (quotable) {
      // Of errors at one place, the last found is shown first.
      quote(marks.reversed().stream().sorted(Comparator.comparingInt(Mark::start)).toList());
    } else {
      for (Mark mark : marks) {
        out.append('\n').append(place(mark)).append(mark.message());
      }
    }
    return new SyntaxFailure(SyntaxFailure.Kind.SYNTAX, source.path(), out.toString());
  }

  private Mark mark(ParseResult.Error error, String message) {
    int start = error.location.startOffset;
    int line = lineOf(start);
    int end = error.location.endOffset();
    if (lineOf(end) != line) {
      end = lineEnd(line) - 1;
    }
    return new Mark(line, start, Math.max(end, start + 1), message);
  }

  private String place(Mark mark) {
    return source.path() + ":" + (source.firstLine() + mark.line()) + ": ";
  }

  private void quote(List<Mark> marks) {
    out.append('\n');
    numberWidth =
        Math.max(number(marks.getFirst().line()).length(), number(marks.getLast().line()).length());
    int lineCount = lineStarts.size() - (lineStarts.getLast() == bytes.length ? 1 : 0);
    int shown = -1;
    int clippedAt = -1;
    for (int i = 0; i < marks.size(); i++) {
      Mark mark = marks.get(i);
      if (i > 0 && mark.line() - shown > CONTEXT_LINES + 1) {
        out.append("  ").append("~".repeat(Math.min(numberWidth, 4) + 4)).append('\n');
      }
      quoteContext(Math.max(shown + 1, mark.line() - CONTEXT_LINES), mark.line());
      if (mark.line() != shown) {
        clippedAt =
            quoteFaultyLine(
                mark,
                marks.stream()
                    .filter(other -> other.line() == mark.line())
                    .mapToInt(Mark::end)
                    .max()
                    .orElseThrow());
      }
      underline(mark, clippedAt);
      int next = i + 1 < marks.size() ? marks.get(i + 1).line() : lineCount;
      shown = Math.max(mark.line(), Math.min(next - 1, mark.line() + CONTEXT_LINES));
      quoteContext(mark.line() + 1, shown + 1);
    }
  }

  private void quoteContext(int from, int to) {
    for (int line = from; line < to; line++) {
      gutter("  ", number(line));
      quoteToEnd(lineStarts.get(line), line);
    }
  }

  /** Returns the offset before which the line was left out, or -1 if it is shown from its start. */
  private int quoteFaultyLine(Mark mark, int lastEnd) {
    gutter("> ", number(mark.line()));
    int from = lineStarts.get(mark.line());
    boolean clipped = mark.start() - from >= COLUMNS_BEFORE;
    if (clipped) {
      out.append("... ");
      from = mark.start();
    }
    int limit = lastEnd + COLUMNS_AFTER;
    if (limit < lineEnd(mark.line())) {
      while (limit < bytes.length && continuesCharacter(limit)) {
        limit--;
      }
      out.append(text(from, limit)).append(" ...\n");
    } else {
      quoteToEnd(from, mark.line());
    }
    return clipped ? from : -1;
  }

  private void quoteToEnd(int from, int line) {
    int end = lineEnd(line);
    out.append(text(from, end));
    if (end == from || bytes[end - 1] != '\n') {
      out.append('\n');
    }
  }

  private void underline(Mark mark, int clippedAt) {
    gutter("  ", "");
    int indent =
        clippedAt < 0
            ? characters(lineStarts.get(mark.line()), mark.start())
            : "... ".length() + characters(clippedAt, mark.start());
    out.append(" ".repeat(indent)).append('^');
    out.append("~".repeat(Math.max(0, characters(mark.start(), mark.end()) - 1)));
    if (!mark.message().isEmpty()) {
      out.append(' ').append(mark.message());
    }
    out.append('\n');
  }

  private void gutter(String pointer, String number) {
    out.append(pointer).append(" ".repeat(Math.max(0, numberWidth - number.length())));
    out.append(number).append(" | ");
  }

  private String number(int line) {
    return Integer.toString(source.firstLine() + line);
  }

  private int characters(int from, int to) {
    int count = 0;
    for (int i = from; i < to; i++) {
      if (i >= bytes.length || !continuesCharacter(i)) {
        count++;
      }
    }
    return count;
  }

  private boolean continuesCharacter(int offset) {
    return utf8 && (bytes[offset] & 0xc0) == 0x80;
  }

  private boolean isQuotable(int firstLine, int lastLine) {
    int from = lineStarts.get(firstLine);
    int to = lineEnd(lastLine);
    return Arrays.equals(text(from, to).getBytes(UTF_8), Arrays.copyOfRange(bytes, from, to));
  }

  private String text(int from, int to) {
    return new String(bytes, from, to - from, UTF_8);
  }

  private int lineOf(int offset) {
    int index = Collections.binarySearch(lineStarts, offset);
    return index >= 0 ? index : -index - 2;
  }

  private int lineEnd(int line) {
    return line + 1 < lineStarts.size() ? lineStarts.get(line + 1) : bytes.length;
  }
}
