# frozen_string_literal: true

# What TCP and UDP sockets share.
class IPSocket < BasicSocket
  def self.getaddress(host) = Addrinfo.ip(host).ip_address

  def addr(reverse = nil) = SocketSystem.ip_array(getsockname, SocketSystem.reverse?(reverse, self))
  def peeraddr(reverse = nil) = SocketSystem.ip_array(getpeername, SocketSystem.reverse?(reverse, self))

  def recvfrom(length, flags = 0, buffer = nil)
    SocketSystem.receive(self, length, flags, buffer, :wait) do |data, sender|
      [data, (SocketSystem.ip_array(sender, !do_not_reverse_lookup) unless sender.empty?)]
    end
  end

  def inspect
    return super if closed?

    family, port, _, address = addr(false)
    "#<#{self.class}:fd #{fileno}, #{family}, #{address}, #{port}>"
  rescue IOError
    super
  end
end

class TCPSocket < IPSocket
  def self.gethostbyname(host)
    found = Addrinfo.getaddrinfo(host, nil, nil, :STREAM, nil, Socket::AI_CANONNAME)
    [found.first.canonname, [], found.first.afamily, *found.map(&:ip_address)]
  end

  def initialize(host, port, local_host = nil, local_port = nil,
                 connect_timeout: nil, resolv_timeout: nil, open_timeout: nil, fast_fallback: nil)
    addresses = Addrinfo.getaddrinfo(host, port, nil, :STREAM, timeout: resolv_timeout || open_timeout)
    SocketSystem.first_of(addresses) do |remote|
      SocketSystem.closing_on_failure(SocketSystem.open(self, remote.pfamily, remote.socktype, remote.protocol)) do
        if local_host || local_port
          local = remote.family_addrinfo(local_host, local_port)
          SocketSystem.bind(self, local.to_sockaddr, "#{local_host.inspect} port #{local_port}")
        end
        SocketSystem.connect(self, remote.to_sockaddr, "#{host.inspect} port #{port}", connect_timeout || open_timeout)
      end
    end
  end
end

class TCPServer < TCPSocket
  def initialize(host = nil, port)
    addresses = Addrinfo.getaddrinfo(host, port.nil? || port == "" ? 0 : port, nil, :STREAM, nil, Socket::AI_PASSIVE)
    SocketSystem.first_of(addresses) do |local|
      SocketSystem.closing_on_failure(SocketSystem.open(self, local.pfamily, local.socktype, local.protocol)) do
        setsockopt(Socket::SOL_SOCKET, Socket::SO_REUSEADDR, true)
        SocketSystem.bind(self, local.to_sockaddr, "#{host.inspect} port #{port}")
        SocketSystem.listen(self, Socket::SOMAXCONN)
      end
    end
  end

  def listen(backlog) = SocketSystem.listen(self, backlog)
  def sysaccept = SocketSystem.accept(self, :wait) { |descriptor| descriptor }
  def accept = SocketSystem.accept(self, :wait) { |descriptor| TCPSocket.for_fd(descriptor) }
  def accept_nonblock(exception: true) = SocketSystem.accept(self, exception) { |descriptor| TCPSocket.for_fd(descriptor) }
end

class UDPSocket < IPSocket
  def initialize(family = :INET) = SocketSystem.open(self, SocketSystem.family(family), Socket::SOCK_DGRAM, 0)

  def bind(host, port) = at(host, port) { |address, detail| SocketSystem.bind(self, address, detail) }
  def connect(host, port) = at(host, port) { |address, detail| SocketSystem.connect(self, address, detail) }

  def send(data, flags = 0, *destination)
    return super unless destination.size == 2

    at(*destination) { |address, detail| SocketSystem.send(self, data, flags, address, :wait, "sendto(2) for #{detail}") }
  end

  def recvfrom_nonblock(length, flags = 0, buffer = nil, exception: true)
    SocketSystem.receive(self, length, flags, buffer, exception) do |data, sender|
      [data, SocketSystem.ip_array(sender, !do_not_reverse_lookup)]
    end
  end

  private

  def at(host, port)
    addresses = Addrinfo.getaddrinfo(host, port || 0, local_address.afamily, :DGRAM)
    SocketSystem.first_of(addresses) { |address| yield address.to_sockaddr, "#{host.inspect} port #{port}" }
  end
end
