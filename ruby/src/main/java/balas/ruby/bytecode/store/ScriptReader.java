package balas.ruby.bytecode.store;

import static balas.ruby.literal.Nil.NIL;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import balas.ruby.bytecode.CallInfo;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.FieldHint;
import balas.ruby.bytecode.Handler;
import balas.ruby.bytecode.LazyCode;
import balas.ruby.bytecode.Mark;
import balas.ruby.bytecode.Parameters;
import balas.ruby.bytecode.Probe;
import balas.ruby.bytecode.TranslatedSource;
import balas.ruby.literal.EncodingNames;
import balas.ruby.literal.Nil;
import balas.ruby.literal.RubySymbol;
import balas.ruby.literal.StringLiteral;
import balas.ruby.parse.ParseWarning;
import balas.ruby.parse.Source;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jcodings.Encoding;
import org.jspecify.annotations.Nullable;

/**
 * Reads what {@link ScriptWriter} wrote, each value when it is first needed. It runs while the JVM
 * is cold, so it makes few calls, and none through streams or buffers.
 */
final class ScriptReader {
  private static final Tag[] TAGS = Tag.values();
  private static final CallInfo.Style[] STYLES = CallInfo.Style.values();
  private static final Code.Kind[] CODE_KINDS = Code.Kind.values();
  private static final Handler.Kind[] HANDLER_KINDS = Handler.Kind.values();
  private static final Mark.Kind[] MARK_KINDS = Mark.Kind.values();
  private static final FieldHint.Guess[] GUESSES = FieldHint.Guess.values();
  private static final Parameters.OtherKeywords[] OTHER_KEYWORDS =
      Parameters.OtherKeywords.values();

  private record StoredMethod(ScriptReader reader, int index) implements Supplier<Code> {
    @Override
    public Code get() {
      synchronized (reader) {
        return (Code) Objects.requireNonNull(reader.valueAt(index));
      }
    }
  }

  private final byte[] stored;
  private final String path;
  private final @Nullable Object[] values;
  private final int offsets;
  private int position;

  private ScriptReader(byte[] stored, String path) {
    this.stored = stored;
    this.path = path;
    this.values = new Object[fixedAt(stored, stored.length - Integer.BYTES)];
    this.offsets = stored.length - (values.length + 1) * Integer.BYTES;
  }

  /** {@code stored} must be intact, and from this build. */
  static TranslatedSource read(Source source, byte[] stored) {
    return new ScriptReader(stored, source.path()).script(source);
  }

  private TranslatedSource script(Source source) {
    position = offsetOf(values.length - 1) + 1;
    List<ParseWarning> warnings = new ArrayList<>();
    for (int left = number(); left > 0; left--) {
      warnings.add(new ParseWarning(number(), (String) value(), flag()));
    }
    return new TranslatedSource(source, (Code) value(), number(), warnings);
  }

  private Object value() {
    int index = number();
    Object known = values[index];
    return known != null ? known : Objects.requireNonNull(valueAt(index));
  }

  private @Nullable Object valueAt(int index) {
    if (values[index] == null) {
      int resume = position;
      position = offsetOf(index);
      values[index] = decode(TAGS[stored[position++]]);
      position = resume;
    }
    return values[index];
  }

  private @Nullable Object decode(Tag tag) {
    return switch (tag) {
      case ABSENT -> null;
      case NIL -> Nil.NIL;
      case TRUE -> Boolean.TRUE;
      case FALSE -> Boolean.FALSE;
      case LONG -> Long.valueOf(wide());
      case DOUBLE -> Double.valueOf(Double.longBitsToDouble(wide()));
      case BIG_INTEGER -> new BigInteger(bytes());
      case TEXT -> new String(bytes(), UTF_8);
      case ENCODING -> EncodingNames.find(new String(bytes(), US_ASCII));
      case SYMBOL -> symbol();
      case STRING_LITERAL -> new StringLiteral(bytes(), (Encoding) value(), flag());
      case TOKEN -> new Object();
      case LINE_PROBE -> new Probe.Line(number(), number());
      case BRANCH_PROBE -> new Probe.Branch(part(), part());
      case ENTRY_PROBE -> new Probe.Entry(span());
      case LIST -> List.of(values());
      case CALL -> new CallInfo((RubySymbol) value(), STYLES[number()], flag(), symbols(), flag());
      case PARAMETERS -> parameters();
      case ORIGIN ->
          new Code.Origin(
              CODE_KINDS[number()], (String) value(), path, number(), (Encoding) value());
      case CODE -> code();
      case METHOD ->
          new LazyCode(
              (RubySymbol) value(), path, number(), flag(), new StoredMethod(this, number()));
      case SCRIPT -> throw new IllegalStateException("a script is only ever the root");
    };
  }

  private RubySymbol symbol() {
    Encoding encoding = (Encoding) value();
    int length = number();
    return RubySymbol.of(stored, position, position + length, encoding);
  }

  private Code code() {
    return new Code(
        (Code.Origin) value(),
        (Parameters) value(),
        numbers(),
        values(),
        values(),
        handlers(),
        numbers(),
        numbers(),
        marks(),
        symbols(),
        fieldHints(),
        number(),
        number());
  }

  private Handler[] handlers() {
    Handler[] handlers = new Handler[number()];
    for (int i = 0; i < handlers.length; i++) {
      handlers[i] =
          new Handler(HANDLER_KINDS[number()], number(), number(), number(), number(), number());
    }
    return handlers;
  }

  private Probe.Part part() {
    return new Probe.Part(number(), (String) value(), span());
  }

  private Probe.Span span() {
    return new Probe.Span(number(), number(), number(), number());
  }

  private List<Mark> marks() {
    Mark[] marks = new Mark[number()];
    for (int i = 0; i < marks.length; i++) {
      marks[i] = new Mark(MARK_KINDS[number()], number(), number());
    }
    return List.of(marks);
  }

  private List<FieldHint> fieldHints() {
    FieldHint[] hints = new FieldHint[number()];
    for (int i = 0; i < hints.length; i++) {
      hints[i] = new FieldHint((RubySymbol) value(), GUESSES[number()], number());
    }
    return List.of(hints);
  }

  private Parameters parameters() {
    return new Parameters(
        number(),
        number(),
        flag(),
        number(),
        keywords(),
        OTHER_KEYWORDS[number()],
        flag(),
        descriptions());
  }

  private List<Parameters.Keyword> keywords() {
    Parameters.Keyword[] keywords = new Parameters.Keyword[number()];
    for (int i = 0; i < keywords.length; i++) {
      keywords[i] = new Parameters.Keyword((RubySymbol) value(), flag());
    }
    return List.of(keywords);
  }

  private List<Parameters.Description> descriptions() {
    Parameters.Description[] descriptions = new Parameters.Description[number()];
    for (int i = 0; i < descriptions.length; i++) {
      descriptions[i] =
          new Parameters.Description((String) value(), (RubySymbol) valueAt(number()));
    }
    return List.of(descriptions);
  }

  @SuppressWarnings("unchecked") // Code has no other lists that are values.
  private List<RubySymbol> symbols() {
    return (List<RubySymbol>) value();
  }

  private Object[] values() {
    Object[] found = new Object[number()];
    for (int i = 0; i < found.length; i++) {
      found[i] = value();
    }
    return found;
  }

  private int[] numbers() {
    int[] numbers = new int[number()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = number();
    }
    return numbers;
  }

  private byte[] bytes() {
    int length = number();
    position += length;
    return Arrays.copyOfRange(stored, position - length, position);
  }

  private long wide() {
    return ((long) number() << Integer.SIZE) | Integer.toUnsignedLong(number());
  }

  private boolean flag() {
    return number() != 0;
  }

  private int number() {
    int next = stored[position++];
    int bits = next & 0x7f;
    for (int shift = 7; next < 0; shift += 7) {
      next = stored[position++];
      bits |= (next & 0x7f) << shift;
    }
    return (bits >>> 1) ^ -(bits & 1);
  }

  private int offsetOf(int index) {
    return fixedAt(stored, offsets + index * Integer.BYTES);
  }

  private static int fixedAt(byte[] bytes, int at) {
    return (bytes[at] << 24)
        | ((bytes[at + 1] & 0xff) << 16)
        | ((bytes[at + 2] & 0xff) << 8)
        | (bytes[at + 3] & 0xff);
  }
}
