package balas.ruby.compiler.explain;

import balas.ruby.parse.ParsedSource;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import org.jcodings.EncodingDB;

/**
 * The program's text as it was parsed, since a file may change, and {@code -e} and {@code eval}
 * have none. Of texts that claim the same line of the same file, the first counts.
 */
final class SourceTexts {
  @SuppressWarnings("ArrayRecordComponent") // Never compared.
  private record Text(byte[] bytes, int length, String encoding) {}

  /** By path and first line. */
  private final Map<String, Map<Integer, Text>> texts = new HashMap<>();

  synchronized void add(ParsedSource parsed) {
    byte[] bytes = parsed.source().bytes();
    int length = parsed.dataOffset() < 0 ? bytes.length : parsed.dataOffset();
    texts
        .computeIfAbsent(parsed.source().path(), _ -> new LinkedHashMap<>())
        .putIfAbsent(parsed.source().firstLine(), new Text(bytes, length, parsed.encodingName()));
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

  private static Charset charset(String encoding) {
    EncodingDB.Entry known =
        EncodingDB.getEncodings().get(encoding.getBytes(StandardCharsets.US_ASCII));
    String name = known == null ? encoding : known.getEncoding().getCharsetName();
    return Charset.forName(name, StandardCharsets.UTF_8);
  }
}
