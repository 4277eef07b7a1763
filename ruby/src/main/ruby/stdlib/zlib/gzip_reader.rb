# frozen_string_literal: true

module Zlib
  # Inflated bytes wait in a buffer, and are read from an offset in it.
  class GzipReader < GzipFile
    include Enumerable

    READ_SIZE = 2048
    private_constant :READ_SIZE

    def self.open(path, **options, &) = wrap(File.open(path, "rb"), **options, &)

    def self.zcat(io, options = {}, &block)
      parts = []
      begin
        reader = new(io, **options)
        block ? reader.each(&block) : parts << reader.read
        unused = reader.unused
        reader.finish
        io.pos -= unused.bytesize if unused
      end until io.eof?
      parts.join unless block
    end

    def initialize(io, options = nil, **keywords)
      attach(io, Inflate.new(-MAX_WBITS), options || keywords)
      start_member
    end

    def lineno = check_open { @__lineno }
    def total_in = check_open { @__stream.total_in }
    def pos = check_open { @__stream.total_out - buffered }
    alias tell pos
    alias total_out pos

    def lineno=(number)
      check_open { @__lineno = Integer(number) }
    end

    def eof? = !available?(1)
    alias eof eof?

    def rewind
      check_open
      @__io.seek(-@__raw_size, IO::SEEK_CUR)
      @__stream.reset
      start_member
      0
    end

    def unused
      check_open
      return unless @__stream.finished? && buffered == 0

      check_footer
      @__rest.dup unless @__rest.empty?
    end

    def read(length = nil, buffer = nil)
      if length.nil?
        available?(Float::INFINITY)
        check_footer if buffered == 0
        data = decode(take(buffered))
      else
        length = check_length(length)
        data = take(length) if length == 0 || more?(length)
      end
      buffer&.replace(data || "")
      data && (buffer || data)
    end

    def readpartial(length, buffer = nil)
      length = check_length(length)
      raise EOFError, "end of file reached" unless length == 0 || more?(1)

      buffer ? buffer.replace(take(length)) : take(length)
    end

    def getbyte = read(1)&.getbyte(0)

    def getc
      return unless more?(4)

      decode(take(@__buffer.byteslice(@__offset, 4).force_encoding(@__external)[0].bytesize))
    end

    def gets(*arguments, chomp: false)
      separator, limit = line_arguments(*arguments)
      return decode("".b) if limit == 0

      paragraphs = separator&.empty?
      separator = paragraphs ? "\n\n" : separator&.b
      skip_newlines if paragraphs
      return unless more?(1)

      line = take(line_length(separator, limit))
      skip_newlines if paragraphs
      line = separator == "\n" ? line.chomp : line.delete_suffix(separator) if chomp && separator
      @__lineno += 1
      decode(line)
    end

    def readbyte = getbyte || raise(EOFError, "end of file reached")
    def readchar = getc || raise(EOFError, "end of file reached")
    def readline(...) = gets(...) || raise(EOFError, "end of file reached")
    def readlines(...) = each(...).to_a

    def each(*arguments, **options)
      return to_enum(:each, *arguments, **options) unless block_given?

      while (line = gets(*arguments, **options))
        yield line
      end
      self
    end
    alias each_line each

    def each_byte
      return to_enum(:each_byte) unless block_given?

      while (byte = getbyte)
        yield byte
      end
    end

    def each_char
      return to_enum(:each_char) unless block_given?

      while (character = getc)
        yield character
      end
    end

    def ungetbyte(byte) = ungetc(String === byte ? byte.byteslice(0, 1) : Integer(byte))

    def ungetc(text)
      check_open
      bytes = Integer === text ? (text & 0xff).chr.b : Primitive.to_str(text).b
      @__buffer = bytes << take(buffered)
      @__offset = 0
      nil
    end

    private

    def start_member
      @__buffer = "".b
      @__rest = "".b
      @__offset = @__raw_size = @__lineno = @__crc = 0
      @__checked = false
      unless read_ahead(10) && @__rest.start_with?("\x1f\x8b".b)
        fail_with GzipFile::Error, "not in gzip format"
      end
      method, flags, @__mtime, speed, @__os_code = @__rest.unpack("x2C2VC2")
      raise GzipFile::Error, "unsupported compression method #{method}" unless method == 8
      raise GzipFile::Error, "encrypted gzip file is not supported" if flags.anybits?(0x20)
      raise GzipFile::Error, format("unknown flags 0x%02x", flags) if flags.anybits?(0xc0)

      @__level = speed.anybits?(4) ? BEST_SPEED : speed.anybits?(2) ? BEST_COMPRESSION : DEFAULT_COMPRESSION
      until (length, *texts = Primitive.gzip_header(@__rest); length)
        raise GzipFile::Error, "not in gzip format" unless read_ahead(@__rest.bytesize + 1)
      end
      @__name, @__comment = texts.map { @__rest.unpack1("Z*", offset: it) if it >= 0 }
      @__rest = @__rest.byteslice(length..)
    end

    def fail_with(type, message)
      error = type.new(message)
      error.instance_variable_set(:@input, @__rest.dup) unless @__rest.empty?
      raise error
    end

    # Reads from the IO until that many raw bytes are at hand.
    def read_ahead(count)
      while @__rest.bytesize < count
        bytes = @__io.respond_to?(:readpartial) ? @__io.readpartial(READ_SIZE) : @__io.read(READ_SIZE)
        return false if bytes.nil? || bytes.empty?

        @__raw_size += bytes.bytesize
        @__rest << bytes.b
      end
      true
    rescue EOFError
      false
    end

    def buffered = @__buffer.bytesize - @__offset

    # Inflates until that many bytes are buffered, or the member ends. True if there is any.
    def available?(count)
      check_open
      until buffered >= count || @__stream.finished?
        raise GzipFile::Error, "unexpected end of file" unless read_ahead(1)

        Primitive.zlib_run(@__stream, @__rest, SYNC_FLUSH)
        @__rest = @__stream.flush_next_in
        bytes = @__stream.flush_next_out
        @__crc = Zlib.crc32(bytes, @__crc)
        @__buffer = take(buffered) if @__offset > 0
        @__offset = 0
        @__buffer << bytes
      end
      buffered > 0
    end

    # As available?, for a read: one that finds nothing left checks the footer.
    def more?(count)
      return true if available?(count)

      check_footer
      false
    end

    def take(count)
      bytes = @__buffer.byteslice(@__offset, count)
      @__offset += bytes.bytesize
      bytes
    end

    def decode(bytes)
      bytes.force_encoding(@__external)
      @__internal ? bytes.encode(@__internal, **@__conversion) : bytes
    end

    def check_length(length)
      check_open
      Integer(length).tap { raise ArgumentError, "negative length #{it} given" if it < 0 }
    end

    def check_footer
      return if @__checked

      @__checked = true
      fail_with NoFooter, "footer is not found" unless read_ahead(8)
      crc, length = @__rest.slice!(0, 8).unpack("V2")
      raise CRCError, "invalid compressed data -- crc error" unless crc == @__crc
      raise LengthError, "invalid compressed data -- length error" unless length == @__stream.total_out % 2**32
    end

    def finish_member
      check_footer if @__stream.finished? && buffered == 0
    end

    def line_arguments(separator = $/, limit = nil)
      separator, limit = $/, separator unless limit || separator.nil? || separator.respond_to?(:to_str)
      [separator&.to_str, limit && Integer(limit).then { it if it >= 0 }]
    end

    def skip_newlines
      @__offset += 1 while available?(1) && @__buffer.getbyte(@__offset) == 10
    end

    def line_length(separator, limit)
      searched = 0
      until separator && (found = @__buffer.byteindex(separator, @__offset + searched))
        break if @__stream.finished? || (limit && buffered >= limit)

        searched = [buffered - separator.bytesize, 0].max if separator
        available?(buffered + 1)
      end
      length = found ? found - @__offset + separator.bytesize : buffered
      limit && limit < length ? character_boundary(limit) : length
    end

    def character_boundary(length)
      available?(length + 3)
      (length..length + 3).find { @__buffer.byteslice(@__offset, it).force_encoding(@__external).valid_encoding? } ||
        length
    end
  end
end
