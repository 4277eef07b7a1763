# frozen_string_literal: true

class Socket
  # The value of a socket option.
  class Option
    attr_reader :family, :level, :optname, :data
    alias to_s data

    def self.int(family, level, name, value) = new(family, level, name, [value].pack("i"))
    def self.byte(family, level, name, value) = new(family, level, name, [value].pack("C"))
    def self.bool(family, level, name, value) = int(family, level, name, value ? 1 : 0)
    def self.ipv4_multicast_ttl(value) = int(:INET, :IP, :MULTICAST_TTL, value)
    def self.ipv4_multicast_loop(value) = int(:INET, :IP, :MULTICAST_LOOP, value)

    def self.linger(on, seconds)
      new(:UNSPEC, :SOCKET, :LINGER, [{ true => 1, false => 0 }.fetch(on, on), seconds].pack("ii"))
    end

    def initialize(family, level, name, data)
      @family = SocketSystem.family(family)
      @level = SocketSystem.level(level)
      @optname = SocketSystem.option(@level, name)
      @data = Primitive.to_str(data)
    end

    def unpack(format) = data.unpack(format)
    def int = sized(4, "int").unpack1("i")
    def byte = sized(1, "char").unpack1("C")
    def bool = (data.bytesize == 1 ? byte : int) != 0
    alias ipv4_multicast_ttl int
    alias ipv4_multicast_loop int

    def linger
      raise TypeError, "linger socket option expected" unless level == SOL_SOCKET && optname == SO_LINGER

      on, seconds = sized(8, "struct linger").unpack("ii")
      [{ 0 => false, 1 => true }.fetch(on, on), seconds]
    end

    def inspect
      prefix = SocketSystem::OPTION_PREFIXES[level]
      names = [SocketSystem.name("AF", family), prefix == "SO" ? "SOCKET" : prefix, SocketSystem.name(prefix, optname)]
      "#<#{self.class}: #{names.join(" ")} #{data.bytesize == 4 ? int : data.dump}>"
    end

    private

    def sized(size, type)
      return data if data.bytesize == size

      raise TypeError, "size differ.  expected as sizeof(#{type})=#{size} but #{data.bytesize}"
    end
  end
end
