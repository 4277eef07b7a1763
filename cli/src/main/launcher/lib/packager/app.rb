# frozen_string_literal: true

require "tmpdir"
require_relative "selection"

module Packager
  class Error < StandardError; end

  # A main script, the folder that it belongs to, and the -I and -r options that it needs.
  class App
    attr_reader :name, :script, :root, :load_path, :libraries

    # The selection from the app's folder, and one from each folder of the load path that is no part of that.
    attr_reader :own, :outside

    def initialize(script, load_path:, libraries:, choices:)
      raise Error, "it is not a file" unless File.file?(script)

      @name = File.basename(script, ".rb")
      @script = File.realpath(script)
      @load_path = load_path.map { File.realpath(it) }.uniq
      @libraries = libraries
      @root = find_root
      @choices = choices
      @own = Selection.new(root, choices) unless alone?
      @own&.insist_on(@script.delete_prefix("#{root}/"))
      @outside = @load_path.reject { takes?(it) }.map { Selection.new(it, choices) }
    end

    # Whether the folder holds much else, which must not be shipped by accident.
    def alone? = ["/", "/tmp", Dir.tmpdir, ENV["HOME"]].compact.any? { File.identical?(it, root) }

    def holds?(path) = !alone? && "#{path}/".start_with?("#{root}/")

    # Whether something below the folder is among the app's own files.
    def takes?(folder) = holds?(folder) && own.files.any? { "#{root}/#{it}".start_with?("#{folder}/") }

    def gemfile = alone? ? nil : [File.join(root, "Gemfile")].find { File.file?(it) }

    def sources
      files = selections.flat_map { |selection| selection.files.map { File.join(selection.folder, it) } }
      [script] | files.select { it.end_with?(".rb") }
    end

    def unused_choices = @choices - selections.flat_map { it.used_choices.to_a }

    private

    def selections = [*own, *outside]

    def find_root
      folder = File.dirname(script)
      parent = File.dirname(folder)
      commands = %w[bin exe].include?(File.basename(folder))
      commands && Dir.glob("{Gemfile,lib/*.rb}", base: parent).any? ? parent : folder
    end
  end
end
