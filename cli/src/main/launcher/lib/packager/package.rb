# frozen_string_literal: true

require "fileutils"
require "open3"
require "rbconfig"
require "rubygems"
require "shellwords"
require_relative "selection"

module Packager
  # A folder with the app's command in bin/, and in balas/ an installation with a JVM of its own. The app
  # and its gems lie in that installation's home folder, whose files are found ready parsed.
  class Package
    INSTALLATION = File.expand_path("../..", __dir__)
    SETUP = "balas/lib/home/setup.rb"
    GEMS = Gem.default_dir.delete_prefix("#{RbConfig::TOPDIR}/")

    def self.at?(folder) = File.file?(File.join(folder, SETUP))

    def initialize(folder, app:, gems:, jdk:, training:)
      @folder = File.expand_path(folder)
      @app = app
      @gems = gems
      @jdk = jdk
      @training = training
      @lib = "#{@folder}/balas/lib"
      @home = "#{@lib}/home"
      # Where each folder that is copied goes, below the home folder.
      @places = { app.root => "app", Gem.default_dir => GEMS }
    end

    def build
      check
      clear
      copy_balas
      copy_app
      @gems.specs.each { copy_gem(it) }
      File.write("#{@folder}/#{SETUP}", setup)
      link_jvm
      parse
      discarding_new_logs { make_cache }
      File.write(command, launcher, perm: 0o755)
    end

    private

    def command = "#{@folder}/bin/#{@app.name}"

    def jars = Dir.glob("*.jar", base: @lib).map { "#{@lib}/#{it}" }

    def placed(path)
      from = @places.keys.select { "#{path}/".start_with?(File.join(it, "")) }.max_by(&:size)
      from && File.join(@places[from], path.delete_prefix(from)).chomp("/")
    end

    def check
      raise Error, "#{@jdk} has no jlink: a whole JDK is needed" unless File.executable?("#{@jdk}/bin/jlink")
      raise Error, "Java cannot run from a folder that has a colon in its path" if @folder.include?(":")
      if File.exist?(@folder) && !Dir.empty?(@folder) && !Package.at?(@folder)
        raise Error, "#{@folder} is neither an empty folder nor an earlier package"
      elsif File.exist?(@folder) && @app.script.start_with?("#{File.realpath(@folder)}/")
        raise Error, "it lies in the package that would be replaced"
      end

      run(RbConfig.ruby, "-c", "--", @app.script)
    end

    # The setup file comes first, as it marks the folder as a package, be it an unfinished one.
    def clear
      FileUtils.rm_rf([command, *earlier_commands, "#{@folder}/balas"])
      FileUtils.mkdir_p(["#{@folder}/bin", @home])
      FileUtils.touch("#{@folder}/#{SETUP}")
    end

    # Whatever else the user has put in that folder stays.
    def earlier_commands
      Dir.glob("bin/*", base: @folder).map { "#{@folder}/#{it}" }
        .select { File.file?(it) && File.binread(it, 1024)&.include?("$balas_folder/#{SETUP}") }
    end

    def copy_balas
      parts = Dir.glob("{LICENSE,NOTICE.md,licenses/*,bin/balas,lib/*,lib/training/*,lib/home/**/*}", base: INSTALLATION)
      parts.each { copy("#{INSTALLATION}/#{it}", "#{@folder}/balas/#{it}") if File.file?("#{INSTALLATION}/#{it}") }
      File.symlink("balas", "#{@folder}/balas/bin/ruby")
    end

    def copy_app
      copy(@app.script, "#{@home}/#{placed(@app.script)}")
      copy_selection(@app.own, "app") unless @app.alone?
      @app.outside.each_with_index { |selection, index| copy_selection(selection, "site/#{index}") }
      File.write("#{@home}/app/Gemfile.lock", @gems.lockfile) if @gems.lockfile
    end

    def copy_gem(spec)
      if (checkout = @gems.checkout(spec))
        copy_gem_folder(checkout, "#{GEMS}/bundler/gems/#{File.basename(checkout)}")
      elsif File.basename(File.dirname(spec.loaded_from)) == "specifications"
        copy_gem_folder(spec.full_gem_path, "#{GEMS}/gems/#{spec.full_name}") if File.directory?(spec.full_gem_path)
        copy(spec.loaded_from, "#{@home}/#{GEMS}/specifications/#{spec.full_name}.gemspec")
      end
      copy_extensions(spec) if spec.extensions.any?
    end

    def copy_extensions(spec)
      built = spec.extension_dir
      base = @gems.checkout(spec) ? "#{GEMS}/bundler/gems" : GEMS
      copy_gem_folder(built, File.join(base, "extensions", *built.split("/").last(3))) if File.directory?(built)
    end

    def copy_gem_folder(folder, place) = copy_selection(GemSelection.new(folder), place)

    def copy_selection(selection, place)
      @places[selection.folder] = place
      selection.files.each { copy(File.join(selection.folder, it), File.join(@home, place, it)) }
    end

    # Whoever runs the package may be another user.
    def copy(from, to)
      FileUtils.mkdir_p(File.dirname(to))
      IO.copy_stream(from, to)
      File.chmod(File.executable?(from) ? 0o755 : 0o644, to)
    end

    # With the gems on the load path, RubyGems need not load to find them.
    def setup
      gem_folders = @gems.specs.flat_map(&:full_require_paths).select { File.directory?(it) }
      folders = (@app.load_path + gem_folders).filter_map { placed(it) }
      lines = ["$LOAD_PATH.unshift(*#{folders.inspect}.map { File.join(__dir__, it) })"]
      lines << <<~RUBY if @app.gemfile
        ENV.delete_if { |name, _| name.start_with?("BUNDLE_") }.update(
          "GEM_HOME" => File.join(__dir__, #{GEMS.inspect}), "BUNDLE_GEMFILE" => File.join(__dir__, "app/Gemfile"),
          "BUNDLE_IGNORE_CONFIG" => "1", "BUNDLE_WITHOUT" => #{@gems.groups_left_out.inspect}
        )
      RUBY
      lines.concat(@app.libraries.map { require_line(it) }).join("\n") << "\n"
    end

    def require_line(library)
      place = library.start_with?("/", "./", "../") && placed(File.expand_path(library))
      place ? "require_relative #{place.inspect}" : "require #{library.inspect}"
    end

    # JLine names java.desktop as well, for a part that Balas does not use.
    def link_jvm
      modules = tool("jdeps", "--print-module-deps", "--ignore-missing-deps", "--multi-release=base",
                     *jars.grep_v(/jline\.jar\z/))
      tool("jlink", "--add-modules=#{modules.strip},java.logging", "--no-header-files", "--no-man-pages",
           "--output", "#{@lib}/runtime")
    end

    def tool(name, *) = run("#{@jdk}/bin/#{name}", "-J-XX:TieredStopAtLevel=1", "-J-XX:+UseSerialGC", *)

    def parse
      run("#{@jdk}/bin/java", "-cp", jars.join(":"), "balas.ruby.assembly.StoreHome", @home,
          "#{@home}/#{placed(@app.script)}")
    end

    # A run to train on may write logs and keys beside the app.
    def discarding_new_logs
      list = -> { Dir.glob("**/*", File::FNM_DOTMATCH, base: "#{@home}/app") }
      before = list.call
      yield
      FileUtils.rm_f((list.call - before).select { Selection.danger(it) }.map { "#{@home}/app/#{it}" })
    end

    # The launcher makes it at its first start.
    def make_cache
      balas = "#{@folder}/balas/bin/balas"
      return run(balas, "--disable-rubyopt", "-e", "") unless @training

      script = 'source "$0/launch.bash" && training=("${@:2}") && launch_trained "$0" "$1" --disable-rubyopt -e ""'
      run("bash", "-c", script, @lib, balas, "-r", "#{@lib}/training/before_app", "-r", "#{@folder}/#{SETUP}",
          "--", "#{@home}/#{placed(@app.script)}", *@training)
      log = Dir.glob("cache/*/training.log", base: @lib).map { File.read("#{@lib}/#{it}") }.join
      raise Error, "the run to train on failed:\n#{log.sub(/^Temporary AOTConfiguration.*/m, "")}" unless log.empty?
    end

    def launcher = <<~BASH
      #!/usr/bin/env bash
      balas_folder=$(readlink -f -- "$0")
      balas_folder=${balas_folder%/bin/*}
      source "$balas_folder/balas/lib/launch.bash" || exit
      launch "$balas_folder/balas/lib" "$balas_folder/balas/bin/balas" --disable-rubyopt -r "$balas_folder/#{SETUP}" \\
        -- "$balas_folder/balas/lib/home/"#{placed(@app.script).shellescape} "$@"
    BASH

    def run(*command)
      output, errors, status = Open3.capture3({ "RUBYOPT" => nil }, *command)
      status.success? ? output : raise(Error, "#{File.basename(command.first)} failed:\n#{output}#{errors}")
    end
  end
end
