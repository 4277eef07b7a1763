package balas.ruby.stdlib.psych;

import balas.ruby.stdlib.psych.Token.Kind;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/** Descends through the tokens, and reports each event as soon as it is certain. */
final class Grammar {
  static final Token.Content NOTHING = new Token.Content(ByteBuffer.allocate(0), Style.PLAIN);

  private final Tokens tokens;
  private final Events events;
  private final Map<String, String> handles = new LinkedHashMap<>();

  Grammar(Tokens tokens, Events events) {
    this.tokens = tokens;
    this.events = events;
  }

  void stream() {
    events.startStream();
    if (!isAt(Kind.DIRECTIVE, Kind.DOCUMENT_START, Kind.END_OF_STREAM)) {
      events.startDocument(tokens.peek().start(), tokens.peek().start(), null, handles, true);
      handles.putAll(DocumentWriter.STANDARD_HANDLES);
      node(true, false);
      endDocument();
    }
    while (!isAt(Kind.END_OF_STREAM)) {
      explicitDocument();
    }
    events.end("end_stream", tokens.peek().start(), tokens.peek().end());
  }

  private void explicitDocument() {
    Mark start = tokens.peek().start();
    Token.Version version = null;
    while (isAt(Kind.DIRECTIVE)) {
      Token.Payload directive = tokens.next().payload();
      if (directive instanceof Token.Version declared) {
        refuseIf(version != null, "found duplicate %YAML directive");
        refuseIf(
            declared.major() != 1 || declared.minor() < 1 || declared.minor() > 2,
            "found incompatible YAML document");
        version = declared;
      } else if (directive instanceof Token.Tag(String handle, String prefix)) {
        refuseIf(handles.put(handle, prefix) != null, "found duplicate %TAG directive");
      }
    }
    refuseIf(!isAt(Kind.DOCUMENT_START), "did not find expected <document start>");
    events.startDocument(start, tokens.next().end(), version, handles, false);
    DocumentWriter.STANDARD_HANDLES.forEach(handles::putIfAbsent);
    if (isAt(Kind.DIRECTIVE, Kind.DOCUMENT_START, Kind.DOCUMENT_END, Kind.END_OF_STREAM)) {
      empty(tokens.peek().start());
    } else {
      node(true, false);
    }
    endDocument();
  }

  private static void refuseIf(boolean wrong, String problem) {
    if (wrong) {
      throw new Malformed(null, Mark.START, problem);
    }
  }

  private void endDocument() {
    Mark start = tokens.peek().start();
    boolean explicit = isAt(Kind.DOCUMENT_END);
    events.endDocument(start, explicit ? tokens.next().end() : start, !explicit);
    handles.clear();
    while (isAt(Kind.DOCUMENT_END)) {
      tokens.next();
    }
  }

  /** With {@code inMapping}, a sequence may be indented no further than its key. */
  private void node(boolean inBlock, boolean inMapping) {
    Token token = tokens.peek();
    if (token.kind() == Kind.ALIAS && tokens.next().payload() instanceof Token.Name(String name)) {
      events.alias(token.start(), token.end(), name);
      return;
    }
    Mark start = token.start();
    Mark end = start;
    String anchor = null;
    Token.Tag shortTag = null;
    for (; ; token = tokens.peek()) {
      if (anchor == null
          && token.kind() == Kind.ANCHOR
          && token.payload() instanceof Token.Name name) {
        anchor = name.name();
      } else if (shortTag == null && token.kind() == Kind.TAG) {
        shortTag = (Token.Tag) token.payload();
      } else {
        break;
      }
      end = tokens.next().end();
    }
    String tag = shortTag == null ? null : expand(shortTag, start);
    Kind kind = token.kind();
    boolean flow = kind == Kind.OPEN_BRACKET || kind == Kind.OPEN_BRACE;
    boolean mapping = kind == Kind.OPEN_BRACE || kind == Kind.BLOCK_MAPPING;
    if (token.payload() instanceof Token.Content content) {
      events.scalar(start, tokens.next().end(), content, anchor, tag);
    } else if (flow
        || (inBlock && (mapping || kind == Kind.BLOCK_SEQUENCE))
        || (inMapping && kind == Kind.DASH)) {
      events.startCollection(start, token.end(), mapping, flow, anchor, tag);
      if (kind == Kind.DASH) {
        unindentedSequence();
      } else {
        collection(mapping, flow);
      }
    } else if (anchor != null || tag != null) {
      events.scalar(start, end, NOTHING, anchor, tag);
    } else {
      String context = inBlock ? "while parsing a block node" : "while parsing a flow node";
      throw new Malformed(context, start, "did not find expected node content");
    }
  }

  private String expand(Token.Tag tag, Mark start) {
    String prefix = tag.handle().isEmpty() ? "" : handles.get(tag.handle());
    if (prefix == null) {
      throw new Malformed("while parsing a node", start, "found undefined tag handle");
    }
    return prefix + tag.rest();
  }

  private void collection(boolean mapping, boolean flow) {
    Mark start = tokens.next().start();
    if (flow) {
      flowEntries(mapping, start);
    } else {
      blockEntries(mapping, start);
    }
    Token last = tokens.next();
    events.end(mapping ? "end_mapping" : "end_sequence", last.start(), last.end());
  }

  private void blockEntries(boolean mapping, Mark start) {
    while (!isAt(Kind.END_OF_BLOCK)) {
      if (!isAt(mapping ? Kind.KEY : Kind.DASH)) {
        throw mapping
            ? new Malformed("while parsing a block mapping", start, "did not find expected key")
            : new Malformed(
                "while parsing a block collection", start, "did not find expected '-' indicator");
      }
      blockEntry(mapping);
      if (mapping && isAt(Kind.COLON)) {
        blockEntry(true);
      } else if (mapping) {
        empty(tokens.peek().start());
      }
    }
  }

  /** Takes an indicator, and the node that follows it. */
  private void blockEntry(boolean inMapping) {
    Mark after = tokens.next().end();
    if (isAt(Kind.END_OF_BLOCK) || (inMapping ? isAt(Kind.KEY, Kind.COLON) : isAt(Kind.DASH))) {
      empty(after);
    } else {
      node(true, inMapping);
    }
  }

  private void unindentedSequence() {
    while (isAt(Kind.DASH)) {
      Mark after = tokens.next().end();
      if (isAt(Kind.DASH, Kind.KEY, Kind.COLON, Kind.END_OF_BLOCK)) {
        empty(after);
      } else {
        node(true, false);
      }
    }
    events.end("end_sequence", tokens.peek().start(), tokens.peek().start());
  }

  private void flowEntries(boolean mapping, Mark start) {
    Kind closer = mapping ? Kind.CLOSE_BRACE : Kind.CLOSE_BRACKET;
    while (!isAt(closer)) {
      if (isAt(Kind.KEY)) {
        flowPair(mapping, closer);
      } else {
        node(false, false);
        if (mapping) {
          empty(tokens.peek().start());
        }
      }
      if (isAt(Kind.COMMA)) {
        tokens.next();
      } else if (!isAt(closer)) {
        throw new Malformed(
            mapping ? "while parsing a flow mapping" : "while parsing a flow sequence",
            start,
            "did not find expected ',' or '" + (mapping ? "}'" : "]'"));
      }
    }
  }

  /** In a sequence, a pair is a mapping of its own. */
  private void flowPair(boolean inMapping, Kind closer) {
    Token key = tokens.next();
    if (!inMapping) {
      events.startCollection(key.start(), key.end(), true, true, null, null);
    }
    if (isAt(Kind.COLON, Kind.COMMA, closer)) {
      empty(inMapping ? tokens.peek().start() : tokens.next().end());
    } else {
      node(false, false);
    }
    boolean hasValue = isAt(Kind.COLON);
    if (hasValue) {
      tokens.next();
    }
    if (hasValue && !isAt(Kind.COMMA, closer)) {
      node(false, false);
    } else {
      empty(tokens.peek().start());
    }
    if (!inMapping) {
      events.end("end_mapping", tokens.peek().start(), tokens.peek().start());
    }
  }

  private void empty(Mark mark) {
    events.scalar(mark, mark, NOTHING, null, null);
  }

  private boolean isAt(Kind kind) {
    return tokens.peek().kind() == kind;
  }

  private boolean isAt(Kind... kinds) {
    return Arrays.asList(kinds).contains(tokens.peek().kind());
  }
}
