package balas.ruby.stdlib.psych;

import static balas.ruby.literal.Nil.NIL;

import balas.ruby.core.string.encoding.Encodings;
import balas.ruby.literal.RubySymbol;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.call.Arguments;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.util.Map;
import org.jcodings.Encoding;
import org.jcodings.specific.UTF8Encoding;
import org.jspecify.annotations.Nullable;

/** Tells a Psych::Handler of each event, and first of where it lies. */
record Events(Context ctx, Object handler) {
  private static final RubySymbol EVENT_LOCATION = RubySymbol.of("event_location");
  private static final RubySymbol SCALAR = RubySymbol.of("scalar");
  private static final long UTF8 = 1;
  private static final long BLOCK_STYLE = 1;
  private static final long FLOW_STYLE = 2;

  void startStream() {
    locate(Mark.START, Mark.START);
    ctx.send(handler, "start_stream", UTF8);
  }

  void startDocument(
      Mark from,
      Mark to,
      Token.@Nullable Version version,
      Map<String, String> handles,
      boolean implicit) {
    locate(from, to);
    RubyArray tags = RubyArray.create(ctx);
    for (Map.Entry<String, String> tag : handles.entrySet()) {
      tags.add(RubyArray.of(ctx, text(tag.getKey()), text(tag.getValue())));
    }
    RubyArray numbers =
        version == null
            ? RubyArray.create(ctx)
            : RubyArray.of(ctx, version.major(), version.minor());
    ctx.send(handler, "start_document", numbers, tags, implicit);
  }

  void endDocument(Mark from, Mark to, boolean implicit) {
    locate(from, to);
    ctx.send(handler, "end_document", implicit);
  }

  void alias(Mark from, Mark to, String anchor) {
    locate(from, to);
    ctx.send(handler, "alias", text(anchor));
  }

  void scalar(
      Mark from, Mark to, Token.Content content, @Nullable String anchor, @Nullable String tag) {
    locate(from, to);
    boolean plain = content.style() == Style.PLAIN;
    Arguments arguments =
        Arguments.of(
            internal(RubyString.of(ctx, content.bytes().array(), UTF8Encoding.INSTANCE)),
            text(anchor),
            text(tag),
            tag == null ? plain : tag.equals("!") && content != Grammar.NOTHING,
            tag == null && !plain,
            content.style().number);
    ctx.send(handler, SCALAR, arguments, null);
  }

  void startCollection(
      Mark from,
      Mark to,
      boolean mapping,
      boolean flow,
      @Nullable String anchor,
      @Nullable String tag) {
    locate(from, to);
    ctx.send(
        handler,
        mapping ? "start_mapping" : "start_sequence",
        text(anchor),
        text(tag),
        tag == null,
        flow ? FLOW_STYLE : BLOCK_STYLE);
  }

  void end(String event, Mark from, Mark to) {
    locate(from, to);
    ctx.send(handler, event);
  }

  private void locate(Mark from, Mark to) {
    Arguments place =
        Arguments.of(from.line(), (long) from.column(), to.line(), (long) to.column());
    ctx.send(handler, EVENT_LOCATION, place, null);
  }

  private Object text(@Nullable String value) {
    return value == null ? NIL : internal(RubyString.of(ctx, value));
  }

  private Object internal(RubyString text) {
    Encoding internal = Encodings.defaultInternal(ctx);
    return internal == null || internal.isUTF8()
        ? text
        : ctx.send(text, "encode", Encodings.toObject(ctx, internal));
  }
}
