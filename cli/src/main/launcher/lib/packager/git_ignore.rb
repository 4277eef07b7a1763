# frozen_string_literal: true

require_relative "pattern"

module Packager
  # The rules of the .gitignore files that apply in one folder. Git itself need not be installed.
  class GitIgnore
    Rule = Data.define(:base, :pattern, :ignores)

    # What the folders above it in its repository say. If they ignore it whole, they are not about its files.
    def self.above(folder)
      path = [folder]
      path.unshift(File.dirname(path.first)) until path.first == "/" || File.exist?("#{path.first}/.git")
      return new unless File.exist?("#{path.first}/.git")

      path.each_cons(2).reduce(new.read(path.first, ".git/info/exclude")) do |outer, (parent, child)|
        outer.read(parent).tap { return new if it.ignores?(child, folder: true) }
      end
    end

    def initialize(rules = []) = @rules = rules

    # These rules, and then those of a file in the folder.
    def read(folder, name = ".gitignore")
      file = File.join(folder, name)
      return self unless File.file?(file)

      lines = File.binread(file).delete_prefix("\uFEFF".b).lines(chomp: true).map { it.sub(/(?<!\\) +\z/, "") }
      GitIgnore.new(@rules + lines.grep_v(/\A(#|\z)/).map do |line|
        Rule.new(File.join(folder, "").b, Pattern.new(line.delete_prefix("!")), !line.start_with?("!"))
      end)
    end

    def ignores?(path, folder:)
      @rules.reverse_each.find { it.pattern.match?(path.b.delete_prefix(it.base), folder:) }&.ignores
    end
  end
end
