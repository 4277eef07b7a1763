package balas.ruby.stdlib.psych;

import balas.ruby.runtime.value.RubyString;

/** A scalar's characters, and the styles that can carry them. */
final class ScalarText {
  final int[] codes;
  final int byteLength;
  boolean multiline;

  private boolean special;
  private boolean spaceBeforeBreak;
  private boolean spaceAfterBreak;
  private boolean blockIndicator;
  private boolean flowIndicator;

  ScalarText(RubyString utf8) {
    String text = utf8.toString();
    byteLength = utf8.length;
    codes = new int[text.codePointCount(0, text.length())];
    for (int i = 0, at = 0; i < codes.length; at += Character.charCount(codes[i++])) {
      codes[i] = text.codePointAt(at);
    }
    blockIndicator = text.startsWith("---") || text.startsWith("...");
    for (int i = 0; i < codes.length; i++) {
      examine(i);
    }
  }

  private void examine(int i) {
    int code = codes[i];
    boolean endsWord = isBlank(i + 1);
    if (i == 0) {
      blockIndicator |=
          "#,[]{}&*!|>'\"%@`".indexOf(code) >= 0 || ("?-".indexOf(code) >= 0 && endsWord);
    }
    blockIndicator |= (code == ':' && endsWord) || (code == '#' && isBlank(i - 1));
    flowIndicator |= ",?[]{}:".indexOf(code) >= 0;
    special |= !isPrintable(code);
    if (isBreak(code)) {
      multiline = true;
      spaceBeforeBreak |= at(i - 1) == ' ';
      spaceAfterBreak |= at(i + 1) == ' ';
    }
  }

  /** Zero outside the text. */
  int at(int index) {
    return index >= 0 && index < codes.length ? codes[index] : 0;
  }

  boolean isBlank(int index) {
    int code = at(index);
    return code == 0 || code == ' ' || code == '\t' || isBreak(code);
  }

  static boolean isBreak(int code) {
    return code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
  }

  static boolean isPrintable(int code) {
    return code == '\n'
        || (code >= ' ' && code <= '~')
        || (code >= 0xa0 && code <= 0xfffd && code != 0xfeff);
  }

  private boolean endsInSpace() {
    return at(codes.length - 1) == ' ';
  }

  boolean allowsPlain(boolean flow) {
    boolean marked = blockIndicator || (flow && flowIndicator);
    return !(marked || special || multiline || at(0) == ' ' || endsInSpace());
  }

  boolean allowsSingleQuotes() {
    return !(special || spaceBeforeBreak || spaceAfterBreak);
  }

  boolean allowsBlock() {
    return !(special || spaceBeforeBreak || endsInSpace() || codes.length == 0);
  }
}
