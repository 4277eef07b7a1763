# frozen_string_literal: true

require "fileutils"

class Dir
  # Makes names for temporary files. Tempfile and gems use it.
  module Tmpname
    UNUSABLE_CHARS = "^,-.0-9A-Z_a-z~"

    module_function

    def tmpdir = Dir.tmpdir

    # Yields fresh paths until the block does not raise Errno::EEXIST, and returns the last.
    def create(basename, tmpdir = nil, max_try: nil, **options)
      folder = tmpdir ? File.path(tmpdir) : tmpdir()
      raise ArgumentError, "empty parent path" if folder.empty?

      prefix, suffix = basename
      prefix, suffix = { prefix:, suffix: suffix || "" }.map do |role, part|
        (String.try_convert(part) or raise ArgumentError, "unexpected #{role}: #{part.inspect}").delete(UNUSABLE_CHARS)
      end
      1.step(max_try) do |attempt|
        retries = attempt - 1 if attempt > 1
        stamp = [Time.now.strftime("%Y%m%d"), $$, (Random.urandom(4).unpack1("L") % 36**6).to_s(36), *retries].join("-")
        path = File.join(folder, "#{prefix}#{stamp}#{suffix}")
        yield path, retries, options, tmpdir
        return path
      rescue Errno::EEXIST
        next
      end
      raise "cannot generate temporary name using '#{basename}' under '#{folder}'"
    end
  end

  def self.tmpdir
    candidates = { **%w[TMPDIR TMP TEMP].to_h { |name| [name, ENV[name]] }, "/tmp" => "/tmp", "." => "." }
    candidates.each do |name, folder|
      next if folder.nil? || folder.empty? || !File.exist?(folder = File.expand_path(folder))

      status = File.stat(folder)
      fault =
        if !status.directory? then "not a directory"
        elsif !File.writable?(folder) then "not writable"
        elsif status.world_writable? && !status.sticky? then "world-writable"
        end
      return folder unless fault

      warn "#{name} is #{fault}: #{folder}"
    end
    raise ArgumentError, "could not find a temporary directory"
  end

  def self.mktmpdir(prefix_suffix = nil, parent = nil, **options)
    path = Tmpname.create(prefix_suffix || "d", parent, **options) { |candidate| mkdir(candidate, 0o700) }
    return path unless block_given?

    begin
      yield path.dup
    ensure
      # Others could swap what is about to be removed for a link.
      status = File.stat(File.dirname(path)) unless parent
      if status&.world_writable? && !status.sticky?
        raise ArgumentError, "parent directory is world writable but not sticky: #{File.dirname(path)}"
      end

      FileUtils.remove_entry(path)
    end
  end
end
