package balas.crowny;

import static org.junit.jupiter.api.Assertions.assertEquals;

import balas.crowny.value.Integers;
import balas.jit.tiering.JitOptions;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Which wrappings are left in a loop's code. One of them is that of {@code s} after the loop. */
class LoweringTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s = s + (i - 3) * 5 - (k + i) i = i + 1 | 1
          s = s + twice(twice(i + k))   i = i + 1 | 1
          s = s + i                     i = i + 2 | 2
          s = s + (i + 1) / 3           i = i + 1 | 1
          s = s + (i - 1) / 3           i = i + 1 | 2
          s = s + i * k / 3             i = i + 1 | 2
          """)
  void onlyWhatMayLeaveTheRangeIsWrapped(String body, long wrappings) {
    String source =
        """
        fn twice(x) { return x + x }
        let s = 0 let i = 0 let k = 141214768240 let n = 9
        while (i < n) { %s }
        print(s)
        """
            .formatted(body);
    Run run = new Run();
    JitOptions dumping = new JitOptions(true, 1, true, false, true);
    assertEquals(
        new Run().output(Run.STACK, source),
        run.output(new Crowny.Options(false, false, dumping), source));
    String pattern = ".*Primitives.wrap \\S+ " + Integers.MAX + " .*";
    assertEquals(
        wrappings,
        run.errors.toString().lines().filter(line -> line.matches(pattern)).count(),
        run.errors.toString());
  }
}
