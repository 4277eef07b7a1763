package balas.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import balas.ruby.host.Host;
import balas.ruby.host.SystemHost;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import jdk.jfr.Recording;
import jdk.jfr.consumer.RecordingFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(180)
class JitReportTest {
  private static final File CHROMIUM = new File("/usr/bin/chromium");

  /** Would change the title, or add an element, if it were ever taken for markup. */
  private static final String MARKUP =
      "</script><!--<img src=x onerror=document.title='taken'><script>document.title='taken'";

  private static final String RUBY_FILE = "한글 <img src=x>&amp;\"'.rb";
  private static final String RUBY =
      """
      PI = 3.14
      class A도형; def 넓이(r) = PI * r * r; end # %s
      def run(shape) = 3.times { |i| shape.넓이(i + 0.5); [i].frozen? }
      100.times { run(A도형.new) }; $VERBOSE = nil; PI = 3
      def add(a, b) = a.first + b
      100.times { add([1], 2) }; add([1.5], 2)
      Object.define_method("<img src=x>") { |n| "%s \\xff".size + n }
      100.times { send("<img src=x>", it) }
      def down(n) = n.zero? ? 0 : down(n - 1)
      down(100)
      """
          .formatted(MARKUP, MARKUP);

  private static final String CROWNY_FILE = "합 <b>.한선";
  private static final String CROWNY =
      """
      함수 제곱(n) { 반환 n * n } // %s
      함수 합계(값들) {
        변수 합 = 0
        각각 x 에서 값들 { 합 = 합 + x + 제곱(2) }
        반환 합
      }
      변수 i = 0
      동안 (i < 50) { 합계([1, 2, 3]) i = i + 1 }
      출력(합계([1, 2.5]))
      """
          .formatted(MARKUP);

  /** Prints the facts of a page's data, one on a line. */
  private static final String READER =
      """
      require "json"; require "zlib"
      story = JSON.parse(File.read("report.html")[/id="story">(.*?)<\\/script>/m, 1])["story"]
      at = ->(place) { place && "#{place["path"]}:#{place["line"]}" }
      story["times"].each { puts "time #{it["activity"]} #{it.dig("routine", "name")}" }
      story["sources"].each { |source| source["lines"].each { |n, text| puts "#{source["path"]}:#{n} #{text}" } }
      story["types"].each { puts "TYPES #{it["place"]["line"]} #{it["text"]}" }
      story["versions"].each do |version|
        puts "compiled #{version["routine"]["name"]} #{version["backends"]}"
        version["marks"].each { puts "#{it["kind"]} #{it["place"]["line"]} #{it["text"]}" }
        version["exits"].each { puts "exit #{at[it["place"]]} #{it["explanation"].values_at("what", "before", "since")}" }
        version["discard"]&.then { puts "#{it["cause"]} at #{at[it["culprit"]]}" }
        version["listings"].each { |stage, packed| puts "#{stage} #{Zlib.inflate(packed.unpack1("m")).force_encoding("UTF-8")}" }
      end
      """;

  @TempDir Path folder;

  private record Result(int status, String out, String errors) {}

  private Result run(String... words) throws InterruptedException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    Host host = new SystemHost(InputStream.nullInputStream(), out, errors);
    host.environment().put("LC_ALL", "C.UTF-8");
    host.environment().remove("RUBYOPT");
    host.posix().files().changeFolder(folder.toString());
    return new Result(Main.run(host, List.of(words)), out.toString(UTF_8), errors.toString(UTF_8));
  }

  /** Ruby writes the file, whose name the JVM's locale may be unable to spell. */
  private void runHot(String file, String text, String... options) throws Exception {
    assertEquals(new Result(0, "", ""), run("-e", "File.write(*ARGV)", file, text));
    List<String> words = new ArrayList<>(List.of(options));
    words.addAll(List.of("--jit-sync", "--jit-threshold=20", file));
    Result result = run(words.toArray(String[]::new));
    assertEquals("0", result.status() + result.errors());
  }

  private void assertFacts(String... expected) throws InterruptedException {
    Result facts = run("-e", READER);
    assertEquals("", facts.errors());
    assertHas(facts.out(), expected);
  }

  private static void assertHas(String text, String... expected) {
    for (String part : expected) {
      assertTrue(text.contains(part), () -> "no " + part + " in\n" + text);
    }
  }

  @Test
  void tellsWhatTheJitDidToRuby() throws Exception {
    runHot(RUBY_FILE, RUBY, "--jit-report=report.html");
    assertFacts(
        "`PI` was reassigned at " + RUBY_FILE + ":4",
        RUBY_FILE + ":2 class A도형; def 넓이(r) = PI * r * r; end # " + MARKUP,
        "TYPES 2 Float * Float",
        "\nINLINED 3 `A도형#넓이`",
        "\nINLINED 3 the block of line 3",
        "NOT_INLINED 9 `Object#down`: it is recursive",
        "ALLOCATION_REMOVED 3 `Proc`",
        "exit " + RUBY_FILE + ":5 [\"`",
        "BYTECODE == 넓이",
        "BUILT == A도형#넓이",
        "OPTIMIZED == A도형#넓이",
        "dmul");
    String page = Files.readString(folder.resolve("report.html"));
    assertHas(page, "default-src 'none'");
    assertEquals(3, page.split("<script", -1).length);
    assertEquals(3, page.split("</script", -1).length);
    for (String absent : List.of("<img", "<!--", "http:", "https:", "innerHTML")) {
      assertFalse(page.contains(absent), absent);
    }
  }

  @Test
  void tellsWhatTheJitDidToCrowny() throws Exception {
    runHot(CROWNY_FILE, CROWNY, "--jit-report=report.html", "--jit-backend=jvm");
    assertFacts(
        "compiled 합계 [\"jvm\"]",
        CROWNY_FILE + ":1 함수 제곱(n) { 반환 n * n } // " + MARKUP,
        "TYPES 1 multiply: integer, integer",
        "\nINLINED 4 `제곱(integer)`",
        "NOT_INLINED 8 `합계(any)`: called through the interpreter",
        "exit " + CROWNY_FILE + ":4 [\"Reading or writing an element met a value of a new type",
        "BYTECODE == 합계",
        "GENERATED == run");
  }

  @Test
  void givesTheTimeToTheMethodThatTakesIt() throws Exception {
    runHot(
        "a.rb",
        """
        def busy(stop) = (nil while Process.clock_gettime(Process::CLOCK_MONOTONIC) < stop)
        busy(Process.clock_gettime(Process::CLOCK_MONOTONIC) + 1.5)
        sleep 0.5
        """,
        "--jit-report=report.html",
        "--jit=off");
    assertFacts("time INTERPRETED Object#busy", "time WAITING");
  }

  @Test
  void isWrittenAfterAnErrorToo() throws Exception {
    assertEquals(1, run("--jit-report=report.html", "-e", "Dir.chdir('/'); raise").status());
    assertFacts("time LOADING");
  }

  @Test
  void refusesABadNameBeforeTheProgramRuns() throws Exception {
    Files.writeString(folder.resolve("a.rb"), "puts 1");
    assertHas(run("--jit-report", "a.rb").errors(), "ends in .html, not 'a.rb'");
    assertEquals("puts 1", Files.readString(folder.resolve("a.rb")));
    assertEquals(
        new Result(
            1,
            "",
            "balas: cannot write the JIT report: No such file or directory -- no/a.html (RuntimeError)\n"),
        run("--jit-report=no/a.html", "a.rb"));
  }

  @Test
  void compilationsAndExitsAreFlightRecorderEvents() throws Exception {
    Path file = folder.resolve("recording.jfr");
    try (Recording recording = new Recording()) {
      recording.start();
      runHot("a.rb", RUBY);
      runHot("a.han", CROWNY, "--jit-backend=jvm");
      recording.dump(file);
    }
    Set<String> events =
        RecordingFile.readAllEvents(file).stream()
            .filter(event -> event.getEventType().getName().startsWith("balas."))
            .map(
                event ->
                    "%s %s %s:%d"
                        .formatted(
                            event.getEventType().getName(),
                            event.getString("method"),
                            event.getString("file"),
                            event.getInt("line")))
            .collect(Collectors.toSet());
    assertHas(
        events.toString(),
        "balas.Compilation A도형#넓이 a.rb:2",
        "balas.Invalidation A도형#넓이 a.rb:4",
        "balas.Exit Object#add a.rb:5",
        "balas.Compilation 합계 a.han:4",
        "balas.Exit 합계 a.han:4");
  }

  @Test
  void chromiumShowsEachViewWithTheUsersTextAsText() throws Exception {
    assumeTrue(CHROMIUM.canExecute(), "Chromium is not installed");
    runHot(RUBY_FILE, RUBY, "--jit-report=report.html");
    assertHas(
        shown("overview"),
        "Hot methods",
        "PI was reassigned at " + RUBY_FILE + ":4",
        "<img src=x>");
    assertHas(shown("source"), MARKUP, "inlined A도형#넓이", "Proc is not allocated");
    assertHas(shown("code/0"), "IR after the passes", "== 넓이", "dmul");
    runHot(CROWNY_FILE, CROWNY, "--jit-report=report.html");
    assertHas(shown("source"), MARKUP, "inlined 제곱(integer)");
  }

  /** The text of a view, once its script has run. */
  private String shown(String view) throws Exception {
    Path log = folder.resolve("chromium.log");
    Process browser =
        new ProcessBuilder(
                CHROMIUM.getPath(),
                "--headless",
                "--no-sandbox", // It refuses to start as root otherwise.
                "--disable-background-networking",
                "--disable-component-update",
                "--enable-logging=stderr",
                "--user-data-dir=" + folder.resolve("profile"),
                "--virtual-time-budget=5000",
                "--dump-dom",
                folder.resolve("report.html").toUri() + "#" + view)
            .redirectError(log.toFile())
            .start();
    String dom = new String(browser.getInputStream().readAllBytes(), UTF_8);
    assertEquals(0, browser.waitFor());
    assertFalse(Files.readString(log).contains("CONSOLE"), Files.readString(log));
    assertFalse(dom.contains("<title>taken"));
    String main = dom.substring(dom.indexOf("<main"), dom.indexOf("</main>"));
    String withoutAttributes = main.replaceAll("(<\\w+)( [\\w-]+=\"[^\"]*\")+", "$1");
    assertFalse(withoutAttributes.contains("<img") || withoutAttributes.contains("<script"));
    return withoutAttributes
        .replaceAll("<[^>]*>", "")
        .replace("&lt;", "<")
        .replace("&gt;", ">")
        .replace("&amp;", "&");
  }
}
