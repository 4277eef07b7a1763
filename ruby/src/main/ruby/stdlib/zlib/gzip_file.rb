# frozen_string_literal: true

module Zlib
  # Just enough of an IO for Zlib.gzip and Zlib.gunzip.
  Memory = Struct.new(:data) do
    def write(bytes) = data << bytes
    def read(_length) = data.tap { self.data = nil }
  end
  private_constant :Memory

  def self.gzip(data, level: nil, strategy: nil)
    writer = GzipWriter.new(sink = Memory.new("".b), level, strategy)
    writer.write(Primitive.to_str(data))
    writer.finish
    sink.data
  end

  def self.gunzip(data)
    reader = GzipReader.new(Memory.new(Primitive.to_str(data).b), encoding: Encoding::BINARY)
    reader.read.tap { reader.finish }
  rescue GzipFile::Error => e
    cut_short = (GzipFile::NoFooter === e && e.input && !e.input.empty?) || data.to_str.bytesize < 10
    raise cut_short ? GzipFile::Error.new("unexpected end of string") : e, cause: nil
  end

  class GzipFile
    class Error < Zlib::Error
      attr_reader :input

      def inspect = input ? "#{super.chop}, input=#{input.inspect}>" : super
    end

    class NoFooter < Error; end
    class CRCError < Error; end
    class LengthError < Error; end

    def self.wrap(*arguments, **options)
      file = new(*arguments, **options)
      return file unless block_given?

      begin
        yield file
      ensure
        file.close unless file.closed?
      end
    end

    def to_io = check_open { @__io }
    def crc = check_open { @__crc }
    def mtime = check_open { Time.at(@__mtime || 0) }
    def level = check_open { @__level }
    def os_code = check_open { @__os_code }
    def orig_name = check_open { @__name&.dup }
    def comment = check_open { @__comment&.dup }
    def sync = check_open { @__sync || false }
    def closed? = !@__open
    def external_encoding = @__external

    def sync=(flag)
      check_open { @__sync = flag ? true : false }
    end

    def finish
      io = to_io
      begin
        finish_member
      ensure
        @__stream.close
        @__open = @__io = nil
      end
      io
    end

    def close
      return if closed?

      io = finish
      io.close if io.respond_to?(:close)
      io
    end

    private

    def attach(io, stream, options)
      @__io = io
      @__open = true
      @__stream = stream
      @__crc = 0
      external, internal = options[:encoding].then { String === it ? it.split(":") : it }
      @__external = Encoding.find(options[:external_encoding] || external || Encoding.default_external)
      @__internal = options[:internal_encoding] || internal
      @__conversion = options.except(:encoding, :external_encoding, :internal_encoding)
      define_singleton_method(:path) { io.path } if io.respond_to?(:path)
    end

    def check_open
      raise Error, "closed gzip stream" if closed?

      yield if block_given?
    end
  end
end
