package balas.ruby.core.regexp.quick;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.util.Arrays;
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
import org.junit.jupiter.params.provider.ValueSource;

/** Random patterns and texts, on which the quick matcher must agree with joni. */
class QuickMatcherTest {
  private static final int PATTERNS = Integer.getInteger("patterns", 10_000);
  private static final String[] ATOMS =
      "a a b b c A é - . . \\d \\w \\W \\s \\S \\h \\n \\x41 \\. \\- \\0 { } [ab] [^a] [a-c\\d] [^\\w-] [\\s-b] [^\\n-a] [[:upper:]1] [^[:lower:]] [a\\]-]"
          .split(" ", -1);
  private static final String[] ANCHORS =
      "^ $ \\A \\z \\Z \\G \\b \\B (?i) (?-i) (?m) \t #c\n".split(" ", -1);
  private static final String[] OPENERS =
      "( ( ( (?: (?: (?= (?! (?<= (?<! (?> (?i: (?m-ix: (?x: (?<n>".split(" ", -1);
  private static final String[] COUNTS =
      "* * + + ? ? *? +? ?? *+ ++ ?+ {2} {1,2} {,2} {2,} {1,3}? {0}".split(" ", -1);
  private static final String[] LETTERS = "a a a b b c A B 1 - \n \t . é 한".split(" ", -1);

  private final Random random = new Random(Long.getLong("seed", 1));

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void itAgreesWithJoni(boolean utf8) {
    int accepted = 0;
    for (int i = 0; i < PATTERNS; i++) {
      // As EscapeExpander has it.
      String source = pattern(3).replace("(?=", utf8 ? "(?=(?!)|" : "(?=");
      byte[] bytes = source.getBytes(UTF_8);
      int options = random.nextInt(3) == 0 ? random.nextInt(8) : 0;
      Regex joni;
      try {
        Encoding encoding = utf8 ? UTF8Encoding.INSTANCE : ASCIIEncoding.INSTANCE;
        joni = new Regex(bytes, 0, bytes.length, options, encoding, Syntax.RUBY, WarnCallback.NONE);
      } catch (JOniException | NullPointerException invalid) {
        // joni also fails on a count after an empty group.
        continue;
      }
      QuickMatcher quick = QuickMatcher.of(bytes, options, utf8, joni.numberOfNames() > 0);
      for (int texts = 0; quick != null && texts < 10; texts++) {
        compare(quick, joni, "/" + source + "/" + options);
      }
      accepted += quick == null ? 0 : 1;
    }
    assertTrue(accepted > PATTERNS / 4, accepted + " patterns were accepted");
  }

  @Test
  void itGivesUpOnARunawayMatch() {
    byte[] text = ("a".repeat(40) + "!").getBytes(UTF_8);
    QuickMatcher quick = QuickMatcher.of("^(a|aa)+$".getBytes(UTF_8), 0, false, false);
    assertEquals(QuickMatcher.GAVE_UP, quick.search(text, 0, text.length, 0, text.length));
  }

  private void compare(QuickMatcher quick, Regex joni, String label) {
    String before = text(2);
    String whole = before + text(9);
    byte[] text = whole.getBytes(UTF_8);
    int from = before.getBytes(UTF_8).length;
    boolean anchored = random.nextInt(4) == 0;
    int result = quick.search(text, 0, text.length, from, anchored ? from : text.length);
    if (result != QuickMatcher.GAVE_UP) {
      Matcher matcher = joni.matcher(text);
      int found =
          anchored
              ? matcher.match(from, text.length, Option.NONE)
              : matcher.search(from, text.length, Option.NONE);
      if (found < 0 && !anchored) {
        found = matcher.search(from, text.length, text.length, Option.NONE);
      }
      assertArrayEquals(
          found < 0 ? null : offsets(matcher),
          result < 0 ? null : quick.offsets(0),
          () -> (label + " on " + whole + " from " + from + " " + anchored).replace("\n", "\\n"));
    }
  }

  private static int[] offsets(Matcher matcher) {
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
          kind == 0
              ? pick(ANCHORS)
              : kind < 4 && depth > 0 ? pick(OPENERS) + pattern(depth - 1) + ")" : pick(ATOMS));
      pattern.append(kind != 0 && random.nextInt(5) < 2 ? pick(COUNTS) : "");
      pattern.append(random.nextInt(7) == 0 ? "|" : "");
    }
    return pattern.toString();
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
