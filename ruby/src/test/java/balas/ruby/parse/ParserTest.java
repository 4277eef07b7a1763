package balas.ruby.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotNull;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.ruby_lang.prism.Nodes;

class ParserTest {
  private final Parser parser = Parser.DEFAULT;

  @Test
  void aStringIsFrozenOrMutableOnlyByAComment() {
    Nodes.StringNode plain = (Nodes.StringNode) first("'a'");
    assertFalse(plain.isFrozen() || plain.isMutable());
    assertTrue(((Nodes.StringNode) first("# frozen_string_literal: true\n'a'")).isFrozen());
    assertTrue(((Nodes.StringNode) first("# frozen_string_literal: false\n'a'")).isMutable());
  }

  @Test
  void findsTheDataAfterTheEndMarker() {
    assertEquals(-1, parse("1\n", ParseOptions.main()).dataOffset());
    assertEquals(10, parse("1\n__END__\ndata", ParseOptions.main()).dataOffset());
    assertEquals(11, parse("1\n__END__\r\ndata", ParseOptions.main()).dataOffset());
    assertEquals(9, parse("1\n__END__", ParseOptions.main()).dataOffset());
  }

  @Test
  void aMagicCommentOverridesTheEncoding() {
    assertEquals("US-ASCII", parse("1", ParseOptions.eval("US-ASCII", List.of())).encodingName());
    assertEquals("EUC-JP", parse("# coding: euc-jp\n1", ParseOptions.file()).encodingName());
  }

  @Test
  void anEvalSeesOuterLocalsFromAScopeOfItsOwn() {
    ParsedSource parsed =
        parse(
            "far; near; own = 1",
            ParseOptions.eval("UTF-8", List.of(List.of("far"), List.of("near"))));
    Nodes.Node[] body = parsed.root().statements.body;
    assertEquals(2, ((Nodes.LocalVariableReadNode) body[0]).depth);
    assertEquals(1, ((Nodes.LocalVariableReadNode) body[1]).depth);
    assertArrayEquals(new byte[][] {"own".getBytes(UTF_8)}, parsed.root().locals);
  }

  @ParameterizedTest
  @ValueSource(strings = {"*", "**", "&", "..."})
  void anEvalForwardsOnlyWhatItsMethodTakes(String token) {
    String call = "m(" + token + ")";
    assertNotNull(parse(call, ParseOptions.eval("UTF-8", List.of(List.of(token)))));
    assertThrows(
        SyntaxFailure.class, () -> parse(call, ParseOptions.eval("UTF-8", List.of(List.of()))));
  }

  @Test
  void theFlagNWrapsTheProgramInALoop() {
    ParseOptions options = new ParseOptions(ParseOptions.Kind.MAIN, "UTF-8", List.of(), "n");
    assertInstanceOf(Nodes.WhileNode.class, parse("1", options).root().statements.body[0]);
  }

  @Test
  void warningsCountFromTheFirstLine() {
    Source source = new Source("a.rb", "\np({a: 1, a: 2})\ndef m; né = 1; end".getBytes(UTF_8), 10);
    assertEquals(
        List.of(
            new ParseWarning(11, "key :a is duplicated and overwritten on line 11", false),
            new ParseWarning(12, "assigned but unused variable - né", true)),
        parser.parse(source, ParseOptions.file()).warnings());
  }

  @Test
  void tellsTheKindsOfFailureApart() {
    assertEquals(SyntaxFailure.Kind.SYNTAX, failure("1 +").kind());
    assertEquals(SyntaxFailure.Kind.ARGUMENT, failure("# coding: nonesuch\n").kind());
    assertEquals(SyntaxFailure.Kind.LOAD, failure("#!/bin/sh\necho\n").kind());
  }

  /** Each .txt holds the message that CRuby gives. */
  @ParameterizedTest
  @ValueSource(
      strings = {
        "amid_context",
        "far_apart",
        "invalid_bytes",
        "long_line",
        "misplaced",
        "multibyte",
        "open_string",
        "unclosed_at_end",
        "unknown_encoding"
      })
  void wordsErrorsAsCRubyDoes(String name) throws IOException {
    Source source = new Source(name + ".rb", resource(name + ".rb"), 1);
    assertEquals(
        new String(resource(name + ".txt"), UTF_8),
        assertThrows(SyntaxFailure.class, () -> parser.parse(source, ParseOptions.file()))
            .getMessage());
  }

  @Test
  void takesDeepNestingAndOutlivesWhatIsTooDeep() throws Exception {
    FutureTask<Nodes.Node> task =
        new FutureTask<>(
            () -> {
              assertInstanceOf(Nodes.ArrayNode.class, first("[".repeat(1000) + "]".repeat(1000)));
              failure("[".repeat(50_000) + "]".repeat(50_000));
              failure("tap{".repeat(100_000) + "}".repeat(100_000));
              return first("42");
            });
    new Thread(null, task, "deep", 512 << 20).start();
    assertInstanceOf(Nodes.IntegerNode.class, task.get());
  }

  private static byte[] resource(String name) throws IOException {
    try (InputStream in = ParserTest.class.getResourceAsStream("errors/" + name)) {
      return in.readAllBytes();
    }
  }

  private SyntaxFailure failure(String text) {
    return assertThrows(SyntaxFailure.class, () -> parse(text, ParseOptions.main()));
  }

  private Nodes.Node first(String text) {
    return parse(text, ParseOptions.file()).root().statements.body[0];
  }

  private ParsedSource parse(String text, ParseOptions options) {
    return parser.parse(new Source("test.rb", text.getBytes(UTF_8), 1), options);
  }
}
