# frozen_string_literal: true

# ARGF reads the files that ARGV names as one stream, or else standard input.
argf_class = Primitive.argf_class
argf_class.class_eval do
  include Enumerable

  def initialize(*argv)
    @__argv = argv
    @__lineno = 0
    @__advance = true
  end

  def argv = @__argv
  def to_s = +"ARGF"
  alias inspect to_s

  def file
    next_file
    @__file
  end

  def filename
    next_file
    @__filename
  end
  alias path filename

  def to_io = file.to_io
  def fileno = current("no stream").fileno
  alias to_i fileno

  def lineno = @__lineno

  def lineno=(number)
    @__lineno = Primitive.to_long(number)
    Primitive.set_line_number(@__lineno)
  end

  def pos = current("no stream to tell").pos
  alias tell pos

  def pos=(position)
    current("no stream to set position").pos = position
  end

  def seek(*arguments) = current("no stream to seek").seek(*arguments)

  def rewind
    input = current("no stream to rewind")
    @__lineno -= input.lineno if IO === input
    input.rewind
  end

  def eof?
    raise IOError unless next_file

    @__file.eof?
  end
  alias eof eof?

  def closed? = file.closed?

  def skip
    finish_file if @__file && !@__advance && !@__standard
    self
  end

  def close
    next_file
    finish_file
    @__lineno = 0 if @__argv.empty?
    self
  end

  def binmode
    @__binmode = true
    @__file.binmode if @__file && !@__advance
    self
  end

  def binmode? = !!@__binmode
  def external_encoding = @__file&.external_encoding || Encoding.default_external
  def internal_encoding = @__file ? @__file.internal_encoding : Encoding.default_external

  def set_encoding(*names, **options)
    input = current("no stream to set encoding")
    input.set_encoding(*names, **options)
    @__encodings = [input.external_encoding, input.internal_encoding]
    @__conversion = options
    self
  end

  def inplace_mode = @__suffix&.dup

  def inplace_mode=(suffix)
    @__suffix = suffix ? -File.path(suffix) : nil
  end

  def to_write_io = @__output || raise(IOError, "not opened for writing")
  def write(*values) = to_write_io.write(*values)

  def <<(value)
    write(value)
    self
  end

  def getc = from_any_file(&:getc)
  def getbyte = from_any_file(&:getbyte)
  def readchar = getc || raise(EOFError, "end of file reached")
  def readbyte = getbyte || raise(EOFError, "end of file reached")

  def readlines(*arguments, **options)
    require_progress(arguments, :readlines)
    lines = []
    while (line = next_line(*arguments, **options))
      lines << line
    end
    lines
  end
  alias to_a readlines

  def each_line(*arguments, **options)
    return Primitive.enumerator(self, :each_line, *arguments, **options) unless block_given?

    require_progress(arguments, :each_line)
    while (line = next_line(*arguments, **options))
      yield line
    end
    self
  end
  alias each each_line

  def each_byte
    return Primitive.enumerator(self, :each_byte) unless block_given?

    while (byte = getbyte)
      yield byte
    end
    self
  end

  def each_char
    return Primitive.enumerator(self, :each_char) unless block_given?

    while (character = getc)
      yield character
    end
    self
  end

  def each_codepoint
    return Primitive.enumerator(self, :each_codepoint) unless block_given?

    each_char { |character| yield character.ord }
  end

  def read(length = nil, buffer = nil)
    length &&= Primitive.to_long(length)
    result = buffer && Primitive.to_str(buffer).clear
    while next_file
      part = @__file.read(length)
      result = result ? result << part : part if part
      break if length && part && (length -= part.bytesize).zero?

      finish_file
      break if @__standard
    end
    result
  end

  def readpartial(length, buffer = nil)
    read_part(buffer, true) { |input| input.readpartial(length, buffer) }
  end

  def read_nonblock(length, buffer = nil, exception: true)
    raise ArgumentError, "expected true or false as exception: #{exception.inspect}" unless [true, false].include?(exception)

    read_part(buffer, exception) { |input| input.read_nonblock(length, buffer, exception:) }
  end

  private

  def initialize_copy(other)
    @__argv = other.argv.dup
  end

  def current(complaint) = next_file ? @__file : raise(ArgumentError, complaint)

  def require_progress(arguments, name)
    raise ArgumentError, "invalid limit: 0 for #{name}" if arguments.last == 0
  end

  def next_line(*arguments, **options)
    line = from_any_file { |input| input.gets(*arguments, **options) }
    Primitive.set_line_number(@__lineno += 1) if line
    line
  end

  def from_any_file
    while next_file
      result = yield @__file
      return result if result || @__standard

      finish_file
    end
  end

  # The end of any file but the last reads as an empty string.
  def read_part(buffer, exception)
    Primitive.to_str(buffer).clear if buffer
    if next_file
      begin
        part = yield @__file
        return part if part
      rescue EOFError
        raise if @__standard
      end
      finish_file
      return buffer || +"" unless @__argv.empty?
    end
    raise EOFError, "end of file reached" if exception
  end

  # Returns whether there is anything to read from.
  def next_file
    if @__argv.empty? && (@__standard || !@__file)
      warn "Can't do inplace edit for stdio", uplevel: 0 if @__suffix && !@__standard
      @__standard = true
      @__file = $stdin
      @__filename = +"-"
      @__file.binmode if @__binmode
    elsif @__advance || @__standard
      return false if @__argv.empty?

      return open_file(File.path(@__argv.shift)) || next_file
    end
    true
  end

  def open_file(name)
    @__standard = false
    @__filename = name
    @__file = name == "-" ? $stdin : File.open(name)
    @__advance = false
    if @__suffix && name == "-"
      warn "Can't do inplace edit for stdio; skipping", uplevel: 0
    elsif @__suffix
      return unless edit_in_place(name)
    end
    @__file.binmode if @__binmode
    @__file.set_encoding(*@__encodings, **@__conversion) if @__encodings
    @__file
  end

  # The old file stays open for reading, and a new one under its name becomes $stdout.
  def edit_in_place(name)
    mode = @__file.stat.mode
    return unless set_aside(name)

    @__stdout = $stdout
    $stdout = @__output = File.open(name, "w", binmode: @__binmode)
    @__output.chmod(mode)
  end

  def set_aside(name)
    @__suffix.empty? ? File.delete(name) : File.rename(name, name + @__suffix)
  rescue SystemCallError => error
    deed = @__suffix.empty? ? "remove #{name}" : "rename #{name} to #{name}#{@__suffix}"
    warn "Can't #{deed}: #{error.class.new.message}, skipping file", uplevel: 0
    finish_file
    nil
  end

  def finish_file
    @__file.close unless @__file.equal?($stdin)
    @__advance = true
    return unless @__output

    $stdout = @__stdout
    @__output.close
    @__output = nil
  end
end

argf = argf_class.new
argf.instance_exec { @__argv = $* }
Primitive.argf_publish(argf)
