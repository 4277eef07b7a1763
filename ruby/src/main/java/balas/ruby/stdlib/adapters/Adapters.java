package balas.ruby.stdlib.adapters;

import java.nio.charset.StandardCharsets;

/**
 * Some gems ask for the engine's name to learn what it can do, and take one that they do not know
 * to have no C extensions and no global lock. These give them the true answer as their files load.
 */
public final class Adapters {
  /** In these files the engine's name is "ruby". */
  private static final String[] AS_CRUBY = {
    "/concurrent/utility/engine.rb",
    "/ext/ffi_c/extconf.rb",
    "/lib/ffi.rb",
    "/ext/fiddle/extconf.rb",
    "/lib/fiddle.rb",
    "/ext/prism/extconf.rb",
    "/lib/prism.rb",
    "/active_record/connection_adapters/abstract/connection_pool.rb",
    "/active_support/descendants_tracker.rb",
    "/msgpack/factory.rb",
    "/puma/detect.rb"
  };

  /** In each of these files one text stands for another. */
  private static final String[][] REPLACEMENTS = {
    // So that its lines come before did_you_mean's, whichever of the two loads first.
    {"/error_highlight/core_ext.rb", "NameError.prepend(", "NameError.include("},
    {
      "/power_assert/enable_tracepoint_events.rb", "RubyVM::InstructionSequence.compile_option", "_"
    },
    {
      "/power_assert/parser.rb",
      "require 'ripper'",
      "require 'ripper'; require 'balas/adapters/power_assert'"
    },
    // Like these engines, Balas has warn skip the frames of RubyGems' require.
    {"/rubygems.rb", "if RUBY_ENGINE == \"truffleruby\" ||", "if true ||"}
  };

  /** Each of these files is followed by a line of ours. */
  private static final String[][] ADDITIONS = {
    {
      "/bundler/force_platform.rb",
      "Bundler::ForcePlatform.prepend(Module.new { def default_force_ruby_platform ="
          + " !Gem::Balas::WITH_PROGRAMS.include?(name) })"
    },
    {"/bundler/environment_preserver.rb", "Gem::Balas::Commands.expose"},
    {
      "/bundler/cli/exec.rb",
      "Bundler::CLI::Exec.prepend(Module.new { private def ruby_shebang?(file) ="
          + " File.binread(file, 21) == \"#!/usr/bin/env balas\\n\" || super })"
    },
    {"/bundler/current_ruby.rb", "Bundler::CurrentRuby.prepend(Module.new { def ruby? = true })"}
  };

  /** Each of these files is followed by a Ruby file of {@code stdlib/balas/adapters}. */
  private static final String[][] SEQUELS = {
    {"/active_support/testing/parallelize_executor.rb", "parallel_tests"},
    {"/action_dispatch/middleware/exception_wrapper.rb", "error_pages"},
    {"/action_view/template.rb", "template_spots"},
    {"/error_highlight/base.rb", "error_highlight"},
    {"/lib/skiptrace.rb", "skiptrace"},
    {"/puma/launcher.rb", "puma"}
  };

  private Adapters() {}

  public static byte[] adapt(String path, byte[] text) {
    for (String file : AS_CRUBY) {
      if (path.endsWith(file)) {
        // As long as the name, so that columns stay.
        return bytesOf(textOf(text).replaceAll("(?<![\\w:])RUBY_ENGINE\\b", "(\"ruby\"   )"));
      }
    }
    for (String[] replacement : REPLACEMENTS) {
      if (path.endsWith(replacement[0])) {
        return bytesOf(textOf(text).replace(replacement[1], replacement[2]));
      }
    }
    for (String[] addition : ADDITIONS) {
      if (path.endsWith(addition[0])) {
        return bytesOf(String.join("\n", textOf(text), addition[1]));
      }
    }
    for (String[] sequel : SEQUELS) {
      if (path.endsWith(sequel[0])) {
        return bytesOf(textOf(text) + "\nrequire \"balas/adapters/" + sequel[1] + "\"");
      }
    }
    return text;
  }

  private static String textOf(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1);
  }

  private static byte[] bytesOf(String text) {
    return text.getBytes(StandardCharsets.ISO_8859_1);
  }
}
