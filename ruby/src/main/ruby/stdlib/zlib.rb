# frozen_string_literal: true

module Zlib
  VERSION = "3.2.3"
  ZLIB_VERSION = "1.3.1"

  BINARY = 0
  ASCII = TEXT = 1
  UNKNOWN = 2
  NO_COMPRESSION = 0
  BEST_SPEED = 1
  BEST_COMPRESSION = 9
  DEFAULT_COMPRESSION = -1
  DEFAULT_STRATEGY, FILTERED, HUFFMAN_ONLY, RLE, FIXED = *0..4
  MAX_WBITS = 15
  DEF_MEM_LEVEL = 8
  MAX_MEM_LEVEL = 9
  NO_FLUSH = 0
  SYNC_FLUSH, FULL_FLUSH, FINISH = *2..4
  OS_MSDOS, OS_AMIGA, OS_VMS, OS_UNIX, OS_VMCMS, OS_ATARI, OS_OS2 = *0..6
  OS_MACOS, OS_ZSYSTEM, OS_CPM, OS_TOPS20, OS_WIN32, OS_QDOS, OS_RISCOS = *7..13
  OS_UNKNOWN = 255
  OS_CODE = OS_UNIX

  class Error < StandardError; end
  %i[StreamEnd NeedDict DataError StreamError MemError BufError VersionError InProgressError].each do |name|
    const_set(name, Class.new(Error))
  end

  module_function def zlib_version = ZLIB_VERSION.dup

  def self.deflate(...) = Deflate.deflate(...)
  def self.inflate(...) = Inflate.inflate(...)

  class ZStream
    def avail_out = 0
    def data_type = UNKNOWN

    # Only a hint: the buffer grows by itself.
    def avail_out=(size)
      Integer(size)
    end

    def finish(&)
      Primitive.zlib_run(self, "", FINISH, &)
      flush_next_out(&)
    end

    # With a block, a chunk that is not full waits for the end of the stream.
    def flush_next_out
      return Primitive.zlib_take_output(self) unless block_given?

      yield Primitive.zlib_take_output(self) if finished?
      nil
    end

    private def initialize_copy(_original)
      raise NotImplementedError, "copying a Zlib stream is not supported by Balas"
    end
  end

  class Deflate
    def self.deflate(data, level = nil, &)
      stream = new(level)
      stream.deflate(Primitive.to_str(data), FINISH, &)
    ensure
      stream&.close
    end

    def initialize(level = nil, window_bits = nil, memory_level = nil, strategy = nil)
      raise StreamError, "stream error" unless (1..MAX_MEM_LEVEL).cover?(memory_level || DEF_MEM_LEVEL)

      Primitive.zlib_open(self, true, window_bits || MAX_WBITS)
      params(level, strategy) if level || strategy
    end

    def params(level, strategy)
      Primitive.zlib_configure(self, level || DEFAULT_COMPRESSION, strategy || DEFAULT_STRATEGY)
    end

    def deflate(data, flush = nil, &)
      Primitive.zlib_run(self, data.nil? ? "" : data, data.nil? ? FINISH : flush || NO_FLUSH, &)
      flush_next_out(&)
    end

    def <<(data)
      Primitive.zlib_run(self, data.nil? ? "" : data, data.nil? ? FINISH : NO_FLUSH)
      self
    end

    def flush(flush = nil, &) = deflate("", flush || SYNC_FLUSH, &)

    def set_dictionary(dictionary)
      Primitive.zlib_set_dictionary(self, dictionary)
      dictionary
    end
  end

  class Inflate
    def self.inflate(data, &)
      stream = new
      Primitive.zlib_run(stream, data, FINISH, &)
      stream.flush_next_out(&)
    ensure
      stream&.close
    end

    def initialize(window_bits = nil)
      Primitive.zlib_open(self, false, window_bits || MAX_WBITS)
    end

    def inflate(data, buffer: nil, &block)
      raise TypeError, "buffer keyword must be a string" unless buffer.nil? || String === buffer

      sink = buffer && block ? proc { |chunk| yield buffer.replace(chunk) } : block
      if !finished?
        Primitive.zlib_run(self, data.nil? ? "" : data, data.nil? ? FINISH : SYNC_FLUSH, &sink)
        result = flush_next_out(&sink)
        Primitive.zlib_pass_through(self, "") if finished?
      elsif data.nil?
        result = flush_next_out(&sink)
      else
        Primitive.zlib_pass_through(self, data)
        result = "".b
      end
      buffer && result ? buffer.replace(result) : result
    end

    def <<(data)
      if finished?
        Primitive.zlib_pass_through(self, data) unless data.nil?
      else
        Primitive.zlib_run(self, data.nil? ? "" : data, data.nil? ? FINISH : SYNC_FLUSH)
        Primitive.zlib_pass_through(self, "") if finished?
      end
      self
    end

    def add_dictionary(dictionary) = Primitive.zlib_add_dictionary(self, dictionary)

    def set_dictionary(dictionary)
      Primitive.zlib_set_dictionary(self, dictionary)
      dictionary
    end

    def sync(_data) = raise(NotImplementedError, "Zlib::Inflate#sync is not supported by Balas")
    def sync_point? = raise(NotImplementedError, "Zlib::Inflate#sync_point? is not supported by Balas")
  end
end

require "zlib/gzip_file"
require "zlib/gzip_writer"
require "zlib/gzip_reader"
