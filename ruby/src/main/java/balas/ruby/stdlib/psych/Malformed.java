package balas.ruby.stdlib.psych;

import org.jspecify.annotations.Nullable;

/** What is wrong with a text, in the terms of Psych::SyntaxError. */
final class Malformed extends RuntimeException {
  private static final long serialVersionUID = 1L;

  final transient Mark mark;
  final @Nullable String context;

  /** In bytes, for a text that cannot be decoded. */
  final long offset;

  Malformed(@Nullable String context, Mark mark, String problem) {
    super(problem, null, false, false);
    this.context = context;
    this.mark = mark;
    this.offset = 0;
  }

  Malformed(String problem, long offset) {
    super(problem, null, false, false);
    this.context = null;
    this.mark = Mark.START;
    this.offset = offset;
  }
}
