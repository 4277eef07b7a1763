package balas.ruby.stdlib;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import balas.ruby.boot.Program;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each adapter, on a mock of its gem that has only what the adapter touches. */
class AdaptersTest {
  private static final String ASKS_THE_ENGINE =
      "p [RUBY_ENGINE, ::RUBY_ENGINE, RUBY_ENGINE_VERSION == ::RUBY_ENGINE_VERSION]";

  @TempDir Path home;

  @Test
  void onlyTheListedFilesTakeTheEngineForCRuby() throws IOException, InterruptedException {
    mock("concurrent/utility/engine.rb", ASKS_THE_ENGINE);
    mock("my_concurrent/utility/engine.rb", ASKS_THE_ENGINE);
    assertEquals(
        """
        ["ruby", "balas", true]
        ["balas", "balas", true]
        """,
        run("require 'concurrent/utility/engine'; require 'my_concurrent/utility/engine'"));
  }

  @Test
  void anAdaptedFileKeepsItsPlacesAndText() throws IOException, InterruptedException {
    mock("puma/detect.rb", "# é\n$found = [RUBY_ENGINE, '보석', __LINE__]");
    assertEquals(
        "true\n", run("require 'puma/detect'; p $found == ['ruby', \"\\u{bcf4 c11d}\", 2]"));
  }

  @Test
  void railsTestsRunOneByOneIfTheyWouldForkOrShareATransaction()
      throws IOException, InterruptedException {
    mock(
        "active_support/testing/parallelize_executor.rb",
        """
        module ActiveSupport
          class TestCase; end
          module Testing
            ParallelizeExecutor = Struct.new(:parallelize_with, :tests_count, :workers) do
              def start = puts("#{should_parallelize?}: #{execution_info}")
              private
              def many_workers? = workers > 1
              def should_parallelize? = many_workers? && tests_count > 50
              def execution_info = "as usual"
            end
          end
        end
        """);
    String start =
        "require 'active_support/testing/parallelize_executor';"
            + "ActiveSupport::Testing::ParallelizeExecutor.new(%s).start";
    String many = run(start.formatted(":processes, 51, 2"));
    assertTrue(many.startsWith("false: Running 51 tests in a single process, since Balas"), many);
    assertEquals("false: as usual\n", run(start.formatted(":processes, 50, 2")));
    assertEquals("false: as usual\n", run(start.formatted(":processes, 51, 1")));

    String threads = start.formatted(":threads, 51, 2");
    String withDatabase =
        "module ActiveSupport; class TestCase; def self.use_transactional_tests = %s; end; end;";
    assertEquals("true: as usual\n", run(threads));
    assertEquals("true: as usual\n", run(withDatabase.formatted(false) + threads));
    String sharing = run(withDatabase.formatted(true) + threads);
    assertTrue(
        sharing.startsWith("false: Running 51 tests in a single process, since threads"), sharing);
  }

  @Test
  void pumaSaysWhatToDoInPlaceOfWorkers() throws IOException, InterruptedException {
    mock(
        "puma/launcher.rb",
        """
        module Puma
          class Launcher
            def initialize(what) = unsupported("#{what} not supported")
            private def unsupported(message) = puts(message)
          end
        end
        """);
    String launch = "require 'puma/launcher'; Puma::Launcher.new('%s')";
    String workers = run(launch.formatted("worker mode"));
    assertTrue(workers.startsWith("worker mode not supported: Balas has no fork."), workers);
    assertEquals("all else not supported\n", run(launch.formatted("all else")));
  }

  @Test
  void anErrorKeepsItsBindingsForTheConsole() throws IOException, InterruptedException {
    mock("skiptrace.rb", "");
    assertEquals(
        "[42, 7]\n",
        run(
            """
            require "skiptrace"
            def fail_with(secret) = raise("no")
            def look(own) = Skiptrace.current_bindings.find { it.local_variable_defined?(:own) }
            error = (fail_with(42) rescue $!)
            p [error.bindings.first.local_variable_get(:secret), look(7).local_variable_get(:own)]
            """));
  }

  @Test
  void bundlerTakesSourceGemsAndThePlatformRuby() throws InterruptedException {
    assertEquals(
        "[true, true, false]\n",
        run(
            """
            require "rubygems"
            require "bundler"
            wanted = ->(platform) { Bundler::Dependency.new("a", "1", "platforms" => [platform]) }
            p [wanted[:ruby].default_force_ruby_platform, wanted[:ruby].current_platform?, wanted[:mri].current_platform?]
            """));
  }

  @Test
  void bundleExecLoadsAScriptForBalas() throws IOException, InterruptedException {
    mock("ours", "#!/usr/bin/env balas\n");
    mock("other", "#!/bin/sh\n");
    assertEquals(
        "[true, false]\n",
        run(
            """
            %w[rubygems bundler bundler/cli bundler/cli/exec].each { require it }
            p %w[ours other].map { Bundler::CLI::Exec.allocate.send(:ruby_shebang?, "#{Dir.home}/lib/#{it}") }
            """));
  }

  @Test
  void rubyGemsLeavesWarnAlone() throws InterruptedException {
    assertEquals("true\n", run("own = method(:warn); require 'rubygems'; p method(:warn) == own"));
  }

  private void mock(String name, String text) throws IOException {
    Path file = home.resolve("lib").resolve(name);
    Files.createDirectories(file.getParent());
    Files.writeString(file, text);
  }

  private String run(String script) throws InterruptedException {
    return AtHome.run(home, new Program(), "$: << \"#{Dir.home}/lib\"; " + script);
  }
}
