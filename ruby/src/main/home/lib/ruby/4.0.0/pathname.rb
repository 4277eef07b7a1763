# frozen_string_literal: true

# The methods that need other libraries. The rest of Pathname is part of core.
class Pathname
  def self.mktmpdir
    require "tmpdir"
    block_given? ? Dir.mktmpdir { |folder| yield new(folder) } : new(Dir.mktmpdir)
  end

  def find(ignore_error: true)
    return to_enum(:find, ignore_error:) unless block_given?

    require "find"
    Find.find(@path, ignore_error:) { |found| yield self.class.new(@path == "." ? found.delete_prefix("./") : found) }
  end

  def rmtree(**)
    require "fileutils"
    FileUtils.rm_rf(@path, **)
    self
  end
end
