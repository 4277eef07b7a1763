package balas.ruby.bytecode.store;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import balas.ruby.assembly.StoreSources;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Disassembler;
import balas.ruby.bytecode.TranslatedSource;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.Parser;
import balas.ruby.parse.Source;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScriptLoaderTest {
  private final Map<String, byte[]> entries = new HashMap<>();

  @Test
  void aLaterLoaderReusesTheEntryForAFileElsewhere() {
    load("a.rb", "def m = __FILE__", ParseOptions.file());
    byte[] entry = entries.values().iterator().next();
    Code code = load("b.rb", "def m = __FILE__", ParseOptions.file()).code();
    assertEquals(1, entries.size());
    assertSame(entry, entries.values().iterator().next());
    assertEquals("b.rb", code.inner().getFirst().origin.path());
  }

  @Test
  void theMainScriptIsKeptApartFromTheSameTextRequired() {
    String text = "#!/usr/bin/env balas\n1";
    assertEquals("<main>", load("a.rb", text, ParseOptions.main()).code().origin.label());
    assertEquals("<top (required)>", load("a.rb", text, ParseOptions.file()).code().origin.label());
  }

  @Test
  void anEvalIsKeptApartInEachKindOfPlace() {
    List<Code> places =
        load(
                "a.rb",
                "def m(a, b) = 1; def m(a, b:) = 1; def m(a, *b) = 1; def m(a) = b = 1; def m(b, a) = 1",
                ParseOptions.file())
            .code()
            .inner();
    ParseOptions options = ParseOptions.eval("UTF-8", List.of(List.of("a", "b")));
    entries.clear();
    for (Code place : places) {
      newLoader().load(source("(eval)", "super"), options, List.of(place));
    }
    assertEquals(5, entries.size());
  }

  @Test
  void anEvalThatWasJustSeenIsNotReadAgain() {
    ScriptLoader loader = newLoader();
    ParseOptions options = ParseOptions.eval("UTF-8", List.of());
    Code first = loader.load(source("(eval)", "1 + 1"), options, List.of()).code();
    assertSame(first, loader.load(source("(eval)", "1 + 1"), options, List.of()).code());
    assertNotSame(first, loader.load(source("other.rb", "1 + 1"), options, List.of()).code());
  }

  @Test
  void endlessEvalsDoNotFillTheCache() {
    ScriptLoader loader = newLoader();
    for (int i = 0; i < 5000; i++) {
      loader.load(
          source("(eval)", Integer.toString(i)), ParseOptions.eval("UTF-8", List.of()), List.of());
    }
    assertTrue(entries.size() < 5000);
  }

  @Test
  void whatIsReadIsWhatWasTranslated() throws IOException {

    List<Path> programs = StoreSources.list(Path.of("src/test/ruby/language"), ".rb");
    assertTrue(programs.size() > 10);
    for (Path program : programs) {
      Source source = new Source(program.toString(), Files.readAllBytes(program), 1);
      TranslatedSource made =
          ScriptLoader.translate(Parser.DEFAULT, source, ParseOptions.main(), List.of());
      TranslatedSource read = ScriptReader.read(source, ScriptWriter.write(made));
      assertEquals(made.warnings(), read.warnings());
      assertEquals(made.dataOffset(), read.dataOffset());
      assertEquals(facts(made.code()), facts(read.code()));
    }
  }

  private static List<Object> facts(Code code) {
    return List.of(
        code.origin,
        Disassembler.print(code).replaceAll("Object@\\w+", "token"),
        Arrays.toString(code.lines),
        List.of(code.handlers),
        code.marks,
        code.localNames,
        code.fieldHints,
        List.of(code.traits, code.registerCount),
        List.of(code.parameters.count, code.parameters.plainCount, code.parameters.spreadsArray),
        code.parameters.keywords,
        code.parameters.descriptions,
        code.inner().stream().map(ScriptLoaderTest::facts).toList());
  }

  private ScriptLoader newLoader() {
    return new ScriptLoader(CacheOnlyHost.over(entries), Parser.DEFAULT);
  }

  private TranslatedSource load(String path, String text, ParseOptions options) {
    return newLoader().load(source(path, text), options, List.of());
  }

  private static Source source(String path, String text) {
    return new Source(path, text.getBytes(UTF_8), 1);
  }
}
