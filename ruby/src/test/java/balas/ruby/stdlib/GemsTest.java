package balas.ruby.stdlib;

import static org.junit.jupiter.api.Assertions.assertEquals;

import balas.ruby.boot.Program;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What Balas does with gems that CRuby does not. */
class GemsTest {
  private static final String INSTALL =
      """
      require "fileutils"
      require "rubygems/package"
      require "rubygems/installer"
      Gem::DefaultUserInteraction.ui = Gem::SilentUI.new

      def install(name, version, files, extensions)
        Dir.chdir(Dir.home)
        FileUtils.mkdir_p("lib")
        files.each { |path, text| File.write(path, text) }
        spec = Gem::Specification.new(name, version) do |s|
          s.summary, s.authors, s.files, s.extensions = "", ["a"], files.keys, extensions
        end
        Gem::Installer.at(Gem::Package.build(spec, true)).install
      end
      """;

  private final Program program = new Program();

  @TempDir Path home;

  @Test
  void bundledGemsAndMissesLeaveRubyGemsUnloaded() throws InterruptedException {
    assertEquals(
        "[\"YQ==\", false]\n",
        run(
            """
            require "base64"
            begin require "absent"; rescue LoadError; end
            p [Base64.strict_encode64("a"), $".any?(/rubygems/)]
            """));
  }

  @Test
  void rubyGemsIsQuietWhenVerboseAndKnowsTheBundledGems() throws InterruptedException {
    assertEquals("true", run("$VERBOSE = true; Gem; print Gem::BUNDLED_GEMS::SINCE.key?('csv')"));
  }

  @Test
  void aMissFindsAnInstalledGem() throws InterruptedException {
    run(INSTALL + "install('plain', '1.0', {'lib/plain.rb' => 'print :found'}, [])");
    assertEquals("found", run("require 'plain'"));
  }

  @Test
  void anyVersionOfABuiltInGemStandsForIt() throws InterruptedException {
    run(
        INSTALL
            + "install('json', '9.0', {'extconf.rb' => '', 'lib/json.rb' => 'abort'}, ['extconf.rb'])");
    assertEquals("[1]", run("gem 'json', '9.0'; require 'json'; print [1].to_json"));
  }

  @Test
  void aNewerDefaultGemIsUsedUnlessTheLibrarysOwnIsLoaded() throws InterruptedException {
    run(INSTALL + "install('shellwords', '9.0', {'lib/shellwords.rb' => 'print :newer'}, [])");
    for (String first : List.of("", "Gem;", "gem 'shellwords';", "require 'find';")) {
      assertEquals("newer", run(first + "require 'shellwords'"));
    }
    assertEquals("newer", run("autoload :Shellwords, 'shellwords.rb'; Shellwords rescue nil"));
    assertEquals(
        "[false, true]\n",
        run(
            """
            require "#{RbConfig::CONFIG["rubylibdir"]}/shellwords"
            p [Gem && require("shellwords"), Gem.loaded_specs["shellwords"].default_gem?]
            """));
  }

  @Test
  void onlyANewerDefaultGemThatIsRequiredLoadsRubyGems() throws InterruptedException {
    run(
        INSTALL
            + """
            install("shellwords", "0.2.1.9", { "lib/shellwords.rb" => "abort" }, [])
            install("find", Gem::Specification.find_by_name("find").version, { "lib/find.rb" => "abort" }, [])
            install("tsort", "0.10.0.rc1", { "lib/tsort.rb" => "print :newer" }, [])
            """);
    assertEquals(
        "false newer",
        run(
            "require 'shellwords'; require 'find'; print $\".any?(/rubygems/), ' '; require 'tsort'"));
  }

  @Test
  void installingANewerBuiltInGemSaysWhatWillRun() throws InterruptedException {
    assertEquals(
        "WARNING:  date is built into Balas, whose 3.5.1 runs in place of 9.0\n",
        run(
            INSTALL
                + """
                Gem::DefaultUserInteraction.ui = Gem::StreamUI.new($stdin, File.open(File::NULL, "w"), $stdout)
                %w[1.0 9.0].each { install("date", it, { "lib/date.rb" => "" }, []) }
                """));
  }

  @Test
  void onlyAGemWithAProgramMatchesInAPlatformsVariant() throws InterruptedException {
    assertEquals(
        "[true, false, false]\n",
        run(
            """
            here, there = Gem::Platform.local, Gem::Platform.new("sparc-solaris")
            p [[here, "thruster"], [there, "thruster"], [here, "nokogiri"]].map { Gem::Platform.match_gem?(*it) }
            """));
  }

  @Test
  void eachFileOfADefaultGemLeadsToIt() throws InterruptedException {
    assertEquals(
        "[[], nil, true]\n",
        run(
            """
            library = RbConfig::CONFIG["rubylibdir"]
            claims = Gem::Specification.default_stubs.map(&:to_spec).flat_map do |spec|
              spec.files.map { it.delete_prefix("lib/") }.grep(/[.]rb$/).product([spec.name])
            end.select { |file, _| File.exist?("#{library}/#{file}") }
            missed = claims.reject { |file, name| Gem.find_default_spec(file)&.name == name }
            p [missed, Gem.find_default_spec("uri/absent"), claims.size > 100]
            """));
  }

  @Test
  void gemsCanBeDisabled() throws InterruptedException {
    program.gems = false;
    assertEquals(
        "[nil, nil, LoadError]\n",
        run(
            "p [defined?(Gem), defined?(gem), begin require 'csv'; rescue LoadError; $!.class end]"));
  }

  private String run(String script) throws InterruptedException {
    return AtHome.run(home, program, script);
  }
}
