package balas.ruby.core.string;

import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.core.string.encoding.Transcoding;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Effect;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.builtin.Primitive;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** Characters, code points, grapheme clusters and lines, one at a time or in an array. */
@CoreModule("String")
public final class StringIteration {
  private StringIteration() {}

  @Primitive(value = "string_bytesize", effect = Effect.READS)
  public static long byteSize(RubyString string) {
    return string.length;
  }

  @Primitive(value = "string_byte", effect = Effect.READS)
  public static long byteAt(RubyString string, int offset) {
    return string.byteAt(offset);
  }

  @Primitive(value = "string_length", effect = Effect.READS)
  public static long length(RubyString string) {
    return Characters.length(string);
  }

  @Primitive(value = "string_copy", effect = Effect.READS)
  public static RubyString copy(Context ctx, RubyString string) {
    return string.copy(ctx);
  }

  @Primitive(value = "string_character", effect = Effect.READS)
  public static RubyString characterAt(Context ctx, RubyString string, int offset) {
    return string.slice(
        ctx, offset, Characters.isSingleByte(string) ? 1 : Characters.widthAt(string, offset));
  }

  @Builtin("chars")
  public static Object characters(Context ctx, RubyString self, @Nullable RubyProc block) {
    Sink sink = new Sink(ctx, self, block);
    for (int at = 0; at < sink.source.length; ) {
      RubyString character = characterAt(ctx, sink.source, at);
      at += character.length;
      sink.accept(character);
    }
    return sink.result();
  }

  @Builtin("codepoints")
  public static Object codePoints(Context ctx, RubyString self, @Nullable RubyProc block) {
    Sink sink = new Sink(ctx, self, block);
    for (CharacterCursor cursor = new CharacterCursor(ctx, sink.source); cursor.next(); ) {
      sink.accept(Integer.toUnsignedLong(cursor.code));
    }
    return sink.result();
  }

  @Builtin("each_codepoint")
  public static Object eachCodePoint(Context ctx, RubyString self, @Nullable RubyProc block) {
    return block != null
        ? codePoints(ctx, self, block)
        : Enumerators.create(ctx, self, "each_codepoint", Arguments.NONE, c -> length(self));
  }

  static int[] codePointsOf(Context ctx, RubyString string) {
    int[] codes = new int[Characters.length(string)];
    int count = 0;
    for (CharacterCursor cursor = new CharacterCursor(ctx, string); cursor.next(); ) {
      codes[count++] = cursor.code;
    }
    return codes;
  }

  @Builtin("grapheme_clusters")
  public static Object graphemeClusters(Context ctx, RubyString self, @Nullable RubyProc block) {
    if (!self.encoding().isUnicode() || self.encoding().isDummy()) {
      return characters(ctx, self, block);
    }
    Sink sink = new Sink(ctx, self, block);
    Graphemes graphemes = new Graphemes(self.encoding());
    RubyString text = sink.source;
    for (int at = 0; at < sink.source.length; ) {
      int width =
          Characters.validWidthAt(text, at) < 0
              ? Characters.widthAt(text, at)
              : graphemes.end(text.bytes(), text.start + at, text.start + text.length)
                  - text.start
                  - at;
      sink.accept(sink.source.slice(ctx, at, width));
      at += width;
    }
    return sink.result();
  }

  @Builtin("each_grapheme_cluster")
  public static Object eachGraphemeCluster(Context ctx, RubyString self, @Nullable RubyProc block) {
    return block != null
        ? graphemeClusters(ctx, self, block)
        : Enumerators.create(
            ctx,
            self,
            "each_grapheme_cluster",
            Arguments.NONE,
            c -> (long) ((RubyArray) graphemeClusters(c, self, null)).size);
  }

  @Builtin("each_line")
  public static Object eachLine(
      Context ctx,
      RubyString self,
      @Nullable Object separator,
      Keywords keywords,
      @Nullable RubyProc block) {
    if (block != null) {
      return lines(ctx, self, separator, keywords, block);
    }
    Arguments arguments =
        keywords.hash == null ? Arguments.NONE : new Arguments(new Object[] {keywords.hash}, true);
    return Enumerators.create(
        ctx, self, "each_line", separator == null ? arguments : arguments.prepend(separator), null);
  }

  @Builtin("lines")
  public static Object lines(
      Context ctx,
      RubyString self,
      @Nullable Object given,
      Keywords keywords,
      @Nullable RubyProc block) {
    RubyString separator = StringTrimming.separator(ctx, given);
    boolean chomp = keywords.allowOnly(ctx, "chomp").flag(ctx, "chomp", false);
    Sink sink = new Sink(ctx, self, block);
    RubyString text = sink.source;
    if (separator == null) {
      sink.accept(text);
    } else if (text.encoding().isDummy() && text.encoding().minLength() > 1) {
      sink.accept(text);
    } else if (separator.length == 0) {
      paragraphs(ctx, text, chomp, sink);
    } else {
      boolean newline = StringTrimming.isNewline(separator);
      separator = given == null && newline ? newlineIn(ctx, text) : separator.copy(ctx);
      Characters.jointEncoding(ctx, text, separator);
      for (int at = 0; at < text.length; ) {
        int found = Characters.find(text, separator, at);
        int next = found < 0 ? text.length : found + separator.length;
        int end =
            !chomp || found < 0 ? next : newline ? StringTrimming.beforeNewline(text, next) : found;
        sink.accept(text.slice(ctx, at, end - at));
        at = next;
      }
    }
    return sink.result();
  }

  private static RubyString newlineIn(Context ctx, RubyString text) {
    if (text.encoding().isDummy()) {
      return Transcoding.convert(ctx, RubyString.ofAscii(ctx, "\n"), text.encoding());
    }
    RubyString newline = RubyString.buffer(ctx, 1, text.encoding());
    newline.appendCode('\n');
    return newline;
  }

  /** A paragraph ends with two newlines, and further ones belong to none. */
  private static void paragraphs(Context ctx, RubyString text, boolean chomp, Sink sink) {
    int from = 0;
    for (int at = 0; at < text.length; ) {
      int first = afterNewline(text, at);
      int second = afterNewline(text, first);
      if (second == first) {
        at += Characters.widthAt(text, at);
        continue;
      }
      sink.accept(text.slice(ctx, from, (chomp ? at : second) - from));
      for (at = second; afterNewline(text, at) > at; ) {
        at = afterNewline(text, at);
      }
      from = at;
    }
    if (from < text.length) {
      sink.accept(text.slice(ctx, from, text.length - from));
    }
  }

  private static int afterNewline(RubyString text, int offset) {
    int unit = text.encoding().minLength();
    int at = Characters.isAt(text, offset, '\r') ? offset + unit : offset;
    return Characters.isAt(text, at, '\n') ? at + unit : offset;
  }

  /** Yields the pieces of a string, or collects them if there is no block. */
  private static final class Sink {
    /** The string as it was at the start, whatever the block does to it. */
    final RubyString source;

    private final Context ctx;
    private final RubyString self;
    private final @Nullable RubyProc block;
    private final RubyArray pieces;

    Sink(Context ctx, RubyString self, @Nullable RubyProc block) {
      this.ctx = ctx;
      this.self = self;
      this.block = block;
      this.source = self.copy(ctx);
      this.pieces = RubyArray.create(ctx);
    }

    void accept(Object piece) {
      if (block == null) {
        pieces.add(piece);
      } else {
        block.call(ctx, piece);
      }
    }

    Object result() {
      return block == null ? pieces : self;
    }
  }
}
