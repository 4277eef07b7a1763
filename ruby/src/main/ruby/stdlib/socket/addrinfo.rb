# frozen_string_literal: true

# A socket address, with the kind of socket that it is meant for.
class Addrinfo
  class << self
    def getaddrinfo(host, service, family = nil, type = nil, protocol = nil, flags = nil, timeout: nil)
      found = SocketSystem.within(timeout) do
        SocketSystem.resolve(host, service, SocketSystem.family(family), SocketSystem.type(type), protocol || 0, flags || 0)
      end
      found.map do |*kind, address, canonical|
        new(address, *kind).__send__(:remember, host, service, canonical)
      end
    end

    def foreach(*arguments, **options, &block)
      block ? getaddrinfo(*arguments, **options).each(&block) : to_enum(:foreach, *arguments, **options)
    end

    def ip(host)
      found = getaddrinfo(host, nil).first
      new(found.to_sockaddr, found.pfamily).__send__(:remember, host, nil, "")
    end

    def tcp(host, port) = getaddrinfo(host, port, nil, :STREAM, Socket::IPPROTO_TCP).first
    def udp(host, port) = getaddrinfo(host, port, nil, :DGRAM, Socket::IPPROTO_UDP).first
    def unix(path, type = :STREAM) = new(Socket.sockaddr_un(path), :UNIX, type)
  end

  def initialize(address, family = nil, type = nil, protocol = nil)
    if Array === address
      kind = SocketSystem.family(address[0])
      family ||= kind
      address = kind == Socket::AF_UNIX ? Socket.sockaddr_un(address[1]) : SocketSystem.resolve(
        address[3], Primitive.to_long(address[1]), kind, 0, 0, Socket::AI_NUMERICHOST
      ).first[3]
    end
    @__address = Primitive.to_str(address).b.freeze
    @__family = SocketSystem.family(family)
    @__type = SocketSystem.type(type)
    @__protocol = Primitive.to_long(protocol || 0)
  end

  def afamily = Primitive.socket_family(@__address)
  def pfamily = @__family
  def socktype = @__type
  def protocol = @__protocol
  def canonname = @__canonical
  def to_sockaddr = @__address.dup
  alias to_s to_sockaddr

  def ipv4? = afamily == Socket::AF_INET
  def ipv6? = afamily == Socket::AF_INET6
  def ip? = ipv4? || ipv6?
  def unix? = afamily == Socket::AF_UNIX

  def ip_port = ip? ? @__address.unpack1("x2n") : raise(SocketError, "need IPv4 or IPv6 address")
  def ip_unpack = [ip_address, ip_port]

  def ip_address
    ip_port
    ipv4? ? ip_bytes.join(".") : getnameinfo(Socket::NI_NUMERICHOST | Socket::NI_NUMERICSERV).first
  end

  def unix_path
    raise SocketError, "need AF_UNIX address" unless unix?

    @__address.byteslice(2..).sub(/\0+\z/, "")
  end

  def getnameinfo(flags = nil)
    flags = (flags || 0) | (socktype == Socket::SOCK_DGRAM ? Socket::NI_DGRAM : 0)
    SocketSystem.resolved(Primitive.resolve_names(@__address, flags), "getnameinfo")
  end

  def ipv4_loopback? = ipv4? && ip_bytes[0] == 127
  def ipv4_multicast? = ipv4? && ip_bytes[0] >> 4 == 14
  def ipv4_private? = ipv4? && (ip_bytes in [10, *] | [172, 16..31, *] | [192, 168, *])
  def ipv6_unspecified? = ipv6? && ip_bytes.all?(0)
  def ipv6_loopback? = ipv6? && ip_bytes == [*[0] * 15, 1]
  def ipv6_multicast? = ipv6? && ip_bytes[0] == 0xff
  def ipv6_linklocal? = ipv6? && (ip_bytes in [0xfe, 0x80..0xbf, *])
  def ipv6_sitelocal? = ipv6? && (ip_bytes in [0xfe, 0xc0..0xff, *])
  def ipv6_unique_local? = ipv6? && ip_bytes[0] & 0xfe == 0xfc
  def ipv6_v4mapped? = ipv6? && ip_bytes.first(12) == [*[0] * 10, 0xff, 0xff]
  def ipv6_v4compat? = ipv6? && ip_bytes.first(12).all?(0) && !ipv6_unspecified? && !ipv6_loopback?
  def ipv6_to_ipv4 = (Addrinfo.ip(ip_bytes.last(4).join(".")) if ipv6_v4mapped? || ipv6_v4compat?)

  { nodelocal: 1, linklocal: 2, sitelocal: 5, orglocal: 8, global: 14 }.each do |name, scope|
    define_method(:"ipv6_mc_#{name}?") { ipv6_multicast? && ip_bytes[1] & 15 == scope }
  end

  def inspect_sockaddr
    if ip?
      ip_port.zero? ? ip_address : "#{ipv6? ? "[#{ip_address}]" : ip_address}:#{ip_port}"
    elsif unix?
      unix_path.empty? ? +"empty-path-AF_UNIX-sockaddr" : "#{"UNIX " unless unix_path.start_with?("/")}#{unix_path}"
    else
      @__address.empty? ? +"empty-sockaddr" : "#{SocketSystem.name("AF", afamily)} address format unknown"
    end
  end

  def inspect
    kind =
      if ip? && socktype == Socket::SOCK_STREAM && [0, Socket::IPPROTO_TCP].include?(protocol) then "TCP"
      elsif ip? && socktype == Socket::SOCK_DGRAM && [0, Socket::IPPROTO_UDP].include?(protocol) then "UDP"
      elsif socktype != 0 then "SOCK_#{SocketSystem.name("SOCK", socktype)}"
      end
    "#<#{self.class}: #{[inspect_sockaddr, kind, canonname, @__asked && "(#{@__asked})"].compact.join(" ")}>"
  end

  def marshal_dump
    address = unix? ? unix_path : [ip_address, ip_port.to_s]
    ["AF_#{SocketSystem.name("AF", afamily)}", address, pfamily, socktype, protocol, canonname, @__asked]
  end

  def marshal_load(fields)
    family, address, *kind, @__canonical, @__asked = fields
    initialize(Array === address ? [family, address[1].to_i, nil, address[0]] : [family, address], *kind)
    self
  end

  # An address of the same family and kind as this one.
  def family_addrinfo(*address)
    raise ArgumentError, "no address specified" if address.empty?
    return address.first if Addrinfo === address.first

    unix? ? Addrinfo.unix(*address, socktype) : Addrinfo.getaddrinfo(*address, pfamily, socktype, protocol).first
  end

  def connect(timeout: nil, &) = connect_internal(nil, timeout, &)
  def connect_from(*local, timeout: nil, &) = connect_internal(family_addrinfo(*local), timeout, &)
  def connect_to(*remote, timeout: nil, &) = family_addrinfo(*remote).connect_internal(self, timeout, &)
  def bind(&use) = with_socket(use) { |socket| claim(socket) }

  def listen(backlog = Socket::SOMAXCONN, &use)
    with_socket(use) do |socket|
      claim(socket)
      socket.listen(backlog)
    end
  end

  protected

  def connect_internal(local, timeout, &use)
    with_socket(use) do |socket|
      socket.bind(local) if local
      SocketSystem.connect(socket, @__address, inspect_sockaddr, timeout)
    end
  end

  private

  def ip_bytes = @__address.unpack(ipv4? ? "x4C4" : "x8C16")

  def remember(host, service, canonical)
    @__canonical = canonical.freeze unless canonical.empty?
    host = nil unless String === host && host != ip_address
    service = nil unless String === service && service != ip_port.to_s
    @__asked = "#{host}#{":#{service}" if service}" if host || service
    self
  end

  def claim(socket)
    socket.setsockopt(:SOCKET, :REUSEADDR, true)
    socket.bind(self)
  end

  def with_socket(use)
    socket = Socket.new(pfamily.nonzero? || afamily, socktype, protocol)
    SocketSystem.closing_on_failure(socket) do
      socket.ipv6only! if ipv6?
      yield socket
    end
    use ? SocketSystem.closing(socket, &use) : socket
  end
end
