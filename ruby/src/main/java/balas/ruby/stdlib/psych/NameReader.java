package balas.ruby.stdlib.psych;

import java.util.HexFormat;

/** Reads anchors, aliases, tags and directives. The input is at the indicator of each. */
final class NameReader {
  private static final int MOST_DIGITS = 9;

  private final YamlInput in;
  private Mark start = Mark.START;

  NameReader(YamlInput in) {
    this.in = in;
  }

  Token anchor() {
    start = in.mark();
    boolean alias = in.peek() == '*';
    in.skip();
    String name = word();
    if (name.isEmpty() || !(in.endsWord(0) || "?:,]}%@`".indexOf(in.peek()) >= 0)) {
      throw scanning(
          alias ? "an alias" : "an anchor",
          "did not find expected alphabetic or numeric character");
    }
    return token(alias ? Token.Kind.ALIAS : Token.Kind.ANCHOR, new Token.Name(name));
  }

  Token tag(boolean inFlow) {
    start = in.mark();
    in.skip();
    Token.Tag tag;
    if (in.skipIf('<')) {
      tag = new Token.Tag("", uri("a tag", true, true));
      if (!in.skipIf('>')) {
        throw scanning("a tag", "did not find the expected '>'");
      }
    } else {
      String word = word();
      if (in.skipIf('!')) {
        tag = new Token.Tag("!" + word + "!", uri("a tag", false, true));
      } else {
        String suffix = word + uri("a tag", false, false);
        tag = suffix.isEmpty() ? new Token.Tag("", "!") : new Token.Tag("!", suffix);
      }
    }
    if (!in.endsWord(0) && !(inFlow && in.peek() == ',')) {
      throw scanning("a tag", "did not find expected whitespace or line break");
    }
    return token(Token.Kind.TAG, tag);
  }

  Token directive() {
    start = in.mark();
    in.skip();
    String name = word();
    if (name.isEmpty()) {
      throw scanning("a directive", "could not find expected directive name");
    } else if (!in.endsWord(0)) {
      throw scanning("a directive", "found unexpected non-alphabetical character");
    }
    in.skipSpaces();
    Token directive =
        switch (name) {
          case "YAML" -> token(Token.Kind.DIRECTIVE, version());
          case "TAG" -> token(Token.Kind.DIRECTIVE, handle());
          default -> throw scanning("a directive", "found unknown directive name");
        };
    in.skipSpaces();
    in.skipComment();
    if (!in.endsLine(0)) {
      throw scanning("a directive", "did not find expected comment or line break");
    } else if (in.isBreak(0)) {
      in.takeBreak(new Text());
    }
    return directive;
  }

  private Token.Version version() {
    long major = number();
    if (!in.skipIf('.')) {
      throw scanning("a %YAML directive", "did not find expected digit or '.' character");
    }
    return new Token.Version(major, number());
  }

  private long number() {
    Text digits = new Text();
    for (int count = 0; in.peek() >= '0' && in.peek() <= '9'; in.take(digits)) {
      if (++count > MOST_DIGITS) {
        throw scanning("a %YAML directive", "found extremely long version number");
      }
    }
    if (digits.isEmpty()) {
      throw scanning("a %YAML directive", "did not find expected version number");
    }
    return Long.parseLong(digits.toString());
  }

  private Token.Tag handle() {
    if (!in.skipIf('!')) {
      throw scanning("a tag directive", "did not find expected '!'");
    }
    String word = word();
    boolean closed = in.skipIf('!');
    if (!closed && !word.isEmpty()) {
      throw new Malformed("while parsing a tag directive", start, "did not find expected '!'");
    } else if (!in.isSpace(0)) {
      throw scanning("a %TAG directive", "did not find expected whitespace");
    }
    in.skipSpaces();
    String prefix = uri("a %TAG directive", true, true);
    if (!in.endsWord(0)) {
      throw scanning("a %TAG directive", "did not find expected whitespace or line break");
    }
    return new Token.Tag(closed ? "!" + word + "!" : "!", prefix);
  }

  private String word() {
    Text word = new Text();
    while (isInWord(in.peek())) {
      in.take(word);
    }
    return word.toString();
  }

  private static boolean isInWord(int next) {
    return next < 0x80 && (Character.isLetterOrDigit(next) || next == '_' || next == '-');
  }

  /** With {@code delimited}, it cannot be mistaken for part of a flow collection. */
  private String uri(String within, boolean delimited, boolean required) {
    String allowed = delimited ? ";/?:@&=+$.!~*'(),[]" : ";/?:@&=+$.!~*'()";
    Text uri = new Text();
    while (true) {
      if (in.peek() == '%') {
        escapedCharacter(within, uri);
      } else if (isInWord(in.peek()) || allowed.indexOf(in.peek()) >= 0) {
        in.take(uri);
      } else if (required && uri.isEmpty()) {
        throw parsing(within, "did not find expected tag URI");
      } else {
        return uri.toString();
      }
    }
  }

  private void escapedCharacter(String within, Text uri) {
    int first = escapedByte(within);
    int width = Integer.numberOfLeadingZeros(~(first << 24));
    if (width == 1 || width > 4) {
      throw parsing(within, "found an incorrect leading UTF-8 octet");
    }
    uri.add(first);
    for (int i = 1; i < width; i++) {
      int next = escapedByte(within);
      if ((next & 0xc0) != 0x80) {
        throw parsing(within, "found an incorrect trailing UTF-8 octet");
      }
      uri.add(next);
    }
  }

  private int escapedByte(String within) {
    if (in.peek() != '%'
        || !HexFormat.isHexDigit(in.peek(1))
        || !HexFormat.isHexDigit(in.peek(2))) {
      throw parsing(within, "did not find URI escaped octet");
    }
    int value = HexFormat.fromHexDigit(in.peek(1)) << 4 | HexFormat.fromHexDigit(in.peek(2));
    for (int i = 0; i < 3; i++) {
      in.skip();
    }
    return value;
  }

  private Token token(Token.Kind kind, Token.Payload payload) {
    return new Token(kind, start, in.mark(), payload);
  }

  private Malformed scanning(String what, String problem) {
    return new Malformed("while scanning " + what, start, problem);
  }

  private Malformed parsing(String what, String problem) {
    return new Malformed("while parsing " + what, start, problem);
  }
}
