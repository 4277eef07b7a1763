package balas.crowny;

import static org.junit.jupiter.api.Assertions.assertEquals;

import balas.jit.tiering.BackendOptions.Choice;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LanguageTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '`',
      textBlock =
          """
          출력([8 / 3, -8 / 3, 7 / 2, -7 / 2, 8 % 3, 5 / 0, 5 % 0, 5 * 9]) => [3, -3, 3, -3, -1, 0, 5, 45]
          print(141214768240 + 1) print(141214768240 * 141214768240) => -141214768240 -70607384120
          print([-1.5, 2.0, 1 + 0.5, 0.1 + 0.2, 1.0 / 0, 7.5 % 2]) => [-1.5, 2, 1.5, 0.30000000000000004, inf, 1.5]
          print([티 and 옴, 타 or 옴, not 옴, !5, 1 == 1.0, 1 < 1.5, "a" < "b", [1] == [1]]) => [■, ■, ■, ▼, ▼, ▲, ▲, ▲]
          print("a" + 1 + [2, "b",]) print(1 + "2") print(티 + 티) print("\\"\\\\") => a1[2, b] 3 2 "\\
          만약 (0) { 출력(1) } 만약 ("") { 출력(2) } 혹시 (-1) { 출력(3) } 아니면 { 출력(4) } => 1 4
          각각 x 에서 [3, 0, -2.5] { 만약3 (x) { 부정: { 출력("n") } 보류: { 출력("z") } } } => z n
          for x in [1, 2, 3, 4] { if (x == 2) { continue } if (x == 4) { break } print(x) } => 1 3
          let a = [1, 2] let b = a b[0] = 9 a[5] = 1 print(a) print(b) print(a[-1]) => [1, 2] [9, 2] 없음
          fn f(a) { a[0] = 7 a = a + [8] return a } let x = [1] x[0] = 2 print(f(x)) print(x) => [7, 8] [2]
          fn same(a) { return a } let x = [1] let y = same(x) x[0] = 2 print(y) => [1]
          let a = [1] let m = [a] a[0] = 2 let r = m[0] r[0] = 3 a[0] = a print(m) print(a) => [[1]] [[2]]
          let a = [1] let b = a a = a + [2.5] a = a + a print(a) print(b) => [1, 2.5, 1, 2.5] [1]
          let a = [1, 2] for x in a { a[1] = 5 print(x) } => 1 2
          let a = [0, 0] let b = a let i = 0 while (i < 4) { a[i] = i + 5 i = i + 1 } print(a + b) => [5, 6, 0, 0]
          let x = 1 let i = 0 while (i < 6) { x = x + [1, 2, 3, 0.5, "4"][i] i = i + 1 } print(x) => 11
          let t = 티 let i = 0 while (i < 4) { t = (t and 2 - i) or 타 i = i + 1 } print(t) => ▼
          print(f(1)) fn f(a) { return 1 } fn f(K, b) { return [K, b, L] } const K = 5 const L = -6 => [1, 없음, -6]
          fn f() { print(1) } print(f(f(), 2)) let x = 1 if (1) { let x = 2 } print(x) => 1 1 없음 1
          fn even(n) { if (n == 0) { return 티 } return odd(n - 1) } fn odd(n) { if (n == 0) { return 타 } return even(n - 1) } print(even(9)) => ▼
          fn f(x) { if (x > 1) { throw x } } for i in [1, 2, 3] { try { f(i) print("ok") } catch (e) { print(e) } } => ok 2 3
          fn f(x) { return x } let a = 1 let i = 0 try { while (i < 5) { i = i + f(a) a = "1" } } catch (e) {} print(i) => 5
          let i = 141214768236 let n = 0 while (i > 0) { i = i + 1 n = n + 1 } print([i, n]) => [-141214768240, 5]
          let s = 0 let i = 0 while (i < 300) { s = s * 32657250 + 1073741823 * 1073741823 - i i = i + 1 } print(s) => 67779944131
          try { print(1) } catch (e) { print(2) } throw "out" => 1 app/a.han:1:41: out
          fn f(n) { if (n < 0) { return 0 } return f(n + 1) + 1 } try { f(0) } catch (e) { print(e) } => calls nest more than 10000 deep
          fn f(n) { if (n == 0) { return 0 } return f(n - 1) + 1 } print(f(9999)) f(10000) => 9999 app/a.han:1:43: calls nest more than 10000 deep
          for x in [2.5, -2.5, -0.2] { print([round(x), floor(x), ceil(x), to_integer(x)]) } => [3, 2, 3, 2] [-3, -3, -2, -2] [0, -1, 0, 0]
          print([__내장__(30, "한𝄞"), split("ab", ""), join([1, 2], "-"), replace("aba", "a", "c"), "한글"[1]]) => [2, [, a, b, ], 1-2, cbc, 글]
          print([sort([3, 1.5, 2]), unique([1, 1, "1"]), flatten([[1, [2]], 3]), sum([1, 2]), reverse([1, 2])]) => [[1.5, 2, 3], [1, 1], [1, [2], 3], 3, [2, 1]]
          print([bit_and(-1, 6), bit_not(0), shift_left(1, 38), byte(513, 1), type_name(1.0), seconds(), 입력()]) => [6, -1, -7551629537, 2, 실수, 2, 없음]
          let 값 = 1 fn f() { return 값 } => app/a.han:1:27: unknown name 값
          const x = 1 x = 2 => app/a.han:1:13: cannot assign to the constant x
          print(141214768241) => app/a.han:1:7: 141214768241 does not fit in 24 trits
          print(1 => app/a.han:1:8: expected ) but found the end of the file
          print("a) => app/a.han:1:7: this string never ends
          break => app/a.han:1:1: break is outside any loop
          __sys__(1) => app/a.han:1:1: __sys__ is not supported
          __내장__(20, "") => app/a.han:1:8: the JSON builtins are not supported
          import "gone" => app/a.han:1:8: cannot find gone.han
          """)
  void everyTierPrints(String source, String expected) {
    for (Crowny.Options tier :
        List.of(
            Run.STACK,
            Run.REGISTER,
            Run.compiled(Choice.JVM, 1),
            Run.compiled(Choice.JVM, 3),
            Run.compiled(Choice.MACHINE, 1),
            Run.compiled(Choice.MACHINE, 3))) {
      assertEquals(expected, new Run().transcript(tier, source), tier.toString());
    }
  }

  @Test
  void anImportIsLoadedOnceFromTheFirstPlaceThatHasIt() {
    Run run = new Run();
    run.files.put("app/std/one.han", "import \"two\"\nprint(\"near\")");
    run.files.put("std/one.han", "print(\"far\")");
    run.files.put("two.han", "import \"one\"\nfn fail() {\n  throw 2 }");
    assertEquals(
        "near two.han:3:3: 2", run.transcript(Run.STACK, "import \"one\" import \"two\" fail()"));
  }

  @Test
  void nestingHasALimit() {
    assertEquals(
        "app/a.han:1:1007: nested more than 1000 deep",
        new Run().transcript(Run.STACK, "print(" + "(".repeat(5000)));
  }
}
