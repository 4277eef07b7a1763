# frozen_string_literal: true

# A window on memory: a string, or a shared file that is read and written in place.
class IO
  class Buffer
    include Comparable

    class LockedError < RuntimeError; end
    class AllocationError < RuntimeError; end
    class AccessError < RuntimeError; end
    class InvalidatedError < RuntimeError; end
    class MaskError < ArgumentError; end

    PAGE_SIZE = 4096
    DEFAULT_SIZE = 16 * PAGE_SIZE

    EXTERNAL = 1
    INTERNAL = 2
    MAPPED = 4
    SHARED = 8
    LOCKED = 32
    PRIVATE = 64
    READONLY = 128

    LITTLE_ENDIAN = HOST_ENDIAN = 4
    BIG_ENDIAN = NETWORK_ENDIAN = 8

    # Each type's pack directive and size. Capitals are big-endian.
    TYPES = {
      U8: ["C", 1], S8: ["c", 1], u16: ["S<", 2], U16: ["S>", 2], s16: ["s<", 2], S16: ["s>", 2],
      u32: ["L<", 4], U32: ["L>", 4], s32: ["l<", 4], S32: ["l>", 4],
      u64: ["Q<", 8], U64: ["Q>", 8], s64: ["q<", 8], S64: ["q>", 8],
      u128: ["a16", 16], U128: ["a16", 16], s128: ["a16", 16], S128: ["a16", 16],
      f32: ["e", 4], F32: ["g", 4], f64: ["E", 8], F64: ["G", 8]
    }.freeze

    class StringMemory
      attr_reader :string

      def initialize(string) = @string = string
      def read(offset, length) = @string.byteslice(offset, length).b

      def write(offset, bytes)
        encoding = @string.encoding
        @string.force_encoding(Encoding::BINARY).bytesplice(offset, bytes.bytesize, bytes.b)
        @string.force_encoding(encoding)
      end
    end

    class FileMemory
      def string = raise(NotImplementedError, "C cannot have the bytes of a buffer that shares a file")
      def initialize(file) = @file = file.dup.binmode
      def read(offset, length) = @file.pread(length, offset)
      def write(offset, bytes) = @file.pwrite(bytes, offset)
    end

    # `source` is the buffer that a slice depends on, or the string that a buffer borrows.
    View = Struct.new(:memory, :start, :size, :flags, :source)
    private_constant :TYPES, :StringMemory, :FileMemory, :View

    class << self
      def for(string)
        string = Primitive.to_str(string)
        shared = block_given? && !string.frozen?
        memory = StringMemory.new(shared ? string : string.dup)
        buffer = over(memory, 0, string.bytesize, shared ? EXTERNAL : EXTERNAL | READONLY, string)
        return buffer unless block_given?

        begin
          yield buffer
        ensure
          buffer.free
        end
      end

      def string(length, &)
        length = Primitive.to_long(length)
        raise ArgumentError, "negative string size (or size too big)" if length.negative?
        raise LocalJumpError, "no block given" unless block_given?

        ("\0".b * length).tap { |string| self.for(string, &) }
      end

      def map(file, size = nil, offset = 0, flags = 0)
        total = file.size
        raise ArgumentError, "Size can't be zero!" if size && count(size, "Size").zero?
        raise ArgumentError, "Invalid negative or zero file size!" unless total.positive?
        raise ArgumentError, "Size can't be larger than file size!" if size && size > total

        offset = count(Primitive.to_long(offset), "Offset")
        raise ArgumentError, "Offset too large!" if offset + (size || 0) > total
        raise Errno::EINVAL, "io_buffer_map_file:mmap" unless (offset % PAGE_SIZE).zero?

        size ||= total - offset
        flags = MAPPED | count(flags, "Flags") & (READONLY | PRIVATE)
        return over(StringMemory.new(file.pread(size, offset)), 0, size, flags) if flags.anybits?(PRIVATE)

        writable = Primitive.io_writable?(file)
        raise Errno::EACCES, "io_buffer_map_file:mmap" unless writable || flags.anybits?(READONLY)

        over(FileMemory.new(file), offset, size, flags | EXTERNAL | SHARED)
      end

      def size_of(type)
        return type.sum { |each| size_of(each) } if Array === type

        TYPES.fetch(type) { raise ArgumentError, "Invalid type name!" }.last
      end

      private

      def over(...) = allocate.instance_exec(View.new(...)) { |view| (@__view = view) && self }

      # For the C API: the string that holds a buffer's bytes, where they start, and how many they are.
      def window(buffer, writing)
        raise wrong_type(buffer) unless Buffer === buffer
        raise AccessError, "Buffer is not writable!" if writing && (buffer.readonly? || buffer.frozen?)
        raise InvalidatedError, writing ? "Buffer is invalid!" : "Buffer has been invalidated!" unless buffer.valid?

        view = buffer.__send__(:view)
        view ? [view.memory.string, view.start, view.size] : [nil, 0, 0]
      end

      def wrong_type(object)
        name = [nil, true, false].include?(object) ? object.inspect : object.class
        TypeError.new("wrong argument type #{name} (expected IO::Buffer)")
      end

      def count(value, role)
        raise TypeError, "not an Integer" unless Integer === value
        raise ArgumentError, "#{role} can't be negative!" if value.negative?

        value
      end
    end

    def initialize(size = DEFAULT_SIZE, flags = count(size, "Size") < PAGE_SIZE ? INTERNAL : MAPPED)
      count(flags, "Flags")
      return @__view = nil if count(size, "Size").zero?
      raise AllocationError, "Could not allocate buffer!" if flags.nobits?(INTERNAL | MAPPED)

      @__view = View.new(StringMemory.new("\0".b * size), 0, size, flags)
    end

    def initialize_copy(other)
      initialize(other.size)
      set_string(other.get_string) unless empty?
    end

    def size = @__view&.size || 0
    def empty? = size.zero?
    def null? = !@__view
    def external? = flag?(EXTERNAL)
    def internal? = flag?(INTERNAL)
    def mapped? = flag?(MAPPED)
    def shared? = flag?(SHARED)
    def private? = flag?(PRIVATE)
    def readonly? = flag?(READONLY)
    def locked? = !!@__locked

    def valid?
      return true unless Buffer === @__view&.source

      whole = @__view.source.view
      !!whole && whole.memory.equal?(@__view.memory) && @__view.start + size <= whole.start + whole.size
    end

    def locked
      raise LockedError, "Buffer already locked!" if locked?

      begin
        @__locked = true
        yield self
      ensure
        @__locked = false
      end
    end

    def free
      raise LockedError, "Buffer is locked!" if locked?

      @__view = nil
      self
    end

    def transfer
      raise LockedError, "Cannot transfer ownership of locked buffer!" if locked?

      (null? ? self.class.allocate : self.class.__send__(:over, *@__view)).tap { free }
    end

    def resize(new_size)
      count(new_size, "Size")
      raise LockedError, "Cannot resize locked buffer!" if locked?
      raise AccessError, "Cannot resize external buffer!" if external?

      if null? || (new_size.zero? && !mapped?)
        initialize(new_size)
      elsif new_size.zero?
        raise Errno::EINVAL, "rb_io_buffer_resize:mremap"
      else
        kept = get_string(0, [size, new_size].min).ljust(new_size, "\0")
        @__view = View.new(StringMemory.new(kept), 0, new_size, @__view.source ? INTERNAL : @__view.flags)
      end
      self
    end

    def slice(offset = 0, length = nil)
      length = span(offset, length)
      return self.class.allocate if null?

      view = @__view
      self.class.__send__(:over, view.memory, view.start + offset, length, view.flags & READONLY, view.source || self)
    end

    def get_string(offset = 0, length = nil, encoding = Encoding::BINARY)
      length = span(offset, length)
      raise InvalidatedError, "Buffer has been invalidated!" unless valid?

      (length.zero? ? +"" : @__view.memory.read(@__view.start + offset, length)).force_encoding(encoding)
    end

    def set_string(string, offset = 0, length = nil, source_offset = 0)
      string = Primitive.to_str(string)
      if count(source_offset, "Offset") > string.bytesize
        raise ArgumentError, "The given source offset is bigger than the buffer size!"
      end

      length ||= string.bytesize - source_offset
      raise AccessError, "Buffer is not writable!" if readonly? || frozen?
      raise InvalidatedError, "Buffer is invalid!" unless valid?

      span(offset, length)
      if source_offset + length > string.bytesize
        raise ArgumentError, "Specified source offset+length is bigger than the buffer size!"
      end

      @__view.memory.write(@__view.start + offset, string.byteslice(source_offset, length)) unless length.zero?
      length
    end

    def copy(source, *placement) = set_string(bytes_of(source), *placement)

    def clear(value, offset = 0, length = nil)
      set_string([value].pack("C") * span(offset, length), offset)
      self
    end

    def get_value(type, offset)
      value = get_string(offset, width(type, offset)).unpack1(TYPES[type].first)
      return value unless String === value

      number = (type.start_with?("u", "s") ? value.reverse : value).unpack1("H*").hex
      type.start_with?("s", "S") && number[127] == 1 ? number - 2**128 : number
    end

    def set_value(type, offset, value)
      if width(type, offset) == 16
        value = [format("%032x", value % 2**128)].pack("H*")
        value.reverse! if type.start_with?("u", "s")
      end
      offset + set_string([value].pack(TYPES[type].first), offset)
    end

    def get_values(types, offset)
      raise ArgumentError, "Argument buffer_types should be an array!" unless Array === types

      types.map { |type| get_value(type, offset).tap { offset += Buffer.size_of(type) } }
    end

    def set_values(types, offset, values)
      raise ArgumentError, "Argument buffer_types should be an array!" unless Array === types
      raise ArgumentError, "Argument values should be an array!" unless Array === values
      raise ArgumentError, "Argument buffer_types and values must have equal length!" if types.size != values.size

      types.zip(values).inject(offset) { |at, (type, value)| set_value(type, at, value) }
    end

    def each(type = :U8, offset = 0, number = nil)
      return to_enum(:each, type, offset, number) unless block_given?

      step = Buffer.size_of(type)
      (number || span(offset, nil) / step).times { |index| yield offset + index * step, get_value(type, offset + index * step) }
      self
    end

    def values(...) = each(...).map { |_offset, value| value }

    def each_byte(offset = 0, number = nil)
      return to_enum(:each_byte, offset, number) unless block_given?

      each(:U8, offset, number) { |_offset, byte| yield byte }
    end

    def <=>(other)
      bytes = bytes_of(other)
      (size <=> other.size).nonzero? || get_string <=> bytes
    end

    { "&": :and!, "|": :or!, "^": :xor! }.each do |operator, in_place|
      define_method(operator) { |mask| dup.__send__(in_place, mask) }

      define_method(in_place) do |mask|
        pattern = bytes_of(mask).bytes
        raise MaskError, "Zero-length mask given!" if pattern.empty?
        raise MaskError, "Mask overlaps source buffer!" if overlaps?(mask.view)

        set_string(get_string.bytes.zip(pattern.cycle).map { |byte, bits| byte.__send__(operator, bits) }.pack("C*"))
        self
      end
    end

    def ~ = dup.not!
    def not! = xor!(Buffer.for("\xFF"))

    def read(io, length = nil, offset = 0)
      exchange(:io_read, [io], length, offset) do |done, room|
        bytes = Primitive.io_read_once(io.to_io, room)
        Integer === bytes ? bytes : set_string(bytes, offset + done)
      end
    end

    def pread(io, from, length = nil, offset = 0)
      exchange(:io_pread, [io, from], length, offset) { |done, room| set_string(io.pread(room, from + done), offset + done) }
    end

    def write(io, length = nil, offset = 0)
      exchange(:io_write, [io], length, offset) { |done, room| Primitive.io_write_once(io.to_io, get_string(offset + done, room)) }
    end

    def pwrite(io, from, length = nil, offset = 0)
      exchange(:io_pwrite, [io, from], length, offset) { |done, room| io.pwrite(get_string(offset + done, room), from + done) }
    end

    def hexdump(offset = 0, length = nil, columns = 16)
      raise ArgumentError, "Width must be at least 1!" if count(columns, "Width").zero?
      return if null? || !valid?

      bytes = get_string.byteslice(count(offset, "Offset"), length || size).to_s.bytes
      bytes.each_slice(columns).with_index.map do |row, index|
        digits = row.map { |byte| format(" %02x", byte) }.join.ljust(3 * columns)
        format("0x%08x %s %s", offset + index * columns, digits, row.pack("C*").tr("^ -~", "."))
      end.join("\n")
    end

    def to_s
      traits = %w[NULL EXTERNAL INTERNAL MAPPED SHARED LOCKED READONLY PRIVATE].select { |name| __send__("#{name.downcase}?") }
      traits << "SLICE" if @__view&.source
      traits << "INVALID" unless valid?
      address = null? ? 0 : @__view.memory.object_id * PAGE_SIZE + @__view.start
      format("#<%s 0x%016x+%s>", self.class, address, [size, *traits].join(" "))
    end

    def inspect
      shown = [size, 256].min
      [to_s, hexdump(0, shown), ("(and #{size - shown} more bytes not printed)" if size > shown)].compact.join("\n")
    end

    protected

    def view = @__view

    private

    def flag?(bit) = !null? && @__view.flags.anybits?(bit)
    def count(...) = Buffer.__send__(:count, ...)

    def overlaps?(other)
      !null? && other.memory.equal?(@__view.memory) && other.start < @__view.start + size && @__view.start < other.start + other.size
    end

    def bytes_of(other) = Buffer === other ? other.get_string : raise(Buffer.__send__(:wrong_type, other))

    # The length, which is all that follows the offset unless given.
    def span(offset, length)
      raise ArgumentError, "The given offset is bigger than the buffer size!" if count(offset, "Offset") > size && !length

      length ||= size - offset
      raise ArgumentError, "Specified offset+length is bigger than the buffer size!" if offset + count(length, "Length") > size

      length
    end

    def width(type, offset)
      bytes = Buffer.size_of(type)
      return bytes if count(offset, "Offset") + bytes <= size

      raise ArgumentError, "Type extends beyond end of buffer! (offset=#{offset} > size=#{size})"
    end

    # Moves bytes until at least `length` have gone. A failure is the negated errno.
    def exchange(hook, (io, *position), length, offset)
      length = span(offset, length)
      scheduler = Fiber.current_scheduler
      return scheduler.__send__(hook, io, self, *position, length, offset) if scheduler.respond_to?(hook, true)

      done = 0
      while done < length || (done.zero? && offset < size)
        moved = yield done, size - offset - done
        return moved if moved.negative?
        break if moved.zero?

        done += moved
      end
      done
    rescue EOFError
      done
    rescue SystemCallError => failure
      -failure.errno
    end
  end
end
