package balas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import balas.ruby.core.kernel.Release;
import balas.ruby.host.Host;
import balas.ruby.host.SystemHost;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MainTest {
  private record Result(int status, String out, String errors) {}

  @TempDir Path folder;

  private final Map<String, String> environment =
      new HashMap<>(Map.of("LC_ALL", "C.UTF-8", "RUBYOPT", "", "RUBYLIB", ""));
  private String input = "";

  private Result run(String... words) throws InterruptedException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    Host host = new SystemHost(new ByteArrayInputStream(input.getBytes(UTF_8)), out, errors);
    host.environment().putAll(environment);
    host.posix().files().changeFolder(folder.toString());
    int status = Main.run(host, List.of(words));
    return new Result(status, out.toString(UTF_8), errors.toString(UTF_8));
  }

  private void expect(String out, String... words) throws InterruptedException {
    assertEquals(new Result(0, out, ""), run(words));
  }

  private void write(String name, String text) throws Exception {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  @Test
  void runsACrownyProgram() throws Exception {
    write("std/seven.han", "const SEVEN = 7");
    write("a.han", "import \"seven\"\n출력(입력() + SEVEN / 2)");
    input = "값\n";
    expect("값3\n", "a.han");
    expect("값3\n", "--vm=stack", "--jit-backend=machine", "a.han");
    write("b.han", "\n  throw 1");
    assertEquals(new Result(1, "", "b.han:2:3: 1\n"), run("b.han"));
  }

  @Test
  void theCrownyGuidesExamplePrintsWhatItSays() throws Exception {
    Matcher example =
        Pattern.compile("(?s)\\$ cat (\\S+)\n(.*?)\\$ bin/balas \\1\n(.*?)```")
            .matcher(Files.readString(Path.of("../docs/crowny.md")));
    assertTrue(example.find());
    write(example.group(1), example.group(2));
    expect(example.group(3), example.group(1));
  }

  @Test
  void runsAFileWithItsArgumentsAndData() throws Exception {
    write("a.rb", "p $0, ARGV, DATA.read\n__END__\nrest\n");
    expect("\"a.rb\"\n[\"-v\", \"é\"]\n\"rest\\n\"\n", "a.rb", "-v", "é");
  }

  /** Makes lib/shop.jar, with a class and a JDBC driver that answers with its URL. */
  private void buildJar() throws Exception {
    write(
        "src/Shop.java",
        """
        package shop;
        import java.sql.*;
        public class Shop implements Driver {
          public static String greet(String name) { return "hello " + name; }
          public Connection connect(String url, java.util.Properties settings) {
            return !acceptsURL(url) ? null : (Connection) java.lang.reflect.Proxy.newProxyInstance(
                getClass().getClassLoader(), new Class<?>[] {Connection.class}, (self, method, given) -> url);
          }
          public boolean acceptsURL(String url) { return url.startsWith("jdbc:shop:"); }
          public DriverPropertyInfo[] getPropertyInfo(String url, java.util.Properties settings) { return null; }
          public int getMajorVersion() { return 1; }
          public int getMinorVersion() { return 0; }
          public boolean jdbcCompliant() { return false; }
          public java.util.logging.Logger getParentLogger() { return null; }
        }
        """);
    write("classes/META-INF/services/java.sql.Driver", "shop.Shop");
    Files.createDirectories(folder.resolve("lib"));
    runTool("javac", "-proc:none", "-d", folder + "/classes", folder + "/src/Shop.java");
    runTool("jar", "cf", folder + "/lib/shop.jar", "-C", folder + "/classes", ".");
  }

  private static void runTool(String name, String... words) {
    assertEquals(0, ToolProvider.findFirst(name).orElseThrow().run(System.out, System.err, words));
  }

  @Test
  void requiringJavaGivesTheClassPathsClassesAndDrivers() throws Exception {
    buildJar();
    environment.put("CLASSPATH", "absent.jar:lib/*");
    write(
        "a.rb",
        """
        p defined?(Java)
        require "java"
        puts Java.type("shop.Shop").greet("you")
        puts Java.type("java.sql.DriverManager").get_connection("jdbc:shop:tea").get_catalog
        puts Java.type("java.util.List").of(1, 2).stream.map { it * 2 }.to_list
        """);
    expect("nil\nhello you\njdbc:shop:tea\n[2, 4]\n", "a.rb");
    environment.remove("CLASSPATH");
    write(
        "b.rb",
        """
        p((Java.type("shop.Shop") rescue $!.class))
        Java.add_to_class_path("lib/shop.jar")
        puts Java.type("shop.Shop").greet("again")
        begin Java.add_to_class_path("absent.jar"); rescue LoadError; p $!.class end
        Java.type("java.util.concurrent.CompletableFuture").run_async {}.get rescue puts $!.message[/Java can.*/]
        """);
    expect(
        """
        NameError
        hello again
        LoadError
        Java can run a Ruby block only during a call from Ruby, and on that call's thread
        """,
        "-rjava",
        "b.rb");
  }

  @Test
  void printsTheClassPath() throws Exception {
    expect(System.getProperty("java.class.path") + "\n", "--classpath");
  }

  @Test
  void theReplGathersLinesAndOutlivesErrors() throws Exception {
    input = "def twice(x)\n  x * 2\nend\ntwice(a)\n1 + )\nraise 'oh'\n_ + 1\n'a\nb'\nexit 3\n4\n";
    Result result = run("--repl", "-e", "a = 21");
    assertEquals("=> :twice\n=> 42\n=> 43\n=> \"a\\nb\"\n", result.out());
    assertTrue(result.errors().contains("(SyntaxError)"), result.errors());
    assertTrue(
        result.errors().contains("(repl):6:in '<main>': oh (RuntimeError)"), result.errors());
    assertEquals(3, result.status());
  }

  @Test
  void joinsLinesOfCode() throws Exception {
    expect("2\n[\"-x\"]\n", "-e", "a = __LINE__", "-ep a + 1, ARGV", "--", "-x");
  }

  @Test
  void readsAScriptFromStandardInputUpToItsEnd() throws Exception {
    input = "p __FILE__, gets\n__END__\nline\n";
    expect("\"-\"\n\"line\\n\"\n");
  }

  @Test
  void reportsAMissingFile() throws Exception {
    assertEquals(
        new Result(1, "", "balas: No such file or directory -- no.rb (LoadError)\n"), run("no.rb"));
  }

  @Test
  void reportsASyntaxErrorAndRunsNothing() throws Exception {
    write("a.rb", "puts 1\nfoo(1,\n");
    Result result = run("--disable=syntax_suggest", "a.rb");
    assertEquals(1, result.status());
    assertEquals("", result.out());
    assertTrue(
        result
            .errors()
            .startsWith(
                "a.rb: a.rb:2: syntax error found (SyntaxError)\n  1 | puts 1\n> 2 | foo(1,\n"),
        result.errors());
  }

  @Test
  void hintsAtAMissingEnd() throws Exception {
    write("a.rb", "class A\n  def b\n    1\nend\n");
    String errors = run("a.rb").errors();
    assertTrue(
        errors.contains("Unmatched keyword, missing `end' ?\n\n> 1  class A\n> 2    def b\n"),
        errors);
    assertFalse(run("-c", "a.rb").errors().contains("Unmatched"));
  }

  @Test
  void pointsAtAMisspeltNameAndSuggestsAnother() throws Exception {
    write("a.rb", "first = 1\n[1].each { p frist }\n");
    String error =
        "a.rb:2:in 'block in <main>': undefined local variable or method 'frist' for main (NameError)\n";
    String caret = "\n[1].each { p frist }\n             ^^^^^\n";
    String suggestion = "Did you mean?  first\n";
    String callers = "\tfrom a.rb:2:in 'Array#each'\n\tfrom a.rb:2:in '<main>'\n";
    assertEquals(error + caret + suggestion + callers, run("a.rb").errors());
    assertEquals(error + caret + suggestion + callers, run("-rdid_you_mean", "a.rb").errors());
    assertEquals(error + caret + callers, run("--disable=did_you_mean", "a.rb").errors());
    assertEquals(
        error + suggestion + callers,
        run("--disable=all", "--enable=gems,did_you_mean", "a.rb").errors());
    assertEquals(error + callers, run("--disable-gems", "a.rb").errors());
  }

  @Test
  void loadsAHintOnlyToDescribeAnErrorOfItsKind() throws Exception {
    expect(
        "[]\ntrue\n[\"did_you_mean\"]\n",
        "-e",
        """
        def hints = $".filter_map { it[/(did_you_mean|error_highlight|syntax_suggest|prism)\\.rb/, 1] }
        begin absent; rescue NameError => e; e.message; end
        RuntimeError.new.full_message
        p hints
        begin { apple: 1 }.fetch(:aple); rescue KeyError => e; p e.detailed_message.include?(":apple"); end
        p hints
        """);
  }

  @Test
  void reportsAnUncaughtExceptionAfterTheExitHooks() throws Exception {
    write("a.rb", "at_exit { warn 'bye' }\ndef fail_now = raise('oh')\nfail_now\n");
    assertEquals(
        new Result(
            1,
            "",
            "bye\na.rb:2:in 'Object#fail_now': oh (RuntimeError)\n\tfrom a.rb:3:in '<main>'\n"),
        run("a.rb"));
  }

  @Test
  void exitsWithTheProgramsStatus() throws Exception {
    assertEquals(new Result(7, "flushed", ""), run("-e", "print :flushed; exit 7"));
    assertEquals(new Result(3, "", ""), run("-e", "at_exit { puts :skipped }; exit! 3"));
  }

  @Test
  void checksSyntaxWithoutRunning() throws Exception {
    expect("Syntax OK\n", "-c", "-e", "raise");
  }

  @Test
  void loopsOverInput() throws Exception {
    input = "a:b\nc:d\n";
    expect("b\nd\n", "-F:", "-lane", "print $F[1]");
    expect("0\nc:d\n", "-ne", "print if 2..2; BEGIN { p $. }");
    expect("a-b\nc-d\n", "-pe", "sub(':', '-')");
    expect("\"a:\"\n\"b\\nc:\"\n\"d\\n\"\n", "-072", "-ne", "p $_");
  }

  @Test
  void editsInPlace() throws Exception {
    write("text", "low\n");
    expect("", "-i.old", "-pe", "$_.upcase!", "text");
    assertEquals("LOW\n", Files.readString(folder.resolve("text")));
    assertEquals("low\n", Files.readString(folder.resolve("text.old")));
  }

  @Test
  void theCommandLineComesBeforeTheEnvironment() throws Exception {
    write("first/same.rb", "puts :first");
    write("second/same.rb", "puts :second");
    write("third/other.rb", "puts :third");
    environment.put("RUBYOPT", "-w -Isecond -rother");
    environment.put("RUBYLIB", "third");
    expect("first\nthird\nnil\n", "-Ifirst", "-r", "same", "-W0", "-e", "p $VERBOSE");
    expect("false\n", "--disable-rubyopt", "-e", "p $VERBOSE");
  }

  @Test
  void refusesInRubyoptWhatWouldChangeTheProgram() throws Exception {
    environment.put("RUBYOPT", "-n");
    assertEquals(
        new Result(1, "", "balas: invalid switch in RUBYOPT: -n (RuntimeError)\n"), run("-e", ""));
  }

  @Test
  void findsAnEmbeddedScriptAndTakesItsOptions() throws Exception {
    write("tools/mixed", "#!/bin/sh\nexit 1\n#!ruby -s\np $name, $on_off, ARGV\n");
    environment.put("RUBYPATH", "tools");
    expect("\"x\"\ntrue\n[\"rest\"]\n", "-S", "mixed", "-name=x", "-on-off", "rest");
    expect("nil\nnil\n[]\n", "-xtools", "mixed");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          -w                              | [$VERBOSE, Warning[:deprecated]] | [true, true]
          -W:no-experimental              | Warning[:experimental]           | false
          -d                              | $DEBUG                           | true
          -Ebig5:utf-8                    | Encoding.default_external.name   | "Big5"
          -U                              | Encoding.default_internal.name   | "UTF-8"
          -Ke                             | __ENCODING__.name                | "EUC-JP"
          --enable-frozen-string-literal  | "a".frozen?                      | true
          --disable=frozen_string_literal | "a".frozen?                      | false
          --yjit                          | 1 + 1                            | 2
          """)
  void anOptionShowsInTheProgram(String option, String expression, String value) throws Exception {
    expect(value + "\n", option, "-e", "p(" + expression + ")");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          -Z                | invalid option -Z  (-h will show valid options) (RuntimeError)
          --jit-sync=1      | invalid option --jit-sync=1  (-h will show valid options) (RuntimeError)
          -e                | no code specified for -e (RuntimeError)
          --jit=maybe       | --jit takes on or off, not 'maybe' (RuntimeError)
          --jit-threshold=0 | --jit-threshold takes a whole number from 1 up, not '0' (RuntimeError)
          --package=out     | --package takes a folder and one program: --package=DIR app.rb (RuntimeError)
          --exclude=test    | --exclude needs --package (RuntimeError)
          -Cnowhere         | Can't chdir to nowhere (fatal)
          """)
  void refusesABadOption(String option, String message) throws Exception {
    assertEquals(new Result(1, "", "balas: " + message + "\n"), run(option));
  }

  @Test
  void describesItself() throws Exception {
    expect(Release.DESCRIPTION + "\n", "-v");
    expect(Release.DESCRIPTION + "\ntrue\n", "-ve", "p $VERBOSE");
    assertTrue(run("--help-all").out().contains("--jit-threshold=N"));
  }

  @Test
  void theHelpFitsAScreen() throws Exception {
    List<String> lines = run("--help").out().lines().toList();
    assertTrue(lines.size() < 24 && lines.getLast().contains("--help-all"), lines.toString());
    assertEquals(List.of(), lines.stream().filter(line -> line.length() > 80).toList());
  }

  @Test
  void theReplAnswersAsItsGuideShows() throws Exception {
    List<String> guide = Files.readAllLines(Path.of("../docs/repl.md"));
    input =
        guide.stream()
            .filter(line -> line.matches("(>>|\\.\\.) .*"))
            .map(line -> line.substring(3) + "\n")
            .collect(joining());
    String answers =
        guide.stream().filter(line -> line.startsWith("=> ")).collect(joining("\n", "", "\n"));
    expect(answers, "--repl");
  }

  @Test
  void theGuideListsEveryOption() throws Exception {
    assertTrue(Files.readString(Path.of("../docs/command-line.md")).contains(Flag.usage()));
  }
}
