package balas.crowny;

import static org.junit.jupiter.api.Assertions.assertEquals;

import balas.jit.tiering.BackendOptions.Choice;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import org.junit.jupiter.api.Test;

/** Random programs with more variables than registers must print the same on every tier. */
class RandomProgramsTest {
  private static final int PROGRAMS = Integer.getInteger("programs", 60);
  private static final int VARIABLES = 16;

  private Random random = new Random(0);

  /** Whether values of one kind may end up in the variables of another. */
  private boolean unruly;

  @Test
  void everyTierAgreesWithTheReference() {
    for (int seed = 0; seed < PROGRAMS; seed++) {
      random = new Random(seed * 7919L);
      unruly = seed % 4 == 3;
      String program = program();
      String expected = new Run().transcript(Run.STACK, program);
      assertEquals('[', expected.charAt(0), expected);
      for (Choice choice : List.of(Choice.JVM, Choice.MACHINE)) {
        assertEquals(expected, new Run().transcript(Run.compiled(choice, 2), program), program);
      }
    }
  }

  private String program() {
    StringBuilder text =
        new StringBuilder(
            """
            fn pick(a, b, c) { if (a < b) { return c - a } return b * c }
            fn down(n, x, y) { if (n < 1) { return x } return down(n - 1, y, x * 0.5) + y }
            let ints = [1, -2, 3, 4, 5] let floats = [0.5, -1.5, 2.0, 0.0, 9.0] let t = 옴 let n = 0
            """);
    StringJoiner all = new StringJoiner(", ", "print([ints, floats, t, ", "])\n");
    for (int i = 0; i < VARIABLES; i++) {
      text.append("let i%d = %d let f%d = %d.25\n".formatted(i, random.nextInt(), i, i - 8));
      all.add("i" + i).add("f" + i);
    }
    return text + "while (n < 12) {\nn = n + 1\n" + statements(10, 2) + "}\n" + all;
  }

  private String statements(int count, int depth) {
    StringBuilder text = new StringBuilder();
    for (int i = 0; i < count; i++) {
      String form =
          depth > 0 && random.nextInt(4) == 0
              ? oneOf(
                  "if (T) { S } else { S }",
                  "if3 (I) { 보류: { S } 긍정: { S } }",
                  "if (n > 7 and T) { continue }",
                  "let k@ = 0 while (k@ < 3) { k@ = k@ + 1 S if (T) { break } S }")
              : oneOf(
                  "i# = I",
                  "i# = I",
                  "f# = F",
                  "t = T",
                  "ints[I % 6 + 2] = I",
                  "floats[n % 5 + 2] = F");
      text.append(expand(form.replace("@", "" + depth), 3, depth - 1)).append('\n');
    }
    return text.toString();
  }

  /**
   * Replaces I, F, T and S with an integer, a float, a trit and statements, and # with a number.
   */
  private String expand(String form, int size, int depth) {
    StringBuilder text = new StringBuilder();
    for (char each : form.toCharArray()) {
      switch (each) {
        case '#' -> text.append(random.nextInt(VARIABLES));
        case 'S' -> text.append(statements(2, depth));
        case 'I', 'F', 'T' -> {
          char kind = unruly && random.nextInt(12) == 0 ? "IFT".charAt(random.nextInt(3)) : each;
          text.append(expand(size == 0 ? leaf(kind) : "(" + inner(kind) + ")", size - 1, depth));
        }
        default -> text.append(each);
      }
    }
    return text.toString();
  }

  private String leaf(char kind) {
    return switch (kind) {
      case 'I' -> oneOf("i#", "i#", "n", "#", "-#", "81", "141214768240", "ints[n % 5 + 2]");
      case 'F' -> oneOf("f#", "f#", "#.5", "0.0", "floats[i# % 5 + 2]");
      default -> oneOf("t", "티", "옴", "(i# < i#)");
    };
  }

  private String inner(char kind) {
    return switch (kind) {
      case 'I' ->
          oneOf(
              "I + I",
              "I - I",
              "I * I",
              "I / I",
              "I % I",
              "I / #",
              "I % -#",
              "I * #",
              "-I",
              "i#",
              "round(F)",
              "floor(F)",
              "ceil(F)",
              "to_integer(T)",
              "bit_xor(I, I)",
              "pick(I, I, I)");
      case 'F' ->
          oneOf(
              "F + F",
              "F - I",
              "F * F",
              "F / F",
              "-F",
              "f#",
              "sqrt(abs(F))",
              "to_float(I)",
              "down(n % 5, F, F)");
      default ->
          oneOf(
              "I < I", "I == I", "F >= F", "F <= I", "F != F", "T and T", "T or I", "not T",
              "not F", "T == T");
    };
  }

  private String oneOf(String... forms) {
    return forms[random.nextInt(forms.length)];
  }
}
