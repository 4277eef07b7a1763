# frozen_string_literal: true

# Servers that listen on every address of a host.
class Socket < BasicSocket
  # Where a datagram came from, and the way to answer it.
  class UDPSource
    attr_reader :remote_address, :local_address

    def initialize(remote_address, local_address, &reply)
      @remote_address, @local_address, @reply = remote_address, local_address, reply
    end

    def reply(message) = @reply.call(message)
    def inspect = "#<#{self.class}: #{remote_address.inspect_sockaddr} to #{local_address.inspect_sockaddr}>"
  end

  class << self
    def tcp_server_sockets(host = nil, port, &) = server_sockets(host, port, :STREAM, :listen, &)
    def udp_server_sockets(host = nil, port, &) = server_sockets(host, port, :DGRAM, :bind, &)
    def tcp_server_loop(host = nil, port, &) = tcp_server_sockets(host, port) { |sockets| accept_loop(sockets, &) }
    def udp_server_loop(host = nil, port, &) = udp_server_sockets(host, port) { |sockets| udp_server_loop_on(sockets, &) }
    def unix_server_loop(path, &) = unix_server_socket(path) { |socket| accept_loop(socket, &) }
    def udp_server_loop_on(sockets, &) = loop { udp_server_recv(IO.select(sockets).first, &) }

    def accept_loop(*sockets)
      sockets.flatten!(1)
      raise ArgumentError, "no sockets" if sockets.empty?

      loop do
        IO.select(sockets).first.each do |server|
          accepted = server.accept_nonblock(exception: false)
          yield(*accepted) unless accepted == :wait_readable
        end
      end
    end

    def udp_server_recv(sockets)
      sockets.each do |socket|
        message, sender = socket.recvmsg_nonblock(exception: false)
        next if message == :wait_readable

        yield message, UDPSource.new(sender, socket.local_address) { |reply| socket.send(reply, 0, sender) }
      end
    end

    def unix_server_socket(path, &use)
      File.unlink(path) if !path.start_with?("\0") && File.socket?(path) && File.owned?(path)
      server = Addrinfo.new(SocketSystem.unix_address(path), :UNIX, :STREAM).listen
      return server unless use

      begin
        SocketSystem.closing(server, &use)
      ensure
        File.unlink(path) unless path.start_with?("\0")
      end
    end

    private

    # Port 0 lets the system choose for the first address, and the others follow it.
    def server_sockets(host, port, type, opening)
      sockets = []
      failure = nil
      Addrinfo.getaddrinfo(host, port, nil, type, nil, AI_PASSIVE).uniq(&:to_s).each do |address|
        address = address.family_addrinfo(address.ip_address, sockets.first.local_address.ip_port) if sockets.any?
        sockets << address.__send__(opening)
      rescue Errno::EAFNOSUPPORT, Errno::EADDRNOTAVAIL => absent
        failure = absent
      rescue SystemCallError
        sockets.each(&:close)
        raise
      end
      raise failure if sockets.empty?

      block_given? ? SocketSystem.closing(*sockets) { yield sockets } : sockets
    end
  end
end
