package balas.ruby.bytecode.store;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ScriptCacheTest {
  private static final byte[] KEY = ScriptCache.key(new byte[] {1, 2}, new byte[] {3});
  private static final byte[] SCRIPT = {4, 5, 6};

  private final Map<String, byte[]> entries = new HashMap<>();
  private final ScriptCache cache = new ScriptCache(CacheOnlyHost.over(entries));

  @Test
  void findsWhatItKept() {
    assertNull(cache.find(KEY));
    cache.keep(KEY, SCRIPT);
    assertArrayEquals(SCRIPT, cache.find(KEY));
  }

  @Test
  void anyDamageIsAMiss() {
    cache.keep(KEY, SCRIPT);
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
}
