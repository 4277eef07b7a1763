package balas.ruby.stdlib.stringio;

import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.core.io.IoReading;
import balas.ruby.core.io.IoText;
import balas.ruby.core.io.TextReader;
import balas.ruby.core.string.Characters;
import balas.ruby.core.string.encoding.Transcoding;
import balas.ruby.literal.ByteSearch;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import org.jspecify.annotations.Nullable;

/** The methods of StringIO that read lines. */
@CoreModule("StringIO")
public final class StringIoLines {
  private StringIoLines() {}

  private static @Nullable RubyString nextLine(
      Context ctx, RubyStringIO self, TextReader.LineFormat format) {
    Tape tape = self.forReading(ctx);
    if (format.limit() == 0) {
      return tape.take(ctx, 0, tape.encoding());
    }
    RubyString separator = format.separator();
    boolean paragraphs = separator != null && separator.length == 0;
    while (paragraphs && tape.remaining() > 0 && tape.string.byteAt((int) tape.position) == '\n') {
      tape.position++;
    }
    if (tape.remaining() == 0) {
      return null;
    } else if (separator != null && separator.isAscii() && tape.encoding().minLength() > 1) {
      separator = Transcoding.convert(ctx, separator, tape.encoding());
    }
    RubyString text = tape.string;
    int from = (int) tape.position;
    int limit = limitOffset(tape, format.limit());
    int end = limit;
    int contentEnd = limit;
    if (paragraphs) {
      for (int i = from; i < limit && contentEnd == limit; i++) {
        int after = i;
        int breaks = 0;
        for (int width; (width = lineBreakAt(text, after, limit)) > 0; after += width) {
          breaks++;
        }
        if (breaks >= 2) {
          contentEnd = i;
          end = after;
        }
      }
    } else if (separator != null) {
      int found = find(text, separator, from, limit);
      if (found >= 0) {
        end = found + separator.length;
        boolean newline = separator.length == 1 && separator.byteAt(0) == '\n';
        contentEnd = newline && found > from && text.byteAt(found - 1) == '\r' ? found - 1 : found;
      }
    }
    RubyString line = tape.peek(ctx, (format.chomp() ? contentEnd : end) - from, tape.encoding());
    tape.position = end;
    tape.lineNumber++;
    return line;
  }

  /** A limit stretches to the end of the character that it falls in. */
  private static int limitOffset(Tape tape, long limit) {
    RubyString text = tape.string;
    if (limit < 0 || limit >= tape.remaining()) {
      return text.length;
    }
    int from = text.start + (int) tape.position;
    int end = text.start + text.length;
    return Math.min(
            tape.encoding().rightAdjustCharHead(text.bytes(), from, from + (int) limit, end), end)
        - text.start;
  }

  private static int lineBreakAt(RubyString text, int offset, int limit) {
    int newline = offset < limit && text.byteAt(offset) == '\r' ? offset + 1 : offset;
    return newline < limit && text.byteAt(newline) == '\n' ? newline + 1 - offset : 0;
  }

  private static int find(RubyString text, RubyString separator, int from, int limit) {
    ByteSearch.Pair pair = Characters.pairOf(separator);
    int end = text.start + limit - separator.length + 1;
    for (int at = text.start + from; (at = pair.first(text.bytes(), at, end)) >= 0; at++) {
      if (separator.length <= 2 || Characters.matchesAt(text, at - text.start, separator)) {
        return at - text.start;
      }
    }
    return -1;
  }

  @Builtin("gets")
  public static Object gets(
      Context ctx,
      RubyStringIO self,
      @Nullable Object separator,
      @Nullable Object limit,
      Keywords options,
      SpecialVariables specials) {
    specials.lastLine =
        Values.orNil(
            nextLine(
                ctx,
                self,
                TextReader.LineFormat.parse(
                    ctx, separator, limit, options.allowOnly(ctx, "chomp"))));
    return specials.lastLine;
  }

  @Builtin("readline")
  public static Object readLine(
      Context ctx, Object self, Arguments arguments, SpecialVariables specials) {
    specials.lastLine = ctx.send(self, RubySymbol.of("gets"), arguments, null);
    return IoReading.require(ctx, specials.lastLine);
  }

  @Builtin("readlines")
  public static RubyArray readLines(
      Context ctx,
      RubyStringIO self,
      @Nullable Object separator,
      @Nullable Object limit,
      Keywords options) {
    TextReader.LineFormat format =
        TextReader.LineFormat.parse(ctx, separator, limit, options.allowOnly(ctx, "chomp"))
            .requireProgress(ctx, "readlines");
    RubyArray lines = RubyArray.create(ctx);
    for (RubyString line; (line = nextLine(ctx, self, format)) != null; ) {
      lines.add(line);
    }
    return lines;
  }

  @Builtin({"each_line", "each"})
  public static Object eachLine(
      Context ctx,
      RubyStringIO self,
      @Nullable Object separator,
      @Nullable Object limit,
      Keywords options,
      @Nullable RubyProc block) {
    if (block == null) {
      return Enumerators.create(
          ctx, self, "each_line", IoText.arguments(options, separator, limit), null);
    }
    TextReader.LineFormat format =
        TextReader.LineFormat.parse(ctx, separator, limit, options.allowOnly(ctx, "chomp"))
            .requireProgress(ctx, "each_line");
    for (RubyString line; (line = nextLine(ctx, self, format)) != null; ) {
      block.call(ctx, line);
    }
    return self;
  }
}
