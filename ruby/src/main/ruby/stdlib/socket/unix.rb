# frozen_string_literal: true

class UNIXSocket < BasicSocket
  class << self
    def pair(type = :STREAM, protocol = 0, &) = SocketSystem.pair(self, :UNIX, type, protocol, &)
    alias socketpair pair
  end

  def initialize(path)
    address = SocketSystem.unix_address(path)
    SocketSystem.open(self, Socket::AF_UNIX, Socket::SOCK_STREAM, 0)
    SocketSystem.closing_on_failure(self) { SocketSystem.connect(self, address, path) }
  end

  def path = @__path&.dup || local_address.unix_path
  def addr = [+"AF_UNIX", path]
  def peeraddr = [+"AF_UNIX", remote_address.unix_path]

  def recvfrom(length, flags = 0, buffer = nil)
    SocketSystem.receive(self, length, flags, buffer, :wait) do |data, sender|
      [data, [+"AF_UNIX", sender.empty? ? +"" : Socket.unpack_sockaddr_un(sender)]]
    end
  end

  def send_io(_io) = SocketSystem.unsupported("passing descriptors")
  def recv_io(_type = nil, _mode = nil) = SocketSystem.unsupported("passing descriptors")
end

class UNIXServer < UNIXSocket
  def initialize(path)
    address = SocketSystem.unix_address(path)
    @__path = String === path ? path.dup : File.path(path)
    SocketSystem.closing_on_failure(SocketSystem.open(self, Socket::AF_UNIX, Socket::SOCK_STREAM, 0)) do
      SocketSystem.bind(self, address, path)
      SocketSystem.listen(self, Socket::SOMAXCONN)
    end
  end

  def listen(backlog) = SocketSystem.listen(self, backlog)
  def sysaccept = SocketSystem.accept(self, :wait) { |descriptor| descriptor }
  def accept = SocketSystem.accept(self, :wait) { |descriptor| UNIXSocket.for_fd(descriptor) }
  def accept_nonblock(exception: true) = SocketSystem.accept(self, exception) { |descriptor| UNIXSocket.for_fd(descriptor) }
end
