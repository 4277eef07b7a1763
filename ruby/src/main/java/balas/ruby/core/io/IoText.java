package balas.ruby.core.io;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.enumerable.Enumerators;
import balas.ruby.core.string.Characters;
import balas.ruby.core.string.IntegerCharacter;
import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.Values;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.builtin.Keywords;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.SpecialVariables;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyProc;
import balas.ruby.runtime.value.RubyString;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jspecify.annotations.Nullable;

/** The methods of IO that read characters and lines, and those that choose its encodings. */
@CoreModule("IO")
public final class IoText {
  private IoText() {}

  static @Nullable RubyString nextLine(Context ctx, RubyIO io, TextReader.LineFormat format) {
    Stream stream = io.forReading(ctx);
    int before = stream.lineNumber;
    RubyString line = TextReader.readLine(ctx, stream, format);
    if (stream.lineNumber != before) {
      OpenStreams.of(ctx.runtime).lineNumber.value = (long) stream.lineNumber;
    }
    return line;
  }

  static void eachLine(
      Context ctx, RubyIO io, TextReader.LineFormat format, Consumer<RubyString> action) {
    for (RubyString line = nextLine(ctx, io, format);
        line != null;
        line = nextLine(ctx, io, format)) {
      action.accept(line);
      ctx.poll();
    }
  }

  @Builtin("gets")
  public static Object gets(
      Context ctx,
      RubyIO self,
      @Nullable Object separator,
      @Nullable Object limit,
      Keywords options,
      SpecialVariables specials) {
    specials.lastLine =
        Values.orNil(
            nextLine(ctx, self, TextReader.LineFormat.parse(ctx, separator, limit, options)));
    return specials.lastLine;
  }

  @Builtin("readline")
  public static Object readLine(
      Context ctx,
      RubyIO self,
      @Nullable Object separator,
      @Nullable Object limit,
      Keywords options,
      SpecialVariables specials) {
    return IoReading.require(
        ctx, gets(ctx, self, separator, limit, options.allowOnly(ctx, "chomp"), specials));
  }

  @Builtin("readlines")
  public static RubyArray readLines(
      Context ctx,
      RubyIO self,
      @Nullable Object separator,
      @Nullable Object limit,
      Keywords options) {
    RubyArray lines = RubyArray.create(ctx);
    eachLine(
        ctx,
        self,
        TextReader.LineFormat.parse(ctx, separator, limit, options)
            .requireProgress(ctx, "readlines"),
        lines::add);
    return lines;
  }

  @Builtin({"each_line", "each"})
  public static Object each(
      Context ctx,
      RubyIO self,
      @Nullable Object separator,
      @Nullable Object limit,
      Keywords options,
      @Nullable RubyProc block) {
    if (block == null) {
      return Enumerators.create(ctx, self, "each_line", arguments(options, separator, limit), null);
    }
    TextReader.LineFormat format = TextReader.LineFormat.parse(ctx, separator, limit, options);
    eachLine(ctx, self, format.requireProgress(ctx, "each_line"), line -> block.call(ctx, line));
    return self;
  }

  /** The arguments of a call again, less the optional ones that were absent. */
  public static Arguments arguments(Keywords options, @Nullable Object... positional) {
    List<@Nullable Object> all = new ArrayList<>(Arrays.asList(positional));
    all.add(options.hash);
    all.removeIf(Objects::isNull);
    return new Arguments(all.toArray(), options.hash != null);
  }

  @Builtin("lineno")
  public static int lineNumber(Context ctx, RubyIO self) {
    return self.forReading(ctx).lineNumber;
  }

  @Builtin("lineno=")
  public static Object setLineNumber(Context ctx, RubyIO self, Object number) {
    self.forReading(ctx).lineNumber = Convert.toInt(ctx, number);
    return number;
  }

  @Builtin("getc")
  public static @Nullable RubyString getCharacter(Context ctx, RubyIO self) {
    return TextReader.readCharacter(ctx, self.forReading(ctx));
  }

  @Builtin("readchar")
  public static Object readCharacter(Context ctx, RubyIO self) {
    return IoReading.require(ctx, getCharacter(ctx, self));
  }

  @Builtin("each_char")
  public static Object eachCharacter(Context ctx, RubyIO self, @Nullable RubyProc block) {
    if (block == null) {
      return Enumerators.create(ctx, self, "each_char", Arguments.NONE, null);
    }
    for (RubyString next = getCharacter(ctx, self); next != null; next = getCharacter(ctx, self)) {
      block.call(ctx, next);
    }
    return self;
  }

  @Builtin("each_codepoint")
  public static Object eachCodePoint(Context ctx, RubyIO self, @Nullable RubyProc block) {
    if (block == null) {
      return Enumerators.create(ctx, self, "each_codepoint", Arguments.NONE, null);
    }
    for (RubyString next = getCharacter(ctx, self); next != null; next = getCharacter(ctx, self)) {
      block.call(ctx, Integer.toUnsignedLong(Characters.checkedCodeAt(ctx, next, 0)));
    }
    return self;
  }

  @Builtin("ungetc")
  public static void ungetCharacter(Context ctx, RubyIO self, Object value) {
    Stream stream = self.forReading(ctx);
    Mode mode = stream.mode;
    Encoding external = mode.externalOrDefault(ctx);
    Object seen = Encodings.toObject(ctx, mode.internal != null ? mode.internal : external);
    RubyString text =
        Convert.toStr(
            ctx, Values.isInteger(value) ? IntegerCharacter.character(ctx, value, seen) : value);
    if (mode.internal != null) {
      text = Mode.encode(ctx, text, external, null);
    }
    stream.unread(text.bytes(), text.start, text.length);
  }

  @Builtin("external_encoding")
  public static @Nullable Object externalEncoding(Context ctx, RubyIO self) {
    Mode mode = self.initialized(ctx).mode;
    return mode.external == null && mode.writable
        ? null
        : Encodings.toObject(ctx, mode.externalOrDefault(ctx));
  }

  @Builtin("internal_encoding")
  public static @Nullable Object internalEncoding(Context ctx, RubyIO self) {
    Encoding internal = self.initialized(ctx).mode.internal;
    return internal == null ? null : Encodings.toObject(ctx, internal);
  }

  @Builtin("set_encoding")
  public static RubyIO setEncoding(
      Context ctx, RubyIO self, Object external, @Nullable Object internal, Keywords options) {
    Stream stream = self.open(ctx);
    Mode mode = stream.mode.copy();
    if (internal != null && internal != NIL) {
      mode.setEncodingObjects(ctx, Encodings.from(ctx, external), internal);
    } else if (external == NIL) {
      mode.setEncodings(ctx, null, null, false);
    } else {
      mode.setEncodingObject(ctx, external);
    }
    mode.parseConversion(ctx, options);
    stream.mode = mode;
    return self;
  }

  @Builtin("set_encoding_by_bom")
  public static @Nullable Object setEncodingByMark(Context ctx, RubyIO self) {
    self.checkFrozen(ctx);
    Stream stream = self.open(ctx);
    Mode mode = stream.mode;
    if (!mode.binary) {
      throw ctx.errors.argumentError("ASCII incompatible encoding needs binmode");
    } else if (mode.internal != null) {
      throw ctx.errors.argumentError("encoding conversion is set");
    } else if (mode.external != null && mode.external != ASCIIEncoding.INSTANCE) {
      throw ctx.errors.argumentError("encoding is set to " + mode.external + " already");
    }
    Encoding marked = TextReader.readByteOrderMark(ctx, stream);
    if (marked == null) {
      return null;
    }
    mode.external = marked;
    return Encodings.toObject(ctx, marked);
  }

  @Builtin("binmode")
  public static RubyIO binmode(Context ctx, RubyIO self) {
    self.open(ctx).mode.setBinary();
    self.writeHalf().open(ctx).mode.setBinary();
    return self;
  }

  @Builtin("binmode?")
  public static boolean isBinary(Context ctx, RubyIO self) {
    return self.open(ctx).mode.binary;
  }
}
