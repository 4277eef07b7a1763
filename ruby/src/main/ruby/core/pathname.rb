# frozen_string_literal: true

class Pathname
  VERSION = "0.4.0"
  SEPARATOR_PAT = %r{/}

  def self.pwd = new(Dir.pwd)
  singleton_class.alias_method :getwd, :pwd

  def self.glob(*arguments, **options, &block)
    found = Dir.glob(*arguments, **options).map { |name| new(name) }
    return found unless block

    found.each(&block)
    nil
  end

  def initialize(path)
    path = path.to_path if !(String === path) && path.respond_to?(:to_path)
    text = String.try_convert(path)
    raise TypeError, "Pathname.new requires a String, #to_path or #to_str" unless text
    raise ArgumentError, "pathname contains null byte" if text.b.include?("\0")

    @path = text.dup
  end

  def freeze
    @path.freeze
    super
  end

  def to_s = @path.dup
  alias to_path to_s

  def inspect = "#<Pathname:#{@path}>"
  def hash = @path.hash
  def ==(other) = Pathname === other && other.path == @path
  alias === ==
  alias eql? ==

  # A folder sorts just before what is in it.
  def <=>(other)
    @path.b.tr("/", "\0") <=> other.path.b.tr("/", "\0") if Pathname === other
  end

  def sub(*arguments, &block)
    return self.class.new(@path.sub(*arguments)) unless block

    replaced = @path.sub(*arguments) do |matched|
      block.binding.eval("proc { $~ = _1 }").call($~) if block.source_location
      yield matched
    end
    self.class.new(replaced)
  end

  def sub_ext(extension) = self.class.new(@path.delete_suffix(File.extname(@path)) + extension)

  def absolute? = @path.start_with?("/")
  def relative? = !absolute?
  def root? = absolute? && names.empty?

  def mountpoint?
    own, outer = lstat, parent.lstat
    own.dev != outer.dev || own.ino == outer.ino
  rescue Errno::ENOENT
    false
  end

  def each_filename(&)
    return to_enum(:each_filename) unless block_given?

    names.each(&)
    nil
  end

  def ascend
    return to_enum(:ascend) unless block_given?

    yield self
    rest = @path
    until (rest = split_last(rest).first).empty?
      yield self.class.new(without_trailing_slashes(rest))
    end
  end

  def descend(&)
    return to_enum(:descend) unless block_given?

    ascend.reverse_each(&)
    nil
  end

  def +(other)
    other = Pathname.new(other) unless Pathname === other
    Pathname.new(other.absolute? ? other.path : append(other.path))
  end
  alias / +

  def parent = self + ".."

  def join(*parts)
    return self if parts.empty?

    tail = Pathname.new(parts.pop)
    tail = Pathname.new(parts.pop) + tail until parts.empty? || tail.absolute?
    self + tail
  end

  def cleanpath(consider_symlink = false)
    kept = []
    names.each do |name|
      next if name == "." || (name == ".." && absolute? && kept.empty?)

      name == ".." && !consider_symlink && kept.last && kept.last != ".." ? kept.pop : kept << name
    end
    cleaned = (absolute? ? "/" : "") + kept.join("/")
    if consider_symlink && kept.last && kept.last != ".."
      cleaned += names.last == "." ? "/." : @path.end_with?("/") ? "/" : ""
    end
    self.class.new(cleaned.empty? ? "." : cleaned)
  end

  def relative_path_from(base)
    base = (Pathname === base ? base : Pathname.new(base)).cleanpath
    target = cleanpath
    if base.absolute? != target.absolute?
      raise ArgumentError, "different prefix: #{(absolute? ? "/" : "").inspect} and #{base.to_s.inspect}"
    end

    up, down = [base, target].map { |path| path.each_filename.to_a - ["."] }
    [up, down].each(&:shift) while up.first && up.first == down.first
    raise ArgumentError, "base_directory has ..: #{base.to_s.inspect}" if up.include?("..")

    steps = [".."] * up.size + down
    Pathname.new(steps.empty? ? "." : steps.join("/"))
  end

  def children(with_directory = true)
    Dir.children(@path).map { |name| self.class.new(with_directory && @path != "." ? File.join(@path, name) : name) }
  end

  def each_child(with_directory = true, &) = children(with_directory).each(&)
  def entries = Dir.entries(@path).map { |name| self.class.new(name) }

  def each_entry(&)
    return to_enum(:each_entry) unless block_given?

    entries.each(&)
    nil
  end

  def glob(pattern, flags = 0, &block)
    found = Dir.glob(pattern, flags, base: @path).map { |name| self + name }
    return found unless block

    found.each(&block)
    nil
  end

  def mkpath(mode: nil)
    descend do |folder|
      next if folder.directory?

      begin
        mode ? folder.mkdir(mode) : folder.mkdir
        folder.chmod(mode) if mode
      rescue SystemCallError
        raise unless folder.directory?
      end
    end
    self
  end

  def mkdir(...) = Dir.mkdir(@path, ...)
  def rmdir = Dir.rmdir(@path)
  def opendir(&) = Dir.open(@path, &)
  def empty? = directory? ? Dir.empty?(@path) : File.empty?(@path)
  def unlink = directory? && !symlink? ? rmdir : File.unlink(@path)
  alias delete unlink

  def each_line(...) = File.foreach(@path, ...)
  def make_link(old) = File.link(old, @path)
  def make_symlink(old) = File.symlink(old, @path)
  def fnmatch(pattern, *flags) = File.fnmatch(pattern, @path, *flags)
  def fnmatch?(...) = fnmatch(...)
  def split = File.split(@path).map { |part| self.class.new(part) }

  %i[
    open read binread readlines write binwrite sysopen rename truncate stat lstat ftype extname size
    atime birthtime ctime mtime blockdev? chardev? directory? executable? executable_real? exist?
    file? grpowned? owned? pipe? readable? readable_real? setgid? setuid? size? socket? sticky?
    symlink? world_readable? world_writable? writable? writable_real? zero?
  ].each do |name|
    define_method(name) { |*arguments, **options, &block| File.__send__(name, @path, *arguments, **options, &block) }
  end

  %i[chmod lchmod chown lchown utime lutime].each do |name|
    define_method(name) { |*arguments| File.__send__(name, *arguments, @path) }
  end

  %i[basename dirname expand_path readlink realpath realdirpath].each do |name|
    define_method(name) { |*arguments| self.class.new(File.__send__(name, @path, *arguments)) }
  end

  protected

  attr_reader :path

  private

  def names = @path.b.scan(%r{[^/]+}).each { |name| name.force_encoding(@path.encoding) }

  def without_trailing_slashes(text) = text.b.sub(%r{(?<=.)/+\z}m, "").force_encoding(text.encoding)

  # What comes before the last name, and that name. Both are empty if there is no name.
  def split_last(text)
    found = %r{([^/]+)/*\z}.match(text.b)
    found ? [text.byteslice(0, found.begin(0)), text.byteslice(found.begin(1), found[1].size)] : ["", ""]
  end

  # Each leading ".." of the tail takes a name off this path. The rest of both keeps its spelling.
  def append(tail)
    head = @path
    loop do
      tail = tail.byteslice(tail.b[%r{\A(\.(/+|\z))*}].size..)
      before, name = split_last(head)
      climb = tail.b[%r{\A\.\.(/+|\z)}]
      if name.empty?
        break unless climb && absolute?
      elsif name == "."
        next head = before
      elsif name == ".." || !climb
        head = before + name
        break
      else
        head = before
      end
      tail = tail.byteslice(climb.size..)
    end
    return head.empty? ? "." : head if tail.empty?

    head.empty? ? tail : File.join(head, tail)
  end
end
