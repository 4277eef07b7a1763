# frozen_string_literal: true

# A socket of any family, and the system's look-ups.
class Socket < BasicSocket
  # One address of a network interface.
  class Ifaddr
    attr_reader :name, :ifindex, :flags, :addr, :netmask

    def initialize(name, index, flags, *addresses)
      @name, @ifindex, @flags = name, index, flags
      @addr, @netmask = addresses.map { |address| Addrinfo.new(address) unless address.empty? }
    end

    def inspect = "#<#{self.class} #{name} #{addr&.inspect_sockaddr}>"
  end

  class << self
    # Addresses are always tried one after another, so this only keeps what it is told.
    attr_accessor :tcp_fast_fallback

    def pair(family = :UNIX, type = :STREAM, protocol = 0, &) = SocketSystem.pair(self, family, type, protocol, &)
    alias socketpair pair

    def gethostname
      require "etc" unless defined?(Etc.uname)
      Etc.uname[:nodename]
    end

    def getifaddrs = Primitive.interface_addresses.map { |fields| Ifaddr.new(*fields) }
    def ip_address_list = getifaddrs.filter_map(&:addr).select(&:ip?)

    def getaddrinfo(host, service, family = nil, type = nil, protocol = nil, flags = nil, reverse = nil)
      Addrinfo.getaddrinfo(host, service, family, type, protocol, flags).map do |found|
        [*SocketSystem.ip_array(found.to_sockaddr, SocketSystem.reverse?(reverse, BasicSocket)), found.pfamily, found.socktype, found.protocol]
      end
    end

    def getnameinfo(address, flags = nil)
      address = Addrinfo.getaddrinfo(address[3] || address[2], address[1], address[0]).first if Array === address
      Addrinfo.new(SocketSystem.packed(address)).getnameinfo(flags)
    end

    def gethostbyname(host)
      found = Addrinfo.getaddrinfo(host, nil, nil, :STREAM, nil, AI_CANONNAME)
      kin = found.select { |address| address.afamily == found.first.afamily }
      [kin.first.canonname, [], kin.first.afamily, *kin.map { |address| address.to_s.unpack1(address.ipv4? ? "x4a4" : "x8a16") }]
    end

    def getservbyname(name, protocol = "tcp")
      Addrinfo.getaddrinfo(nil, name, :INET, protocol == "udp" ? :DGRAM : :STREAM).first.ip_port
    rescue ResolutionError
      raise SocketError, "no such service #{name}/#{protocol}"
    end

    def getservbyport(port, protocol = "tcp")
      name = getnameinfo(sockaddr_in(port, "127.0.0.1"), NI_NUMERICHOST | (protocol == "udp" ? NI_DGRAM : 0)).last
      name == port.to_s ? raise(SocketError, "no such service for port #{port}/#{protocol}") : name
    end

    def sockaddr_in(port, host) = Addrinfo.getaddrinfo(host, port || 0).first.to_sockaddr
    alias pack_sockaddr_in sockaddr_in

    def unpack_sockaddr_in(address)
      info = Addrinfo.new(SocketSystem.packed(address))
      info.ip? ? info.ip_unpack.reverse : raise(ArgumentError, "not an AF_INET/AF_INET6 sockaddr")
    end

    def sockaddr_un(path)
      size = Primitive.to_str(path).bytesize
      raise ArgumentError, "too long unix socket path (#{size} bytes given but 108 bytes max)" if size > 108

      Primitive.socket_path_address(path)
    end
    alias pack_sockaddr_un sockaddr_un

    def unpack_sockaddr_un(address)
      info = Addrinfo.new(SocketSystem.packed(address))
      info.unix? ? info.unix_path : raise(ArgumentError, "not an AF_UNIX sockaddr")
    end

    def tcp(host, port, local_host = nil, local_port = nil,
            connect_timeout: nil, resolv_timeout: nil, open_timeout: nil, fast_fallback: nil, &use)
      addresses = Addrinfo.getaddrinfo(host, port, nil, :STREAM, timeout: resolv_timeout || open_timeout)
      socket = SocketSystem.first_of(addresses) do |remote|
        timeout = connect_timeout || open_timeout
        local_host || local_port ? remote.connect_from(local_host, local_port, timeout:) : remote.connect(timeout:)
      end
      use ? SocketSystem.closing(socket, &use) : socket
    end

    def unix(path, &) = Addrinfo.new(SocketSystem.unix_address(path), :UNIX, :STREAM).connect(&)
  end

  def initialize(family, type = :STREAM, protocol = 0)
    SocketSystem.open(self, SocketSystem.family(family), SocketSystem.type(type), protocol || 0)
  end

  def ipv6only! = setsockopt(:IPV6, :V6ONLY, true)
  def listen(backlog) = SocketSystem.listen(self, backlog)

  def bind(address)
    address = SocketSystem.packed(address).dup
    SocketSystem.bind(self, address, Addrinfo.new(address).inspect_sockaddr)
  end

  def connect(address)
    address = SocketSystem.packed(address).dup
    SocketSystem.connect(self, address, Addrinfo.new(address).inspect_sockaddr)
  end

  def connect_nonblock(address, exception: true)
    address = SocketSystem.packed(address).dup
    result = SocketSystem.start_connecting(self, address)
    if result == -Errno::EINPROGRESS::Errno
      exception ? raise(IO::EINPROGRESSWaitWritable, "connect(2) would block") : :wait_writable
    elsif result == -Errno::EISCONN::Errno && !exception
      0
    else
      Primitive.system_check(result, "connect(2) for #{Addrinfo.new(address).inspect_sockaddr}")
    end
  end

  def sysaccept = SocketSystem.accept(self, :wait) { |descriptor, peer| [descriptor, SocketSystem.addrinfo(self, peer)] }
  def accept = sysaccept.then { |descriptor, peer| [Socket.for_fd(descriptor), peer] }

  def accept_nonblock(exception: true)
    SocketSystem.accept(self, exception) { |descriptor, peer| [Socket.for_fd(descriptor), SocketSystem.addrinfo(self, peer)] }
  end

  def recvfrom(length, flags = 0, buffer = nil)
    SocketSystem.receive(self, length, flags, buffer, :wait) { |data, sender| [data, SocketSystem.addrinfo(self, sender)] }
  end

  def recvfrom_nonblock(length, flags = 0, buffer = nil, exception: true)
    SocketSystem.receive(self, length, flags, buffer, exception) { |data, sender| [data, SocketSystem.addrinfo(self, sender)] }
  end
end
