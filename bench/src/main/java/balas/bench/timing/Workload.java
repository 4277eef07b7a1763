package balas.bench.timing;

import balas.bench.Project;
import java.util.List;
import java.util.stream.Stream;

/**
 * A benchmark, usually of an outside suite.
 *
 * @param arguments what its set's script takes after the suite's folder and the seconds
 */
record Workload(String name, List<String> arguments) {
  /** A set of workloads, which a script in src/main/ruby runs. */
  enum Group {
    AWFY(
        awfy("DeltaBlue", 12000),
        awfy("Richards", 10),
        awfy("Json", 20),
        awfy("CD", 100),
        awfy("Havlak", 150),
        awfy("Bounce", 300),
        awfy("List", 300),
        awfy("Mandelbrot", 500),
        awfy("NBody", 250000),
        awfy("Permute", 200),
        awfy("Queens", 200),
        awfy("Sieve", 600),
        awfy("Storage", 200),
        awfy("Towers", 120)),
    /** An expression supplies the answer where the timed block returns none. */
    COMPUTE(
        compute("binarytrees", "binarytrees/benchmark.rb", "item_check(*bottom_up_tree(10))"),
        compute("fannkuchredux", "fannkuchredux/benchmark.rb"),
        compute("fib", "fib.rb"),
        compute("matmul", "matmul.rb"),
        compute("nbody", "nbody/benchmark.rb", "energy(BODIES)"),
        compute("nqueens", "nqueens.rb", "nq_solve(8)"),
        compute("sudoku", "sudoku.rb", "nil"),
        compute("optcarrot", "optcarrot/benchmark.rb", "nes.ppu.output_pixels.pack('C*').sum")),
    LIBRARY(
        compute("erubi", "erubi/benchmark.rb", "fingerprint(result)"),
        compute("etanni", "etanni/benchmark.rb", "fingerprint(result)"),
        // Compressed bytes depend on the zlib at hand, so the best compression is read back.
        compute(
            "chunky-png",
            "chunky-png/benchmark.rb",
            "fingerprint(ChunkyPNG::Image.from_blob(image.to_blob(:best_compression)).pixels)"),
        // The library makes up a random Content-ID.
        compute(
            "mail",
            "mail/benchmark.rb",
            "fingerprint(Mail.new(raw_email).to_s.gsub(/^Content-ID.*/, ''))"),
        compute(
            "rack",
            "rack/benchmark.rb",
            "fingerprint(stack.call(env.dup).then { |s, h, b| [s, h.to_a, b.to_enum.to_a] })"),
        compute("ruby-json", "ruby-json/benchmark.rb", "fingerprint(JSONParser.new(source).parse)"),
        compute("liquid", Project.script("liquid_page.rb").toString(), "fingerprint(page)")),
    APPS(
        // Each page has a random token against forgery.
        compute(
            "rails",
            Project.script("../apps/visits.rb").toString(),
            "fingerprint(lap.join.gsub(/[\\w-]{86}/, ''))"),
        // These two fill their tables at random.
        compute("activerecord", "activerecord/benchmark.rb", "run.sum { it.comments.size }"),
        compute("sequel", "sequel/benchmark.rb", "Post[1000].body.size"),
        // The page has the present time.
        compute(
            "erubi-rails",
            "erubi-rails/benchmark.rb",
            "fingerprint(FakeDiscourseController.render(:topics_show,"
                + " assigns: fake_controller.stub_assigns).delete('0-9'))"),
        // Later releases of RuboCop freeze a list after each run, where the benchmark uses one
        // runner.
        compute(
            "rubocop",
            "rubocop/benchmark.rb",
            "fingerprint(runner.instance_eval { @inspected_files = []; @options[:stdin] })"),
        // The benchmark would hold its files to the size that one release of the gem gave them.
        compute(
            "hexapdf",
            "hexapdf/benchmark.rb",
            "FileUtils.rm(Dir['/tmp/hexapdf-result*.pdf']) && lap.last.max_oid")),
    REGEXP(
        own(
            "log-fields",
            "addresses",
            "urls",
            "ip-numbers",
            "lexer",
            "rare-word",
            "ignore-case",
            "unicode-classes",
            "back-reference",
            "union",
            "validate",
            "escape-html",
            "split",
            "routes",
            "nested")),
    CRYPTO(own("gcm-small", "gcm-large", "pbkdf2", "handshake"));

    final List<Workload> workloads;

    String script() {
      return switch (this) {
        case AWFY -> "awfy.rb";
        case COMPUTE, LIBRARY, APPS -> "compute.rb";
        case REGEXP -> "regexp.rb";
        case CRYPTO -> "crypto.rb";
      };
    }

    /** How long an engine needs to reach its peak. */
    double seconds(Contender engine) {
      return this == APPS ? (engine.onJvm ? 60 : 20) : engine.onJvm ? 20 : 3;
    }

    Group(Workload... workloads) {
      this.workloads = List.of(workloads);
    }
  }

  /** Of the project's own scripts, which need no suite. */
  private static Workload[] own(String... names) {
    return Stream.of(names).map(name -> new Workload(name, List.of(name))).toArray(Workload[]::new);
  }

  private static Workload awfy(String name, int innerSize) {
    return new Workload(name, List.of(name, Integer.toString(innerSize)));
  }

  private static Workload compute(String name, String... fileAndAnswer) {
    return new Workload(name, List.of(fileAndAnswer));
  }
}
