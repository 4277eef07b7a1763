package balas.ruby.parse;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class TreeCacheTest {
  private static final byte[] KEY = TreeCache.key(new byte[] {1, 2}, new byte[] {3});
  private static final byte[] TREE = {4, 5, 6};

  private final Map<String, byte[]> entries = new HashMap<>();
  private final TreeCache cache = new TreeCache(CacheOnlyHost.over(entries));

  @Test
  void findsWhatItKept() {
    assertNull(cache.find(KEY));
    cache.keep(KEY, TREE);
    assertArrayEquals(TREE, cache.find(KEY));
  }

  @Test
  void anyDamageIsAMiss() {
    cache.keep(KEY, TREE);
    Map.Entry<String, byte[]> entry = entries.entrySet().iterator().next();
    byte[] whole = entry.getValue();
    for (int i = 0; i < whole.length; i++) {
      entry.setValue(Arrays.copyOf(whole, i));
      assertNull(cache.find(KEY));
      entry.setValue(whole.clone());
      entry.getValue()[i] ^= 1;
      assertNull(cache.find(KEY));
    }
  }

  @Test
  void aLaterParserReusesTheEntry() {
    parse(newParser(), "1", ParseOptions.file());
    byte[] entry = entries.values().iterator().next();
    parse(newParser(), "1", ParseOptions.file());
    assertSame(entry, entries.values().iterator().next());
  }

  @Test
  void theOptionsArePartOfTheKey() {
    Parser parser = newParser();
    parse(parser, "a", ParseOptions.eval("UTF-8", List.of(List.of("a"))));
    parse(parser, "a", ParseOptions.eval("UTF-8", List.of(List.of("b"))));
    assertEquals(2, entries.size());
  }

  @Test
  void endlessEvalsDoNotFillTheCache() {
    Parser parser = newParser();
    for (int i = 0; i < 400; i++) {
      parse(parser, Integer.toString(i), ParseOptions.eval("UTF-8", List.of()));
    }
    assertTrue(entries.size() < 400);
  }

  private Parser newParser() {
    return new Parser(CacheOnlyHost.over(entries));
  }

  private static void parse(Parser parser, String text, ParseOptions options) {
    parser.parse(new Source("test.rb", text.getBytes(UTF_8), 1), options);
  }
}
