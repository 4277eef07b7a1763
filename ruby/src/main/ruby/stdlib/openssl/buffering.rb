# frozen_string_literal: true

require "openssl" unless defined?(OpenSSL::OpenSSLError)

module OpenSSL
  # IO's ways of reading and writing, for a class with sysread, syswrite, their forms that do not block, and sysclose.
  module Buffering
    include Enumerable

    BLOCK_SIZE = 16_384

    # A String that stays binary.
    class Buffer < String
      def initialize = super(encoding: Encoding::BINARY)
    end

    attr_accessor :sync

    def initialize(*)
      super
      @rbuffer = "".b
      @wbuffer = "".b
      @eof = false
      @sync = @io.sync
    end

    def read(size = nil, buffer = nil)
      raise ArgumentError, "negative length #{size} given" if size&.negative?

      nil while (size.nil? || @rbuffer.bytesize < size) && fill
      bytes = into(buffer, take(size || @rbuffer.bytesize))
      bytes unless bytes.empty? && size&.positive?
    end

    def readpartial(size, buffer = nil) = size > 0 && @rbuffer.empty? ? sysread(size, buffer) : into(buffer, take(size))

    def read_nonblock(size, buffer = nil, exception: true)
      size > 0 && @rbuffer.empty? ? sysread_nonblock(size, buffer, exception:) : into(buffer, take(size))
    end

    def gets(separator = $/, limit = nil, chomp: false)
      separator, limit = $/, separator if Integer === separator
      limit = nil if limit&.negative?
      return "".b if limit == 0

      start, stop = seek(String === separator ? separator.b : separator, limit)
      size = [stop || @rbuffer.bytesize, *limit].min
      line = take(size)
      return if line.empty?
      return line unless chomp && size == stop

      separator == "\n" ? line.chomp : line.byteslice(0, start)
    end

    def each(*arguments, **options)
      return enum_for(__method__, *arguments, **options) unless block_given?

      while (line = gets(*arguments, **options))
        yield line
      end
    end
    alias each_line each

    def each_byte
      return enum_for(__method__) unless block_given?

      while (byte = getbyte)
        yield byte
      end
    end

    def readlines(...) = each(...).to_a
    def getc = read(1)
    def getbyte = read(1)&.ord
    def readline(...) = gets(...) || raise(EOFError, "end of file reached")
    def readchar = getc || raise(EOFError, "end of file reached")
    def readbyte = readchar.ord
    def eof? = @rbuffer.empty? && !fill
    alias eof eof?

    def ungetc(character)
      @rbuffer.prepend((Integer === character ? character.chr : character).b)
      nil
    end

    def write(*texts)
      size = texts.sum { |text| (text = text.to_s).bytesize.tap { @wbuffer.append_as_bytes(text) } }
      flush if @sync || @wbuffer.bytesize > BLOCK_SIZE
      size
    end

    def write_nonblock(text, exception: true) = flush && syswrite_nonblock(text, exception:)
    def <<(text) = write(text) && self
    def print(*texts) = write(*texts) && nil
    def printf(format, *values) = print(format % values)
    def puts(*texts) = print(*(texts.empty? ? [""] : texts.flatten).map { (line = it.to_s.b).end_with?("\n") ? line : line << "\n" })

    def flush
      @wbuffer = @wbuffer.byteslice(syswrite(@wbuffer)..) until @wbuffer.empty?
      self
    end

    def close
      begin
        flush
      rescue IOError, SystemCallError, SSL::SSLError
        # The peer has gone, and the socket must be closed all the same.
      end
      sysclose
    end

    private

    # False at the end.
    def fill
      @rbuffer << sysread(BLOCK_SIZE) unless @eof
      !@eof
    rescue EOFError
      @eof = true
      false
    end

    def take(size)
      bytes = @rbuffer.byteslice(0, size)
      @rbuffer = @rbuffer.byteslice(bytes.bytesize..)
      bytes
    end

    def into(buffer, bytes) = buffer ? buffer.replace(bytes.force_encoding(buffer.encoding)) : bytes

    # Where the separator starts and ends, once it has been read; nil if the limit or the end comes first.
    def seek(separator, limit)
      from = 0
      until (start = separator && @rbuffer.byteindex(separator, from))
        from = [@rbuffer.bytesize - separator.bytesize, 0].max if String === separator
        return if (limit && @rbuffer.bytesize >= limit) || !fill
      end
      [start, String === separator ? start + separator.bytesize : $~.byteend(0)]
    end
  end
end
