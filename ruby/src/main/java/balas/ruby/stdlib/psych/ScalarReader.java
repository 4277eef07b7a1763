package balas.ruby.stdlib.psych;

import java.nio.ByteBuffer;
import java.util.HexFormat;

/** Reads the three kinds of scalar. The input is at the first character of each. */
final class ScalarReader {
  private static final String ESCAPES = "0abt\tnvfre \"/\\N_LP";
  private static final String ESCAPED = "\0\7\b\t\t\n\13\f\r\33 \"/\\\u0085\u00a0\u2028\u2029";

  private final YamlInput in;
  private final Text text = new Text();

  // The white space since the last of the text: within its line, the line's end, and empty lines.
  private final Text spaces = new Text();
  private final Text lineEnd = new Text();
  private final Text emptyLines = new Text();
  private boolean onNewLine;

  /** Where the block scalar would end if no more text followed. */
  private Mark blockEnd = Mark.START;

  ScalarReader(YamlInput in) {
    this.in = in;
  }

  /** {@code parent} is the column of the block collection that it is in. */
  Token plain(int parent, boolean inFlow) {
    String context = "while scanning a plain scalar";
    Mark start = in.mark();
    Mark end = start;
    do {
      if (in.isAtDocumentMarker() || in.peek() == '#') {
        break;
      }
      long before = in.index;
      for (int next = in.peek(); !in.endsWord(0); next = in.peek()) {
        if (next == ':' && inFlow && (isFlowIndicator(in.peek(1)) || in.peek(1) == '?')) {
          throw new Malformed(context, start, "found unexpected ':'");
        } else if (next == ':' ? in.endsWord(1) : inFlow && isFlowIndicator(next)) {
          break;
        } else if (in.index == before) {
          fold();
        }
        in.take(text);
      }
      end = in.index > before ? in.mark() : end;
      if (!in.isSpace(0) && !in.isBreak(0)) {
        break;
      } else if (!gatherWhiteSpace(parent)) {
        throw new Malformed(context, start, "found a tab character that violates indentation");
      }
    } while (inFlow || in.column > parent);
    return finish(start, end, Style.PLAIN);
  }

  private static boolean isFlowIndicator(int next) {
    return next == ',' || next == '[' || next == ']' || next == '{' || next == '}';
  }

  Token quoted() {
    String context = "while scanning a quoted scalar";
    Mark start = in.mark();
    int quote = in.peek();
    in.skip();
    while (true) {
      int next = in.peek();
      if (in.isAtDocumentMarker()) {
        throw new Malformed(context, start, "found unexpected document indicator");
      } else if (next == YamlInput.END) {
        throw new Malformed(context, start, "found unexpected end of stream");
      } else if (in.endsWord(0)) {
        gatherWhiteSpace(-1);
        fold();
      } else if (next == '\\' && quote == '"') {
        in.skip();
        escape(start);
      } else if (in.skipIf(quote) && (quote == '"' || in.peek() != quote)) {
        return finish(start, in.mark(), quote == '"' ? Style.DOUBLE_QUOTED : Style.SINGLE_QUOTED);
      } else {
        in.take(text);
      }
    }
  }

  private void escape(Mark start) {
    String context = "while parsing a quoted scalar";
    int letter = in.peek();
    if (in.isBreak(0)) {
      in.takeBreak(spaces);
      onNewLine = true;
      gatherWhiteSpace(-1);
      fold();
      return;
    }
    int digits = letter == 'x' ? 2 : letter == 'u' ? 4 : letter == 'U' ? 8 : 0;
    int known = ESCAPES.indexOf(letter);
    if (digits == 0 && known < 0) {
      throw new Malformed(context, start, "found unknown escape character");
    }
    in.skip();
    long code = digits == 0 ? ESCAPED.charAt(known) : 0;
    for (int i = 0; i < digits; i++) {
      if (!HexFormat.isHexDigit(in.peek())) {
        throw new Malformed(context, start, "did not find expected hexdecimal number");
      }
      code = code << 4 | HexFormat.fromHexDigit(in.peek());
      in.skip();
    }
    if (!Text.isCharacter(code)) {
      throw new Malformed(context, start, "found invalid Unicode character escape code");
    }
    text.addCharacter((int) code);
  }

  /** False if a tab stands where a line is not yet indented beyond {@code parent}. */
  private boolean gatherWhiteSpace(int parent) {
    while (true) {
      if (in.isBreak(0)) {
        in.takeBreak(onNewLine ? emptyLines : lineEnd);
        onNewLine = true;
      } else if (!in.isSpace(0)) {
        return true;
      } else if (onNewLine && in.peek() == '\t' && in.column <= parent) {
        return false;
      } else {
        in.take(spaces);
      }
    }
  }

  /** Adds what the gathered white space stands for: a lone newline is a space. */
  private void fold() {
    if (!onNewLine) {
      text.absorb(spaces);
    } else if (!lineEnd.isNewline()) {
      text.absorb(lineEnd);
    } else if (emptyLines.isEmpty()) {
      text.add(' ');
    }
    text.absorb(emptyLines);
    forgetWhiteSpace();
  }

  private void forgetWhiteSpace() {
    spaces.clear();
    lineEnd.clear();
    emptyLines.clear();
    onNewLine = false;
  }

  /** As {@link #plain}, for one that starts with "|" or ">". */
  Token block(int parent) {
    Mark start = in.mark();
    boolean folded = in.peek() == '>';
    in.skip();
    int chomping = chomping();
    int step = in.peek() >= '0' && in.peek() <= '9' ? in.peek() - '0' : -1;
    if (step == 0) {
      throw inBlock(start, "found an indentation indicator equal to 0");
    } else if (step > 0) {
      in.skip();
      chomping = chomping == 0 ? chomping() : chomping;
    }
    in.skipSpaces();
    in.skipComment();
    if (!in.endsLine(0)) {
      throw inBlock(start, "did not find expected comment or line break");
    } else if (in.isBreak(0)) {
      in.takeBreak(spaces);
    }
    int indent = step > 0 ? Math.max(parent, 0) + step : Integer.MAX_VALUE;
    int deepest = gatherEmptyLines(start, indent);
    indent = step > 0 ? indent : Math.max(deepest, Math.max(parent + 1, 1));
    for (boolean flowing = false; in.column == indent && in.peek() != YamlInput.END; ) {
      boolean flows = folded && !in.isSpace(0);
      if (flowing && flows) {
        onNewLine = true;
        fold();
      }
      text.absorb(lineEnd);
      text.absorb(emptyLines);
      flowing = flows;
      while (!in.endsLine(0)) {
        in.take(text);
      }
      if (in.isBreak(0)) {
        in.takeBreak(lineEnd);
      }
      gatherEmptyLines(start, indent);
    }
    if (chomping != '-') {
      text.absorb(lineEnd);
    }
    if (chomping == '+') {
      text.absorb(emptyLines);
    }
    return finish(start, blockEnd, folded ? Style.FOLDED : Style.LITERAL);
  }

  private int chomping() {
    return in.skipIf('+') ? '+' : in.skipIf('-') ? '-' : 0;
  }

  /** Stops at the indentation of a line with text. Returns the deepest column that it has seen. */
  private int gatherEmptyLines(Mark start, int indent) {
    for (int deepest = 0; ; in.takeBreak(emptyLines)) {
      blockEnd = in.mark();
      while (in.column < indent && in.peek() == ' ') {
        in.skip();
      }
      deepest = Math.max(deepest, in.column);
      if (in.column < indent && in.peek() == '\t') {
        throw inBlock(start, "found a tab character where an indentation space is expected");
      } else if (!in.isBreak(0)) {
        return deepest;
      }
    }
  }

  private static Malformed inBlock(Mark start, String problem) {
    return new Malformed("while scanning a block scalar", start, problem);
  }

  private Token finish(Mark start, Mark end, Style style) {
    forgetWhiteSpace();
    return new Token(
        Token.Kind.SCALAR, start, end, new Token.Content(ByteBuffer.wrap(text.finish()), style));
  }
}
