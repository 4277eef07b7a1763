package balas.ruby.core.regexp.match;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import balas.ruby.core.regexp.syntax.InvalidPattern;
import balas.ruby.core.regexp.syntax.Pattern;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.jcodings.Encoding;
import org.jcodings.specific.ASCIIEncoding;
import org.jcodings.specific.UTF8Encoding;
import org.joni.Matcher;
import org.joni.Option;
import org.joni.Regex;
import org.joni.Region;
import org.joni.Syntax;
import org.joni.WarnCallback;
import org.joni.exception.JOniException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each way of searching must agree with joni on random patterns, and none may run away. */
class SearcherTest {
  private static final int PATTERNS = Integer.getInteger("patterns", 3000);
  private static final String[] ATOMS =
      "a a b b c A é - . . \\d \\w \\W \\s \\S \\h \\n \\x41 \\. \\- \\0 [ab] [^a] [a-c\\d] [^\\w-] [^\\n-a] [[:upper:]1] [a\\]-] (?:a|b|c|ab|abc|ba|cab|1)"
          .split(" ", -1);
  private static final String[] ANCHORS =
      "^ $ \\A \\z \\Z \\G \\b \\B (?i) (?-i) (?m)".split(" ", -1);
  private static final String[] OPENERS =
      "( ( ( (?: (?: (?= (?! (?<= (?<! (?> (?i: (?m-ix: (?x:".split(" ", -1);
  private static final String[] COUNTS =
      "* * + + ? ? *? +? ?? *+ ++ ?+ {2} {1,2} {,2} {2,} {1,3}? {0}".split(" ", -1);
  private static final String[] LETTERS = "a a a b b c A B 1 - \n \t . é 한".split(" ", -1);

  private final Random random = new Random(Long.getLong("seed", 1));
  private final Match match = new Match(this::noteMemory);
  private int deepestStack;
  private int mostStretches;

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itAgreesWithJoni(boolean utf8) throws InvalidPattern {
    Encoding encoding = utf8 ? UTF8Encoding.INSTANCE : ASCIIEncoding.INSTANCE;
    int compared = 0;
    for (int i = 0; i < PATTERNS; i++) {
      // joni's search skips wrongly after a look-ahead, unless it has a choice.
      String source = pattern(3).replace("(?=", "(?=(?!)|");
      byte[] bytes = source.getBytes(UTF_8);
      int options = random.nextInt(3) == 0 ? random.nextInt(8) : 0;
      Regex joni;
      try {
        joni = new Regex(bytes, 0, bytes.length, options, encoding, Syntax.RUBY, WarnCallback.NONE);
      } catch (JOniException | NullPointerException invalid) {
        // joni also fails on a count after an empty group.
        continue;
      }
      Pattern pattern = Pattern.parse(bytes, options, encoding);
      Searcher remembering = new Searcher(pattern, Long.MAX_VALUE);
      remembering.alwaysRemember();
      List<Searcher> ways =
          List.of(new Searcher(pattern, Long.MAX_VALUE), new Searcher(pattern, 0), remembering);
      for (int texts = 0; texts < 10; texts++) {
        compare(ways, joni, "/" + source + "/" + options);
      }
      compared++;
    }
    assertTrue(compared > PATTERNS / 2, compared + " patterns were compared");
  }

  /** Random patterns seldom nest these deeply enough, or meet them twice at a position. */
  @Test
  void rememberingWithinNestedPartsChangesNoMatch() throws InvalidPattern {
    for (int i = 0; i < PATTERNS; i++) {
      String source = nested(4);
      Searcher plain =
          new Searcher(
              Pattern.parse(source.getBytes(UTF_8), 0, UTF8Encoding.INSTANCE), Long.MAX_VALUE);
      Searcher remembering = searcherOf(source);
      remembering.alwaysRemember();
      for (int texts = 0; texts < 10; texts++) {
        String text =
            random
                .ints(random.nextInt(9), 0, 4)
                .mapToObj(n -> "aaéb".substring(n, n + 1))
                .collect(joining());
        assertEquals(extent(plain, text), extent(remembering, text), source + " on " + text);
      }
    }
  }

  /** CRuby answers each pattern wrongly, but rightly its twin, which must match the text alike. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "()\\1\\bc ()\\bc -c 1 2",
        "(?m)$.* (?m)$(?:.*|x) ab 2 2",
        "(a+(?(1)x))a (a(?(1)x))a aa 0 2",
        "(?:a(\\s\\d|)+){1,2} (?:a(xy|)+){1,2} aa 0 2"
      })
  void itTakesNoneOfOnigmosShortCuts(String source, String twin, String text, int start, int end)
      throws InvalidPattern {
    for (String each : List.of(source, twin)) {
      Pattern pattern = Pattern.parse(each.getBytes(UTF_8), 0, UTF8Encoding.INSTANCE);
      assertEquals(List.of(start, end), extent(new Searcher(pattern, Long.MAX_VALUE), text), each);
      assertEquals(List.of(start, end), extent(new Searcher(pattern, 0), text), each);
    }
  }

  private String nested(int depth) {
    if (depth == 0) {
      return pick("a b é . a* .* .+ [aé]+ a*? a? $".split(" ", -1));
    }
    String body =
        nested(depth - 1) + pick(new String[] {"", "", "|"}) + nested(random.nextInt(depth));
    return pick("(?> (?> (?: (?: (?= (?!".split(" ", -1))
        + body
        + ")"
        + pick(new String[] {"", "", "*", "+", "?", "{1,9}"});
  }

  private List<Integer> extent(Searcher searcher, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    return searcher.search(match, bytes, 0, bytes.length, 0, Searcher.Direction.FORWARD, true)
        ? List.of(match.offset(0), match.offset(1))
        : List.of();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ' ',
      value = {
        "\\A(\\w+\\s?)+\\z a",
        "^(a|aa)+$ a",
        "(a*)*b a",
        "(?:a?){20}a+b a",
        "(.*a){9}b a",
        "\\s*,\\s*b '  '",
        "(?=a+)(?:a+)+b a",
        "(?>a+)b|(?>a*)c a",
        "(?>(?>a|aa)+(?>a*))b|(?=(?>a+)!)b a",
        "(?:(?!a*b)a)*c a",
        "^(?:a(?<=a)|a)*$ a",
        "(?i)(é+)+\\d É"
      })
  void workGrowsAsTheTextDoes(String source, String letter) throws InvalidPattern {
    Searcher searcher = searcherOf(source);
    assertTrue(searcher.isLinear());
    long small = work(searcher, letter.repeat(5000) + "!");
    long large = work(searcher, letter.repeat(50_000) + "!");
    assertTrue(large < 20 * small + 2 * Match.FUEL, small + " steps grew to " + large);
  }

  @ParameterizedTest
  @ValueSource(strings = {"(?>a+)b|(.*a){9}c", "(?=a+)(?:a+)+b", "(?:(?!a*b)a+)*c"})
  void megabytesTakeLinearWorkAndNoStack(String source) throws InvalidPattern {
    Searcher searcher = searcherOf(source);
    long small = work(searcher, "a".repeat(300_000));
    long large = work(searcher, "a".repeat(3_000_000));
    assertTrue(large < 11 * small, small + " steps grew to " + large);
    assertTrue(deepestStack < 1000, "the stack grew to " + deepestStack);
  }

  @Test
  void whatLiesBehindTheAttemptIsForgotten() throws InvalidPattern {
    work(searcherOf("(?:a|aa){1,20}b"), "a".repeat(200_000));
    assertTrue(mostStretches > 0 && mostStretches <= 2, mostStretches + " stretches were kept");
  }

  private static Searcher searcherOf(String source) throws InvalidPattern {
    return new Searcher(Pattern.parse(source.getBytes(UTF_8), 0, UTF8Encoding.INSTANCE), 0);
  }

  private void noteMemory(Match paused) {
    if (paused.memo != null) {
      deepestStack = Math.max(deepestStack, paused.stack.length);
      mostStretches = Math.max(mostStretches, paused.memo.stretches.size());
    }
  }

  private long work(Searcher searcher, String text) {
    byte[] bytes = text.getBytes(UTF_8);
    assertFalse(
        searcher.search(match, bytes, 0, bytes.length, 0, Searcher.Direction.FORWARD, true));
    return match.spent;
  }

  private void compare(List<Searcher> ways, Regex joni, String label) {
    String before = text(2);
    String whole = before + text(9);
    byte[] text = whole.getBytes(UTF_8);
    int from = before.getBytes(UTF_8).length;
    boolean anchored = random.nextInt(4) == 0;
    int[] expected = offsets(joni.matcher(text), from, text.length, anchored);
    Searcher.Direction direction =
        anchored ? Searcher.Direction.ANCHORED : Searcher.Direction.FORWARD;
    for (Searcher way : ways) {
      String message =
          "%s on %s from %d %s, way %d"
              .formatted(label, whole, from, direction, ways.indexOf(way))
              .replace("\n", "\\n");
      int[] offsets = null;
      if (way.search(match, text, 0, text.length, from, direction, true)) {
        offsets = new int[2 * way.groupCount()];
        Arrays.setAll(offsets, match::offset);
      }
      assertArrayEquals(expected, offsets, message);
      assertEquals(
          offsets != null,
          way.search(match, text, 0, text.length, from, direction, false),
          message);
    }
  }

  private static int[] offsets(Matcher matcher, int from, int end, boolean anchored) {
    int found =
        anchored ? matcher.match(from, end, Option.NONE) : matcher.search(from, end, Option.NONE);
    // Its search may miss an empty match at the very end.
    if (found < 0 && (anchored || matcher.search(from, end, end, Option.NONE) < 0)) {
      return null;
    }
    Region region = matcher.getEagerRegion();
    int[] offsets = new int[2 * region.getNumRegs()];
    Arrays.setAll(offsets, i -> i % 2 == 0 ? region.getBeg(i / 2) : region.getEnd(i / 2));
    return offsets;
  }

  private String pattern(int depth) {
    StringBuilder pattern = new StringBuilder();
    for (int terms = 1 + random.nextInt(3); terms > 0; terms--) {
      int kind = random.nextInt(10);
      pattern.append(
          kind == 0 ? pick(ANCHORS) : kind < 4 && depth > 0 ? group(depth) : pick(ATOMS));
      pattern.append(kind != 0 && random.nextInt(5) < 2 ? pick(COUNTS) : "");
      pattern.append(random.nextInt(7) == 0 ? "|" : "");
    }
    return pattern.toString();
  }

  /** joni never ends a loop of empty turns that capture within a look-ahead. */
  private String group(int depth) {
    String opener = pick(OPENERS);
    String body = pattern(depth - 1);
    return opener + (opener.matches(".*[=!]") ? body.replaceAll("\\((?!\\?)", "(?:") : body) + ")";
  }

  private String text(int longest) {
    StringBuilder text = new StringBuilder();
    for (int length = random.nextInt(longest + 1); length > 0; length--) {
      text.append(pick(LETTERS));
    }
    return text.toString();
  }

  private String pick(String[] choices) {
    return choices[random.nextInt(choices.length)];
  }
}
