package balas.ruby.stdlib.psych;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A word of YAML. Indentation makes tokens too, so that the grammar need not count columns. */
record Token(Kind kind, Mark start, Mark end, @Nullable Payload payload) {
  enum Kind {
    END_OF_STREAM,
    DIRECTIVE,
    DOCUMENT_START,
    DOCUMENT_END,
    BLOCK_SEQUENCE,
    BLOCK_MAPPING,
    END_OF_BLOCK,
    OPEN_BRACKET,
    CLOSE_BRACKET,
    OPEN_BRACE,
    CLOSE_BRACE,
    DASH,
    COMMA,
    KEY,
    COLON,
    ALIAS,
    ANCHOR,
    TAG,
    SCALAR
  }

  /** What a token says, besides its kind. */
  sealed interface Payload {}

  /** A scalar's content, in UTF-8. */
  record Content(ByteBuffer bytes, Style style) implements Payload {}

  /** Of an anchor or an alias. */
  record Name(String name) implements Payload {}

  /**
   * A tag's handle, which may be empty, and its suffix. In a directive, a handle and its prefix.
   */
  record Tag(String handle, String rest) implements Payload {}

  /** That of a %YAML directive. */
  record Version(long major, long minor) implements Payload {}

  static Token at(Kind kind, Mark mark) {
    return new Token(kind, mark, mark, null);
  }
}
