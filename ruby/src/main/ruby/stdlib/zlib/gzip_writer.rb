# frozen_string_literal: true

module Zlib
  class GzipWriter < GzipFile
    def self.open(path, *arguments, **options, &) = wrap(File.open(path, "wb"), *arguments, **options, &)

    def initialize(io, level = nil, strategy = nil, **options)
      attach(io, Deflate.new(level, -MAX_WBITS, nil, strategy), options)
      @__level = level || DEFAULT_COMPRESSION
      @__os_code = OS_CODE
    end

    def mtime=(time)
      check_unstarted
      @__mtime = Integer(time)
    end

    def orig_name=(name)
      check_unstarted
      @__name = Primitive.to_str(name)[/\A[^\0]*/]
    end

    def comment=(comment)
      check_unstarted
      @__comment = Primitive.to_str(comment)[/\A[^\0]*/]
    end

    def pos = check_open { @__stream.total_in }
    alias tell pos
    alias total_in pos
    def total_out = check_open { @__stream.total_out }

    def write(*objects)
      check_open
      objects.sum do |object|
        data = object.to_s
        data = data.encode(@__external) if @__internal && @__external != Encoding::BINARY
        @__crc = Zlib.crc32(data, @__crc)
        emit(@__stream.deflate(data, @__sync ? SYNC_FLUSH : NO_FLUSH))
        data.bytesize
      end
    end

    def flush(flush = SYNC_FLUSH)
      check_open
      emit(@__stream.flush(flush))
      @__io.flush if @__io.respond_to?(:flush)
      self
    end

    def <<(object)
      write(object)
      self
    end

    def print(*objects)
      write(*objects, *$\)
      nil
    end

    def printf(template, *arguments) = print(format(template, *arguments))

    def putc(character)
      write(String === character ? character[0] : (character.to_int & 0xff).chr)
      character
    end

    def puts(*objects)
      write("\n") if objects.empty?
      objects.flatten.each do |object|
        line = object.to_s
        line.end_with?("\n") ? write(line) : write(line, "\n")
      end
      nil
    end

    private

    def check_unstarted
      check_open
      raise GzipFile::Error, "header is already written" if @__started
    end

    def emit(bytes)
      bytes = header << bytes unless @__started
      @__started = true
      return if bytes.empty?

      @__io.write(bytes)
      @__io.flush if @__sync && @__io.respond_to?(:flush)
    end

    def header
      @__mtime ||= Time.now.to_i
      flags = (@__name ? 8 : 0) | (@__comment ? 16 : 0)
      speed = {BEST_COMPRESSION => 2, BEST_SPEED => 4}.fetch(@__level, 0)
      texts = [*@__name, *@__comment]
      [0x1f, 0x8b, 8, flags, @__mtime, speed, @__os_code, *texts].pack("C4VC2#{"Z*" * texts.size}")
    end

    def finish_member = emit(@__stream.finish << [@__crc, pos].pack("V2"))
  end
end
