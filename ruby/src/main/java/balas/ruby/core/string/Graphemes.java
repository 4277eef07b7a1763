package balas.ruby.core.string;

import balas.ruby.runtime.Context;
import balas.ruby.runtime.value.RubyString;
import java.util.HashMap;
import java.util.Map;
import org.jcodings.Encoding;
import org.joni.Matcher;
import org.joni.Option;
import org.joni.Regex;
import org.jspecify.annotations.Nullable;

/** Measures the grapheme clusters of a Unicode string, in order, with the regexp {@code \X}. */
final class Graphemes {
  private static final class Patterns {
    final Map<Encoding, Regex> byEncoding = new HashMap<>();
  }

  private final Context ctx;
  private final RubyString string;

  /** Matches within the run of valid characters that ends at {@link #runEnd}. */
  private @Nullable Matcher matcher;

  private int runEnd;

  Graphemes(Context ctx, RubyString string) {
    this.ctx = ctx;
    this.string = string;
  }

  int widthAt(int offset) {
    if (string.isAscii()) {
      return StringTrimming.beforeNewline(string, offset + 2) == offset ? 2 : 1;
    } else if (Characters.validWidthAt(string, offset) < 0) {
      return Characters.widthAt(string, offset);
    }
    int base = string.start;
    if (matcher == null || offset >= runEnd) {
      runEnd = offset;
      while (runEnd < string.length && Characters.validWidthAt(string, runEnd) > 0) {
        runEnd += Characters.widthAt(string, runEnd);
      }
      matcher = pattern().matcherNoRegion(string.bytes, base + offset, base + runEnd);
    }
    int width = matcher.match(base + offset, base + runEnd, Option.NONE);
    return width > 0 ? width : Characters.widthAt(string, offset);
  }

  private Regex pattern() {
    return ctx.runtime
        .service(Patterns.class, runtime -> new Patterns())
        .byEncoding
        .computeIfAbsent(string.encoding(), this::compile);
  }

  private Regex compile(Encoding encoding) {
    RubyString source = RubyString.buffer(ctx, 0, encoding);
    source.appendAscii("\\X");
    return new Regex(source.bytes, source.start, source.length, Option.NONE, encoding);
  }
}
