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

  /** A product that is stepped leaves at most the multiplication before its loop. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          s = s + i * i / 7              i = i + 1 j = j - 3  | true
          s = s + i * j % 1000           i = i + 2 j = j - 3  | true
          j = j + 16 s = s + j * j / 7   i = i + 1            | false
          s = s + j * j / 7              i = i + 1 j = j + 16 | true
          s = s + j * j / 7              i = i + 1 j = j + 17 | false
          s = s + j * j / 7              i = i + 1 j = j + i  | false
          s = s + i * j                  i = i + 1 j = j + 1  | false
          if (i > 50) { s = s + i * i / 7 } i = i + 1         | false
          """)
  void productsOfCountersAreStepped(String body, boolean stepped) {
    String source =
        """
        let s = 0 let i = -40 let j = 141214768000 let n = 400
        while (i < n) { %s }
        print(s)
        """
            .formatted(body);
    Run run = new Run();
    JitOptions dumping = new JitOptions(true, 1, true, false, true);
    assertEquals(
        new Run().output(Run.STACK, source),
        run.output(new Crowny.Options(false, false, dumping), source));
    String dump = run.errors.toString();
    assertEquals(stepped, dump.lastIndexOf("congruentProduct") < dump.indexOf("phi"), dump);
  }
}
