package balas.ruby.embed;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;

import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.LongUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each call is repeated until it is direct, and must give the same answer all along. */
@Timeout(120)
class JavaCallsTest {
  private static final String UNTIL_DIRECT =
      """
      def until_direct(probe)
        answers = [yield]
        answers |= [yield] until probe.was_direct
        answers |= [yield]
      end
      """;

  private static final Ruby RUBY = Ruby.builder().grant(Grant.JAVA).open();

  /** Members of every sort. */
  public static final class Sample {
    public static float ratio;
    public short count;
    public @Nullable String name;

    public Sample() {}

    public Sample(byte count, String name) {
      this.count = count;
      this.name = name;
    }

    public static String pick(byte value) {
      return "byte";
    }

    public static String pick(int value) {
      return "int";
    }

    public static String pick(long value) {
      return "long";
    }

    public static String pick(double value) {
      return "double";
    }

    public static String pick(@Nullable Sample value) {
      return "Sample";
    }

    public static String pick(Object value) {
      return "Object";
    }

    public static String letter(char value) {
      return "char " + value;
    }

    public static String letter(Object value) {
      return "Object " + value;
    }

    public static String all(
        boolean z,
        byte b,
        char c,
        short s,
        int i,
        long j,
        float f,
        double d,
        Integer box,
        BigInteger big) {
      return List.of(z, b, c, s, i, j, f, d, box, big).toString();
    }

    public static String rest(String first, int... others) {
      return first + Arrays.toString(others);
    }

    public static char initial(String text) {
      return text.charAt(0);
    }

    public static int[] pair(List<Long> values) {
      return new int[] {values.size(), values.getFirst().intValue()};
    }

    public long twice(long value, LongUnaryOperator step) {
      return step.applyAsLong(step.applyAsLong(value));
    }

    public void fail(String message) throws IOException {
      throw new IOException(message);
    }
  }

  /** Tells whether compiled code has called it, with no reflection between. */
  public static final class Probe {
    public static boolean wasDirect;

    private Probe() {}

    public static void touch() {
      wasDirect =
          StackWalker.getInstance(StackWalker.Option.SHOW_REFLECT_FRAMES)
              .walk(frames -> frames.skip(2).findFirst())
              .orElseThrow()
              .getClassName()
              .startsWith("balas.compiled.");
    }
  }

  @BeforeAll
  static void define() {
    RUBY.eval(UNTIL_DIRECT);
    RUBY.eval("S = Java.type('" + Sample.class.getName() + "')");
    RUBY.eval("Probe = Java.type('" + Probe.class.getName() + "')");
  }

  @AfterAll
  static void close() {
    RUBY.close();
  }

  @ParameterizedTest
  @CsvSource(
      delimiterString = " => ",
      quoteCharacter = '`',
      textBlock =
          """
          S.all(true, 1, 'é', 3, 4, 2**40, 6, 7, 8, 9) => "[true, 1, é, 3, 4, 1099511627776, 6.0, 7.0, 8, 9]"
          S.all(false, -1, 'a', 3, 4, 5, 0.1, 2**70, 8, 2**64) => "[false, -1, a, 3, 4, 5, 0.1, 1.1805916207174113E21, 8, 18446744073709551616]"
          [S.rest('a'), S.rest('b', 1, 2), S.rest('c', [3])] => ["a[]", "b[1, 2]", "c[3]"]
          [S.initial('한글'), S.pair([7, 8])] => ["한", [2, 7]]
          s = S.new(5, 'x'); s.count += 300; s.name += 'y'; [s.count, s.name, S.new.name] => [305, "xy", nil]
          S.ratio = 0.5; S.ratio => 0.5
          k = 3; S.new.twice(1) { it * k } => 9
          S.new.twice(1) { break :out } => :out
          S.new.fail('oh') rescue $!.java_exception.get_message => "oh"
          S.new.twice(1) { raise KeyError } rescue $!.class => KeyError
          s = S.new; (s.count = 2**20) rescue $!.class => TypeError
          Java.type('java.util.List').of(1, 2).get(1) => 2
          Java.type('java.lang.Math').max(1, 2.5) + Java.type('java.lang.Integer')::MAX_VALUE => 2147483649.5
          Java.type('java.io.InputStream').new rescue $!.class => Java::Error
          """)
  void compiledCodeGivesWhatTheInterpreterGives(String code, String expected) {
    assertEquals(
        "[" + expected + "]",
        RUBY.eval(
            "def subject = (Probe.touch; " + code + "); until_direct(Probe) { subject }.inspect"));
  }

  @Test
  void aCompiledCallChoosesAgainForOtherArguments() {
    List<String> values =
        List.of("1", "2**31 - 1", "2**31", "1.5", "S.new", "nil", ":a", "2**64", "[]");
    Object expected = RUBY.eval(values + ".map { S.pick(it) }");
    assertEquals(
        List.of("int", "int", "long", "double", "Sample", "Sample", "Object", "double", "Object"),
        expected);
    for (String first : List.of("1", "2**31", "S.new")) {
      RUBY.eval(
          "def pick(x) = (Probe.touch; S.pick(x)); until_direct(Probe) { pick(" + first + ") }");
      assertEquals(
          List.of(Objects.requireNonNull(expected)),
          RUBY.eval("until_direct(Probe) { " + values + ".map { pick(it) } }"));
    }
    RUBY.eval("def letter(x) = (Probe.touch; S.letter(x)); until_direct(Probe) { letter('a') }");
    assertEquals(
        List.of("char 한", "Object ab", "Object 😀", "Object "),
        RUBY.eval("['한', 'ab', '😀', ''].map { letter(it) }"));
  }

  @Test
  void reachesClassesThatItsOwnLoaderDoesNotHave() throws Exception {
    byte[] bytes;
    try (InputStream in = Probe.class.getResourceAsStream("JavaCallsTest$Probe.class")) {
      bytes = Objects.requireNonNull(in).readAllBytes();
    }
    ClassLoader separate =
        new ClassLoader(null) {
          @Override
          protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (!name.equals(Probe.class.getName())) {
              throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes, 0, bytes.length);
          }
        };
    assertNotSame(Probe.class, separate.loadClass(Probe.class.getName()));
    ClassLoader before = Thread.currentThread().getContextClassLoader();
    Thread.currentThread().setContextClassLoader(separate);
    try (Ruby ruby = Ruby.builder().grant(Grant.JAVA).open()) {
      ruby.eval(UNTIL_DIRECT + "Probe = Java.type('" + Probe.class.getName() + "')");
      assertEquals("[nil]", ruby.eval("until_direct(Probe) { Probe.touch }.inspect"));
    } finally {
      Thread.currentThread().setContextClassLoader(before);
    }
  }
}
