package balas.ruby.stdlib.psych;

import java.util.HexFormat;

/** Writes a scalar in a given style. Unless it is a key, long lines fold at spaces. */
record ScalarWriter(Page page, ScalarText text, boolean foldable) {
  private static final String ESCAPED = "\0\7\b\t\n\13\f\r\33\"\\\u0085\u2028\u2029";
  private static final String ESCAPES = "0abtnvfre\"\\NLP";

  void write(Style style, boolean flow) {
    switch (style) {
      case PLAIN -> {
        if (text.codes.length > 0 || flow) {
          page.word("");
        }
        page.put("");
        flowing(false);
      }
      case SINGLE_QUOTED -> {
        page.word("'");
        flowing(true);
        page.put("'");
      }
      case DOUBLE_QUOTED -> doubleQuoted();
      case LITERAL, FOLDED -> block(style == Style.FOLDED);
    }
  }

  private boolean foldsAt(int i) {
    return text.at(i) == ' '
        && foldable
        && page.isFull()
        && i > 0
        && i < text.codes.length - 1
        && text.at(i - 1) != ' ';
  }

  private void flowing(boolean quoted) {
    for (int i = 0; i < text.codes.length; i++) {
      int code = text.codes[i];
      if (ScalarText.isBreak(code)) {
        // A reader folds a single line break into a space.
        if (code == '\n' && !ScalarText.isBreak(text.at(i - 1))) {
          page.lineBreak('\n');
        }
        page.lineBreak(code);
        if (!ScalarText.isBreak(text.at(i + 1))) {
          page.separated = true;
          page.align();
        }
      } else if (foldsAt(i) && text.at(i + 1) != ' ') {
        page.align();
      } else if (code == '\'' && quoted) {
        page.put("''");
      } else {
        page.put(code);
      }
    }
  }

  private void doubleQuoted() {
    page.word("\"");
    for (int i = 0; i < text.codes.length; i++) {
      int code = text.codes[i];
      int known = ESCAPED.indexOf(code);
      if (known >= 0) {
        page.put("\\" + ESCAPES.charAt(known));
      } else if (!ScalarText.isPrintable(code)) {
        String opening = code <= 0xff ? "\\x" : code <= 0xffff ? "\\u" : "\\U";
        int digits = code <= 0xff ? 2 : code <= 0xffff ? 4 : 8;
        page.put(opening + HexFormat.of().withUpperCase().toHexDigits(code, digits));
      } else if (foldsAt(i)) {
        page.align();
        page.put(text.at(i + 1) == ' ' ? "\\" : "");
      } else {
        page.put(code);
      }
    }
    page.put("\"");
  }

  private void block(boolean folded) {
    header(folded ? ">" : "|");
    boolean indentedLine = true;
    for (int i = 0; i < text.codes.length; i++) {
      int code = text.codes[i];
      boolean startsLine = i == 0 || ScalarText.isBreak(text.at(i - 1));
      if (ScalarText.isBreak(code)) {
        if (folded && code == '\n' && !startsLine && !indentedLine && resumesAfter(i)) {
          page.lineBreak('\n');
        }
        page.lineBreak(code);
        continue;
      } else if (startsLine) {
        page.align();
        indentedLine = code == ' ';
      }
      if (folded && !startsLine && code == ' ' && text.at(i + 1) != ' ' && page.isFull()) {
        page.align();
      } else {
        page.put(code);
      }
    }
    page.separated = true;
  }

  private boolean resumesAfter(int lineBreak) {
    int next = lineBreak;
    while (ScalarText.isBreak(text.at(next))) {
      next++;
    }
    return !text.isBlank(next);
  }

  private void header(String indicator) {
    int last = text.codes.length - 1;
    page.word(indicator);
    if (text.isBlank(0)) {
      page.put(Integer.toString(page.step));
    }
    boolean clipped = ScalarText.isBreak(text.at(last));
    page.openEnded = clipped && (last == 0 || ScalarText.isBreak(text.at(last - 1)));
    page.put(page.openEnded ? "+" : clipped ? "" : "-");
    page.lineBreak('\n');
    page.separated = true;
  }
}
