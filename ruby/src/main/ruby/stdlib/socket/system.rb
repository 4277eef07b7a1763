# frozen_string_literal: true

# The system calls behind the socket classes. No descriptor blocks: a call that cannot go on waits
# as any IO does, so that other threads run and can interrupt it.
module SocketSystem
  INITIALIZE_IO = IO.instance_method(:initialize)
  SPECIAL_HOSTS = { "" => "0.0.0.0", "<any>" => "0.0.0.0", "<broadcast>" => "255.255.255.255" }.freeze
  AGAIN = -Errno::EAGAIN::Errno
  OPTION_PREFIXES = { Socket::SOL_SOCKET => "SO", **%w[IP TCP UDP IPV6].to_h { [Socket.const_get("IPPROTO_#{it}"), it] } }.freeze

  # The constants that have been looked up, by prefix: their numbers by name, and their names by number.
  NUMBERS, NAMES = Array.new(2) { Hash.new { |tables, prefix| tables[prefix] = {} } }

  module_function

  # A number, or the name of a constant with or without its prefix.
  def number(value, what, *prefixes)
    name = Symbol === value ? value.name : value && !(Integer === value) && String.try_convert(value)
    return Primitive.to_long(value || 0) unless name

    prefixes.each do |prefix|
      found = NUMBERS[prefix][name] || look_up(prefix, name)
      return found if found
    end
    raise SocketError, "unknown #{what}: #{name}"
  end

  def look_up(prefix, name)
    full = name.start_with?("#{prefix}_") ? name : "#{prefix}_#{name}"
    return unless full.match?(/\A\w+\z/) && Socket::Constants.const_defined?(full, false)

    NUMBERS[prefix][name] = Socket::Constants.const_get(full)
  end

  def family(value) = number(value, "socket domain", "AF", "PF")
  def type(value) = number(value, "socket type", "SOCK")
  def level(value) = number(value, "protocol level", "SOL", "IPPROTO")
  def option(level, value) = number(value, "socket level option name", *OPTION_PREFIXES[level])

  # The first constant with that prefix and value, less the prefix.
  def name(prefix, value)
    NAMES[prefix][value] ||= Socket::Constants.constants.filter_map do |constant|
      constant.name.delete_prefix("#{prefix}_") if constant.start_with?("#{prefix}_") && Socket::Constants.const_get(constant) == value
    end.min_by(&:size).freeze
  end

  def packed(address) = Addrinfo === address ? address.to_sockaddr : Primitive.to_str(address)

  def adopt(socket, descriptor)
    INITIALIZE_IO.bind_call(socket, descriptor, IO::RDWR)
    socket.binmode
    socket.sync = true
    socket.do_not_reverse_lookup = BasicSocket.do_not_reverse_lookup
    socket
  end

  def open(socket, family, type, protocol)
    adopt(socket, Primitive.system_check(Primitive.socket_create(family, type, protocol), "socket(2)"))
  end

  def pair(kind, family, type, protocol)
    sockets = Primitive.socket_pair(family(family), type(type), protocol || 0).map { |descriptor| kind.for_fd(descriptor) }
    block_given? ? closing(*sockets) { yield sockets } : sockets
  end

  def closing(*sockets)
    yield(*sockets)
  ensure
    sockets.each(&:close)
  end

  def closing_on_failure(socket)
    yield socket
    done = socket
  ensure
    socket.close unless done
  end

  # What the block makes of the first address for which it does not fail.
  def first_of(addresses)
    failure = SocketError.new("no appropriate local address")
    addresses.each do |address|
      return yield address
    rescue SystemCallError, IO::TimeoutError => error
      failure = error
    end
    raise failure
  end

  def resolve(host, service, family, type, protocol, flags)
    host = [host].pack("N").bytes.join(".") if Integer === host
    host = SPECIAL_HOSTS.fetch(host, host)
    service = Integer === service ? service.to_s : service
    numbers = scheduled_addresses(host, flags)
    answers = (numbers || [host]).map do |name|
      Primitive.resolve_addresses(name, service, family, type, protocol, numbers ? (flags || 0) | Socket::AI_NUMERICHOST : flags)
    end
    found = answers.select { |_, code| code.zero? }
    return found.flat_map(&:first) unless found.empty?

    resolved(numbers ? [nil, Socket::EAI_NONAME, "Name or service not known"] : answers.first, "getaddrinfo(3)")
  end

  # What the fiber's scheduler makes of a name, or nil if it is not to be asked.
  def scheduled_addresses(host, flags)
    scheduler = Fiber.current_scheduler
    return unless host && scheduler.respond_to?(:address_resolve) && (flags || 0).nobits?(Socket::AI_NUMERICHOST)

    Array(scheduler.address_resolve(host)) unless host.to_str.match?(/\A[\d.]+\z|:/)
  end

  def resolved(answer, function)
    found, code, message = answer
    return found if code.zero?

    error = Socket::ResolutionError.new("#{function}: #{message}")
    error.instance_variable_set(:@error_code, code)
    raise error
  end

  def within(seconds, &)
    return yield unless seconds

    require "timeout"
    Timeout.timeout(seconds, IO::TimeoutError, "user specified timeout", &)
  end

  def bind(socket, address, detail)
    Primitive.system_check(Primitive.socket_bind(socket.fileno, address), "bind(2) for #{detail}")
  end

  def listen(socket, backlog) = Primitive.system_check(Primitive.socket_listen(socket.fileno, backlog), "listen(2)")

  def start_connecting(socket, address)
    return Primitive.socket_connect(socket.fileno, address) if socket.nonblock?

    socket.nonblock { Primitive.socket_connect(socket.fileno, address) }
  end

  def connect(socket, address, detail, timeout = socket.timeout)
    # A UNIX listener whose queue is full gives no event to wait for.
    sleep 0.001 while (result = start_connecting(socket, address)) == AGAIN
    if result == -Errno::EINPROGRESS::Errno
      socket.wait_writable(timeout) or raise IO::TimeoutError, "user specified timeout for #{detail}"
      result = -integer_option(socket, Socket::SO_ERROR)
    end
    Primitive.system_check(result, "connect(2) for #{detail}")
  end

  # Repeats a call until it need not wait. `patience` is :wait, or the `exception:` of a method that must not.
  def attempt(socket, direction, patience, function)
    until (result = yield) != AGAIN && result != -Errno::EINTR::Errno
      return direction unless patience
      if patience != :wait
        raise direction == :wait_readable ? IO::EAGAINWaitReadable : IO::EAGAINWaitWritable, "#{function} would block"
      end

      socket.__send__(direction, socket.timeout) or raise IO::TimeoutError, "Blocking operation timed out!"
    end
    Primitive.system_check(result, function)
  end

  def accept(server, patience)
    attempt(server, :wait_readable, patience, "accept(2)") do
      next AGAIN unless Fiber.blocking { server.wait_readable(0) } # The program may have made it block.

      result, address = Primitive.socket_accept(server.fileno)
      result < 0 ? result : (return yield result, address)
    end
  end

  def send(socket, data, flags, address, patience, function)
    data = Primitive.to_str(data).dup.freeze
    attempt(socket, :wait_writable, patience, function) do
      Primitive.socket_send(socket.fileno, data, flags || 0, address)
    end
  end

  # Yields the data and its sender's address. Nil is the end of a stream.
  def receive(socket, length, flags, buffer, patience)
    raise ArgumentError, "negative string size (or size too big)" if (length = Primitive.to_long(length)) < 0

    Primitive.io_require_unbuffered(socket, "recv")
    data = address = nil
    count = attempt(socket, :wait_readable, patience, "recvfrom(2)") do
      result, data, address = Primitive.socket_receive(socket.fileno, length, flags || 0)
      result
    end
    return count if Symbol === count

    data = Primitive.to_str(buffer).replace(data.force_encoding(buffer.encoding)) if buffer
    return if count == 0 && length > 0 && type_of(socket) != Socket::SOCK_DGRAM

    yield data, address, count
  end

  # As `receive`, and it yields the flags of the message too. With no length, a datagram arrives whole.
  def receive_message(socket, length, flags, patience)
    return receive(socket, length || 1 << 16, flags, nil, patience) { yield _1, _2, 0 } if type_of(socket) == Socket::SOCK_STREAM

    # With MSG_TRUNC, the count is that of the whole datagram.
    flags = (flags || 0) | Socket::MSG_TRUNC
    length ||= receive(socket, 0, flags | Socket::MSG_PEEK, nil, patience) { |_, _, count| count }
    return length if Symbol === length

    receive(socket, length, flags, nil, patience) { |data, sender, count| yield data, sender, count > data.bytesize ? Socket::MSG_TRUNC : 0 }
  end

  def integer_option(socket, name) = Primitive.socket_option(socket.fileno, Socket::SOL_SOCKET, name).unpack1("i")
  def type_of(socket) = integer_option(socket, Socket::SO_TYPE)
  def addrinfo(socket, address) = Addrinfo.new(address, Primitive.socket_family(address), type_of(socket), 0)

  # The form that IPSocket#addr has.
  def ip_array(address, reverse)
    info = Addrinfo.new(address)
    number = info.ip_address
    ["AF_#{name("AF", info.afamily)}", info.ip_port, reverse ? info.getnameinfo(Socket::NI_NUMERICSERV).first : number.dup, number]
  end

  def reverse?(choice, owner)
    case choice
    when true, :hostname then true
    when false, :numeric then false
    when nil then !owner.do_not_reverse_lookup
    else raise ArgumentError, "invalid reverse_lookup flag: #{choice.inspect}"
    end
  end

  # The system knows nothing of this runtime's working folder.
  def unix_address(path)
    path = File.path(path) unless String === path
    Socket.sockaddr_un(path.empty? || path.start_with?("\0") ? path : File.absolute_path(path))
  end

  def unsupported(what) = raise(NotImplementedError, "#{what} is not supported by Balas")
end

Object.private_constant :SocketSystem
