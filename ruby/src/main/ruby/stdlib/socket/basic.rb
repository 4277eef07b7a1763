# frozen_string_literal: true

# What all kinds of socket can do.
class BasicSocket < IO
  lookup_off = true
  define_singleton_method(:do_not_reverse_lookup) { lookup_off }
  define_singleton_method(:do_not_reverse_lookup=) { |off| lookup_off = off ? true : false }

  def self.for_fd(descriptor) = SocketSystem.adopt(allocate, descriptor)

  def do_not_reverse_lookup = @__lookup_off != false

  def do_not_reverse_lookup=(off)
    @__lookup_off = off ? true : false
  end

  def close_read
    Primitive.socket_shut_down(fileno, Socket::SHUT_RD)
    close unless Primitive.io_forbid(self, false)
  end

  def close_write
    flush unless sync
    Primitive.socket_shut_down(fileno, Socket::SHUT_WR)
    close unless Primitive.io_forbid(self, true)
  end

  def shutdown(how = nil)
    how = SocketSystem.number(how || :RDWR, "how argument", "SHUT")
    raise ArgumentError, "'how' should be either :SHUT_RD, :SHUT_WR, :SHUT_RDWR" unless (0..2).cover?(how)

    Primitive.system_check(Primitive.socket_shut_down(fileno, how), "shutdown(2)")
  end

  def getsockname = Primitive.socket_address(fileno, false)
  def getpeername = Primitive.socket_address(fileno, true)
  def local_address = SocketSystem.addrinfo(self, getsockname)
  def remote_address = SocketSystem.addrinfo(self, getpeername)
  def getpeereid = getsockopt(:SOCKET, :PEERCRED).unpack("x4II")

  # Where a client on this machine would connect to reach this socket.
  def connect_address
    address = local_address
    raise SocketError, "unbound IP socket" if address.ip? && address.ip_port.zero?
    raise SocketError, "unbound Unix socket" if address.unix? && address.unix_path.empty?

    loopback = address.ip? && { "0.0.0.0" => "127.0.0.1", "::" => "::1" }[address.ip_address]
    loopback ? address.family_addrinfo(loopback, address.ip_port) : address
  end

  def getsockopt(level, name)
    level = SocketSystem.level(level)
    name = SocketSystem.option(level, name)
    Socket::Option.new(Primitive.socket_family(getsockname), level, name, Primitive.socket_option(fileno, level, name))
  end

  def setsockopt(*setting)
    option =
      case setting
      in [Socket::Option => given] then given
      in [_] then raise TypeError, "wrong number of arguments (given 1, expected 3)"
      in [level, name, Integer => value] then Socket::Option.int(0, level, name, value)
      in [level, name, true | false => value] then Socket::Option.bool(0, level, name, value)
      else Socket::Option.new(0, *setting)
      end
    Primitive.system_check(Primitive.socket_set_option(fileno, option.level, option.optname, option.data), "setsockopt(2)")
  end

  def send(data, flags = 0, address = nil)
    SocketSystem.send(self, data, flags, address && SocketSystem.packed(address), :wait, address ? "sendto(2)" : "send(2)")
  end

  def recv(length, flags = 0, buffer = nil) = SocketSystem.receive(self, length, flags, buffer, :wait) { |data| data }

  def recv_nonblock(length, flags = 0, buffer = nil, exception: true)
    SocketSystem.receive(self, length, flags, buffer, exception) { |data| data }
  end

  { "" => :wait, "_nonblock" => nil }.each do |suffix, patience|
    define_method(:"sendmsg#{suffix}") do |data, flags = 0, address = nil, *controls, exception: true|
      SocketSystem.unsupported("ancillary data") unless controls.empty?
      SocketSystem.send(self, data, flags, address && SocketSystem.packed(address), patience || exception, "sendmsg(2)")
    end

    define_method(:"recvmsg#{suffix}") do |length = nil, flags = 0, controls = nil, scm_rights: false, exception: true|
      SocketSystem.unsupported("ancillary data") if controls || scm_rights
      SocketSystem.receive_message(self, length, flags, patience || exception) do |data, sender, received|
        [data, SocketSystem.addrinfo(self, sender), received]
      end
    end
  end
end
