package balas.ruby.embed;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.LongSupplier;
import javax.script.ScriptContext;
import javax.script.ScriptEngine;
import javax.script.ScriptException;
import javax.script.SimpleBindings;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The contract of javax.script. */
@Timeout(120)
class ScriptEngineTest {
  private final RubyScriptEngine engine = new RubyScriptEngineFactory().getScriptEngine();

  @AfterEach
  void close() {
    engine.close();
  }

  @Test
  void changesToBoundCollectionsReachJava() throws Exception {
    List<Integer> numbers = new ArrayList<>(List.of(3, 1));
    Instant start = Instant.EPOCH;
    Map<String, Object> map = new HashMap<>(Map.of("numbers", numbers, "at", start, "old", 1));
    Set<String> tags = new HashSet<>(Set.of("a", "b"));
    int[] array = {2, 1};
    engine.put("map", map);
    engine.put("tags", tags);
    engine.put("array", array);
    engine.put("fixed", List.of(1.5f, 'c', "text"));
    Object result =
        engine.eval(
            """
            (map["numbers"] << 2).sort!
            map.delete("old")
            map[:new] = [fixed.size]
            tags.delete("a") << "c"
            array.sort!
            map
            """);
    assertSame(map, result);
    assertEquals(Map.of("numbers", List.of(1, 2, 3), "at", start, "new", List.of(3L)), map);
    assertSame(numbers, map.get("numbers"));
    assertEquals(Set.of("b", "c"), tags);
    assertArrayEquals(new int[] {1, 2}, array);

    assertThrows(ScriptException.class, () -> engine.eval("map['numbers'].pop; raise"));
    assertEquals(List.of(1, 2), numbers);
    engine.eval("def empty(list) = list.clear");
    engine.invokeFunction("empty", numbers);
    assertEquals(List.of(), numbers);
  }

  @ParameterizedTest
  @ValueSource(strings = {"fixed << 1", "fixed[0].upcase!", "array << 1", "map[:a] = 2"})
  void aChangeThatJavaCannotTakeIsAnError(String code) {
    engine.put("fixed", List.of("a"));
    engine.put("array", new int[0]);
    engine.put("map", new HashMap<>(Map.of("a", 1)));
    String message = assertThrows(ScriptException.class, () -> engine.eval(code)).getMessage();
    assertTrue(message.contains("TypeError"), message);
  }

  @Test
  void aGlobalIsBoundForItsContextAndWrittenBack() throws Exception {
    engine.put("$count", 1);
    engine.put("$same", 1);
    engine.eval("def get_as_long = $count += $same");
    assertEquals(2L, engine.invokeFunction("getAsLong"));
    assertEquals(List.of(2L, 1), List.of(engine.get("$count"), engine.get("$same")));
    LongSupplier counter = engine.getInterface(LongSupplier.class);
    engine.put("$count", 10);
    assertEquals(11, counter.getAsLong());
    assertNull(engine.eval("$count", new SimpleBindings()));
    engine.setBindings(
        new SimpleBindings(Map.of("$shared", "all", "$count", 0)), ScriptContext.GLOBAL_SCOPE);
    assertEquals(List.of("all", 11L), engine.eval("[$shared, $count]"));
  }

  @Test
  void theReservedKeysNameTheFileAndItsArguments() throws Exception {
    engine.put(ScriptEngine.FILENAME, "job.rb");
    engine.put(ScriptEngine.ARGV, new Object[] {"a", 2});
    assertEquals(List.of("job.rb", List.of("a", 2L)), engine.eval("[__FILE__, ARGV]"));
    assertEquals(List.of(), engine.eval("ARGV", new SimpleBindings()));
  }

  @ParameterizedTest
  @ValueSource(strings = {"1\nraise 'oh'", "1\n1 + )", "def f =\n1 / 0\nf"})
  void anExceptionHasItsFileAndLine(String code) {
    engine.put(ScriptEngine.FILENAME, "job.rb");
    ScriptException error = assertThrows(ScriptException.class, () -> engine.eval(code));
    assertEquals("job.rb:2", error.getFileName() + ":" + error.getLineNumber());
  }

  @Test
  void badArgumentsGetTheExceptionsThatAreDocumented() throws Exception {
    engine.eval("def pair(a, b = 2, k: 3) = [a, b, k]");
    assertEquals(List.of(1L, 2L, 4L), engine.invokeFunction("pair", 1, Keywords.of("k", 4)));
    assertEquals("b", engine.invokeMethod("abc", "slice", 1, 1));
    assertThrows(NoSuchMethodException.class, () -> engine.invokeFunction("pair"));
    assertThrows(NoSuchMethodException.class, () -> engine.invokeFunction("pair", 1, 2, 3));
    assertThrows(NullPointerException.class, () -> engine.invokeFunction(null));
    assertThrows(NullPointerException.class, () -> engine.eval((String) null));
    assertThrows(NullPointerException.class, () -> engine.compile((String) null));
    assertThrows(NullPointerException.class, () -> engine.eval("1", (ScriptContext) null));
    assertThrows(NullPointerException.class, () -> engine.getFactory().getProgram("1", null));
    assertThrows(IllegalArgumentException.class, () -> engine.invokeMethod(null, "to_s"));
    assertThrows(IllegalArgumentException.class, () -> engine.getInterface(String.class));
  }
}
