package balas.ruby.compiler;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import balas.jit.tiering.JitOptions;
import balas.ruby.boot.Engine;
import balas.ruby.host.SystemHost;
import balas.ruby.parse.Source;
import balas.ruby.runtime.RuntimeOptions;
import balas.ruby.runtime.Values;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Ruby in, optimized IR out. Each case also runs the compiled code, and checks its answer. */
class OptimizerTest {
  private static final int THRESHOLD = 20;

  private final ByteArrayOutputStream dump = new ByteArrayOutputStream();
  private final Engine engine =
      new Engine(
          new SystemHost(InputStream.nullInputStream(), new ByteArrayOutputStream(), dump),
          new RuntimeOptions(new JitOptions(true, THRESHOLD, true, false, true), false));

  @Test
  void anIteratorAndItsBlockBecomeOneUnboxedLoop() {
    warm("def subject(n); sum = 0; n.times { |i| sum += i }; sum; end", "subject(10)", "45");
    assertHas("add_exact");
    assertLacks("box", "new", "call");
  }

  @Test
  void aBlockThatEscapesIsAllocated() {
    warm("def keep(&b) = ($kept = b); def subject(n) = keep { n + 1 }", "subject(10).call", "11");
    assertHas("BlockProc = new");
  }

  @Test
  void breakAndReturnAreJumps() {
    warm(
        "def subject(list); first = list.each { |x| break x if x > 1 }; list.each { |x| return x + first if x > 2 }; end",
        "subject([1, 2, 3])",
        "5");
    assertLacks("new", "throw", "Unwinding");
  }

  @Test
  void floatFieldsStayUnboxed() {
    warm(
        "class Ball; def initialize = (@x = 1.5); def subject(dx) = (@x += dx); end",
        "Ball.new.subject(0.25)",
        "1.75");
    assertHas("store_field p0");
    assertLacks("box");
  }

  @Test
  void recursionPassesNumbersUnboxed() {
    warm("def subject(n) = n < 2 ? n : subject(n - 1) + subject(n - 2)", "subject(8)", "21");
    assertHas("enterJ_J");
    assertLacks("box");
  }

  @Test
  void aPolymorphicSiteInlinesEachTarget() {
    warm(
        "class A; def size = 111; end; class B; def size = 222; end; def subject(x) = x.size",
        "subject(A.new) + subject(B.new)",
        "333");
    assertHas("111", "222");
    assertLacks("CallSite.lookup", "enter");
  }

  @Test
  void keywordsNeedNoHash() {
    warm(
        "def scale(x, by: 2, plus: 0) = x * by + plus; def subject(x) = scale(x, plus: 1)",
        "subject(4)",
        "9");
    assertLacks("call", "new");
  }

  @Test
  void constantsFoldUntilTheyChange() {
    warm("WIDTH = 6; def subject = WIDTH * 7", "subject", "42");
    assertLacks("multiply", "ConstantSite");
    assertEquals("14", evaluate("Object.send(:remove_const, :WIDTH); WIDTH = 2; subject"));
  }

  @Test
  void aLostBetIsNotMadeAgain() {
    warm("def subject(x) = x * x", "subject(3)", "9");
    assertHas("multiply_exact");
    warm("", "subject(2**40)", "1208925819614629174706176");
    assertLacks("multiply_exact");
    assertEquals(1, engine.statistics.exitCount());
  }

  @Test
  void anExitRebuildsInlinedFramesAndTheirBlock() {
    warm(
        "def twice = yield(1) + yield(2); def subject(x); seen = 0; twice { |n| seen += n; x * n } + seen; end",
        "subject(5)",
        "18");
    assertEquals("13835058055282163715", evaluate("subject(2**62)"));
    assertEquals(1, engine.statistics.exitCount());
  }

  @Test
  void aBacktraceNamesInlinedFrames() {
    warm(
        "def inner(x) = 10 / x\ndef subject(x) = [x].each { inner(it) }",
        "(subject(0) rescue $!.backtrace.first(5).map { it[/'.*'/] }.join)",
        "'Integer#/''Object#inner''block in Object#subject''Array#each''Object#subject'");
    assertLacks("enter");
  }

  @Test
  void aRunningLoopIsTakenOver() {
    assertEquals(
        "499500",
        evaluate(
            "def subject; i = sum = 0; while i < 1000; sum += i; i += 1; end; sum; end; subject"));
    assertHas("at a loop", "long = phi");
  }

  @Test
  void objectsThatDoNotEscapeAreNeverMade() {
    warm(
        """
        class Point
          attr_reader :x
          def initialize(x) = @x = x
          def +(other) = Point.new(x + other.x)
        end
        Pair = Struct.new(:a, :b)
        def first(*all) = all[0]
        def subject(n)
          sum = Point.new(0)
          n.times { |i| a, b = [i, 1]; pair = Pair.new(a, b); sum += Point.new(first(pair.a, 2) + pair.b) }
          sum.x
        end
        """,
        "subject(4)",
        "10");
    assertLacks("new", "filled_array", "call");
  }

  @Test
  void aClosureThatSeldomEscapesIsMadeOnlyThen() {
    warm(
        "def keep(&b) = ($kept = b); def subject(n); return keep { n }.call if n > 5; n + 1; end",
        "subject(1) + subject(9)",
        "11");
    assertTrue(graph().indexOf("branch") < graph().indexOf("Frame = new"), graph());
  }

  @Test
  void aLockThatDoesNotEscapeIsElided() {
    warm(
        "require 'monitor'; def subject(n) = Mutex.new.synchronize { Monitor.new.synchronize { n + 1 } }",
        "subject(1)",
        "2");
    assertLacks("new", "store_field", "call");
  }

  @Test
  void aCounterNeedsNoChecks() {
    warm(
        "def subject(a); i = n = 0; while i < a.size; n ^= a[i]; i += 1; end; n; end",
        "subject([1, 2, 4])",
        "7");
    assertLacks("check_index", "add_exact");
  }

  @Test
  void whatALoopDoesNotChangeIsCheckedBeforeIt() {
    warm(
        "def subject(a, n); i = sum = 0; while i < n; sum ^= a[i]; i += 1; end; sum; end",
        "subject([1, 2, 4], 3)",
        "7");
    String loop = graph().substring(graph().indexOf("= phi"));
    assertTrue(
        loop.contains("load_element") && !loop.matches("(?s).*(cast|load_field).*"), graph());
  }

  @Test
  void aMatchThatNoOneReadsIsNeverMade() {
    warm("def subject(text) = text =~ /b+/", "subject('abb')", "1");
    assertLacks("new", "matchData");
    warm("def subject(text) = text =~ /b+/ && $&", "subject('abb')", "bb");
    assertHas("matchData");
  }

  @Test
  void eachCallerOfAMixedMethodGetsAProfileOfItsOwn() {
    evaluate("def size_of(x) = x.size");
    evaluate("Array.new(12) { Class.new { def size = 1 }.new }.each { size_of(it) }");
    warm("def subject(x) = size_of(x.itself)", "subject([1, 2])", "2");
    assertLacks("CallSite.lookup");
  }

  @Test
  void aMaskedHashNeedsNoBigIntegers() {
    warm(
        """
        def subject(n)
          hash = 0xcbf29ce484222325
          n.times { |i| hash = ((hash ^ i) * 0x100000001b3) & 0xffffffffffffffff; hash ^= hash >> 29 }
          hash % 1000
        end
        """,
        "subject(20)", "748");
    assertLacks("WideMath", "IntegerArithmetic");
  }

  @Test
  void reflectionIsSeenThrough() {
    warm(
        """
        class Proxy
          define_method(:twice) { |n| n * 2 }
          def method_missing(name, *arguments) = twice(arguments[0])
        end
        def subject(proxy) = proxy.respond_to?(:twice) && !proxy.respond_to?(:other) && proxy.send(:other, 4)
        """,
        "subject(Proxy.new)",
        "8");
    assertLacks("call", "new");
  }

  @Test
  void aHugeMethodIsCompiledInPieces() {
    warm(
        "def subject(a); n = 0; " + "n = (n * 3 + a[n & 1]) % 1001; ".repeat(600) + "n; end",
        "subject([1, 2])",
        "462");
    warm("", "subject([1, 2]) + subject([1, 2]) + subject([1, 2]) > 0", "true");
    assertTrue(dump.toString(StandardCharsets.UTF_8).contains("store_field pc"));
    assertHas("at a loop", "floor_modulo");
    assertEquals(0, engine.statistics.exitCount());
  }

  @Test
  void aLargeProgramGetsQuickCodeFirstAndOptimizedCodeOnceHot() {
    evaluate("eval((1..1100).map { |n| \"def m#{n} = #{n}; m#{n}\\n\" }.join)");
    warm("def subject(n); sum = 0; n.times { |i| sum += i }; sum; end", "subject(10)", "45");
    assertHas("fuel");
    assertEquals("499999500000", evaluate("subject(1_000_000)"));
    assertLacks("fuel");
    assertEquals("45", evaluate("subject(10)"));
  }

  @Test
  void compiledCodeOfASmallProgramIsCalledUnboxed() {
    warm("def fib(n) = n < 2 ? n : fib(n - 1) + fib(n - 2)", "fib(8)", "21");
    warm("def subject(n) = fib(n) + 1", "subject(8)", "22");
    assertHas("enterJ_J");
    assertLacks("box");
  }

  @Test
  void aKnownShapeAnswersWhetherAVariableIsDefined() {
    warm(
        "class Memo; def initialize = (@a = 5); def subject = @a + (defined?(@b) ? 0 : defined?(@a) && 2); end",
        "Memo.new.subject",
        "7");
    assertLacks("hasField");
  }

  private void warm(String definitions, String expression, String expected) {
    evaluate(definitions);
    for (int i = 0; i < 4 * THRESHOLD; i++) {
      assertEquals(expected, evaluate(expression));
    }
    assertEquals(List.of(), engine.statistics.faults());
  }

  private String evaluate(String source) {
    return Values.asString(
            engine.runtime.mainContext,
            engine.run(new Source("test.rb", source.getBytes(StandardCharsets.UTF_8), 1)))
        .toString();
  }

  /** The latest graph of the method named subject, without frame states. */
  private String graph() {
    String latest =
        Stream.of(dump.toString(StandardCharsets.UTF_8).split("(?m)^== ", -1))
            .filter(graph -> graph.matches("(?s)\\w+#subject .*"))
            .toList()
            .getLast();
    return latest.replaceAll("  ;.*", "");
  }

  private void assertHas(String... texts) {
    for (String text : texts) {
      assertTrue(graph().contains(text), "no " + text + " in " + graph());
    }
  }

  private void assertLacks(String... texts) {
    for (String text : texts) {
      assertFalse(graph().contains(text), text + " in " + graph());
    }
  }
}
