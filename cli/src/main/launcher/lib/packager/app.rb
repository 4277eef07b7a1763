# frozen_string_literal: true

require "tmpdir"

module Packager
  class Error < StandardError; end

  # A main script, the folder that it belongs to, and the -I and -r options that it needs.
  class App
    attr_reader :name, :script, :root, :load_path, :libraries

    def initialize(script, load_path:, libraries:)
      raise Error, "it is not a file" unless File.file?(script)

      @name = File.basename(script, ".rb")
      @script = File.realpath(script)
      @load_path = load_path.map { File.realpath(it) }.uniq
      @libraries = libraries
      @root = find_root
    end

    # Whether the folder holds much else, which must not be shipped by accident.
    def alone? = ["/", "/tmp", Dir.tmpdir, ENV["HOME"]].compact.any? { File.identical?(it, root) }

    def holds?(path) = !alone? && "#{path}/".start_with?("#{root}/")

    def outside_folders = load_path.reject { holds?(it) }

    def gemfile = alone? ? nil : [File.join(root, "Gemfile")].find { File.file?(it) }

    def sources
      folders = alone? ? outside_folders : [root, *outside_folders]
      [script] | folders.flat_map { App.files(it) }.grep(/\.rb\z/)
    end

    # Leaves out what is hidden, packages, gems that Bundler installed, and links that go in a circle.
    def self.files(folder, above = [])
      real = File.realpath(folder)
      return [] if above.include?(real) || Package.at?(folder) || folder.end_with?("/vendor/bundle")

      Dir.children(folder).grep_v(/\A\./).sort.flat_map do |child|
        path = File.join(folder, child)
        File.directory?(path) ? files(path, [*above, real]) : [path].select { File.file?(it) }
      end
    end

    private

    def find_root
      folder = File.dirname(script)
      parent = File.dirname(folder)
      commands = %w[bin exe].include?(File.basename(folder))
      commands && Dir.glob("{Gemfile,lib/*.rb}", base: parent).any? ? parent : folder
    end
  end
end
