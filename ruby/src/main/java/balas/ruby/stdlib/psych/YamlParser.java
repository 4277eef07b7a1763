package balas.ruby.stdlib.psych;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.encoding.Encodings;
import balas.ruby.core.encoding.Transcoding;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.Convert;
import balas.ruby.runtime.builtin.Builtin;
import balas.ruby.runtime.builtin.CoreModule;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.call.Dispatch;
import balas.ruby.runtime.object.RubyBasicObject;
import balas.ruby.runtime.object.Shape;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;
import org.snakeyaml.engine.v2.api.LoadSettings;
import org.snakeyaml.engine.v2.common.Anchor;
import org.snakeyaml.engine.v2.common.SpecVersion;
import org.snakeyaml.engine.v2.events.AliasEvent;
import org.snakeyaml.engine.v2.events.CollectionStartEvent;
import org.snakeyaml.engine.v2.events.DocumentEndEvent;
import org.snakeyaml.engine.v2.events.DocumentStartEvent;
import org.snakeyaml.engine.v2.events.Event;
import org.snakeyaml.engine.v2.events.ScalarEvent;
import org.snakeyaml.engine.v2.exceptions.Mark;
import org.snakeyaml.engine.v2.exceptions.YamlEngineException;
import org.snakeyaml.engine.v2.exceptions.YamlVersionException;
import org.snakeyaml.engine.v2.parser.ParserImpl;
import org.snakeyaml.engine.v2.scanner.StreamReader;

/** An instance of Psych::Parser, which tells a handler of each event. */
@CoreModule("Psych::Parser")
public final class YamlParser extends RubyBasicObject {
  private static final RubySymbol EVENT_LOCATION = RubySymbol.of("event_location");
  private static final RubySymbol SCALAR = RubySymbol.of("scalar");
  private static final long UTF8 = 1;
  private static final int MIN_BUFFER = 16;

  private @Nullable Mark position;

  YamlParser(Shape shape) {
    super(shape);
  }

  @Builtin("mark")
  public static Object mark(Context ctx, YamlParser self) {
    Mark at = self.position;
    Object type = ctx.constant("Psych::Parser::Mark");
    return at == null
        ? ctx.send(type, "new", 0L, 0L, 0L)
        : ctx.send(type, "new", (long) at.getIndex(), (long) at.getLine(), (long) at.getColumn());
  }

  @Builtin(value = "_native_parse", kind = Builtin.Kind.PRIVATE)
  public static Object parse(
      Context ctx, YamlParser self, Object handler, Object source, Object path) {
    Object content = Dispatch.callIfDefined(ctx, source, RubySymbol.of("read"));
    String text = decode(ctx, Convert.toStr(ctx, content == null ? source : content), path);
    LoadSettings settings =
        LoadSettings.builder()
            .setCodePointLimit(Integer.MAX_VALUE)
            // The reader copies all of a token each time that it fills its buffer.
            .setBufferSize(Math.max(text.length(), MIN_BUFFER))
            .setVersionFunction(YamlParser::checkVersion)
            .build();
    StreamReader reader = new StreamReader(settings, SeparatorEscapes.respell(settings, text));
    ParserImpl events = new ParserImpl(settings, reader);
    while (true) {
      Event event;
      try {
        if (!events.hasNext()) {
          return self;
        }
        event = events.next();
      } catch (YamlEngineException e) {
        throw SyntaxErrors.of(ctx, path, text, e);
      } catch (IllegalArgumentException e) {
        throw SyntaxErrors.ofEscape(ctx, path, reader.getMark().orElse(null));
      }
      if (event instanceof ScalarEvent scalar) {
        event = asLibyamlReads(ctx, scalar, text, path);
      }
      self.report(ctx, handler, event);
    }
  }

  private static ScalarEvent asLibyamlReads(
      Context ctx, ScalarEvent scalar, String text, Object path) {
    String value = scalar.getValue();
    if (scalar.isDQuoted() && value.codePoints().anyMatch(YamlParser::isHalfCharacter)) {
      throw SyntaxErrors.ofEscape(ctx, path, scalar.getStartMark().orElse(null));
    }
    // The scanner takes the end of the text for a line break. No other block ends within a line.
    boolean breakIsInvented =
        (scalar.isLiteral() || scalar.isFolded())
            && value.endsWith("\n")
            && scalar.getEndMark().orElseThrow().getColumn() > 0
            && !text.endsWith("\n")
            && !text.endsWith("\r");
    return breakIsInvented
        ? new ScalarEvent(
            scalar.getAnchor(),
            scalar.getTag(),
            scalar.getImplicit(),
            value.substring(0, value.length() - 1),
            scalar.getScalarStyle(),
            scalar.getStartMark(),
            scalar.getEndMark())
        : scalar;
  }

  private static boolean isHalfCharacter(int code) {
    return Character.getType(code) == Character.SURROGATE;
  }

  private static SpecVersion checkVersion(SpecVersion version) {
    if (version.getMajor() != 1) {
      throw new YamlVersionException(version);
    }
    return version;
  }

  private static String decode(Context ctx, RubyString source, Object path) {
    Encoding encoding = source.encoding();
    boolean raw = encoding.isUTF8() || encoding == ASCIIEncoding.INSTANCE;
    RubyString bytes =
        raw || (source.isBroken() && encoding.isAsciiCompatible())
            ? source
            : Transcoding.convert(ctx, source, UTF8Encoding.INSTANCE);
    boolean wide = bytes.length >= 2 && bytes.byteAt(0) + bytes.byteAt(1) == 0xfe + 0xff;
    ByteBuffer in = ByteBuffer.wrap(bytes.bytes, bytes.start, bytes.length);
    CharBuffer out = CharBuffer.allocate(bytes.length);
    Charset charset = wide ? StandardCharsets.UTF_16 : StandardCharsets.UTF_8;
    if (charset.newDecoder().decode(in, out, true).isError()) {
      throw SyntaxErrors.ofBytes(ctx, path, bytes, in.position() - bytes.start);
    }
    return out.flip().toString();
  }

  private void report(Context ctx, Object handler, Event event) {
    Mark from = event.getStartMark().orElseThrow();
    Mark to = event.getEndMark().orElseThrow();
    position = to;
    Arguments location =
        Arguments.of(
            (long) from.getLine(), (long) from.getColumn(),
            (long) to.getLine(), (long) to.getColumn());
    ctx.send(handler, EVENT_LOCATION, location, null);
    switch (event) {
      case ScalarEvent scalar -> ctx.send(handler, SCALAR, describe(ctx, scalar), null);
      case CollectionStartEvent start ->
          ctx.send(
              handler,
              event.getEventId() == Event.ID.MappingStart ? "start_mapping" : "start_sequence",
              anchor(ctx, start.getAnchor()),
              text(ctx, start.getTag().orElse(null)),
              start.getTag().isEmpty(),
              start.isFlow() ? 2L : 1L);
      case AliasEvent alias -> ctx.send(handler, "alias", anchor(ctx, alias.getAnchor()));
      case DocumentStartEvent start ->
          ctx.send(
              handler,
              "start_document",
              version(ctx, start),
              tags(ctx, start),
              !start.isExplicit());
      case DocumentEndEvent end -> ctx.send(handler, "end_document", !end.isExplicit());
      default -> {
        switch (event.getEventId()) {
          case StreamStart -> ctx.send(handler, "start_stream", UTF8);
          case StreamEnd -> ctx.send(handler, "end_stream");
          case MappingEnd -> ctx.send(handler, "end_mapping");
          case SequenceEnd -> ctx.send(handler, "end_sequence");
          default -> throw new IllegalStateException("unexpected " + event);
        }
      }
    }
  }

  private static Arguments describe(Context ctx, ScalarEvent scalar) {
    Style style =
        switch (scalar.getScalarStyle()) {
          case SINGLE_QUOTED -> Style.SINGLE_QUOTED;
          case DOUBLE_QUOTED -> Style.DOUBLE_QUOTED;
          case LITERAL -> Style.LITERAL;
          case FOLDED -> Style.FOLDED;
          case PLAIN, JSON_SCALAR_STYLE -> Style.PLAIN;
        };
    return Arguments.of(
        text(ctx, scalar.getValue()),
        anchor(ctx, scalar.getAnchor()),
        text(ctx, scalar.getTag().orElse(null)),
        scalar.getImplicit().canOmitTagInPlainScalar() || "!".equals(scalar.getTag().orElse(null)),
        scalar.getImplicit().canOmitTagInNonPlainScalar(),
        style.number);
  }

  private static RubyArray version(Context ctx, DocumentStartEvent start) {
    SpecVersion version = start.getSpecVersion().orElse(null);
    return version == null
        ? RubyArray.create(ctx)
        : RubyArray.of(ctx, (long) version.getMajor(), (long) version.getMinor());
  }

  private static RubyArray tags(Context ctx, DocumentStartEvent start) {
    RubyArray tags = RubyArray.create(ctx);
    for (Map.Entry<String, String> tag : new TreeMap<>(start.getTags()).entrySet()) {
      if (!tag.getValue().equals(DocumentWriter.STANDARD_HANDLES.get(tag.getKey()))) {
        tags.add(RubyArray.of(ctx, text(ctx, tag.getKey()), text(ctx, tag.getValue())));
      }
    }
    return tags;
  }

  private static Object anchor(Context ctx, Optional<Anchor> anchor) {
    return anchor.isEmpty() ? NIL : text(ctx, anchor.get().getValue());
  }

  private static Object text(Context ctx, @Nullable String value) {
    if (value == null) {
      return NIL;
    }
    RubyString text = RubyString.of(ctx, value);
    Encoding internal = Encodings.defaultInternal(ctx);
    return internal == null || internal.isUTF8()
        ? text
        : ctx.send(text, "encode", Encodings.toObject(ctx, internal));
  }
}
