package balas.ruby.compiler.explain;

import balas.ruby.bytecode.TranslatedSource;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jcodings.Encoding;

/**
 * The program's text as it was parsed, since a file may change, and {@code -e} and {@code eval}
 * have none. Of texts that claim the same line of the same file, the first counts.
 */
final class SourceTexts {
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Text(byte[] bytes, int length, Encoding encoding) {}

  /** By path and first line. */
  private final Map<String, Map<Integer, Text>> texts = new HashMap<>();

  synchronized void add(TranslatedSource script) {
    byte[] bytes = script.source().bytes();
    int length = script.dataOffset() < 0 ? bytes.length : script.dataOffset();
    texts
        .computeIfAbsent(script.source().path(), _ -> new LinkedHashMap<>())
        .putIfAbsent(
            script.source().firstLine(), new Text(bytes, length, script.code().origin.encoding()));
  }

  synchronized Map<Integer, String> linesOf(String path) {
    Map<Integer, String> lines = new TreeMap<>();
    texts
        .getOrDefault(path, Map.of())
        .forEach(
            (first, text) -> {
              int number = first;
              String whole = new String(text.bytes, 0, text.length, charset(text.encoding));
              for (String line : whole.split("\r?\n", 0)) {
                lines.putIfAbsent(number++, line);
              }
            });
    return lines;
  }

  private static Charset charset(Encoding encoding) {
    return Charset.forName(encoding.getCharsetName(), StandardCharsets.UTF_8);
  }
}
