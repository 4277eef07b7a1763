# frozen_string_literal: true

require_relative "git_ignore"

module Packager
  # An --include or an --exclude.
  Choice = Data.define(:option, :text, :pattern) do
    def initialize(option:, text:) = super(option:, text:, pattern: Pattern.new(text))

    def includes? = option == "--include"

    def to_s = "#{option}=#{text}"
  end

  # Which of a folder's files go into the package, and why the others do not. Paths are relative to the folder.
  class Selection
    SECRET = /\.key\z|\Amaster\.key|\A\.env|\.env\z/i
    LOG = /\.log([.-]\d.*|\.gz|\.old)?\z/i

    # The verdict on what an --include has asked for. A string is the reason to leave something out.
    ASKED = :asked

    attr_reader :folder, :files, :left_out, :used_choices

    # Why the file is shipped only if it is asked for by name.
    def self.danger(path)
      name = File.basename(path).b
      return "a secret" if SECRET.match?(name)

      "a log" if LOG.match?(name) || (path.start_with?("log/", "logs/") && !name.end_with?(".rb"))
    end

    def initialize(folder, choices = [])
      @folder = folder
      @choices = choices
      @files = []
      @left_out = {}
      @used_choices = Set.new
      walk("", nil, GitIgnore.above(folder), [])
    end

    # For what the package cannot do without.
    def insist_on(path)
      @files = (files | [path]).sort
      left_out.delete(path)
    end

    private

    def full(path) = File.join(folder, path)

    # The folders above are kept to notice a link that goes in a circle.
    def walk(prefix, inherited, ignore, above)
      real = File.realpath(full(prefix))
      return if above.include?(real)

      ignore = ignore.read(full(prefix))
      Dir.children(real).sort.map { prefix + it }.each do |path|
        if File.file?(full(path))
          verdict = judge_file(path, inherited, ignore)
          verdict.is_a?(String) ? left_out[path] = verdict : files << path
        elsif Package.at?(full(path))
          left_out["#{path}/"] = "a package"
        elsif File.directory?(full(path))
          verdict = judge(path, inherited, ignore, folder: true)
          closed = verdict.is_a?(String) && @choices.none? { it.pattern.leads_into?(path) }
          closed ? left_out["#{path}/"] = verdict : walk("#{path}/", verdict, ignore, [*above, real])
        end
      end
    end

    def judge_file(path, inherited, ignore)
      verdict = judge(path, inherited, ignore, folder: false)
      return verdict if @choices.any? { it.includes? && it.pattern.spells?(path) }

      Selection.danger(path) || Selection.danger(File.realpath(full(path))) || verdict
    end

    def judge(path, inherited, ignore, folder:)
      matching = @choices.select { it.pattern.match?(path, folder:) }
      used_choices.merge(matching)
      return matching.last.includes? ? ASKED : matching.last.to_s if matching.any?
      return inherited if inherited
      return "hidden" if File.basename(path).start_with?(".")
      return "installed gems" if "/#{path}".end_with?("/vendor/bundle")

      "in .gitignore" if ignore.ignores?(full(path), folder:)
    end
  end

  # A gem needs what its repository ignores, such as a built extension, and may need a file that is named like a key.
  class GemSelection < Selection
    UNWANTED = /\A\.|\Amaster\.key\z|\.log\z|\Agem_make\.out\z/

    private

    def judge(path, *, **) = ("unwanted" if UNWANTED.match?(File.basename(path).b) || path == "vendor/bundle")

    def judge_file(path, *) = judge(path)
  end
end
