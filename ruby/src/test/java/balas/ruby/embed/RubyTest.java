package balas.ruby.embed;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.StringReader;
import java.io.StringWriter;
import java.lang.ref.WeakReference;
import java.math.BigInteger;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import javax.script.CompiledScript;
import javax.script.ScriptEngineManager;
import javax.script.ScriptException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(120)
class RubyTest {
  @Test
  void passesValuesBothWays() {
    try (Ruby ruby = Ruby.open();
        Ruby other = Ruby.open()) {
      ruby.eval("def same(x) = x; kept = 1");
      List<Object> values =
          Arrays.asList(
              null, true, 1L, 2.5, BigInteger.TEN.pow(30), "é😀", Map.of("a", List.of(1L)));
      assertEquals(values, ruby.call("same", values));
      Object opaque = new Object();
      assertSame(opaque, ruby.call("same", opaque));
      List<?> cycle = ruby.eval("a = []; a << a", List.class);
      assertSame(cycle, cycle.getFirst());
      assertEquals(2L, ruby.eval("kept + 1"));
      assertEquals(
          "TypeError",
          assertThrows(RubyError.class, () -> ruby.eval("2**40", int.class)).rubyClass());
      assertEquals("SyntaxError", Failures.classOf(ruby, "1 +"));
      assertEquals("SystemStackError", Failures.classOf(ruby, "def deep = deep + 1; deep"));
      assertEquals("NoMethodError", Failures.classOf(other, "same(1)"));
      assertThrows(RubyError.class, () -> other.call("p", ruby.main()));
    }
  }

  @Test
  void runsAScriptOftenWithFreshVariables() {
    try (Ruby ruby = Ruby.open()) {
      Script script = ruby.compile("sum.rb", "t ||= 0; i = 0; t += (i += 1) while i < n; t", "n");
      for (long n = 0; n < 1500; n++) {
        assertEquals(n * (n + 1) / 2, script.run(n));
      }
      assertThrows(RubyError.class, script::run);
    }
  }

  @Test
  void implementsInterfaces() {
    try (Ruby ruby = Ruby.open()) {
      @SuppressWarnings("unchecked")
      Comparator<String> bySize =
          ruby.eval("Class.new { def compare(a, b) = a.size <=> b.size }.new", Comparator.class);
      assertEquals(1, bySize.reversed().compare("a", "bb"));
    }
  }

  @Test
  void redirectsStreamsAndRunsExitHooksAtClose() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    Ruby ruby =
        Ruby.builder()
            .stdin(new ByteArrayInputStream("in\n".getBytes(UTF_8)))
            .stdout(out)
            .stderr(errors)
            .open();
    ruby.eval("print gets; warn 'oh'; at_exit { print 'end' }");
    assertEquals("in\n", out.toString(UTF_8));
    ruby.close();
    assertEquals("in\nend", out.toString(UTF_8));
    assertEquals("oh\n", errors.toString(UTF_8));
    assertThrows(IllegalStateException.class, () -> ruby.eval("1"));
  }

  @Test
  void withholdsTheSystem(@TempDir Path folder) throws Exception {
    Path file = Files.writeString(folder.resolve("a.rb"), "1");
    try (Ruby ruby = Ruby.open()) {
      ruby.eval("require 'socket'; require 'shellwords'; path = '" + file + "'");
      for (String code :
          List.of(
              "File.read(path)",
              "File.write(path, '')",
              "File.delete(path)",
              "Dir.children(File.dirname(path))",
              "File.read($:.last + '/..' * 30 + path)",
              "spawn('true')",
              "Socket.new(:INET, :STREAM)")) {
        assertEquals("Errno::EACCES", Failures.classOf(ruby, code), code);
      }
      assertEquals("LoadError", Failures.classOf(ruby, "load path"));
      assertEquals("NameError", Failures.classOf(ruby, "Java"));
      assertEquals("SystemExit", Failures.classOf(ruby, "exit!"));
      assertEquals(List.of(false, Map.of()), ruby.eval("[File.exist?(path), ENV.to_h]"));
    }
    assertEquals("1", Files.readString(file));
  }

  @Test
  void theBundledLibraryNeedsNoGrantAndCannotBeChanged() {
    try (Ruby ruby = Ruby.open()) {
      assertEquals(1L, ruby.eval("Gem::Version; require 'logger'; Logger::INFO"));
      ruby.eval("path = $LOADED_FEATURES.last");
      assertEquals(true, ruby.eval("Thread.new { File.read(path) }.value.include?('Logger')"));
      for (String code :
          List.of(
              "File.write(path, '')",
              "File.open(path, File::TRUNC)",
              "File.open(path) { it.chmod(0) }")) {
        assertEquals("Errno::EACCES", Failures.classOf(ruby, code), code);
      }
    }
  }

  @Test
  void eachGrantOpensItsOwnPart(@TempDir Path folder) {
    try (Ruby files = Ruby.builder().grant(Grant.FILES).open();
        Ruby rest =
            Ruby.builder().grant(Grant.PROCESSES, Grant.NETWORK, Grant.ENVIRONMENT).open()) {
      String path = "'" + folder.resolve("a") + "'";
      assertEquals("x", files.eval("File.write(" + path + ", 'x'); File.read(" + path + ")"));
      assertEquals("Errno::EACCES", Failures.classOf(files, "spawn('true')"));
      assertEquals("Errno::EACCES", Failures.classOf(rest, "File.read(" + path + ")"));
      assertEquals(
          "Errno::EBADF",
          Failures.classOf(
              rest, "IO.for_fd(" + files.eval("($f = File.open(" + path + ")).fileno") + ")"));
      assertEquals("hi\n", rest.eval("`echo hi`"));
      assertEquals(System.getenv("PATH"), rest.eval("ENV['PATH']"));
      assertNull(rest.eval("require 'socket'; Socket.new(:INET, :STREAM).close"));
    }
  }

  @Test
  void nothingSwallowsAStop() throws Exception {
    Semaphore started = new Semaphore(0);
    OutputStream signal =
        new OutputStream() {
          @Override
          public void write(int value) {
            started.release();
          }
        };
    try (Ruby ruby = Ruby.builder().stderr(signal).open()) {
      ruby.eval("def go = $stderr.write('.')");
      for (String code :
          List.of(
              "i = 0; while true; i += 1; go if i % 3_000_000 == 0; end",
              "begin; go; sleep; rescue Exception; retry; end",
              "loop { begin; go; loop {}; ensure; next; end }",
              "Thread.handle_interrupt(Object => :never) { go; loop {} }",
              "go; (1..60).to_a.permutation.count",
              "go; ('a' * 60 + '!') =~ /^(a+)+\\1$/",
              "Fiber.new { go; loop {} }.resume",
              "Thread.new { begin; go; loop {}; ensure; loop {}; end }.join")) {
        started.drainPermits();
        CompletableFuture<RubyError> call =
            CompletableFuture.supplyAsync(
                () -> assertThrows(RubyError.class, () -> ruby.eval(code)));
        assertTrue(started.tryAcquire(60, TimeUnit.SECONDS), code);
        ruby.interrupt();
        assertTrue(call.get().wasStopped(), code);
        assertEquals(1L, ruby.eval("Thread.list.size"), code);
      }
    }
  }

  @Test
  void aClosedRuntimeIsCollected() throws Exception {
    Ruby ruby = Ruby.open();
    ruby.eval(
        """
        20_000.times { |i| i * i }
        $e = [1, 2].each; $e.next
        Fiber.new { begin; Fiber.yield; ensure; loop {}; end }.resume
        Thread.new { Thread.handle_interrupt(Object => :never) { sleep } }
        Thread.pass
        """);
    WeakReference<Object> runtime = new WeakReference<>(ruby.runtime);
    ruby.close();
    ruby = null;
    for (int tries = 0; tries < 40 && !runtime.refersTo(null); tries++) {
      System.gc();
      Thread.sleep(250);
    }
    assertTrue(runtime.refersTo(null));
  }

  /** A class for Ruby to call. */
  public static final class Sample {
    public int count;

    public static String pick(int value) {
      return "int";
    }

    public static String pick(long value) {
      return "long";
    }

    public static String pick(String value) {
      return "String";
    }

    public static String pick(Object value) {
      return "Object";
    }
  }

  @Test
  void callsJava() {
    try (Ruby ruby = Ruby.builder().grant(Grant.JAVA).open()) {
      ruby.eval(
          "S = Java.type('"
              + Sample.class.getName()
              + "'); list = Java.type('java.util.List').of(1, 2, 3)");
      assertEquals(
          List.of("int", "long", "String", "Object"),
          ruby.eval("[1, 2**40, 'a', 1.5].map { S.pick(it) }"));
      assertEquals(20_000L, ruby.eval("s = S.new; 20_000.times { s.count += 1 }; s.count"));
      assertEquals("a-1", ruby.eval("Java.type('java.lang.String').format('%s-%d', 'a', 1)"));
      assertEquals(List.of(6L, 3L), ruby.eval("[list.sum, list.size]"));
      assertEquals(2L, ruby.eval("list.for_each { break it if it > 1 }"));
      assertEquals("KeyError", Failures.classOf(ruby, "list.for_each { raise KeyError }"));
      assertEquals("ArgumentError", Failures.classOf(ruby, "list.get('x')"));
      assertEquals("NameError", Failures.classOf(ruby, "Java.type('no.Such')"));
      RubyError error = assertThrows(RubyError.class, () -> ruby.eval("list.clear"));
      assertInstanceOf(UnsupportedOperationException.class, error.getCause());
      assertFalse(error.wasStopped());
    }
  }

  @Test
  void servesAsAScriptEngine() throws Exception {
    try (RubyScriptEngine engine =
        (RubyScriptEngine) new ScriptEngineManager().getEngineByName("balas")) {
      StringWriter out = new StringWriter();
      engine.getContext().setWriter(out);
      engine.getContext().setReader(new StringReader("é😀\nrest"));
      CompiledScript script = engine.compile("print gets; n * 2");
      engine.put("n", 21);
      assertEquals(42L, script.eval());
      assertEquals("é😀\n", out.toString());
      assertNull(engine.getInterface(Runnable.class));
      engine.eval("def run = $ran = true");
      engine.getInterface(Runnable.class).run();
      assertEquals(true, engine.eval("$ran"));
      assertEquals("A", engine.invokeMethod("a", "upcase"));
      assertThrows(NoSuchMethodException.class, () -> engine.invokeFunction("absent"));
      assertInstanceOf(
          RubyError.class,
          assertThrows(ScriptException.class, () -> engine.eval("raise")).getCause());
    }
  }
}
