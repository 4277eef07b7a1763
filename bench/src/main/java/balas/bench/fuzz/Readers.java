package balas.bench.fuzz;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import balas.jit.tiering.JitOptions;
import balas.ruby.assembly.StoreSources;
import balas.ruby.boot.Engine;
import balas.ruby.bytecode.Code;
import balas.ruby.bytecode.Liveness;
import balas.ruby.host.SystemHost;
import balas.ruby.parse.ParseOptions;
import balas.ruby.parse.Source;
import balas.ruby.runtime.Context;
import balas.ruby.runtime.RuntimeOptions;
import balas.ruby.runtime.error.RaiseException;
import balas.ruby.runtime.error.Unwind;
import balas.ruby.runtime.value.RubyArray;
import balas.ruby.runtime.value.RubyString;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.jcodings.specific.UTF8Encoding;

/** The parts of Balas that read what a user may have got wrong, and a way to feed them mutants. */
final class Readers {
  private record Reader(String name, List<String> samples, Consumer<byte[]> read) {}

  private final List<Reader> readers = new ArrayList<>();
  private final Map<Object, byte[]> cache = new HashMap<>();
  private final Context ctx;

  /** {@code table} is the Ruby file of readers, and {@code corpus} a folder of Ruby programs. */
  Readers(Path table, Path corpus) throws IOException {
    OutputStream nowhere = OutputStream.nullOutputStream();
    Engine engine =
        new Engine(
            Subject.withCache(
                new SystemHost(InputStream.nullInputStream(), nowhere, nowhere), cache),
            new RuntimeOptions(JitOptions.OFF, false));
    ctx = engine.runtime.mainContext;
    readers.add(new Reader("source", paragraphs(corpus), this::translate));
    RubyArray rows =
        (RubyArray) engine.run(new Source(table.toString(), Files.readAllBytes(table), 1));
    for (int i = 0; i < rows.size; i++) {
      RubyArray row = (RubyArray) rows.get(i);
      List<String> samples = new ArrayList<>();
      for (int j = 2; j < row.size; j++) {
        samples.add(text(row.get(j)));
      }
      readers.add(
          new Reader(
              text(row.get(0)),
              samples,
              input ->
                  ctx.send(row.get(1), "call", RubyString.of(ctx, input, UTF8Encoding.INSTANCE))));
    }
  }

  /**
   * Gives each reader so many mutants. Returns each Java exception, with an input that shows it.
   */
  Map<String, String> feed(long seed, int count) {
    Map<String, String> findings = new TreeMap<>();
    for (Reader reader : readers) {
      Mutator mutator = new Mutator(reader.samples(), seed);
      for (int i = 0; i < count; i++) {
        byte[] input = mutator.next();
        cache.clear();
        try {
          reader.read().accept(input.clone());
        } catch (RuntimeException | Error thrown) {
          if (Unwind.from(ctx, thrown) instanceof RaiseException raised
              && text(ctx.send(raised.exception, "message")) instanceof String message
              && message.contains(Outcome.INTERNAL_ERROR)) {
            findings.putIfAbsent(
                reader.name() + ": " + message.replaceAll("(?s)(Exception|Error):.* at ", "$1 at "),
                text(ctx.send(RubyString.of(ctx, input, UTF8Encoding.INSTANCE), "inspect")));
          }
        }
      }
    }
    return findings;
  }

  List<String> names() {
    return readers.stream().map(Reader::name).toList();
  }

  /** Mutated source is not run, since it might do anything. */
  private void translate(byte[] input) {
    Source source = new Source("mutant.rb", input, 1);
    analyse(ctx.runtime.evaluator.load(ctx, source, ParseOptions.file()).code());
  }

  private static void analyse(Code code) {
    var _ = new Liveness(code);
    code.inner().forEach(Readers::analyse);
  }

  private static List<String> paragraphs(Path corpus) throws IOException {
    List<String> found = new ArrayList<>();
    for (Path file : StoreSources.list(corpus, ".rb")) {
      String program = Files.readString(file, ISO_8859_1);
      found.addAll(Arrays.asList(program.split("\n(?=p |\n\\S)")));
    }
    found.removeIf(String::isEmpty);
    return found;
  }

  private static String text(Object string) {
    return new String(((RubyString) string).toBytes(), ISO_8859_1);
  }
}
